"""Writes a result to a file, which appears only once it is whole."""

import decimal
import json
import math
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlnb.data.files import WRITERS
from sqlnb.engines.database import PYTHON_OBJECT, Relation
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import ExistsError, OptionError, listing, quoted
from sqlnb.sqlgen import statements

# What a sheet can hold. xlsxwriter would silently cut off the rest.
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_CHARACTERS = 1_048_576, 16_384, 32_767
_EXACT_DIGITS = 15


def write(database: DuckDB, rows: Relation, path: Path, *, replace: bool) -> None:
    if (suffix := path.suffix.lower()) not in (types := [*WRITERS, ".xlsx"]):
        raise OptionError(f"Cannot write {quoted(path)}. The file types are {listing(types)}.")
    with drafted(path, replace=replace) as draft:
        if suffix in WRITERS:
            copy(database, rows, str(draft), WRITERS[suffix])
        else:
            _write_sheet(
                [rows.columns, *database.stoppable(rows.limit(_SHEET_ROWS).fetchall)], draft
            )


@contextmanager
def drafted(path: Path, *, replace: bool) -> Iterator[Path]:
    """The path of a draft beside a file, which takes its place if the block ends well."""
    if os.path.lexists(path) and not replace:
        raise ExistsError(f"File {quoted(path)} exists. Pass replace=True to overwrite it.")
    target = path.resolve()
    try:
        with TemporaryDirectory(prefix=".sqlnb-", dir=target.parent) as folder:
            draft = Path(folder, f"draft{path.suffix}")
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if target.exists():
                # A private file stays private.
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise OptionError(f"Cannot write {quoted(path)}: {error.strerror}.") from error


def copy(database: DuckDB, rows: Relation, path: str, options: str) -> None:
    statement = statements.copy_to_file(PYTHON_OBJECT, path, f"{options}, USE_TMP_FILE false")
    database.reading(rows).run([statement])


def _write_sheet(table: Sequence[Sequence[object]], path: Path) -> None:
    import xlsxwriter

    options = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
    book = xlsxwriter.Workbook(path, options)
    sheet = book.add_worksheet()
    try:
        for number, row in enumerate(table):
            cells = list(map(_cell, row))
            _check_fits(number, cells)
            for column, cell in enumerate(cells):
                # Plain write() would make a formula of "=1+1", and a link of an address.
                if cell is not None:
                    (sheet.write_string if isinstance(cell, str) else sheet.write)(
                        number, column, cell
                    )
        book.close()
    except xlsxwriter.exceptions.FileCreateError as error:
        raise error.args[0] from error


def _cell(value: object) -> object:
    """A value as a sheet holds it: a number if that loses nothing, and else text."""
    match value:
        case None | bool() | str():
            return value
        case float() if math.isfinite(value):
            return value
        case int() | decimal.Decimal() if len(str(value).lstrip("-")) <= _EXACT_DIGITS:
            return value
        case list() | dict():
            return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def _check_fits(number: int, cells: list[object]) -> None:
    longest = max((len(cell) for cell in cells if isinstance(cell, str)), default=0)
    if number >= _SHEET_ROWS or len(cells) > _SHEET_COLUMNS or longest > _CELL_CHARACTERS:
        raise OptionError(
            f"Row {number:,} does not fit in xlsx, which holds {_SHEET_ROWS - 1:,} rows of "
            f"{_SHEET_COLUMNS:,} cells of {_CELL_CHARACTERS:,} characters. Write another file type."
        )
