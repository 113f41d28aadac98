"""Spark, through a classic session or through Spark Connect."""

import atexit
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from typing import Any, Self

from py4j.protocol import Py4JError
from pyspark.errors import PySparkException
from pyspark.sql.pandas.types import from_arrow_schema

from sqlnb.engines.database import PYTHON_OBJECT, Relation, Workers
from sqlnb.engines.spark.workers import workers_of
from sqlnb.engines.warehouse import Warehouse
from sqlnb.errors import DatabaseError, OptionError
from sqlnb.spec.schema import VERSIONED, Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Native, Sql

_TYPES = {
    "string": "VARCHAR",
    "int": "INTEGER",
    "binary": "BLOB",
    "timestamp": "TIMESTAMP WITH TIME ZONE",
    "timestamp_ntz": "TIMESTAMP",
}
# Any other value of these gives the same SQL another meaning. They are not changed for the length of
# a call: the user's own query may count on them, and so may other threads.
_SETTINGS = {
    "spark.sql.parser.escapedStringLiterals": "false",
    "spark.sql.parser.quotedRegexColumnNames": "false",
    "spark.sql.legacy.exponentLiteralAsDecimal.enabled": "false",
    "spark.sql.groupByOrdinal": "true",
    "spark.sql.orderByOrdinal": "true",
    "spark.sql.icu.caseMappings.enabled": "true",
}
_OVERWRITE_MODE = "spark.sql.sources.partitionOverwriteMode"
# The rows of DESCRIBE TABLE EXTENDED that a plain table does not have.
_ATTACHED = {
    "# Partition Information": "partitions",
    "# Partitioning": "partitions",
    "# Clustering Information": "clustering",
    "# Column Default Values": "defaults",
    "# Constraints": "constraints",
    "Num Buckets": "buckets",
    "Comment": "comments",
    "Table Properties": "properties",
    "Storage Properties": "properties",
}
_TRACE = re.compile(r" SQLSTATE:|\n\nJVM stacktrace|\n\tat ")
# The lines of a traceback that are not indented. The last one says what went wrong in a task.
_PYTHON_ERROR = re.compile(r"^(?:[\w.]+(?:Error|Exception)\b|Traceback).*", re.MULTILINE)


class Spark(Warehouse):
    engine = "spark"

    @classmethod
    def connect(cls, address: str, *, read_only: bool) -> Any:
        from pyspark.sql.connect.client import SparkConnectClient
        from pyspark.sql.connect.session import SparkSession

        # By default a server that is not there is tried for ten minutes.
        probe = SparkConnectClient(address, retry_policy={"max_retries": 2})
        try:
            probe.get_configs("spark.sql.ansi.enabled")
            probe.release_session()
        finally:
            probe.close()
        session = SparkSession.Builder().remote(address).create()
        # Left to the garbage collector, a session can keep Python from exiting.
        atexit.register(session.client.close)
        return session

    def __post_init__(self) -> None:
        with self.errors():
            version = self.connection.version
        if int(version.partition(".")[0]) < 4:
            raise OptionError(
                f"sqlnb needs Spark 4.0 or later, which has SQL functions, and this is {version}."
            )

    @contextmanager
    def call(self) -> Iterator[Self]:
        with super().call(), self.errors():
            for name, usual in _SETTINGS.items():
                if (found := self.connection.conf.get(name, usual)).lower() != usual:
                    raise OptionError(
                        f"With {name}={found}, Spark would misread sqlnb's SQL. Set it to {usual}."
                    )
            yield self

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except (PySparkException, Py4JError) as error:
            message = _TRACE.split(str(error).strip())[0]
            if "Traceback (most recent call last)" in message:
                message = _PYTHON_ERROR.findall(message)[-1].strip()
            raise DatabaseError(message.rpartition("[USER_RAISED_EXCEPTION] sqlnb: ")[2]) from error

    def frame(self, query: Sql) -> Any:
        sql, frames = self.translated(query), {}
        if self.python_object is not None and PYTHON_OBJECT in query:
            braced = sql.replace("{", "{{").replace("}", "}}")
            sql = re.sub(rf"(?<=FROM ){PYTHON_OBJECT}\b", "{rows}", braced)
            frames = {"rows": self.python_object}
        with self.errors():
            return self.connection.sql(sql, **frames)

    def rows(self, query: Sql) -> list[dict[str, Any]]:
        with self.errors():
            return [row.asDict(recursive=True) for row in self.frame(query).collect()]

    def run(self, statements: Iterable[Sql]) -> None:
        for statement in statements:
            # A command runs at once, and its empty result need not be fetched.
            self.frame(statement)

    def workers(self) -> Workers | None:
        return workers_of(self)

    def column_types(self, rows: Sql) -> dict[str, str]:
        with self.errors():
            fields = self.frame(statements.select_all(rows)).schema.fields
        types = {field.name: field.dataType.simpleString() for field in fields}
        return {name: _TYPES.get(found, found.upper()) for name, found in types.items()}

    def fetch(self, query: Sql) -> Relation:
        with self.errors():
            table = self.frame(query).toArrow()
        return self.local.reading(table).lazy(lambda: statements.select_all(PYTHON_OBJECT))

    def upload(self, rows: Relation) -> Any:
        with self.errors(), self.local.errors():
            table = rows.to_arrow_table()
            schema = from_arrow_schema(table.schema, prefer_timestamp_ntz=True)
            return self.connection.createDataFrame(table if len(table) else [], schema)

    def keep(self, name: str, rows: Sql, *, is_recoverable: bool) -> Sql:
        """A checkpoint is quick, but is lost with a worker. A cache would be neither: Spark does not
        find it again if its query is not deterministic."""
        if is_recoverable:
            return super().keep(name, rows, is_recoverable=True)
        with self.errors():
            self.frame(rows).localCheckpoint().createTempView(name)
        return statements.drop("VIEW", syntax.temporary_name(name))

    def rename(self, table: Sql, parts: Sequence[str]) -> Sql:
        return Native(
            f"ALTER TABLE {self.translated(table)} RENAME TO {self.translated(syntax.name(*parts[-2:]))}"
        )

    def refill_table(self, parts: Sequence[str], rows: Sql) -> None:
        table = self.translated(syntax.name(*parts))
        columns = ", ".join(self.translated(syntax.name(name)) for name in self.column_types(rows))
        query = self.translated(statements.select_all(rows))
        with self.errors():
            settings = self.connection.conf
            mode = settings.get(_OVERWRITE_MODE)
            # The other mode would keep the partitions that get no new row.
            settings.set(_OVERWRITE_MODE, "static")
            try:
                self.frame(Native(f"INSERT OVERWRITE {table} ({columns}) {query}"))
            finally:
                settings.set(_OVERWRITE_MODE, mode)

    def attached_to(self, parts: Sequence[str]) -> list[str]:
        name = self.translated(syntax.name(*parts))
        rows = self.rows(Native(f"DESCRIBE TABLE EXTENDED {name}"))
        width = len(self.column_types(syntax.name(*parts)))
        details = {row["col_name"]: row["data_type"] for row in rows[width:]}
        with self.errors():
            usual_format = self.connection.conf.get("spark.sql.sources.default")
        found = {
            **{what: True for row, what in _ATTACHED.items() if details.get(row, "[]") != "[]"},
            "comments on columns": any(row["comment"] for row in rows[:width]),
            "its location": details.get("Type") == "EXTERNAL",
            "its file format": details.get("Provider", usual_format).lower()
            != usual_format.lower(),
        }
        return [what for what, is_there in found.items() if is_there]

    def transaction(self) -> AbstractContextManager[None]:
        """There are none. The store makes a change to a model all or nothing."""
        return nullcontext()

    def pinned(self, schema: Schema) -> Schema:
        home = replace(schema, version="")
        if not self.is_model(home):
            return home
        return home.at(
            self.value(statements.select(Sql("sqlnb_model_id"), home.member("settings")))
        )

    def schemas(self) -> list[dict[str, Any]]:
        with self.errors():
            catalog = self.connection.catalog.currentCatalog()
        shared = {"catalog": catalog, "is_current": True, "is_read_only": False}
        return [{"name": row["namespace"], **shared} for row in self.rows(Native("SHOW SCHEMAS"))]

    def models(self) -> list[Schema]:
        schemas = (Schema(row["catalog"], row["name"], self.engine) for row in self.schemas())
        return list(filter(self.is_model, schemas))

    def is_model(self, schema: Schema) -> bool:
        if schema.version:
            return True
        names = self.members(schema)
        return "settings" in names and any(map(VERSIONED.match, names))

    def members(self, schema: Schema) -> set[str]:
        name = self.translated(schema.sql)
        with self.errors():
            if not self.connection.catalog.databaseExists(name):
                return set()
        found = self.rows(Native(f"SHOW TABLES IN {name}"))
        return {row["tableName"] for row in found if not row["isTemporary"]}

    def tables(self) -> list[str]:
        return [row["tableName"] for row in self.rows(Native("SHOW TABLES"))]

    def find_table(self, parts: Sequence[str]) -> dict[str, Any] | None:
        name, catalog = self.translated(syntax.name(*parts)), self.connection.catalog
        with self.errors():
            if not catalog.tableExists(name):
                return None
            table = catalog.getTable(name)
        return {
            "catalog": table.catalog or "",
            "schema": ".".join(table.namespace or []),
            "name": table.name,
            "is_table": table.tableType in ("MANAGED", "EXTERNAL"),
        }
