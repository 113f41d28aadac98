"""Splits lines into cells with the csv module, keeping a stray quote as text."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from sqlnb.data.readers.tables import Cells
from sqlnb.spec.limits import MAX_DOCUMENT_BYTES

# As MySQL and PostgreSQL write them. \N is left for the null marker.
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "\0", "N": "\\N"}


@dataclass(frozen=True)
class Dialect:
    separator: str
    # These two may be empty.
    quote: str
    escape: str
    # Whether a space follows each separator.
    is_spaced: bool = False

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
