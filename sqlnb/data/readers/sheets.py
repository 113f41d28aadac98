"""A sheet of an xlsx workbook, with its cells as text."""

import io
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any

from sqlnb.data.readers.raw import Raw
from sqlnb.data.readers.tables import TOP, Cells, Header, find_start, matches, note_title
from sqlnb.errors import listing, quoted, suggestion


class Sheet:
    """The sheet that has the wanted columns."""

    def __init__(self, raw: Raw, wanted: Sequence[str]) -> None:
        starts = {
            name: (rows, start)
            for name, rows in _sheets(raw).items()
            if (start := find_start(raw, rows[:TOP], wanted)) is not None
        }
        if not starts:
            raise raw.fault("it is empty.")
        fits = {name: matches(rows[start], wanted) for name, (rows, start) in starts.items()}
        best = [name for name, fit in fits.items() if fit == max(fits.values())]
        if len(best) > 1:
            raise raw.fault(f"its rows could be on any of the sheets {listing(best)}. Pass sheet=.")
        rows, start = starts[best[0]]
        note_title(raw, rows[:start])
        table = _without_empty_columns(rows[start:]) if raw.file.header else rows[start:]
        self.raw, self.header = raw, Header.of(raw, table[0], wanted)
        self.body = table[1:] if raw.file.header else table

    def rows(self) -> Iterator[Cells]:
        return self.header.data(self.raw, self.body)


def _sheets(raw: Raw) -> dict[str, list[Cells]]:
    import python_calamine as calamine

    chosen = raw.file.sheet
    with raw.binary() as stream:
        content = io.BytesIO(stream.read())
    try:
        book = calamine.CalamineWorkbook.from_filelike(content)
        if chosen is not None and chosen not in book.sheet_names:
            hint = suggestion(str(chosen), book.sheet_names)
            raise raw.fault(
                f"it has no sheet {quoted(chosen)}.{hint} Its sheets are {listing(book.sheet_names)}."
            )
        visible = calamine.SheetVisibleEnum.Visible
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == visible]
        names = shown if chosen is None else [chosen]
        return {
            name: _rows(book.get_sheet_by_name(name, load_merged_cells=True))[raw.file.skip :]
            for name in names
        }
    except calamine.CalamineError as error:
        raise raw.fault(
            f"it is not a readable xlsx workbook ({error}). Unpack any zip archive first."
        ) from error


def _rows(sheet: Any) -> list[Cells]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A cell that is merged down over several rows belongs to each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _without_empty_columns(rows: list[Cells]) -> list[Cells]:
    is_used = [any(column) for column in zip(*rows, strict=True)]
    return [list(compress(row, is_used)) for row in rows]


def _text(cell: object) -> str:
    """A cell as a spreadsheet shows it in the General format, and a date as in ISO 8601."""
    match cell:
        case bool():
            return str(cell).upper()
        case float() if cell.is_integer() and abs(cell) < 2**63:
            return str(int(cell))
        case float():
            return f"{cell:.15g}"
    return str(cell)
