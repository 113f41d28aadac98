"""The statements that only make, fill or remove an object, and so have no file in sql/."""

from collections.abc import Iterable, Mapping

from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql


def select(columns: Sql, source: Sql | None = None) -> Sql:
    return Sql(f"(SELECT {columns} FROM {source})" if source else f"(SELECT {columns})")


def select_all(source: Sql) -> Sql:
    return select(syntax.STAR, source)


def cast(source: Sql, types: Mapping[str, str]) -> Sql:
    """These columns of a source, each as its type here."""
    columns = {name: syntax.cast(syntax.name(name), to) for name, to in types.items()}
    return select(syntax.aliased(columns), source)


def where(source: Sql, condition: Sql) -> Sql:
    return Sql(f"(SELECT * FROM {source} WHERE {condition})")


def with_tables(tables: Mapping[str, Sql], source: Sql) -> Sql:
    """A source that finds other tables by these names. Each is read anew wherever it is named."""
    queries = {n: rows if str(rows)[0] == "(" else select_all(rows) for n, rows in tables.items()}
    named = (f"{name} AS NOT MATERIALIZED {query}" for name, query in queries.items())
    return Sql(f"(WITH {', '.join(named)} SELECT * FROM {source})") if tables else source


def column_of(values: list[object], name: str) -> Sql:
    listed = values or syntax.cast([], "VARCHAR[]")
    return select(syntax.aliased({name: syntax.call("unnest", listed)}))


class Constants(Sql):
    """A query that reads no table."""

    __slots__ = ()


def table_of(types: Mapping[str, str], rows: Iterable[Mapping[str, object]]) -> Constants:
    def cells(row: Mapping[str, object]) -> Sql:
        return syntax.series(syntax.cast(row[name], to) for name, to in types.items())

    if len(listed := list(rows)) > 1:
        values = ", ".join(f"({cells(row)})" for row in listed)
        names = syntax.series(map(syntax.name, types))
        return Constants(f"(SELECT * FROM (VALUES {values}) AS listed({names}))")
    (row,) = listed or [dict.fromkeys(types)]
    columns = syntax.aliased({name: syntax.cast(row[name], to) for name, to in types.items()})
    return Constants(f"(SELECT {columns}{'' if listed else ' WHERE false'})")


def union_all(queries: Iterable[Sql]) -> Sql:
    return Sql(f"({' UNION ALL '.join(queries)})")


def create_schema(schema: Sql) -> Sql:
    return Sql(f"CREATE SCHEMA IF NOT EXISTS {schema}")


def create(
    kind: str, name: Sql, rows: Sql, *, replace: bool = False, temporary: bool = False
) -> Sql:
    return Sql(f"CREATE {'OR REPLACE ' * replace}{'TEMPORARY ' * temporary}{kind} {name} AS {rows}")


def create_table(table: Sql, rows: Sql, *, replace: bool = False, temporary: bool = False) -> Sql:
    return create("TABLE", table, rows, replace=replace, temporary=temporary)


def create_empty_table(table: Sql, types: Mapping[str, str]) -> Sql:
    columns = ", ".join(f"{syntax.name(name)} {kind}" for name, kind in types.items())
    return Sql(f"CREATE OR REPLACE TABLE {table} ({columns})")


def create_macro(macro: Sql, parameters: Iterable[str], body: Sql, *, is_table: bool) -> Sql:
    kind = "TABLE " if is_table else ""
    return Sql(f"CREATE OR REPLACE MACRO {macro}({', '.join(parameters)}) AS {kind}{body}")


def insert(table: Sql, columns: Iterable[str], rows: Sql) -> Sql:
    names = syntax.series(map(syntax.name, columns))
    return Sql(f"INSERT INTO {table} ({names}) SELECT {names} FROM {rows}")


def drop(kind: str, name: Sql) -> Sql:
    return Sql(f"DROP {kind} IF EXISTS {name}")


def copy_to_file(rows: Sql, path: str, options: str) -> Sql:
    return Sql(f"COPY (FROM {rows}) TO {syntax.value(path)} ({options})")
