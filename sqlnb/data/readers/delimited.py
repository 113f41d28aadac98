"""CSV, TSV and their kin: how a file is laid out, and whether DuckDB can read it where it lies."""

import csv
import glob
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from sqlnb.data.files import File
from sqlnb.data.readers import tables
from sqlnb.data.readers.raw import Raw, folded
from sqlnb.data.readers.tables import MARGIN, Cells, Top, is_blank
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import DatabaseError, arg
from sqlnb.spec.limits import MAX_DOCUMENT_BYTES
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# Stands for the separator of a single column.
_NONE = "\x1f"
# DuckDB holds a buffer per thread, which must be longer than any row.
_SIZES = {"max_line_size": 16_000_000, "buffer_size": 32_000_000}
_FIXED = {"strict_mode": True, "hive_partitioning": False, **_SIZES}
# As MySQL and PostgreSQL write them. \N is left for the null marker.
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "\0", "N": "\\N"}


@dataclass(frozen=True)
class Dialect:
    """Splits lines into cells with the csv module, keeping a stray quote as text."""

    separator: str
    # These two may be empty.
    quote: str
    escape: str
    # Whether a space follows each separator.
    is_spaced: bool

    def rows(
        self, lines: Iterable[str], are_rows: Callable[[int, list[str], Cells], bool] | None = None
    ) -> Iterator[tuple[int, Cells]]:
        """Each row, with the number of lines above it. `are_rows` can overrule a pair of quotes."""
        unread, above = iter(lines), 0
        taken: list[str] = []
        put_back: deque[str] = deque()

        def feed() -> Iterator[str]:
            while line := (put_back.popleft() if put_back else next(unread, "")):
                taken.append(line)
                # The csv module drops an escape, so that \n would be n. Doubled, it stays.
                yield self._escaped(line, lambda after: 3 * self.escape + after)

        reader = self._reader(feed())
        while True:
            try:
                if (cells := next(reader, None)) is None:
                    return
                if len(taken) > 1:
                    is_sound = not (are_rows and are_rows(above, taken, cells))
                else:
                    # The csv module does not see a quote that has a space before it.
                    is_sound = not self.quote or f"{self.separator} {self.quote}" not in taken[0]
            except csv.Error:
                cells, is_sound = [], False
            if not is_sound:
                put_back.extendleft(reversed(taken[1:]))
                del taken[1:]
                cells, reader = self.split(taken[0]), self._reader(feed())
            if self.escape:
                cells = [self._escaped(cell, lambda c: _ESCAPES.get(c, c)) for cell in cells]
            yield above, cells
            above += len(taken)
            taken.clear()

    def split(self, line: str) -> Cells:
        """The cells of a line by itself. Quotes that do not enclose a whole cell are text."""
        found = self._cell.findall(line.rstrip("\r\n") + self.separator)
        return [enclosed.replace(2 * self.quote, self.quote) or bare for enclosed, bare in found]

    def _reader(self, lines: Iterable[str]) -> Iterator[Cells]:
        # The limit is the whole process's, and 128 KiB by default.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_BYTES))
        return csv.reader(
            lines,
            delimiter=self.separator,
            quotechar=self.quote or None,
            quoting=csv.QUOTE_MINIMAL if self.quote else csv.QUOTE_NONE,
            escapechar=self.escape or None,
            skipinitialspace=self.is_spaced and self.separator != " ",
            strict=True,
        )

    def _escaped(self, text: str, meaning: Callable[[str], str]) -> str:
        if not self.escape:
            return text
        return re.sub(rf"(?s){re.escape(self.escape)}(.)", lambda found: meaning(found[1]), text)

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        end, quote, escape = map(re.escape, (self.separator, self.quote, self.escape))
        pair = f"|{escape}(?:.(?!$)|)" if escape else ""
        enclosed = f" *{quote}((?:[^{quote}{escape}]++|{quote}{quote}{pair})*+){quote} *"
        return re.compile(
            f"(?:{enclosed if quote else '()'}|((?:[^{end}{escape}]++{pair})*+)){end}"
        )


class Delimited:
    """A text file, laid out as its first lines show."""

    def __init__(self, raw: Raw, *, is_tsv: bool) -> None:
        file, skip = raw.file, raw.file.skip or 0
        with raw.text() as text:
            lines = [*islice(text, skip, skip + MARGIN), *text.readlines(1 << 16)]
        dialect, top, start = _layout(raw, lines, is_tsv=is_tsv)
        separator = dialect.separator
        _check_dialect(raw, separator, "".join(lines[start:]))
        tables.check_start(raw, top, start)
        is_spaced = lines[start].count(f"{separator} ") == lines[start].count(separator) > 0
        self.raw, self.start = raw, skip + start
        self.dialect = replace(dialect, is_spaced=is_spaced and file.header)
        _, self.first = next(self.dialect.rows(lines[start:]))
        # Where lines end in LF, a bare CR is part of a cell.
        end = next((line for line in top if line > start), None)
        has_bare_cr = any(line.endswith("\r") for line in lines[:end])
        self.newline = "" if has_bare_cr or separator == _NONE else "\n"
        # Two stray quotes can catch the rows between them, except in a CSV file of one column.
        # A program that quotes one cell of several lines properly does so for all.
        is_told = bool(file.quotes or file.quote or file.escape)
        self.trusts_quotes = is_told or (separator == _NONE and not is_tsv)
        self.doubtful_line = 0
        self.table = tables.table_of(raw, self.first, self._rows())

    def has_true_quotes(self) -> bool:
        """Reads on until a cell of several lines tells."""
        any(self.trusts_quotes or self.doubtful_line for _ in self._split())
        return not self.doubtful_line

    def _split(self) -> Iterator[tuple[int, Cells]]:
        with self.raw.text(self.newline) as text:
            rows = self.dialect.rows(islice(text, self.start, None), self._are_rows)
            yield from islice(rows, int(self.raw.file.header), None)

    def _rows(self) -> Iterator[Cells]:
        """Lines of one cell at the end of a wider table are its footer."""
        raw, width, count, short = self.raw, len(self.first), 0, 0
        footer: list[int] = []
        for above, cells in self._split():
            if is_blank(cells):
                continue
            number, is_lone = self.start + above + 1, len(cells) == 1 < width
            if is_lone:
                footer.append(number)
            if len(footer) > (min(count, MARGIN) if is_lone else 0):
                raise raw.fault(
                    f"line {footer[0]:,} is one cell in a table of {width}. Remove it if it is no "
                    "row, or put quotes around the cell that it continues. For a single column, "
                    f"pass {arg('separator', '')}."
                )
            if not is_blank(cells[width:]):
                raise raw.fault(
                    f"line {number:,} has {len(cells)} cells in a table of {width}. Put quotes "
                    f"around a cell that holds {self.dialect.separator!r}, or pass the file's own "
                    f"{arg('separator')}, {arg('quote')} or {arg('escape')}."
                )
            if not is_lone:
                count, short = count + 1, short or (number if len(cells) < width else 0)
                yield cells
        if self.doubtful_line:
            self._check_doubt()
        if short:
            raw.note(f"rows lack their last cells, from line {short:,}. Those are empty.")
        if footer:
            raw.note(f"the lines below the table, from line {footer[0]:,}, are left out.")

    def _are_rows(self, above: int, lines: list[str], cells: Cells) -> bool:
        """Tabs are rare in text, and most programs that write them quote nothing."""
        if self.trusts_quotes or (not above and self.raw.file.header):
            return False
        widths = [len(row) for row in map(self.dialect.split, lines) if not is_blank(row)]
        width, separator = len(self.first), self.dialect.separator
        # A row between the first and the last may lack its last cells.
        fits = {*widths[:1], *widths[-1:]} == {width} and (width == 1 or 1 not in widths)
        # A separator is punctuation if a space follows, or if it ends a greeting.
        prose = re.compile(re.escape(separator) + (r"\s" if width == 2 else " "))
        is_prose = any(prose.search(cell) for cell in cells if "\n" in cell or "\r" in cell)
        if not fits or (is_prose and separator != "\t" and not self.dialect.is_spaced):
            self.trusts_quotes = True
            return False
        self.doubtful_line = self.doubtful_line or self.start + above + 1
        return separator == "\t"

    def _check_doubt(self) -> None:
        doubt = (
            f"a quote opens on line {self.doubtful_line:,} and closes on a later one, but each of "
            f"those lines also looks like a row. Pass {arg('quotes', False)} if they are rows, or "
            f"{arg('quotes', True)} if they are one cell."
        )
        if (self.dialect.separator == "\t") == self.trusts_quotes:
            raise self.raw.fault(doubt)
        if not self.trusts_quotes:
            self.raw.note(f"{doubt} They are read as rows.")


def stream(database: DuckDB, texts: list[Delimited]) -> tuple[Sql, int] | None:
    """The call of DuckDB's own reader and its count of rows, if it gives just what Python's would.

    It is tried on every row first, since a result that is read later has no way back.
    """
    text = texts[0]
    file, names, dialect = text.raw.file, text.table.names, text.dialect
    layouts = {(t.dialect, t.raw.compression, *t.table.names) for t in texts}
    is_plain = all(t.raw.suits_duckdb and not (t.start or t.table.repeated) for t in texts)
    if len(layouts) > 1 or not is_plain or dialect.is_spaced or dialect.escape:
        return None
    columns = syntax.call("struct_pack", **dict.fromkeys(names, "VARCHAR"))
    options = {"auto_detect": False, "columns": columns, "compression": text.raw.compression}
    rows = read_csv([glob.escape(t.raw.path) for t in texts], file, dialect.separator, **options)
    asked = set(map(folded, text.raw.wanted)) if file.null is None else set()
    query = Renderer().query(
        "engines/duckdb/files/is_clean",
        file=rows,
        cells=syntax.series(map(syntax.name, names)),
        labels=[syntax.name(name) for name in names if folded(name) in asked],
        header=_NONE.join(filter(None, text.first)) if file.header and len(names) > 1 else None,
    )
    try:
        found = database.row(query)
    except DatabaseError:
        return None
    is_doubtful = found["has_long_cell"] and not all(map(Delimited.has_true_quotes, texts))
    return (rows, found["row_count"]) if found["is_clean"] and not is_doubtful else None


def read_csv(paths: list[str], file: File, separator: str, **options: object) -> Sql:
    """Left to guess, DuckDB would merge the labels 1.1 and 1.10, and could skip rows."""
    quoting = dict.fromkeys(["quote", "escape"], file.enclosure)
    layout = {"delim": separator, "header": file.header, "comment": "", "skip": 0, **quoting}
    return syntax.call("read_csv", paths, nullstr=file.missing_values, **layout | _FIXED | options)


def _layout(raw: Raw, lines: list[str], *, is_tsv: bool) -> tuple[Dialect, Top, int]:
    """The separator that gives the wanted columns, or else the most even rows."""
    # With no header to tell, the commas in a list of sentences are no separators.
    usual = "\t" if is_tsv and not raw.file.header else ",;\t|"
    layouts: dict[tuple[float, ...], list[tuple[Dialect, Top, int]]] = {}
    given = raw.file.separator
    for separator in usual + _NONE if given is None else given or _NONE:
        dialect = Dialect(separator, raw.file.enclosure, raw.file.escape or "", is_spaced=True)
        top = dict(islice(dialect.rows(lines), 2 * MARGIN))
        if (start := tables.find_start(raw, top)) is None:
            raise raw.fault("it is empty.")
        width = len(top[start])
        even = sum(len(row) == width and not row[0].startswith('"') for row in top.values())
        merit = (raw.matches(top[start]), width > 1, even / len(top), separator == "\t")
        if width > 1 or separator in (given, _NONE):
            layouts.setdefault(merit, []).append((dialect, top, start))
    if len(best := layouts[max(layouts)]) > 1:
        found = [dialect.separator for dialect, *_ in best]
        raise raw.fault(f"its separator could be any of {found}. Pass {arg('separator')}.")
    return best[0]


def _check_dialect(raw: Raw, separator: str, sample: str) -> None:
    """Refuse a file that reads one way as usual, and another way as some databases mean it."""
    end = re.escape(separator)
    single = re.findall(rf"(?m)(?:^|{end}) ?'((?:[^'\n]|''|\\')*)'(?={end}|\r?$)", sample)
    is_quoted = separator in "".join(single) or len(single) >= max(sample.count("\n") - 1, 2)
    has_double = re.search(rf'(?m)(^|{end}) ?"', sample)
    if is_quoted and not has_double and raw.file.quote is None and raw.file.enclosure:
        quote = arg("quote", "'")
        raise raw.fault(f"it has cells in single quotes. Pass {quote}, or {arg('quotes', False)}.")
    # A backslash that is text is soon followed by a character that no program escapes.
    escaped = set(re.findall(r"(?s)\\(.)", sample))
    is_escaped = escaped - set("N\\") and escaped <= set(f"nrt0N\\\"'\r\n{separator}")
    doubles_quotes = re.search(rf'[^{end}\s\\"]""|""[^{end}\s]', sample)
    if is_escaped and not doubles_quotes and raw.file.escape is None:
        escapes, text = arg("escape", "\\"), arg("escape", "")
        raise raw.fault(rf"it has escapes like \n. Pass {escapes}, or {text} if they are text.")
