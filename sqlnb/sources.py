"""Whatever a user passes as rows, as SQL that reads them and the columns that they have."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from sqlnb import files, reading, statements, syntax
from sqlnb.database import PYTHON_OBJECT, Database, Result
from sqlnb.errors import DatabaseError, OptionError, SourceError, listing, quoted, suggestion
from sqlnb.files import File
from sqlnb.limits import MAX_DOCUMENT_BYTES
from sqlnb.reading.tables import folded
from sqlnb.rendering import Renderer
from sqlnb.syntax import Sql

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
        columns |= {c: Renderer().expression("files/label", label=columns[c]) for c in typed}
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
    if isinstance(source, str):
        source = _named(database, source)
    elif isinstance(source, os.PathLike):
        source = File(source)
    if isinstance(source, Source):
        return source
    if isinstance(source, File):
        return _file(database, source, _names(wanted))
    if isinstance(source, Result) or _is_frame(source):
        return _described(database.reading(source), PYTHON_OBJECT, f"the {type(source).__name__}")
    raise SourceError(
        f"Cannot read rows from the type {type(source).__name__}. Pass a table name, a query, "
        "a file path, a DuckDB relation, or a pandas, Polars or Arrow table."
    )


def column_types(database: Database, rows: Sql) -> dict[str, str]:
    return database.column_types(rows)


def text_of(columns: Sequence[str]) -> Sql:
    """The document of a row."""
    texts = [syntax.cast(syntax.name(column), "VARCHAR") for column in columns]
    joined = Renderer().expression("tokenize/text", columns=syntax.series(texts))
    text = texts[0] if len(texts) == 1 else joined
    refusal = f"A document is longer than the limit of {MAX_DOCUMENT_BYTES // 10**6} MB."
    return Renderer().expression(
        "tokenize/limited", text=text, limit=MAX_DOCUMENT_BYTES, refusal=refusal
    )


def find_table(database: Database, parts: Sequence[str]) -> dict[str, str] | None:
    """The table or view that a name refers to. Trying it out would abort a transaction."""
    *qualifiers, name = parts
    tables = Renderer().query("catalog/tables")
    query = Renderer().query("catalog/find_table", tables=tables, name=name, qualifiers=qualifiers)
    return next(iter(database.rows(query)), None)


def _is_frame(source: object) -> bool:
    library = type(source).__module__.partition(".")[0]
    # A stream of batches has no `columns`. A check of its rows would leave none to work on.
    is_table = hasattr(type(source), "columns")
    return is_table and (hasattr(source, "__arrow_c_stream__") or library in ("pandas", "polars"))


def _named(database: Database, text: str) -> Source | File:
    parts = syntax.name_parts(text)
    if parts and find_table(database, parts):
        return _described(database, syntax.name(*parts), f"table {quoted('.'.join(parts))}")
    exists = os.path.exists(text) and not Path(text).is_dir()  # noqa: PTH110  Path can raise.
    if _START_OF_QUERY.match(text) and not exists:
        if not database.is_query(text):
            raise SourceError("A query that is a source must be a single SELECT.")
        return _described(database, syntax.subquery(text), "the query")
    is_glob = "*" in text and not re.search(r"\s", text)
    if exists or is_glob or files.is_path(text) or text == files.STANDARD_INPUT:
        return File(text)
    tables = [row["name"] for row in database.rows(Renderer().query("catalog/tables"))]
    hint = suggestion(text, tables) if parts else " To classify a text, use classify or explain."
    raise SourceError(f"There is no table, view or file {quoted(text[:80])}.{hint}")


def _file(database: Database, file: File, wanted: list[str]) -> Source:
    path = os.fspath(file.path)
    description = "standard input" if path == files.STANDARD_INPUT else f"file {quoted(path)}"
    with _explained(description):
        rows = reading.read(database, file, wanted)
        with database.aside() as aside:
            types = aside.column_types(rows.sql)
    sql = rows.sql
    if rows.scratch:
        database, sql = database.holding(sql, len(types), rows.scratch)
    hint = _layout_hint(file, len(types)) if rows.format in ("csv", "tsv", "xlsx") else ""
    return Source(database, sql, description, types, rows.format != "parquet", rows.count, hint)


def _layout_hint(file: File, columns: int) -> str:
    if columns == 1:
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
