"""A sheet of an xlsx workbook, with its cells as text."""

from itertools import compress
from typing import Any

from sqlnb.data.readers import tables
from sqlnb.data.readers.raw import Raw
from sqlnb.data.readers.tables import Cells, Table
from sqlnb.errors import arg, listing, quoted, suggestion


def read_sheet(raw: Raw) -> Table:
    """The sheet that has the wanted columns."""
    sheets = {name: dict(enumerate(rows)) for name, rows in _sheets(raw).items()}
    starts = {name: tables.find_start(raw, rows) for name, rows in sheets.items()}
    fits = {n: raw.matches(sheets[n][at]) for n, at in starts.items() if at is not None}
    if not (best := [name for name, fit in fits.items() if fit == max(fits.values())]):
        raise raw.fault("it is empty.")
    if len(best) > 1:
        raise raw.fault(
            f"its rows could be on any of the sheets {listing(best)}. Pass {arg('sheet')}."
        )
    sheet, start = sheets[best[0]], starts[best[0]] or 0
    tables.check_start(raw, sheet, start)
    rows = list(sheet.values())[start:]
    is_used = [any(column) or not raw.file.header for column in zip(*rows, strict=True)]
    rows = [list(compress(row, is_used)) for row in rows]
    return tables.table_of(raw, rows[0], rows[int(raw.file.header) :])


def _sheets(raw: Raw) -> dict[str, list[Cells]]:
    import python_calamine as calamine

    chosen = raw.file.sheet
    try:
        with raw.binary() as stream:
            book = calamine.CalamineWorkbook.from_filelike(stream)
        if chosen is not None and chosen not in book.sheet_names:
            hint = suggestion(str(chosen), book.sheet_names)
            hint += f" Its sheets are {listing(book.sheet_names)}."
            raise raw.fault(f"it has no sheet {quoted(chosen)}.{hint}")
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
