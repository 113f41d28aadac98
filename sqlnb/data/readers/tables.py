"""What text files and sheets share: a header to find, and rows of cells below it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count

from sqlnb.data.readers.raw import Raw
from sqlnb.errors import quoted

Cells = list[str]

# A header is looked for in this many lines.
TOP = 50


def folded(name: str) -> str:
    """A column's name without what people vary: case, and spaces or underscores."""
    return re.sub(r"[\s_\ufeff]+", "", name).casefold()


def is_blank(cells: Cells) -> bool:
    return not any(map(str.strip, cells))


def matches(cells: Cells, wanted: Iterable[str]) -> int:
    """How many of the wanted columns a row names. A number is likelier to be data."""
    return len(set(map(folded, cells)) & {folded(name) for name in wanted if not name.isdecimal()})


def find_start(raw: Raw, top: Sequence[Cells], wanted: Sequence[str]) -> int | None:
    """Where a table starts among its first rows: at the one that names most of the wanted columns,
    or else at the first that is not blank."""
    filled = [index for index, cells in enumerate(top) if not is_blank(cells)]
    if not filled or not raw.file.header or raw.file.skip is not None:
        return next(iter(filled), None)
    start = max(filled, key=lambda index: matches(top[index], wanted))
    if matches(top[start], wanted):
        return start
    # A name is misspelled. With the true header, the error can offer the right one.
    near = (i for i in filled for name in wanted if get_close_matches(name, top[i], cutoff=0.8))
    return start if any(map(str.isdecimal, wanted)) else next(near, start)


def note_title(raw: Raw, above: Sequence[Cells]) -> None:
    if not all(map(is_blank, above)):
        raw.note(f"the header is on line {len(above) + 1}, and what is above it is left out.")


@dataclass(frozen=True)
class Header:
    names: list[str]
    # As the file spells it, if the file has one.
    cells: Cells | None

    @classmethod
    def of(cls, raw: Raw, first: Cells, wanted: Sequence[str]) -> "Header":
        if not raw.file.header:
            return cls([str(number) for number in range(1, len(first) + 1)], None)
        _check_is_header(raw, first, wanted)
        names: dict[str, str] = {}
        for number, cell in enumerate(first, start=1):
            stem = cell.replace("\0", "").strip() or f"column{number}"
            if stem.lower() in names and matches([stem], wanted):
                raise raw.fault(
                    f"it has two columns named {quoted(stem)}. Rename one, or pass header=False "
                    "and skip=1 to go by column numbers."
                )
            spellings = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
            name = next(name for name in spellings if name.lower() not in names)
            names[name.lower()] = name
        return cls(list(names.values()), first)

    def data(self, raw: Raw, rows: Iterable[Cells]) -> Iterator[Cells]:
        """The rows that are neither blank nor this header again."""
        first, *others = self.cells or [""]
        # Files that were joined keep their BOMs, and a quote after one opens no cell.
        spellings = (first, f"\ufeff{first}", f'\ufeff"{first}"') if others else ()
        headers, repeats = [[spelling, *others] for spelling in spellings], 0
        for cells in rows:
            if cells in headers:
                repeats += 1
            elif not is_blank(cells):
                yield cells
        if repeats:
            raw.note(f"left out {repeats:,} lines that repeat the header.")


def _check_is_header(raw: Raw, first: Cells, wanted: Sequence[str]) -> None:
    """Else a first row with the label 1 would pass for a header that has the column 1."""
    if wanted and all(map(str.isdecimal, wanted)) and not all(map(str.isdecimal, first)):
        raise raw.fault("to choose its columns by number, pass header=False.")
