"""CSV, TSV and their kin."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from sqlnb import syntax
from sqlnb.engines.duckdb import DuckDB
from sqlnb.errors import DatabaseError
from sqlnb.reading.raw import Raw
from sqlnb.reading.splitting import Dialect, Splitter, long_cells
from sqlnb.reading.tables import TOP, Cells, Header, find_start, note_title
from sqlnb.rendering import Each, Renderer
from sqlnb.syntax import Sql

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
        rough = [re.split(f'[{_SEPARATORS}"{re.escape(raw.file.separator or "")}]', x) for x in top]
        if (start := find_start(raw, rough, wanted)) is None:
            raise raw.fault("it is empty.")
        note_title(raw, rough[:start])
        self.start, lines = skip + start, top[start:]
        self.dialect = _dialect(raw, lines, is_tsv=is_tsv)
        # Where lines end in LF, a bare CR is part of a cell.
        has_bare_cr = any(line.endswith("\r") for line in top[: start + 1])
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
        "files/is_clean",
        file=rows,
        each_cell=Each([{"cell": syntax.name(name), "heading": cell} for name, cell in cells]),
        separator=dialect.separator,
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


def _dialect(raw: Raw, lines: list[str], *, is_tsv: bool) -> Dialect:
    separator = raw.file.separator
    if separator is None:
        # With no header to tell, the commas in a list of sentences are no separators.
        separator = _separator(raw, lines, "\t" if is_tsv and not raw.file.header else _SEPARATORS)
    dialect = Dialect(separator or _UNIT_SEPARATOR, raw.file.quotes)
    spaced = lines[0].count(f"{separator} ")
    is_spaced = bool(separator) and raw.file.header and spaced == lines[0].count(separator) > 0
    return replace(dialect, is_spaced=is_spaced)


def _separator(raw: Raw, lines: list[str], possible: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", lines[0])
    candidates = [separator for separator in possible if separator in unquoted]
    if len(candidates) < 2:
        return "".join(candidates)
    import clevercsv

    sample = "".join(lines)[:_SAMPLE_CHARACTERS]
    found = clevercsv.Detector().detect(sample, delimiters=candidates)
    if not (found and found.delimiter):
        raise raw.fault(f"its separator could be any of {candidates}. Pass separator=.")
    return found.delimiter
