"""PostgreSQL, through psycopg 3."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.rows import tuple_row

from sqlnb.engines.database import PYTHON_OBJECT, Relation, Rows
from sqlnb.engines.inline import ROW_KEY, WORKERS_CALL
from sqlnb.engines.sharing import entered_and_left_whole, run_stoppably
from sqlnb.engines.warehouse import Warehouse, is_shared
from sqlnb.errors import CONFLICT, DatabaseError, OptionError, arg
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
    # Long texts lie outside their table, and do not count toward its size.
    "min_parallel_table_scan_size": "128kB",
    # A shared hash table lies in /dev/shm, of which a container has 64 MB by default.
    "enable_parallel_hash": "off",
}
# Other values of these would round numbers, or change how a value is written or compared.
_MEANING = {
    "extra_float_digits": "1",
    "client_encoding": "UTF8",
    "DateStyle": "ISO",
    "IntervalStyle": "postgres",
    "array_nulls": "on",
    "transform_null_equals": "off",
}
# Changes settings until the transaction ends, and gives the old values of those that did change.
_SET = """
WITH old AS MATERIALIZED (
  SELECT name, value, pg_catalog.current_setting(name) AS setting
  FROM ROWS FROM (pg_catalog.unnest(%s::text[]), pg_catalog.unnest(%s::text[])) AS new(name, value)
)
SELECT name, setting FROM old WHERE pg_catalog.set_config(name, value, true) <> setting
"""
# In the default 4 MB, a corpus's words would be counted on disk, which takes three times as long.
_LEAST_MEMORY = "64MB"
_HAS_MEMORY = f"""
SELECT pg_catalog.pg_size_bytes(pg_catalog.current_setting('work_mem'))
  >= pg_catalog.pg_size_bytes('{_LEAST_MEMORY}')
"""
_OLDEST = 14
_NO_ICU = (
    "sqlnb needs ICU to put text in lower case, and this PostgreSQL has no collation und-x-icu. "
    "Use a server that is built with ICU, as the usual packages are."
)
# How an error() reads: see `fail_if` in sql/engines/postgres/dialect.toml.
_FAILURE = 'invalid input syntax for type boolean: "sqlnb: '
_JSON = (syntax.name("pg_catalog", "json"), syntax.name("pg_catalog", "jsonb"))
_ROUNDING = ("numeric", "time", "timestamp", "timestamptz")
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
    engine = "postgres"
    connection: psycopg.Connection[Any]

    @classmethod
    def connect(cls, address: str, *, read_only: bool) -> Any:
        try:
            return psycopg.connect(
                address, autocommit=True, client_encoding="UTF8", prepare_threshold=None
            )
        except psycopg.ProgrammingError:
            raise ValueError(
                "the URL is malformed. Write special characters in it as %XX."
            ) from None

    def __post_init__(self) -> None:
        with self.errors():
            info = self.connection.info
            version = info.server_version // 10_000
            encoding = info.parameter_status("server_encoding")
        if version < _OLDEST:
            raise OptionError(f"sqlnb needs PostgreSQL {_OLDEST} or later, and this is {version}.")
        if encoding != "UTF8":
            raise OptionError(
                f'sqlnb needs a database whose encoding is UTF8, and "{info.dbname}" has {encoding}. '
                "Make one with CREATE DATABASE name ENCODING 'UTF8' TEMPLATE template0."
            )

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.errors.SerializationFailure, psycopg.errors.DeadlockDetected) as error:
            raise DatabaseError(CONFLICT) from error
        except psycopg.Error as error:
            message = error.diag.message_primary or str(error)
            if isinstance(error, psycopg.errors.UndefinedObject) and "und-x-icu" in message:
                message = _NO_ICU
            if message.startswith(_FAILURE):
                message = message.removeprefix(_FAILURE).removesuffix('"')
            detail = error.diag.message_detail
            raise DatabaseError(f"{message}. {detail}" if detail else message) from error

    def rows(self, query: Sql) -> list[dict[str, Any]]:
        with self._executed(query) as cursor:
            names = [column.name for column in cursor.description or []]
            return [dict(zip(names, row, strict=True)) for row in cursor] if names else []

    def column_types(self, rows: Sql) -> dict[str, str]:
        with self._executed(Sql(f"SELECT * FROM {rows} LIMIT 0"), needs_rows=False) as cursor:
            return self._types(cursor)

    def type_title(self, type_name: str) -> str:
        null = syntax.cast(None, type_name)
        title: str = self.value(
            statements.select(syntax.cast(syntax.call("pg_typeof", null), "TEXT"))
        )
        return type_name.lower() if "(" in type_name else title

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
        return self.local.reading(frame).lazy(lambda: rows)

    def upload(self, rows: Relation) -> Relation:
        return rows

    def rename(self, table: Sql, parts: Sequence[str]) -> Sql:
        return Sql(f"ALTER TABLE {table} RENAME TO {syntax.name(parts[-1])}")

    def insert(self, table: Sql, columns: Iterable[str], rows: Sql) -> int:
        # An INSERT never has a parallel plan, but CREATE TABLE AS can.
        if ROW_KEY in rows:
            return super().insert(table, columns, rows)
        with self._executed(statements.insert(table, columns, rows)) as cursor:
            return cursor.rowcount

    def refill_table(self, parts: Sequence[str], rows: Sql) -> None:
        """Unlike DELETE, TRUNCATE never reaches other tables through their foreign keys."""
        table = syntax.name(*parts[-2:])
        if self.value(statements.select(syntax.call("row_security_active", str(table)))):
            raise DatabaseError(
                f"Row security may hide rows of table {table} from this role, so it cannot replace "
                f"them. Pass {arg('append', True)}, or choose another table."
            )
        refill = statements.insert(table, self.column_types(rows), rows)
        self.run([Native(f"TRUNCATE {self.translated(table)}"), refill])

    def row_key(self, source: Rows, schema: Schema) -> Sql | None:
        """A row's place, which stays the same within a statement."""
        if not (source.is_table and syntax.name_parts(source.sql)):
            return None
        names = {"quoted": str(source.sql), "schema": str(schema.sql)}
        for found in self._ask("row_key", **names, functions=WORKERS_CALL):
            return Sql("oidsend(tableoid) || tidsend(ctid)" if found["has_children"] else "ctid")
        return None

    def lock(self, schema: Schema) -> None:
        words = dialect(self.engine)
        self.run([words.statement("lock", schema=words.string(schema.name))])

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Within the user's own transaction this is a savepoint, so a failure leaves theirs usable."""
        with self.exclusive(), self.errors():
            is_ours = self.connection.info.transaction_status == TransactionStatus.IDLE
            with entered_and_left_whole(self.connection.transaction()):
                if is_ours:
                    self._execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                ((has_memory,),) = self._execute(_HAS_MEMORY)
                memory = {} if has_memory else {"work_mem": _LEAST_MEMORY}
                before = self._set(_PLANNING | _MEANING | memory)
                yield
                if before and not is_ours:
                    self._set(before)

    def _set(self, settings: Mapping[str, str]) -> dict[str, str]:
        return dict(self._execute(_SET, [list(settings), list(settings.values())]))

    def _execute(self, sql: str, parameters: Sequence[object] | None = None) -> Cursor:
        """Nothing is prepared, since a pooler may send the next statement to another session."""
        cursor = psycopg.Cursor(self.connection, row_factory=tuple_row)
        # Ctrl-C within psycopg can leave the connection in the middle of a command for good.
        execute = partial(cursor.execute, sql.encode(), parameters, prepare=False)
        return run_stoppably(execute, self.connection.cancel_safe)

    @contextmanager
    def _executed(self, query: Sql, *, needs_rows: bool = True) -> Iterator[Cursor]:
        """A block of its own leaves no transaction open on a connection without autocommit."""
        sql = self.translated(query)
        with self.transaction():
            uploaded = self.python_object if PYTHON_OBJECT in query else None
            if isinstance(uploaded, Relation):
                copy_in = partial(self._copy_in, uploaded if needs_rows else uploaded.limit(0))
                run_stoppably(copy_in, self.connection.cancel_safe)
            yield self._execute(sql)
            if uploaded is not None:
                self._execute(f"DROP TABLE pg_temp.{PYTHON_OBJECT}")

    def _copy_in(self, rows: Relation) -> None:
        empty = statements.table_of(dict(zip(rows.columns, map(str, rows.types), strict=True)), [])
        create = statements.create_table(PYTHON_OBJECT, empty, temporary=True)
        cursor = self._execute(self.translated(create))
        with self.local.errors(), cursor.copy(f"COPY {PYTHON_OBJECT} FROM STDIN".encode()) as copy:
            for row in rows.fetchall():
                copy.write_row(row)
        self._execute(f"ANALYZE {PYTHON_OBJECT}")

    def _types(self, cursor: Cursor) -> dict[str, str]:
        """The columns' types by DuckDB's names, or else by their own."""
        columns = cursor.description or []
        ids = [column.type_code for column in columns]
        query = self.renderer.query("engine/catalog/types", ids=syntax.cast(ids, "BIGINT[]"))
        found = {row["id"]: row for row in self.rows(query)}
        return {column.name: _type_name(column, **found[column.type_code]) for column in columns}


def _type_name(
    column: psycopg.Column, *, item: str, is_list: bool, schema: str, name: str, id: int
) -> str:
    # A column with a precision rounds what is put in it, so that is part of its type.
    if item in _ROUNDING and column.precision is not None:
        digits = ",".join(str(n) for n in (column.precision, column.scale) if n is not None)
        return f"{item.upper()}({digits})" + "[]" * is_list
    return _TYPES[item] + "[]" * is_list if item in _TYPES else syntax.name(schema, name)
