"""What a user can say about a file, and what its name says."""

import io
import os
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

from sqlnb.errors import OptionError
from sqlnb.spec.options import choice, switch, whole_number
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql

STANDARD_INPUT = "-"
FORMATS = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".txt": "tsv",
    ".json": "json",
    ".jsonl": "json",
    ".ndjson": "json",
    ".parquet": "parquet",
    ".xlsx": "xlsx",
}
# The options of the COPY that writes each type of file.
WRITERS = {
    ".csv": "FORMAT csv",
    ".tsv": "FORMAT csv, DELIMITER '\t'",
    ".parquet": "FORMAT parquet",
    ".json": "FORMAT json, ARRAY true",
    ".jsonl": "FORMAT json",
}
_COMPRESSIONS = (".gz", ".zst", ".bz2", ".xz")


@dataclass(frozen=True)
class File:
    """A file or glob as a source, with whatever it does not tell by itself. See docs/files.md."""

    path: str | os.PathLike[str]
    _: KW_ONLY
    format: str | None = None
    header: bool = True
    skip: int | None = None
    separator: str | None = None
    quotes: bool | None = None
    encoding: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.path, str | os.PathLike) or "\0" in str(self.path):
            raise OptionError(f"A file needs a path, not {self.path!r}.")
        switch("header", self.header)
        if self.format is not None:
            choice("format", self.format, tuple(dict.fromkeys(FORMATS.values())))
        if self.skip is not None:
            whole_number("skip", self.skip, least=0)
        if self.quotes is not None:
            switch("quotes", self.quotes)
        if self.separator is not None:
            _check_separator(self.separator)
        if self.encoding is not None:
            _check_encoding(self.encoding)


def format_of(path: str) -> str | None:
    name = Path(path.lower())
    return FORMATS.get((name.with_suffix("") if name.suffix in _COMPRESSIONS else name).suffix)


def is_path(text: str) -> bool:
    return "\n" not in text and format_of(text) is not None


def reader(paths: str | list[str]) -> Sql:
    """The table function that reads Parquet files."""
    return syntax.call("read_parquet", paths, union_by_name=True)


def _check_separator(separator: object) -> None:
    if not isinstance(separator, str) or len(separator) > 1 or separator in set('"\r\n\0'):
        raise OptionError(
            f"separator= must be one character, or empty for a single column, not {separator!r}."
        )


def _check_encoding(encoding: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except (LookupError, TypeError, ValueError):
        raise OptionError(f"encoding= must name a text encoding, not {encoding!r}.") from None
