"""What a user can say about a file, and what its name says."""

import io
import os
import re
import sys
import tempfile
import weakref
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

from sqlnb.errors import OptionError, arg
from sqlnb.spec import parsing
from sqlnb.spec.checks import choice, switch, whole_number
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


def _option(description: str, metavar: str | None = None, default: Any = None, **more: Any) -> Any:
    return field(default=default, metadata={"help": description, "metavar": metavar, **more})


def _character(description: str) -> Any:
    return _option(description, "CHARACTER", parse=parsing.separator)


@dataclass(frozen=True)
class File:
    """A file, glob or folder as a source, with whatever it does not tell by itself.

    See docs/files.md.
    """

    path: str | os.PathLike[str]
    _: KW_ONLY
    format: str | None = _option("csv, tsv, json, parquet, xlsx, fasttext or text.", "TYPE")
    header: bool = _option("The file has no header: columns go by number, from 1.", default=True)
    skip: int | None = _option("Leave out the file's first lines.", "N")
    separator: str | None = _character("What is between cells: a character, tab or none.")
    quotes: bool | None = _option("Whether quotes enclose cells or are text.")
    quote: str | None = _character('What encloses a cell (").')
    escape: str | None = _character(r"What starts an escape such as \n, or none.")
    null: str | None = _option(r"What stands for no value (\N).", "TEXT")
    encoding: str | None = _option("The file's encoding, such as cp1251.", "NAME")
    sheet: str | None = _option("The sheet of an xlsx file.", "NAME")

    def __post_init__(self) -> None:
        if not isinstance(self.path, str | os.PathLike) or "\0" in str(self.path):
            raise OptionError(f"A file needs a path, not {self.path!r}.")
        switch("header", self.header)
        if self.format is not None:
            choice("format", self.format, (*dict.fromkeys(FORMATS.values()), "fasttext", "text"))
        if self.skip is not None:
            whole_number("skip", self.skip, least=0)
        if self.quotes is not None:
            switch("quotes", self.quotes)
        if not isinstance(self.null, str | None):
            raise OptionError(f"{arg('null')} must be a text, not {self.null!r}.")
        _check_characters(
            quote=self.enclosure or self.quote, separator=self.separator, escape=self.escape
        )
        if self.encoding is not None:
            _check_encoding(self.encoding)

    @property
    def enclosure(self) -> str:
        """The quote in effect, or nothing."""
        return "" if self.quotes is False else '"' if self.quote is None else self.quote

    @property
    def missing_values(self) -> list[str]:
        return list(dict.fromkeys(["", r"\N" if self.null is None else self.null]))


class ScratchFile:
    """The path of a temporary file that lasts as long as this object."""

    def __init__(self) -> None:
        descriptor, self.path = tempfile.mkstemp()
        if sys.platform == "linux":
            # With no name, it is not left behind even by a killed process.
            Path(self.path).unlink()
            self.path = f"/proc/self/fd/{descriptor}"
            weakref.finalize(self, os.close, descriptor)
        else:
            # Windows cannot open a file that is open already.
            os.close(descriptor)
            weakref.finalize(self, os.unlink, self.path)


def is_url(text: str) -> bool:
    return bool(re.match(r"[\w+]{2,}://", text))


def format_of(path: str) -> str | None:
    name = Path((path.partition("?")[0] if is_url(path) else path).lower())
    return FORMATS.get((name.with_suffix("") if name.suffix in _COMPRESSIONS else name).suffix)


def is_path(text: str) -> bool:
    return "\n" not in text and format_of(text) is not None


def reader(path: str) -> Sql:
    """The table function that reads a Parquet file."""
    return syntax.call("read_parquet", path, hive_partitioning=False)


def _check_characters(**options: object) -> None:
    taken = set("\r\n\0")
    for name, given in options.items():
        if given is None or given == "":
            continue
        if not isinstance(given, str) or len(given) > 1 or given in taken:
            raise OptionError(
                f"{arg(name)} must be one character that has no other use, or empty, not {given!r}."
            )
        taken.add(given)


def _check_encoding(encoding: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except (LookupError, TypeError, ValueError):
        raise OptionError(
            f"{arg('encoding')} must name a text encoding, not {encoding!r}."
        ) from None
