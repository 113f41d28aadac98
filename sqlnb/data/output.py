"""Writes a result to a file, which appears only once it is whole."""

import decimal
import json
import math
import os
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from sqlnb.data.files import WRITERS
from sqlnb.engines.database import PYTHON_OBJECT, Database, Relation, Result
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import ExistsError, OptionError, arg, listing, log, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

# What follows a database's name in that of each of its files, in DuckDB and an attached SQLite.
_DATABASE_FILES = ("", ".wal", ".wal.checkpoint", ".wal.recovery", "-wal", "-journal")
# The types whose values can be any text.
_TEXTS = ("varchar", "enum", "blob", "union", "variant")
_FORMULA = r"^[\t\r\n]*[-+=@]"
_NUMBER = r"[-+][.,]?[0-9][0-9.,]*([eE][-+]?[0-9]+)?"

# Each thread holds a whole row group of Parquet, by default 122,880 rows however long they are.
# DuckDB 1.5 can limit its bytes only by giving up the order of the rows.
_ROW_GROUPS = (
    "ROW_GROUP_SIZE 10240" if duckdb.__version__.startswith("1.") else "ROW_GROUP_SIZE_BYTES '32MB'"
)

# What a sheet can hold. xlsxwriter would silently cut off the rest.
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_CHARACTERS = 1_048_576, 16_384, 32_767
_EXACT_DIGITS = 15


def write(database: Database, rows: Result, path: Path, *, replace: bool, raw: bool) -> None:
    with writing(database, path, replace=replace, raw=raw) as write_rows:
        write_rows(rows)


@contextmanager
def writing(
    database: Database, path: Path, *, replace: bool, raw: bool
) -> Iterator[Callable[[Result], None]]:
    """A function that writes a file. One that cannot be written is refused before rows are made."""
    if path.suffix.lower() not in (types := [*WRITERS, ".xlsx"]):
        raise OptionError(f"Cannot write {quoted(path)}. The file types are {listing(types)}.")
    check_not_database(database, path)
    with drafted(path, replace=replace) as draft:
        yield partial(_write, database, draft, raw)


def _write(home: Database, path: Path, raw: bool, result: Result) -> None:
    (database, rows), suffix = home.localized(result), path.suffix.lower()
    if suffix == ".xlsx":
        cells = database.stoppable(rows.limit(_SHEET_ROWS).fetchall)
        _write_sheet([rows.columns, *cells], path)
    elif suffix == ".parquet":
        copy(database, rows, str(path), f"{WRITERS[suffix]}, {_ROW_GROUPS}")
    elif raw or suffix not in (".csv", ".tsv"):
        copy(database, rows, str(path), WRITERS[suffix])
    elif escaped := _copy_without_formulas(database, rows, str(path), WRITERS[suffix]):
        log.warning(
            f"Cells that a spreadsheet would run as formulas got a leading apostrophe: "
            f"{escaped:,}. Pass {arg('raw', True)} to keep them unchanged."
        )


def check_not_database(database: Database, path: Path) -> None:
    """Call this before so much as reading the file: closing it would release DuckDB's lock."""
    attached = database.local.look_up(Sql("SELECT path FROM duckdb_databases() WHERE path <> ''"))
    names = {name for row in attached for name in (row["path"], os.path.realpath(row["path"]))}
    if any(is_same_file(path, name + ending) for name in names for ending in _DATABASE_FILES):
        raise OptionError(f"File {quoted(path)} is part of the open database. Write another file.")


def is_same_file(path: Path, other: str) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return os.path.realpath(path) == os.path.realpath(other)


@contextmanager
def drafted(path: Path, *, replace: bool) -> Iterator[Path]:
    """The path of a draft beside a file, which takes its place if the block ends well."""
    if os.path.lexists(path) and not replace:
        raise ExistsError(
            f"File {quoted(path)} exists. Pass {arg('replace', True)} to overwrite it."
        )
    target = Path(os.path.realpath(path))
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


def copy(
    database: DuckDB, rows: Relation, path: str, options: str, columns: Sql = syntax.STAR
) -> None:
    selected = statements.select(columns, PYTHON_OBJECT)
    statement = statements.copy_to_file(selected, path, f"{options}, USE_TMP_FILE false")
    database.reading(rows).run([statement])


def _copy_without_formulas(database: DuckDB, rows: Relation, path: str, options: str) -> int:
    """Put an apostrophe before each cell that a spreadsheet would run, and return how many."""
    # A sequence counts the cells as they are written, so that the rows are made only once.
    counter = syntax.unique_name()
    tally = syntax.call("nextval", counter)
    columns, headers = {}, 0
    for name, kind in zip(rows.columns, rows.types, strict=True):
        is_formula = bool(re.match(_FORMULA, name)) and not re.fullmatch(_NUMBER, name)
        headers += is_formula
        cell = syntax.name(name)
        columns["'" * is_formula + name] = _escaped(cell, tally) if kind.id in _TEXTS else cell
    database.run([Sql(f"CREATE TEMPORARY SEQUENCE {counter}")])
    copy(database, rows, path, options, syntax.aliased(columns))
    cells: int = database.value(statements.select(tally)) - 1
    database.run([statements.drop("SEQUENCE", syntax.name(counter))])
    return headers + cells


def _escaped(cell: Sql, tally: Sql) -> Sql:
    text = syntax.cast(cell, "VARCHAR")
    is_formula = syntax.call("regexp_matches", text, _FORMULA)
    is_number = syntax.call("regexp_full_match", text, _NUMBER)
    marked = f"CASE WHEN {tally} > 0 THEN '''' || {text} END"
    return Sql(f"CASE WHEN {is_formula} AND NOT {is_number} THEN {marked} ELSE {text} END")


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
