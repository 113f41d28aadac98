"""Whatever a user passes as rows, as SQL that reads them and the columns that they have."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlnb import files, statements, syntax
from sqlnb.database import PYTHON_OBJECT, Database, Result
from sqlnb.errors import DatabaseError, OptionError, SourceError, listing, suggestion
from sqlnb.rendering import Renderer
from sqlnb.syntax import Sql

ColumnNames = str | Sequence[str]

_CSV_RULES = (
    "it must be UTF-8, with a header row, commas between the cells (tabs in .tsv and .txt), "
    "and a closing quote for each opening one."
)
_START_OF_QUERY = re.compile(r"\s*(\(|--|/\*|(select|with|from|values)[\s(*])", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    database: Database
    sql: Sql
    description: str
    types: dict[str, str]

    def column(self, name: object, role: str) -> str:
        """A column's name as the source spells it. As in SQL, case does not matter."""
        if not isinstance(name, str):
            raise OptionError(f"{role}= must be the name of a column, not {name!r}.")
        for column in sorted(self.types, key=lambda column: column != name):
            if column.lower() == name.lower():
                return column
        raise SourceError(
            f'There is no {role} column "{name}" in {self.description}.'
            f"{suggestion(name, self.types)} Its columns are {listing(self.types)}."
        )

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


def open_source(database: Database, source: object) -> Source:
    if isinstance(source, os.PathLike):
        sql, description = files.reader(os.fspath(source)), f'file "{os.fspath(source)}"'
    elif isinstance(source, str):
        sql, description = _named(database, source)
    elif isinstance(source, Result) or _is_frame(source):
        database = database.reading(source)
        sql, description = PYTHON_OBJECT, f"the {type(source).__name__}"
    else:
        raise SourceError(
            f"Cannot read rows from the type {type(source).__name__}. Pass a table name, a query, "
            "a file path, a DuckDB relation, or a pandas, Polars or Arrow table."
        )
    try:
        return Source(database, sql, description, column_types(database, sql))
    except DatabaseError as error:
        is_malformed = "Error when sniffing" in str(error)
        raise SourceError(
            f"Cannot read {description}: {_CSV_RULES if is_malformed else error}"
        ) from error


def column_types(database: Database, rows: Sql) -> dict[str, str]:
    relation = database.result(statements.select_all(rows))
    return dict(zip(relation.columns, map(str, relation.types), strict=True))


def text_of(columns: Sequence[str]) -> Sql:
    """The document of a row."""
    texts = [syntax.cast(syntax.name(column), "VARCHAR") for column in columns]
    if len(texts) == 1:
        return texts[0]
    return Renderer().expression("tokenize/text", columns=syntax.series(texts))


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


def _named(database: Database, text: str) -> tuple[Sql, str]:
    parts = syntax.name_parts(text)
    if parts and find_table(database, parts):
        return syntax.name(*parts), f'table "{".".join(parts)}"'
    if _START_OF_QUERY.match(text) and not os.path.isfile(text):  # noqa: PTH113
        if not database.is_query(text):
            raise SourceError("A query that is a source must be a single SELECT.")
        return syntax.subquery(text), "the query"
    if files.is_path(text) or os.path.isfile(text):  # noqa: PTH113  Path raises on a long text.
        return files.reader(text), f'file "{text}"'
    tables = [row["name"] for row in database.rows(Renderer().query("catalog/tables"))]
    hint = suggestion(text, tables) if parts else " To classify a text, use classify or explain."
    raise SourceError(f'There is no table, view or file "{text[:80]}".{hint}')
