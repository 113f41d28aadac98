"""CSV, TSV and their kin."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from sqlnb.data.readers.raw import Raw
from sqlnb.data.readers.splitting import Dialect, Splitter, long_cells
from sqlnb.data.readers.tables import TOP, Cells, Header, find_start, note_title
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import DatabaseError
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

_SEPARATORS = ",;\t|"
# Stands for the separator of a single column.
_UNIT_SEPARATOR = "\x1f"
_SAMPLE_CHARACTERS = 1 << 15
# DuckDB holds a buffer per thread, which must be longer than any row.
_LONGEST_ROW, _BUFFER = 16_000_000, 32_000_000


class Delimited:
    """A text file, laid out as its first lines show."""

    def __init__(self, raw: Raw, wanted: Sequence[str], *, is_tsv: bool) -> None:
        self.raw, skip = raw, raw.file.skip or 0
        with raw.text() as text:
            top = list(islice(text, skip, skip + TOP))
        rough = _rough_rows("".join(top), _SEPARATORS + (raw.file.separator or ""))
        if (start := find_start(raw, rough, wanted)) is None:
            raise raw.fault("it is empty.")
        note_title(raw, rough[:start])
        self.start, lines = skip + start, top[start:]
        # A heading may have several lines.
        end = next((i for i in range(start + 1, len(rough)) if rough[i]), len(rough))
        self.dialect = _dialect(raw, "".join(top[start:end]), lines, is_tsv=is_tsv)
        # Where lines end in LF, a bare CR is part of a cell.
        has_bare_cr = any(line.endswith("\r") for line in top[:end])
        self.newline = "" if has_bare_cr or self.dialect.separator == _UNIT_SEPARATOR else "\n"
        with long_cells():
            self.header = Header.of(raw, Splitter(raw, self.dialect, lines, 0).first_row(), wanted)

    def rows(self) -> Iterator[Cells]:
        with long_cells(), self.raw.text(self.newline) as text:
            splitter = Splitter(self.raw, self.dialect, islice(text, self.start, None), self.start)
            if self.header.cells:
                splitter.first_row()
            yield from self.header.data(self.raw, splitter.rows(len(self.header.names)))


def stream(
    database: DuckDB, tables: Sequence[Delimited], paths: list[str]
) -> tuple[Sql, int] | None:
    """The call of DuckDB's own reader and its count of rows, if it gives just what `rows` would.

    It is tried on every row first, since a result that is read later has no way back.
    """
    first = tables[0]
    dialect, header = first.dialect, first.header
    layouts = [
        (table.start, table.dialect, table.header, table.raw.compression) for table in tables
    ]
    is_plain = all(layout == (0, dialect, header, first.raw.compression) for layout in layouts)
    if not is_plain or dialect.is_spaced or not all(table.raw.suits_duckdb for table in tables):
        return None
    rows = read_csv(
        paths,
        dialect,
        header=first.raw.file.header,
        auto_detect=False,
        columns=syntax.call("struct_pack", **dict.fromkeys(header.names, "VARCHAR")),
        compression=first.raw.compression,
    )
    cells = zip_longest(header.names, header.cells or [])
    query = Renderer().query(
        "engines/duckdb/files/is_clean",
        file=rows,
        each_cell=Each([{"cell": syntax.name(name), "heading": cell} for name, cell in cells]),
        separator="" if dialect.is_list else dialect.separator,
        trusts_quotes=dialect.quotes is not None,
        prose=dialect.prose(len(header.names)),
    )
    try:
        found = database.row(query)
    except DatabaseError:
        return None
    return (rows, found["row_count"]) if found["is_clean"] else None


def read_csv(paths: list[str], dialect: Dialect, **options: object) -> Sql:
    """Left to guess, DuckDB would merge the labels 1.1 and 1.10, and could skip rows."""
    quote = "" if dialect.quotes is False else '"'
    return syntax.call(
        "read_csv",
        paths,
        delim=dialect.separator,
        quote=quote,
        escape=quote,
        comment="",
        skip=0,
        strict_mode=True,
        hive_partitioning=False,
        max_line_size=_LONGEST_ROW,
        buffer_size=_BUFFER,
        **options,
    )


def _rough_rows(text: str, separators: str) -> list[Cells]:
    """For each line, the cells of the row that starts on it, with any of the separators as one."""
    ends = re.escape(separators) + r"\r\n"
    cell = rf'(?: *"((?:[^"]++|"")*+)" *|([^{ends}]*+))(\r\n|[{ends}]|\Z)'
    rows: list[Cells] = [[]]
    first = 0
    for enclosed, bare, end in re.findall(cell, text):
        rows[first].append(enclosed.replace('""', '"') or bare)
        rows += ([] for _ in re.findall(r"\r\n?|\n", enclosed + end))
        if end.endswith(("\r", "\n")):
            first = len(rows) - 1
    return rows


def _dialect(raw: Raw, first: str, lines: list[str], *, is_tsv: bool) -> Dialect:
    separator = raw.file.separator
    if separator is None:
        # With no header to tell, the commas in a list of sentences are no separators.
        possible = "\t" if is_tsv and not raw.file.header else _SEPARATORS
        separator = _separator(raw, first, lines, possible)
    if not separator:
        return Dialect(_UNIT_SEPARATOR, raw.file.quotes, is_list=is_tsv)
    is_spaced = raw.file.header and first.count(f"{separator} ") == first.count(separator) > 0
    return Dialect(separator, raw.file.quotes, is_spaced=is_spaced)


def _separator(raw: Raw, first: str, lines: list[str], possible: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", first)
    candidates = [separator for separator in possible if separator in unquoted]
    if len(candidates) < 2:
        return "".join(candidates)
    import clevercsv

    sample = "".join(lines)[:_SAMPLE_CHARACTERS]
    found = clevercsv.Detector().detect(sample, delimiters=candidates)
    if not (found and found.delimiter):
        raise raw.fault(f"its separator could be any of {candidates}. Pass separator=.")
    return found.delimiter
