"""Splits lines of text into rows of cells, keeping a stray quote as text."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from sqlnb.data.readers.raw import Raw
from sqlnb.data.readers.tables import Cells, is_blank
from sqlnb.spec.limits import MAX_DOCUMENT_BYTES


@dataclass(frozen=True)
class Dialect:
    separator: str
    # As File.quotes.
    quotes: bool | None
    # Whether a space follows each separator.
    is_spaced: bool = False
    # Whether it is one column that does not call itself CSV, where any line may be a row.
    is_list: bool = False

    def reader(self, lines: Iterable[str]) -> Iterator[Cells]:
        return csv.reader(
            lines,
            delimiter=self.separator,
            quoting=csv.QUOTE_NONE if self.quotes is False else csv.QUOTE_MINIMAL,
            skipinitialspace=self.is_spaced,
            strict=True,
        )

    def split(self, line: str) -> Cells:
        """The cells of a line by itself. Quotes that do not enclose a whole cell are text."""
        line = line.rstrip("\r\n")
        if self.quotes is False:
            return line.split(self.separator)
        found = self._cell.findall(line + self.separator)
        return [enclosed.replace('""', '"') or bare for enclosed, bare in found]

    def prose(self, width: int) -> str | None:
        """A pattern for a separator that is punctuation: a space follows, or it ends a greeting.
        In a wider table, the latter may as well be an empty last cell."""
        if self.separator == "\t" or self.is_spaced:
            return None
        return re.escape(self.separator) + (r"\s" if width == 2 else " ")

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        end = re.escape(self.separator)
        return re.compile(rf'(?: *"((?:[^"]++|"")*+)" *|([^{end}]*+)){end}')


class Splitter:
    """The rows of one file, from some line on."""

    def __init__(self, raw: Raw, dialect: Dialect, lines: Iterable[str], start: int) -> None:
        self.raw, self.dialect, self.number = raw, dialect, start + 1
        self.lines = iter(lines)
        self.taken: list[str] = []
        self.put_back: deque[str] = deque()
        self.reader = dialect.reader(self._feed())
        # A program that quotes one cell of several lines properly does so for all.
        self.has_true_multi_line_cell = False
        self.doubtful_line: int | None = None

    def first_row(self) -> Cells:
        return self._row(width=0) or []

    def rows(self, width: int) -> Iterator[Cells]:
        short = 0
        while True:
            number, cells = self.number, self._row(width)
            if cells is None:
                break
            if len(cells) != width and not is_blank(cells):
                self._check_width(number, cells, width)
                short = short or (number if len(cells) < width else 0)
            yield cells
        self._check_doubts()
        if short:
            self.raw.note(f"rows lack their last cells, from line {short:,}. Those are empty.")

    def _feed(self) -> Iterator[str]:
        while line := (self.put_back.popleft() if self.put_back else next(self.lines, "")):
            self.taken.append(line)
            yield line

    def _row(self, width: int) -> Cells | None:
        self.taken.clear()
        try:
            cells = next(self.reader, None)
        except csv.Error:
            return self._first_line_alone()
        if len(self.taken) > 1 and self._are_separate_rows(cells or [], width):
            return self._first_line_alone()
        self.number += len(self.taken)
        if len(self.taken) == 1 and len(cells or []) > width:
            # The reader does not see a quote that has a space before it.
            return self.dialect.split(self.taken[0])
        return cells

    def _first_line_alone(self) -> Cells:
        line, *others = self.taken
        self.put_back.extendleft(reversed(others))
        self.reader = self.dialect.reader(self._feed())
        self.number += 1
        return self.dialect.split(line)

    def _are_separate_rows(self, cells: Cells, width: int) -> bool:
        """Whether the lines of a quoted cell are rows, which two stray quotes have caught."""
        can_be_rows = width > 1 or self.dialect.is_list
        if self.dialect.quotes or self.has_true_multi_line_cell or not can_be_rows:
            return False
        if not self._look_like_rows(cells, width):
            self.has_true_multi_line_cell = True
            return False
        self.doubtful_line = self.doubtful_line or self.number
        return self._is_tabbed

    def _look_like_rows(self, cells: Cells, width: int) -> bool:
        lines = [row for row in map(self.dialect.split, self.taken) if not is_blank(row)]
        # A row between the first and the last may lack its last cells.
        widths = [len(row) for row in lines]
        if any(n != width for n in widths[:1] + widths[-1:]) or (width > 1 and 1 in widths):
            return False
        if not (prose := self.dialect.prose(width)):
            return True
        return not any(re.search(prose, cell) for cell in cells if "\n" in cell or "\r" in cell)

    @property
    def _is_tabbed(self) -> bool:
        """Tabs are rare in text, and most programs that write them quote nothing."""
        return self.dialect.separator == "\t"

    def _check_doubts(self) -> None:
        """Doubtful lines were taken as rows if tabbed, and else as a cell. The rest must agree."""
        if not self.doubtful_line:
            return
        doubt = (
            f"a quote opens on line {self.doubtful_line:,} and closes on a later one, but each of "
            "those lines also looks like a row."
        )
        if self._is_tabbed == self.has_true_multi_line_cell:
            raise self.raw.fault(
                f"{doubt} Pass quotes=False if they are rows, or quotes=True if they are one cell."
            )
        if self._is_tabbed:
            self.raw.note(f"{doubt} They are read as rows. quotes=True makes them one cell.")

    def _check_width(self, number: int, cells: Cells, width: int) -> None:
        if len(cells) == 1:
            raise self.raw.fault(
                f"line {number:,} is one cell in a table of {width}. Remove it if it is no row, "
                "or put quotes around the cell that it continues."
            )
        if not is_blank(cells[width:]):
            is_escaped = any('\\"' in cell for cell in cells)
            hint = " A quote within quotes must be doubled: a backslash does not escape it."
            raise self.raw.fault(
                f"line {number:,} has {len(cells)} cells in a table of {width}. Put quotes around "
                f"a cell that holds {self.dialect.separator!r}, or pass separator= if it is another."
                f"{hint if is_escaped else ''}"
            )


@contextmanager
def long_cells() -> Iterator[None]:
    """The csv module's limit on a cell, which is the whole process's, is 128 KiB."""
    usual = csv.field_size_limit(MAX_DOCUMENT_BYTES)
    try:
        yield
    finally:
        csv.field_size_limit(usual)
