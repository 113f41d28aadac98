"""The statements that only make, fill or remove an object, and so have no file in sql/."""

import re
from collections.abc import Iterable

from sqlnb import syntax
from sqlnb.syntax import Sql


def select(columns: Sql, source: Sql | None = None) -> Sql:
    return Sql(f"(SELECT {columns} FROM {source})" if source else f"(SELECT {columns})")


def select_all(source: Sql) -> Sql:
    return select(syntax.STAR, source)


def where(source: Sql, condition: Sql) -> Sql:
    return Sql(f"(SELECT * FROM {source} WHERE {condition})")


def column_of(values: list[object], name: str) -> Sql:
    return select(syntax.aliased({name: syntax.call("unnest", values)}))


def union_all(queries: Iterable[Sql]) -> Sql:
    return Sql(f"({' UNION ALL '.join(queries)})")


def create_schema(schema: Sql) -> Sql:
    return Sql(f"CREATE SCHEMA IF NOT EXISTS {schema}")


def create_table(table: Sql, rows: Sql, *, replace: bool = False) -> Sql:
    return Sql(f"CREATE {'OR REPLACE ' if replace else ''}TABLE {table} AS FROM {rows}")


def temporary(create: Sql) -> Sql:
    """A CREATE statement, for an object that only this connection sees."""
    return Sql(re.sub(r"^CREATE (OR REPLACE )?", r"\g<0>TEMPORARY ", create))


def create_macro(macro: Sql, parameters: Iterable[str], body: Sql, *, is_table: bool) -> Sql:
    kind = "TABLE " if is_table else ""
    return Sql(f"CREATE OR REPLACE MACRO {macro}({', '.join(parameters)}) AS {kind}{body}")


def insert(table: Sql, rows: Sql) -> Sql:
    return Sql(f"INSERT INTO {table} BY NAME FROM {rows}")


def drop(kind: str, name: Sql) -> Sql:
    return Sql(f"DROP {kind} IF EXISTS {name}")


def copy_to_file(rows: Sql, path: str, options: str) -> Sql:
    return Sql(f"COPY (FROM {rows}) TO {syntax.value(path)} ({options})")
