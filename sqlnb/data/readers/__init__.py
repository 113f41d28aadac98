"""Turns files into SQL that reads their rows.

DuckDB reads a clean file where it lies. Any other is first written anew, as a temporary copy.
"""

import glob
import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from sqlnb.data import files
from sqlnb.data.files import File
from sqlnb.data.readers.delimited import Delimited, read_csv, stream
from sqlnb.data.readers.raw import Raw, Scratch
from sqlnb.data.readers.records import read_json
from sqlnb.data.readers.sheets import Sheet
from sqlnb.data.readers.splitting import Dialect
from sqlnb.data.readers.tables import folded
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import SourceError, listing, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

# How a file with no telling name begins.
_SIGNATURES = {"parquet": rb"PAR1", "xlsx": rb"PK\x03\x04", "json": rb'\W{0,8}\{\s*"', "csv": rb""}
# DuckDB's default, which a longer row must raise. Its buffers are twice as long.
_USUAL_OBJECT_BYTES = 1 << 24
_encode = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Rows:
    sql: Sql
    # None where DuckDB has a fair estimate.
    count: int | None
    format: str | None
    # The temporary files that `sql` may read.
    scratch: list[Scratch]


def read(database: DuckDB, file: File, wanted: Sequence[str]) -> Rows:
    """The rows of a file or glob. The names of the `wanted` columns tell a header from a title."""
    name = os.fspath(file.path)
    reading = _Reading(file, wanted)
    if "://" in name:
        return Rows(reading.remote(name), None, reading.format, [])
    try:
        with database.aside() as aside:
            sql, count = reading.local(aside, name)
    except OSError as error:
        raise SourceError(
            f"Cannot make a temporary copy of {quoted(name)}: {error.strerror}."
        ) from error
    return Rows(sql, count, reading.format, reading.scratch)


class _Reading:
    def __init__(self, file: File, wanted: Sequence[str]) -> None:
        self.file, self.wanted = file, wanted
        self.format = file.format or files.format_of(os.fspath(file.path))
        self.scratch: list[Scratch] = []

    def remote(self, url: str) -> Sql:
        """Only DuckDB can reach a URL, so the file there must be clean."""
        if self.format == "parquet":
            return files.reader(url)
        if self.format == "json":
            return syntax.call("read_json", url, union_by_name=True, sample_size=-1)
        if self.format not in ("csv", "tsv") or self.file.encoding or self.file.skip:
            raise SourceError(f"Cannot read {quoted(url)} from a URL. Download it first.")
        separator = self.file.separator or ("," if self.format == "csv" else "\t")
        dialect = Dialect(separator, self.file.quotes)
        return read_csv(
            [url], dialect, header=self.file.header, all_varchar=True, union_by_name=True
        )

    def local(self, database: DuckDB, name: str) -> tuple[Sql, int | None]:
        raws = [self._raw(path) for path in _find(database, name)]
        paths = [glob.escape(raw.path) for raw in raws]
        formats = {self.format or files.format_of(raw.name) or _sniff(raw) for raw in raws}
        if len(formats) > 1:
            raise SourceError(f"{quoted(name)} matches a mix of {listing(sorted(formats))} files.")
        (self.format,) = formats
        if self.format == "parquet":
            return files.reader(paths), None
        if self.format == "json":
            rows = read_json(database, [glob.escape(self._as_utf8(raw)) for raw in raws], name)
            return rows, database.count(rows)
        if self.format == "xlsx":
            return self._copy([Sheet(raw, self.wanted) for raw in raws])
        tables = [Delimited(raw, self.wanted, is_tsv=self.format == "tsv") for raw in raws]
        return stream(database, tables, paths) or self._copy(tables)

    def _new_scratch(self) -> Scratch:
        self.scratch.append(Scratch())
        return self.scratch[-1]

    def _raw(self, path: str) -> Raw:
        is_input = path == files.STANDARD_INPUT
        if not is_input and Path(path).is_file():
            return Raw(self.file, path, str(Path(path).absolute()))
        # A pipe can be read only once.
        spool = self._new_scratch()
        with nullcontext(sys.stdin.buffer) if is_input else Path(path).open("rb") as pipe:
            shutil.copyfileobj(pipe, spool.file)
        spool.file.flush()
        return Raw(self.file, path, spool.path)

    def _as_utf8(self, raw: Raw) -> str:
        with raw.binary() as content:
            has_mark = content.read(3) == b"\xef\xbb\xbf"
        if raw.suits_duckdb and not has_mark and files.format_of(raw.path) == "json":
            return raw.path
        copy = self._new_scratch()
        with raw.text() as text:
            copy.file.writelines(map(str.encode, iter(lambda: text.read(1 << 20), "")))
        copy.file.flush()
        return copy.path

    def _copy(self, tables: Sequence[Delimited | Sheet]) -> tuple[Sql, int]:
        """One file of JSON Lines, which can hold any text and any mix of columns."""
        copy, longest, count = self._new_scratch(), _USUAL_OBJECT_BYTES, 0
        columns: dict[str, str] = {}
        for table in tables:
            names = _add_columns(columns, table.header.names)
            for row in table.rows():
                record = {name: cell for name, cell in zip(names, row, strict=False) if cell}
                longest = max(longest, copy.file.write(f"{_encode(record)}\n".encode()))
                count += 1
        copy.file.flush()
        rows = syntax.call(
            "read_json",
            copy.path,
            format="newline_delimited",
            columns=syntax.call("struct_pack", **dict.fromkeys(columns.values(), "VARCHAR")),
            maximum_object_size=longest,
        )
        return rows, count


def _find(database: DuckDB, name: str) -> list[str]:
    """Asks DuckDB, so that a connection that may not read a file does not get it through Python."""
    if name == files.STANDARD_INPUT:
        return [name]
    path = os.path.expanduser(name)  # noqa: PTH111  Path raises on an unknown user.
    is_literal = os.path.exists(path)  # noqa: PTH110  Path raises on a long name.
    pattern = glob.escape(path) if is_literal else path
    matched = database.rows(statements.select_all(syntax.call("glob", pattern)))
    if not (paths := [path] if is_literal else sorted(row["file"] for row in matched)):
        raise SourceError(f"No file matches {quoted(name)}.")
    return paths


def _add_columns(columns: dict[str, str], names: list[str]) -> list[str]:
    """A file's columns as the files before it spell them."""
    keys = [folded(name) for name in names]
    if len(set(keys)) < len(keys):
        keys = [name.lower() for name in names]
    return [columns.setdefault(key, name) for key, name in zip(keys, names, strict=True)]


def _sniff(raw: Raw) -> str:
    with raw.binary() as content:
        start = content.read(64)
    return next(name for name, signature in _SIGNATURES.items() if re.match(signature, start))
