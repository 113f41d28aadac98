"""What text files and sheets share: a header to find, and rows of cells below it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import count, pairwise

from sqlnb.data.readers.raw import Raw
from sqlnb.errors import arg, quoted

Cells = list[str]
# A file's first rows, by the number of lines above each.
Top = dict[int, Cells]

# A title or a footer has at most this many lines.
MARGIN = 50


@dataclass
class Table:
    names: list[str]
    rows: Iterable[Cells]
    # The columns that share each wanted heading.
    repeated: dict[str, list[str]] = field(default_factory=dict)


def is_blank(cells: Cells) -> bool:
    return not any(map(str.strip, cells))


def find_start(raw: Raw, top: Top) -> int | None:
    """The row that names most of the wanted columns, or else the first that is not blank."""
    filled = [line for line, cells in top.items() if not is_blank(cells)][:MARGIN]
    if not filled or not raw.file.header or raw.file.skip is not None:
        return next(iter(filled), None)
    start = max(filled, key=lambda line: raw.matches(top[line]))
    if raw.matches(top[start]) or any(map(str.isdecimal, raw.wanted)):
        return start
    # A name is misspelled. With the true header, the error can offer the right one.
    near = (i for i in filled for name in raw.wanted if get_close_matches(name, top[i], 1, 0.8))
    return next(near, start)


def check_start(raw: Raw, top: Top, start: int) -> None:
    """Refuse a second header, as of the payments below a bank's summary, and note a title."""
    header, fit = top[start], raw.matches(top[start])
    below = [row for row in top.items() if row[0] >= start and raw.file.skip is None][:MARGIN]
    for (_, above), (line, cells) in pairwise(below):
        is_set_apart = fit > 1 or is_blank(above) or len(cells) != len(header)
        if is_set_apart and 0 < fit == raw.matches(cells) and cells[1:] != header[1:]:
            raise raw.fault(
                f"lines {start + 1} and {line + 1} both look like its header. Pass {arg('skip', line)} "
                f"for the table below the second, or {arg('skip', start)} if that line is a row."
            )
    if not all(is_blank(cells) for line, cells in top.items() if line < start):
        raw.note(f"the header is on line {start + 1}, and what is above it is left out.")


def table_of(raw: Raw, first: Cells, others: Iterable[Cells]) -> Table:
    """`others` are the rows after the first, or all of them in a file with no header."""
    if not raw.file.header:
        return Table([str(n + 1) for n in range(len(first))], _data(raw, [], others))
    # Else a first row with the label 1 would pass for a header that has the column 1.
    if raw.wanted and all(map(str.isdecimal, raw.wanted)) and not all(map(str.isdecimal, first)):
        raise raw.fault(f"to choose its columns by number, pass {arg('header', False)}.")
    stems = [cell.replace("\0", "").strip() or f"column{n}" for n, cell in enumerate(first, 1)]
    asked = [stem for stem in stems if raw.matches([stem])]
    repeated: dict[str, list[str]] = {stem: [] for stem in asked if asked.count(stem) > 1}
    names: dict[str, str] = {}
    for stem in stems:
        if stem.lower() in names and stem in asked:
            raise raw.fault(f"it has two columns named {quoted(stem)}. Rename one.")
        spellings = (stem if n == 1 and stem not in repeated else f"{stem}_{n}" for n in count(1))
        name = next(name for name in spellings if name.lower() not in names)
        names[name.lower()] = name
        repeated.get(stem, []).append(name)
    return Table(list(names.values()), _data(raw, first, others), repeated)


def _data(raw: Raw, header: Cells, rows: Iterable[Cells]) -> Iterator[Cells]:
    """The rows that are neither blank nor the header again."""
    repeats, rest = 0, header[1:]
    for cells in rows:
        # Files that were joined keep their BOMs, and a quote after one opens no cell.
        if rest and cells[1:] == rest and cells[0].strip('\ufeff"') == header[0]:
            repeats += 1
        elif not is_blank(cells):
            yield cells
    if repeats:
        raw.note(f"left out {repeats:,} lines that repeat the header.")
