"""Spark, through a classic session or through Spark Connect."""

import atexit
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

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

T = TypeVar("T")

_TOGETHER = 4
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


@dataclass(frozen=True)
class _Call:
    """What lasts as long as one call of a user's."""

    # What the catalog has said since the call last changed anything. Each answer takes a tenth of
    # a second, and a call would ask for a model's settings many times.
    answers: dict[tuple[int, str], Any] = field(default_factory=dict)
    # The DataFrames that its SQL can name. A temporary view would have to outlast every result.
    frames: dict[str, Any] = field(default_factory=dict)


_call: ContextVar[_Call] = ContextVar("call")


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
        token = _call.set(_call.get(_Call()))
        try:
            with super().call(), self.errors():
                self._remembered("settings", self._check_settings)
                yield self
        finally:
            _call.reset(token)

    def _check_settings(self) -> None:
        for name, usual in _SETTINGS.items():
            if (found := self.connection.conf.get(name, usual)).lower() != usual:
                raise OptionError(
                    f"With {name}={found}, Spark would misread sqlnb's SQL. Set it to {usual}."
                )

    def _remembered(self, question: str, ask: Callable[[], T]) -> T:
        answers, key = _call.get(_Call()).answers, (id(self.connection), question)
        if key not in answers:
            answers[key] = ask()
        answer: T = answers[key]
        return answer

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
        sql: str = self.translated(query)
        known = {str(PYTHON_OBJECT): self.python_object, **_call.get(_Call()).frames}
        frames = {name: rows for name, rows in known.items() if rows is not None and name in query}
        if frames:
            braced = sql.replace("{", "{{").replace("}", "}}")
            sql = re.sub(rf"(?<=FROM )({'|'.join(frames)})\b", r"{\1}", braced)
        with self.errors():
            return self.connection.sql(sql, **frames)

    def named(self, frame: Any) -> Sql:
        """A name for a DataFrame, which can follow FROM until the call ends."""
        _call.get().frames[name := syntax.unique_name()] = frame
        return Sql(name)

    def rows(self, query: Sql) -> list[dict[str, Any]]:
        with self.errors():
            return [row.asDict(recursive=True) for row in self.frame(query).collect()]

    def look_up(self, query: Sql) -> list[dict[str, Any]]:
        return self._remembered(query, lambda: self.rows(query))

    def run(self, statements: Iterable[Sql]) -> None:
        _call.get(_Call()).answers.clear()
        for statement in statements:
            # A command runs at once, and its empty result need not be fetched.
            self.frame(statement)

    def run_together(self, statements: Iterable[Sql]) -> None:
        _call.get(_Call()).answers.clear()
        self.together(self.frame, statements)

    def together(self, work: Callable[[Any], T], items: Iterable[object]) -> list[T]:
        """After an error no more work starts, and what has started is waited for."""
        with ThreadPoolExecutor(_TOGETHER) as pool:
            return list(pool.map(work, items))

    def workers(self) -> Workers | None:
        return workers_of(self)

    def column_types(self, rows: Sql) -> dict[str, str]:
        with self.errors():
            fields = self.frame(statements.select_all(rows)).schema.fields
        types = {field.name: field.dataType.simpleString() for field in fields}
        return {name: _TYPES.get(found, found.upper()) for name, found in types.items()}

    def arrow(self, query: Sql) -> Any:
        with self.errors():
            return self.frame(query).toArrow()

    def fetch(self, query: Sql) -> Relation:
        local = self.local.reading(self.arrow(query))
        return local.lazy(lambda: statements.select_all(PYTHON_OBJECT))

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
            kept = self.frame(rows).localCheckpoint()
            # Spark Connect gives it to the process's first session, whichever one made it.
            kept._session = self.connection
            kept.createTempView(name)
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
        home = schema.at("")
        if not self.is_model(home):
            return home
        (settings,) = self.look_up(statements.select_all(home.member("settings")))
        return home.at(settings["sqlnb_model_id"])

    def schemas(self) -> list[dict[str, Any]]:
        with self.errors():
            catalog = self.connection.catalog.currentCatalog()
        shared = {"catalog": catalog, "is_current": True, "is_read_only": False}
        found = self.look_up(Native("SHOW SCHEMAS"))
        return [{"name": row["namespace"], **shared} for row in found]

    def models(self) -> list[Schema]:
        schemas = (Schema(row["catalog"], row["name"], self.engine) for row in self.schemas())
        return list(filter(self.is_model, schemas))

    def is_model(self, schema: Schema) -> bool:
        if schema.state:
            return True
        names = self.members(schema)
        return "settings" in names and any(map(VERSIONED.match, names))

    def members(self, schema: Schema) -> set[str]:
        name = self.translated(schema.sql)
        with self.errors():
            if not self._remembered(name, lambda: self.connection.catalog.databaseExists(name)):
                return set()
        found = self.look_up(Native(f"SHOW TABLES IN {name}"))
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
