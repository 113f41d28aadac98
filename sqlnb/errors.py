"""Every failure that a user can cause, the wording of errors and notes, and Ctrl-C."""

import logging
import re
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from typing import Any

CONFLICT = (
    "Another connection changed the same model or table at the same time, so this change was not "
    "made. Run it again."
)

log = logging.getLogger("sqlnb")
# Whether messages name flags in the place of keyword arguments.
on_command_line = ContextVar("on_command_line", default=False)


class SqlnbError(Exception):
    """The base of all of sqlnb's errors."""


class OptionError(SqlnbError, ValueError):
    """An option or argument has a value, or a companion, that it cannot have."""


class SourceError(SqlnbError):
    """A source cannot be read, lacks a column, or holds rows that cannot be used."""


class ModelError(SqlnbError):
    """A model is missing, or cannot do what was asked."""


class ExistsError(SqlnbError):
    """A model, table or file stands where a new one should go."""


class DatabaseError(SqlnbError):
    """The database refused a statement."""


class MissingExtraError(SqlnbError, ImportError):
    """A module needs a package that is not installed."""


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    """Around imports, names the extra that would have brought a missing one."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f'This needs {error.name}. Install sqlnb with its extra "{extra}": '
            f'pip install "path/to/clone[{extra}]"'
        ) from error


@contextmanager
def interruptible(*, defer: bool = False) -> Iterator[list[BaseException]]:
    """End a block with what Ctrl-C raised, even if a library swallowed it or made an error of it.

    With `defer` the block runs on, and can see from the list that it should stop.
    """
    raised: list[BaseException] = []
    usual = signal.getsignal(signal.SIGINT)
    if not (is_main_thread() and callable(usual)):
        yield raised
        return

    def handle(number: int, frame: Any) -> None:
        try:
            usual(number, frame)
        except BaseException as interrupt:
            raised.append(interrupt)
            if not defer:
                raise

    try:
        signal.signal(signal.SIGINT, handle)
        yield raised
    finally:
        signal.signal(signal.SIGINT, usual)
        if raised:
            raise raised[0] from None


def is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def arg(name: str, value: object = ...) -> str:
    """An argument for a message, as its reader would pass it: `name=value`, or a flag."""
    text = "" if value is ... else quoted(value) if isinstance(value, str) else str(value)
    if not on_command_line.get():
        return f"{name}={text}"
    flag = ("--no-" if value is False else "--") + name.replace("_", "-")
    return flag if isinstance(value, bool) else f"{flag} {text}".rstrip()


def quoted(text: object) -> str:
    """A user's text for a message. Its own quotes are escaped, so that it is clear where it ends."""
    return '"{}"'.format(re.sub(r'"|\\(?=\\*("|\Z))', r"\\\g<0>", str(text)))


def listing(names: Iterable[object], limit: int = 20) -> str:
    """Quote names for a message, leaving out those past the limit."""
    items = list(map(quoted, names))
    rest = f" and {len(items) - limit:,} more" if len(items) > limit else ""
    return ", ".join(items[:limit]) + rest


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or nothing if none is near."""
    nearest = get_close_matches(wrong, list(names), n=1)
    return f" Did you mean {quoted(nearest[0])}?" if nearest else ""
