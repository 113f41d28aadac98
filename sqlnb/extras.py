"""The packages that only some of sqlnb needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlnb.errors import SqlnbError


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
