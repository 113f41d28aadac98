"""Whatever a user passes as rows, as SQL that reads them and the columns that they have."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from sqlnb.data import files, readers
from sqlnb.data.files import File
from sqlnb.data.readers.tables import folded
from sqlnb.engines.database import PYTHON_OBJECT, Database, Relation
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import DatabaseError, OptionError, SourceError, listing, quoted, suggestion
from sqlnb.spec.limits import MAX_DOCUMENT_BYTES
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

ColumnNames = str | Sequence[str]

_START_OF_QUERY = re.compile(r"\s*(\(|--|/\*|(select|with|from|values)[\s(*])", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    database: Database
    sql: Sql
    description: str
    types: dict[str, str]
    # Whether the cells are text that somebody typed, and not values of a declared type.
    is_typed_text: bool = False
    # The rows of a file that was counted as it was opened. DuckDB has no estimate for those.
    row_count: int | None = None
    # What to try when a column is missing.
    layout_hint: str = ""
    # Unlike a view or a query, a table is sure to give the same rows twice.
    is_table: bool = False

    def column(self, name: object, role: str) -> str:
        """A column's name as the source spells it. Case and spacing do not matter."""
        if not isinstance(name, str):
            raise OptionError(f"{role}= must be the name of a column, not {name!r}.")
        for key in (str, str.lower, folded):
            if len(found := [column for column in self.types if key(column) == key(name)]) == 1:
                return found[0]
        raise SourceError(
            f"There is no {role} column {quoted(name)} in {self.description}."
            f"{suggestion(name, self.types)} Its columns are {listing(self.types)}."
            f"{self.layout_hint}"
        )

    def with_labels(self, labels: Sequence[str]) -> "Source":
        """The same rows, with labels that were typed brought to one spelling."""
        typed = [label for label in labels if self.is_typed_text and self.types[label] == "VARCHAR"]
        if not typed:
            return self
        columns = {column: syntax.name(column) for column in self.types}
        columns |= {
            c: Renderer().expression("engines/duckdb/files/label", label=columns[c]) for c in typed
        }
        return replace(self, sql=statements.select(syntax.aliased(columns), self.sql))

    def has_row(self, condition: Sql) -> bool:
        return self.database.count(statements.where(self.sql, condition)) > 0

    def optional_column(self, name: object, role: str) -> str | None:
        return None if name is None else self.column(name, role)

    def columns(self, names: ColumnNames, role: str) -> tuple[str, ...]:
        given = names if isinstance(names, list | tuple) else [names]
        columns = tuple(self.column(name, role) for name in given)
        if not columns or len(set(columns)) < len(columns):
            raise OptionError(f"{role}= must name one column or more, each once, not {names!r}.")
        return columns


def open_source(database: Database, source: object, *wanted: object) -> Source:
    """`wanted` are the caller's arguments that name columns. They help to find a file's header."""
    if isinstance(source, Sql):
        return _described(database, source, "the list")
    if isinstance(source, str):
        source = _named(database, source)
    elif isinstance(source, os.PathLike):
        source = File(source)
    if isinstance(source, Source):
        return source
    if isinstance(source, File):
        return _adopted(database, _file(database.local, source, _names(wanted)))
    description = f"the {type(source).__name__}"
    if type(source).__module__.startswith("pyspark."):
        if database.engine != "spark":
            raise SourceError(
                f"A Spark DataFrame is a source only in Spark, not in {database.title}."
            )
        return _described(database.reading(source), PYTHON_OBJECT, description)
    if isinstance(source, Relation) and database.engine != "duckdb":
        # A relation can be read only through its own connection.
        source = source.df()
    if isinstance(source, Relation) or _is_frame(source):
        local = database.local.reading(source)
        return _adopted(database, _described(local, PYTHON_OBJECT, description))
    raise SourceError(
        f"Cannot read rows from the type {type(source).__name__}. Pass a table name, a query, "
        "a file path, a DuckDB relation, or a pandas, Polars or Arrow table."
    )


def text_of(columns: Sequence[str], *, is_limited: bool = True) -> Sql:
    """The document of a row."""
    texts = [syntax.cast(syntax.name(column), "VARCHAR") for column in columns]
    joined = Renderer().expression("tokenize/text", columns=syntax.series(texts))
    text = texts[0] if len(texts) == 1 else joined
    if not is_limited:
        return text
    refusal = f"A document is longer than the limit of {MAX_DOCUMENT_BYTES // 10**6} MB."
    return Renderer().expression(
        "tokenize/limited", text=text, limit=MAX_DOCUMENT_BYTES, refusal=refusal
    )


def _is_frame(source: object) -> bool:
    library = type(source).__module__.partition(".")[0]
    # A stream of batches has no `columns`. A check of its rows would leave none to work on.
    is_table = hasattr(type(source), "columns")
    return is_table and (hasattr(source, "__arrow_c_stream__") or library in ("pandas", "polars"))


def _named(database: Database, text: str) -> Source | File:
    parts = syntax.name_parts(text, database.engine)
    if parts and (found := database.find_table(parts)):
        table = _described(database, syntax.name(*parts), f"table {quoted('.'.join(parts))}")
        return replace(table, is_table=bool(found.get("is_table")))
    exists = os.path.exists(text) and not Path(text).is_dir()  # noqa: PTH110  Path can raise.
    if _START_OF_QUERY.match(text) and not exists:
        is_read_only = not isinstance(database, DuckDB) or database.is_query(text)
        if not (is_read_only and (query := syntax.subquery(text, database.engine))):
            raise SourceError("A query that is a source must be a single SELECT.")
        return _described(database, query, "the query")
    is_glob = "*" in text and not re.search(r"\s", text)
    if exists or is_glob or files.is_path(text) or text == files.STANDARD_INPUT:
        return File(text)
    hint = (
        suggestion(text, database.tables())
        if parts
        else " To classify a text, use classify or explain."
    )
    raise SourceError(f"There is no table, view or file {quoted(text[:80])}.{hint}")


def _adopted(database: Database, source: Source) -> Source:
    """A file or a data frame, which another engine can read only once its rows are sent there."""
    if database.engine == "duckdb":
        return source
    assert isinstance(source.database, DuckDB)
    adopter, rows = database.adopting(source.database, source.sql)
    return replace(source, database=adopter, sql=rows, types=adopter.column_types(rows))


def _file(database: DuckDB, file: File, wanted: list[str]) -> Source:
    path = os.fspath(file.path)
    description = "standard input" if path == files.STANDARD_INPUT else f"file {quoted(path)}"
    with _explained(description):
        rows = readers.read(database, file, wanted)
        with database.aside() as aside:
            types = aside.column_types(rows.sql)
    sql = rows.sql
    if rows.scratch:
        database, sql = database.holding(sql, len(types), rows.scratch)
    hint = _layout_hint(file, rows.format, len(types))
    return Source(database, sql, description, types, rows.format != "parquet", rows.count, hint)


def _layout_hint(file: File, kind: str | None, columns: int) -> str:
    if kind == "json":
        return " It must hold an object for each row." if columns == 1 else ""
    if kind == "parquet":
        return ""
    if columns == 1 and kind != "xlsx":
        return " If it has several, pass separator=."
    if file.header:
        return " If it has no header, pass header=False and number the columns from 1."
    return ""


def _described(database: Database, rows: Sql, description: str) -> Source:
    with _explained(description):
        return Source(database, rows, description, database.column_types(rows))


@contextmanager
def _explained(description: str) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise SourceError(f"Cannot read {description}: {error}") from error


def _names(arguments: Iterable[object]) -> list[str]:
    lists = (given if isinstance(given, list | tuple) else [given] for given in arguments)
    return [name for names in lists for name in names if isinstance(name, str)]
