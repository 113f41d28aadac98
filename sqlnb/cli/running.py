"""What surrounds every command: its database, its progress bar, and its notes and errors."""

import logging
import os
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Literal

import typer
from duckdb import DuckDBPyConnection
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

import sqlnb
from sqlnb.data import files
from sqlnb.display.wording import printable
from sqlnb.engines import Connection, is_url
from sqlnb.engines.duckdb.adapter import translated_errors
from sqlnb.errors import quoted
from sqlnb.spec.options import Options
from sqlnb.sqlgen import syntax

Mode = Literal["read", "write", "create"]

_ARGUMENTS = (
    "text label name id weight replace append into prefix otherwise min_probability top_k raw"
)
_KEYWORDS = "|".join([*_ARGUMENTS.split(), *(f.name for f in fields(Options) + fields(files.File))])
_QUOTED = r"""(?:"(?:\\.|[^"\\])*"|(?<!\w)b?'(?:\\.|[^'\\])*')"""
# What stands in quotes is the user's own text. It is matched too, so that it is passed over.
_KEYWORD_ARGUMENT = re.compile(
    rf"{_QUOTED}|\b({_KEYWORDS})=(True|False|{_QUOTED}|\d[\d.]*\b)?", re.DOTALL
)
_IN_MEMORY = ":memory:"
_POLL_SECONDS = 0.2


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(_with_flags(record.getMessage()))


_NOTES = _Notes()


def note(message: str) -> None:
    typer.echo("\n".join(map(printable, message.splitlines())), err=True)


@contextmanager
def reporting() -> Iterator[None]:
    """Print sqlnb's notes and errors to stderr, in the words of the command line."""
    log = logging.getLogger("sqlnb")
    level = log.level
    log.addHandler(_NOTES)
    log.setLevel(logging.INFO)
    try:
        yield
    except sqlnb.SqlnbError as error:
        note(f"Error: {_explanation(error)}")
        raise typer.Exit(1) from error
    finally:
        log.removeHandler(_NOTES)
        log.setLevel(level)


@contextmanager
def opened(db: str, mode: Mode, memory_limit: str | None = None) -> Iterator[Connection]:
    """A command's database."""
    if not is_url(db):
        with _opened_file(local_path(db), mode, memory_limit) as con:
            yield con
        return
    with reporting(), warnings.catch_warnings():
        if memory_limit is not None:
            raise sqlnb.OptionError("--memory-limit is for a DuckDB file, not for a URL.")
        # PySpark warns of the version of pandas, and logs each error that is reported here anyway.
        warnings.filterwarnings("ignore", module="pyspark")
        logging.getLogger("SQLQueryContextLogger").disabled = True
        con = sqlnb.connect(db)
        try:
            yield con
        finally:
            (con.close if hasattr(con, "close") else con.stop)()


def local_path(db: str) -> Path:
    return Path(os.path.expanduser(db))  # noqa: PTH111  Path raises on an unknown user.


@contextmanager
def _opened_file(path: Path, mode: Mode, memory_limit: str | None) -> Iterator[Connection]:
    """One that was created for a command that fails is removed again."""
    with reporting():
        is_in_memory = str(path) == _IN_MEMORY
        is_new = is_in_memory or not os.path.lexists(path)
        if is_new and mode != "create":
            raise sqlnb.ModelError(
                f"There is no database {quoted(path)}. Pass --db, or train a model."
            )
        # DuckDB would open a data file as a view in a database that vanishes on exit.
        if files.is_path(str(path)):
            raise sqlnb.OptionError(
                f"--db is a DuckDB file, such as models.duckdb, not {quoted(path)}."
            )
        con = sqlnb.connect(path if is_in_memory else path.absolute(), read_only=mode == "read")
        try:
            with con, translated_errors():
                con.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false")
                if memory_limit is not None:
                    con.execute(f"SET memory_limit = {syntax.value(memory_limit)}")
                yield con
        except BaseException:
            if is_new and not is_in_memory:
                path.unlink(missing_ok=True)
                Path(f"{path}.wal").unlink(missing_ok=True)
            raise


@contextmanager
def progress(con: Connection, description: str) -> Iterator[None]:
    """On a terminal, show how far the running query is, once it has taken a moment."""
    console, done = Console(stderr=True), threading.Event()

    def watch() -> None:
        if done.wait(2 * _POLL_SECONDS) or not console.is_terminal:
            return
        columns = (*Progress.get_default_columns()[:-1], TimeElapsedColumn())
        with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(description, total=None)
            while not done.wait(_POLL_SECONDS):
                # DuckDB has no estimate for some queries, and then the bar only pulses.
                if isinstance(con, DuckDBPyConnection) and (percent := con.query_progress()) >= 1:
                    bar.update(task, total=100, completed=min(percent, 99))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _explanation(error: sqlnb.SqlnbError) -> str:
    """The database's own words quote the user's SQL and data freely, so they stay as they are."""
    message = str(error)
    refusal = error if isinstance(error, sqlnb.DatabaseError) else error.__cause__
    theirs = str(refusal) if isinstance(refusal, sqlnb.DatabaseError) else ""
    ours = message.removesuffix(theirs)
    return _with_flags(ours) + message[len(ours) :]


def _with_flags(message: str) -> str:
    return _KEYWORD_ARGUMENT.sub(_as_flag, message)


def _as_flag(match: re.Match[str]) -> str:
    keyword, value = match.groups()
    if keyword is None:
        return match[0]
    flag = ("--no-" if value == "False" else "--") + keyword.replace("_", "-")
    return flag if value in (None, "True", "False") else f"{flag} {value}"
