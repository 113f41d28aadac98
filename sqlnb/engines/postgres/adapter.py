"""PostgreSQL, through psycopg 3."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.rows import tuple_row

from sqlnb.engines.database import PYTHON_OBJECT, Relation
from sqlnb.engines.warehouse import Warehouse, is_shared
from sqlnb.errors import CONFLICT, DatabaseError, OptionError
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.syntax import Native, Sql

Cursor = psycopg.Cursor[tuple[Any, ...]]

# The planner takes each text to have ten terms, and so thinks a row far cheaper than it is. It would
# sort the terms or join them in a nested loop, where hashing is several times as quick, and count
# them in one process. Compiling these queries takes longer than it saves.
_PLANNING = {
    **dict.fromkeys(["enable_nestloop", "enable_mergejoin", "enable_sort", "jit"], "off"),
    "cpu_operator_cost": "0.02",
    "parallel_tuple_cost": "0.5",
}
# How an error() reads: see `fail_if` in sql/postgres/dialect.toml.
_FAILURE = 'invalid input syntax for type boolean: "sqlnb: '
_JSON = (syntax.name("pg_catalog", "json"), syntax.name("pg_catalog", "jsonb"))
_TYPES = {
    "bool": "BOOLEAN",
    "int2": "SMALLINT",
    "int4": "INTEGER",
    "int8": "BIGINT",
    "float4": "FLOAT",
    "float8": "DOUBLE",
    "text": "VARCHAR",
    "varchar": "VARCHAR",
    "bytea": "BLOB",
    "date": "DATE",
    "timestamp": "TIMESTAMP",
    "timestamptz": "TIMESTAMP WITH TIME ZONE",
}


class Postgres(Warehouse):
    engine, title = "postgres", "PostgreSQL"
    connection: psycopg.Connection[Any]

    def __post_init__(self) -> None:
        with self.errors():
            encoding = self.connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            raise OptionError(f"sqlnb needs a database whose encoding is UTF8, not {encoding}.")

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.errors.SerializationFailure, psycopg.errors.DeadlockDetected) as error:
            raise DatabaseError(CONFLICT) from error
        except psycopg.Error as error:
            message = error.diag.message_primary or str(error)
            if message.startswith(_FAILURE):
                message = message.removeprefix(_FAILURE).removesuffix('"')
            raise DatabaseError(f"{message} {error.diag.message_detail or ''}".strip()) from error

    def rows(self, query: Sql) -> list[dict[str, Any]]:
        with self._executed(query) as cursor:
            names = [column.name for column in cursor.description or []]
            return [dict(zip(names, row, strict=True)) for row in cursor] if names else []

    def column_types(self, rows: Sql) -> dict[str, str]:
        with self._executed(Sql(f"SELECT * FROM {rows} LIMIT 0"), needs_rows=False) as cursor:
            return self._types(cursor)

    def fetch(self, query: Sql) -> Relation:
        import pandas as pd  # Importing it takes longer than most calls do.

        with self._executed(query) as cursor:
            types = self._types(cursor)
            frame = pd.DataFrame(cursor.fetchall(), columns=list(types), dtype=object)
        columns = {name: syntax.name(name) for name in types}
        for name, to in types.items():
            if to in _JSON:
                # DuckDB would give each value the fields and the types of the others.
                frame[name] = frame[name].map(
                    partial(json.dumps, ensure_ascii=False), na_action="ignore"
                )
            # Any array may have more dimensions than its type says.
            elif is_shared(to) and (not to.endswith("[]") or frame[name].isna().all()):
                columns[name] = syntax.cast(columns[name], to)
        rows = statements.select(syntax.aliased(columns), PYTHON_OBJECT)
        return self.local.reading(frame).result(rows)

    def upload(self, rows: Relation) -> Relation:
        return rows

    def rename(self, table: Sql, parts: Sequence[str]) -> Sql:
        return Sql(f"ALTER TABLE {table} RENAME TO {syntax.name(parts[-1])}")

    def lock(self, schema: Schema) -> None:
        words = dialect(self.engine)
        self.run([words.statement("lock", schema=words.string(schema.name))])

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Within the user's own transaction this is a savepoint, so a failure leaves theirs usable."""
        is_ours = self.connection.info.transaction_status == TransactionStatus.IDLE
        with self.errors(), self.connection.transaction():
            if is_ours:
                self.connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            before = {name: self.value(Native(f"SHOW {name}")) for name in _PLANNING}
            self._set(_PLANNING)
            yield
            self._set(before)

    def _set(self, settings: dict[str, str]) -> None:
        self.run(Native(f"SET LOCAL {name} = {value}") for name, value in settings.items())

    @contextmanager
    def _executed(self, query: Sql, *, needs_rows: bool = True) -> Iterator[Cursor]:
        """A block of its own leaves no transaction open on a connection without autocommit."""
        sql = self.translated(query)
        with (
            self.errors(),
            self.connection.transaction(),
            psycopg.Cursor(self.connection, row_factory=tuple_row) as cursor,
        ):
            uploaded = self.python_object if PYTHON_OBJECT in query else None
            if isinstance(uploaded, Relation):
                self._copy_in(uploaded if needs_rows else uploaded.limit(0), cursor)
            yield cursor.execute(sql.encode(self.connection.info.encoding), prepare=False)
            if uploaded is not None:
                cursor.execute(f"DROP TABLE pg_temp.{PYTHON_OBJECT}".encode())

    def _copy_in(self, rows: Relation, cursor: Cursor) -> None:
        empty = statements.table_of(dict(zip(rows.columns, map(str, rows.types), strict=True)), [])
        create = statements.create_table(PYTHON_OBJECT, empty, temporary=True)
        cursor.execute(self.translated(create).encode())
        with self.local.errors(), cursor.copy(f"COPY {PYTHON_OBJECT} FROM STDIN".encode()) as copy:
            for row in rows.fetchall():
                copy.write_row(row)
        cursor.execute(f"ANALYZE {PYTHON_OBJECT}".encode())

    def _types(self, cursor: Cursor) -> dict[str, str]:
        """The columns' types by DuckDB's names, or else by their own."""
        columns = cursor.description or []
        ids = [column.type_code for column in columns]
        query = self.renderer.query("catalog/types", ids=syntax.cast(ids, "BIGINT[]"))
        names = {
            row["id"]: _TYPES[row["item"]] + "[]" * row["is_list"]
            if row["item"] in _TYPES
            else syntax.name(row["schema"], row["name"])
            for row in self.rows(query)
        }
        return {column.name: names[column.type_code] for column in columns}
