"""Turns files into SQL that reads their rows.

DuckDB reads a clean file where it lies. Any other is first written anew, as a temporary copy.
"""

import glob
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from sqlnb.data import files
from sqlnb.data.files import File, ScratchFile
from sqlnb.data.readers.delimited import Delimited, read_csv, stream
from sqlnb.data.readers.raw import Raw, folded
from sqlnb.data.readers.records import read_json
from sqlnb.data.readers.sheets import read_sheet
from sqlnb.data.readers.tables import Table
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import SourceError, listing, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# How a file with no telling name begins.
_SIGNATURES = {"parquet": rb"PAR1", "xlsx": rb"PK\x03\x04", "json": rb'\W{0,8}\{\s*"', "csv": rb""}
# DuckDB's default, which a longer row must raise. Its buffers are twice as long.
_USUAL_OBJECT_BYTES = 1 << 24
_encode = json.JSONEncoder(ensure_ascii=False).encode


class Reading:
    """A file, glob or folder. `sql` reads its rows."""

    def __init__(self, database: DuckDB, file: File, name: str, wanted: Sequence[str]) -> None:
        path = os.path.expanduser(file.path)  # noqa: PTH111  Path raises on an unknown user.
        self.database, self.file, self.wanted, self.name = database, file, wanted, name
        self.format = file.format or files.format_of(path)
        self.paths: tuple[str, ...] = ()
        # None where DuckDB has a fair estimate.
        self.count: int | None = None
        # Columns of text that join repeated ones, mix lists with other values, or hold the word NULL.
        self.joined: set[str] = set()
        self.mixed: set[str] = set()
        self.with_nulls: set[str] = set()
        # The temporary files that `sql` may read.
        self.scratch: list[ScratchFile] = []
        try:
            self.sql = self._remote(path) if files.is_url(path) else self._local(path)
        except OSError as error:
            raise SourceError(
                f"Cannot make a temporary copy of {quoted(name)}: {error.strerror}."
            ) from error

    def _remote(self, url: str) -> Sql:
        """Only DuckDB can reach a URL, so the file there must be clean."""
        file = self.file
        if self.format in ("parquet", "json"):
            first = next(iter(self._glob(url)), url)
            return self._typed([url], Raw(file, self.name, first, self.wanted))
        if self.format not in ("csv", "tsv") or file.encoding or file.skip or file.escape:
            raise SourceError(f"Cannot read {quoted(self.name)} from a URL. Download it first.")
        separator = file.separator or ("," if self.format == "csv" else "\t")
        return read_csv([url], file, separator, all_varchar=True, union_by_name=True)

    def _local(self, path: str) -> Sql:
        is_folder = os.path.isdir(path)  # noqa: PTH112  Path raises on a long name.
        self.paths = tuple(self._find(path, is_folder=is_folder))
        raws = list(map(self._raw, self.paths))
        formats = {self.file.format or _format(raw, is_in_folder=is_folder) for raw in raws}
        if len(formats) > 1:
            raise SourceError(
                f"{quoted(self.name)} matches a mix of {listing(sorted(formats))} files. Pass a "
                "glob for those of one type."
            )
        (self.format,) = formats
        if self.format == "text":
            root = path if is_folder else re.split(r"[^/\\]*[*?[]", path)[0] or os.curdir
            return self._copy((raw, _document(raw, root)) for raw in raws)
        if self.format == "xlsx":
            return self._copy((raw, read_sheet(raw)) for raw in raws)
        if self.format == "fasttext":
            lines = replace(self.file, header=False, separator="", quotes=False, escape="")
            rows = self._delimited([replace(raw, file=lines) for raw in raws])
            rows = Renderer().query("engines/duckdb/files/fasttext", lines=rows)
            has_several = self.database.count(statements.where(rows, Sql("len(label) > 1")))
            return rows if has_several else statements.select(Sql("text, label[1] AS label"), rows)
        if self.format in ("csv", "tsv"):
            return self._delimited(raws)
        paths = [self._utf8(raw) if self.format == "json" else raw.path for raw in raws]
        return self._typed(list(map(glob.escape, paths)), raws[0])

    def _find(self, path: str, *, is_folder: bool) -> list[str]:
        if path == files.STANDARD_INPUT:
            return [path]
        if is_folder:
            # Spark leaves a file _SUCCESS, and macOS a .DS_Store.
            is_hidden = re.compile(r"(^|[/\\])(\.|_[^/\\]*$)").search
            found = self._glob(f"{glob.escape(path)}/**")
            found = [name for name in found if not is_hidden(os.path.relpath(name, path))]
        elif os.path.exists(path):  # noqa: PTH110
            found = self._glob(glob.escape(path))[:1] or [path]
        else:
            found = self._glob(path)
        if not found:
            raise SourceError(f"No file matches {quoted(self.name)}.")
        return found

    def _glob(self, pattern: str) -> list[str]:
        """Asks DuckDB, so that a connection that may not read a file gets none through Python."""
        found = self.database.rows(statements.select_all(syntax.call("glob", pattern)))
        return sorted(row["file"] for row in found)

    def _typed(self, paths: list[str], first: Raw) -> Sql:
        """Parquet or JSON. DuckDB would put a folder's key=value over the file's own column."""
        read = partial(syntax.call, f"read_{self.format}", paths, hive_partitioning=False)
        if keys := _folder_values(first.path):
            own = self.database.column_types(read(union_by_name=True))
            if not replace(first, wanted=list(keys)).matches(own):
                read = partial(syntax.call, *read.args, hive_types_autocast=False)
        if self.format == "parquet":
            return read(union_by_name=True)
        rows, self.mixed = read_json(self.database, read, first)
        self.count = self.database.count(rows)
        return rows

    def _delimited(self, raws: list[Raw]) -> Sql:
        texts = [Delimited(raw, is_tsv=self.format == "tsv") for raw in raws]
        needs_folder = any(_from_folders(text.raw, text.table) for text in texts)
        if needs_folder or not (streamed := stream(self.database, texts)):
            return self._copy((text.raw, text.table) for text in texts)
        rows, self.count = streamed
        return rows

    def _new_scratch(self) -> Path:
        self.scratch.append(ScratchFile())
        return Path(self.scratch[-1].path)

    def _raw(self, path: str) -> Raw:
        is_input = path == files.STANDARD_INPUT
        if not is_input and Path(path).is_file():
            return Raw(self.file, path, str(Path(path).absolute()), self.wanted)
        # A pipe can be read only once.
        pipe = nullcontext(sys.stdin.buffer) if is_input else Path(path).open("rb")  # noqa: SIM115
        with pipe as content, self._new_scratch().open("wb") as spool:
            shutil.copyfileobj(content, spool)
        return Raw(self.file, path, spool.name, self.wanted)

    def _utf8(self, raw: Raw) -> str:
        with raw.binary() as content:
            has_mark = content.read(3) == b"\xef\xbb\xbf"
        if raw.suits_duckdb and not has_mark and files.format_of(raw.path) == "json":
            return raw.path
        with raw.text() as text, self._new_scratch().open("w", encoding="utf-8") as copy:
            shutil.copyfileobj(text, copy)
        return copy.name

    def _copy(self, tables: Iterable[tuple[Raw, Table]]) -> Sql:
        """One file of JSON Lines, which can hold any text and any mix of columns."""
        longest, self.count, missing = _USUAL_OBJECT_BYTES, 0, self.file.missing_values
        columns: dict[str, str] = {}
        with self._new_scratch().open("wb") as copy:
            for raw, table in tables:
                constants = _from_folders(raw, table)
                spelled = _add_columns(columns, [*table.names, *table.repeated, *constants])
                names = [spelled[name] for name in table.names]
                self.joined.update(spelled[name] for name in table.repeated)
                for row in table.rows:
                    record: dict[str, str | None]
                    record = {n: c for n, c in zip(names, row, strict=False) if c not in missing}
                    for name, parts in table.repeated.items():
                        cells = filter(None, (record.get(spelled[part]) for part in parts))
                        record[spelled[name]] = "\n".join(cells) or None
                    record |= {spelled[name]: value or None for name, value in constants.items()}
                    if "NULL" in row:
                        self.with_nulls.update(name for name in record if record[name] == "NULL")
                    longest = max(longest, copy.write(f"{_encode(record)}\n".encode()))
                    self.count += 1
        return syntax.call(
            "read_json",
            copy.name,
            format="newline_delimited",
            columns=syntax.call("struct_pack", **dict.fromkeys(columns.values(), "VARCHAR")),
            maximum_object_size=longest,
            hive_partitioning=False,
        )


def _add_columns(columns: dict[str, str], names: list[str]) -> dict[str, str]:
    """A file's columns as the files before it spell them."""
    key = folded if len(set(map(folded, names))) == len(names) else str.lower
    return {name: columns.setdefault(key(name), name) for name in names}


def _folder_values(path: str) -> dict[str, str]:
    pairs = re.findall(r"([^/\\=]+)=([^/\\]*)(?=[/\\])", path)
    return {k: "" if v in ("NULL", "__HIVE_DEFAULT_PARTITION__") else unquote(v) for k, v in pairs}


def _from_folders(raw: Raw, table: Table) -> dict[str, str]:
    """The wanted columns that only the names of a file's folders hold."""
    missing = set(map(folded, raw.wanted)) - set(map(folded, table.names))
    return {key: value for key, value in _folder_values(raw.path).items() if folded(key) in missing}


def _document(raw: Raw, root: str) -> Table:
    folder = "/".join(Path(os.path.relpath(raw.name, root)).parts[:-1])
    with raw.text() as text:
        return Table(["file", "text", "label"], [[raw.name, text.read(), folder]])


def _format(raw: Raw, *, is_in_folder: bool) -> str:
    named = files.format_of(raw.name)
    if is_in_folder:
        return "text" if not named or ".txt" in Path(raw.name.lower()).suffixes else named
    with raw.binary() as content:
        start = content.read(64)
    if raw.file.header and re.match(rb"\W{0,3}__label__", start):
        return "fasttext"
    return named or next(name for name, sign in _SIGNATURES.items() if re.match(sign, start))
