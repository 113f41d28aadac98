"""Has Spark's workers run the SQL that DuckDB runs, each task on its own rows."""

import atexit
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from weakref import WeakKeyDictionary

import pyarrow as pa
from pyspark import cloudpickle
from pyspark.sql import functions
from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema
from pyspark.sql.types import ArrayType, StructType

from sqlnb.engines import catalog
from sqlnb.engines.database import PYTHON_OBJECT, Workers
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.duckdb.store import DuckDBStore
from sqlnb.engines.spark import task
from sqlnb.engines.spark.task import BATCH, Task
from sqlnb.engines.store import size_of
from sqlnb.errors import DatabaseError, log
from sqlnb.pipeline import renderer_for
from sqlnb.pipeline.size import Size
from sqlnb.spec.schema import CLASS_TABLES, STORED_TABLES, Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

cloudpickle.register_pickle_by_value(task)  # type: ignore[no-untyped-call]

# Counting gains from large batches, because it tokenizes each distinct word once per batch.
COUNTED_BYTES, SCORED_BYTES, MOST_ROWS = 64_000_000, 16_000_000, 1_000_000
# Scoring holds a number per row and node.
MOST_SCORES = 4_000_000
# A model passes through the driver, which by default takes results of 1 GB at most.
MOST_WEIGHTS = 10_000_000

_COPY = Schema("", "model")
_SCORING_TABLES = {*STORED_TABLES, *CLASS_TABLES} - {"settings", "observed_terms", "trials"}


@dataclass(frozen=True)
class _Copy:
    """A model as a DuckDB file that the workers have."""

    path: Path
    settings: Settings
    size: Size
    # The name of the SQL function that runs each query on it.
    functions: dict[Sql, str] = field(default_factory=dict)


# Per session, the copies by their model's name and state, or None if its workers cannot run DuckDB.
_sessions: WeakKeyDictionary[Any, dict[object, _Copy | None] | None] = WeakKeyDictionary()


def workers_of(spark: Any) -> "SparkWorkers | None":
    """The first call in a session tries them out."""
    if spark.connection not in _sessions:
        if obstacle := SparkWorkers(spark, {}).obstacle():
            log.warning(
                f"Using Spark SQL, which is slower than DuckDB within each task: {obstacle}"
            )
        _sessions[spark.connection] = None if obstacle else {}
    copies = _sessions[spark.connection]
    return None if copies is None else SparkWorkers(spark, copies)


@dataclass(frozen=True)
class SparkWorkers(Workers):
    # The adapter, which builds on this module and so cannot be named here.
    spark: Any
    copies: dict[object, _Copy | None]

    def obstacle(self) -> str | None:
        """What keeps them from scoring a row with an empty file, if anything does."""
        if not hasattr(functions, "arrow_udf") or self.spark.connection.version.startswith("4.0."):
            return "that needs Spark 4.1 or later."
        try:
            with _new_file() as (path, _):
                self._send(path)
            name = self._function(path, Sql(f"FROM {BATCH}"), {"one": "INTEGER"}, rows=1)
            self.spark.rows(statements.select(syntax.call(name, 1)))
        except DatabaseError as error:
            return f"that needs duckdb 1.5 or later and pyarrow in the workers' Python. {error}"
        return None

    def table_macro(
        self, schema: Schema, name: str, source: str, text: Sql, **named: object
    ) -> Sql | None:
        if not (copy := self._copy(schema)):
            return None
        called = _COPY.call(name, BATCH, Sql("sqlnb_text"), **named)
        query = statements.select(Sql("* EXCLUDE (sqlnb_text)"), called)
        added = self._columns(copy, query, {"sqlnb_text": "VARCHAR"}, text)
        return statements.select(syntax.series([syntax.STAR, added]), Sql(source))

    def scoring(self, schema: Schema, renderer: Renderer) -> Renderer:
        def decisions(plain: Renderer, documents: Sql, top_k: object) -> Sql:
            if not (copy := self._copy(schema)):
                return plain.query("score/text_decisions", documents=documents, top_k=top_k)
            query = renderer_for(_COPY, copy.settings, copy.size).query(
                "engines/spark/task_decisions", batch=Sql(BATCH), top_k=top_k
            )
            inputs = {"text": "VARCHAR", "actual": "BIGINT"}
            added = self._columns(copy, query, inputs, *map(Sql, inputs))
            return statements.select(syntax.series([Sql("doc"), added]), documents)

        return renderer.using({"score/text_decisions": decisions})

    @contextmanager
    def in_batches(self, rows: Sql, query: Callable[[Sql], Sql]) -> Iterator[Sql]:
        spark, name, sql = self.spark, syntax.unique_name(), query(Sql(BATCH))
        with spark.errors():
            frame = spark.frame(rows)
            empty = to_arrow_schema(frame.schema).empty_table()
            with spark.local.aside() as local:
                outputs = _outputs(local, sql, empty)
            work = Task(str(sql), frame.columns, to_arrow_schema(outputs), COUNTED_BYTES, MOST_ROWS)
            frame.mapInArrow(work.over_rows, outputs).createTempView(name)
        try:
            yield syntax.temporary_name(name)
        finally:
            spark.run([statements.drop("VIEW", syntax.temporary_name(name))])

    def _columns(self, copy: _Copy, query: Sql, inputs: Mapping[str, str], *values: Sql) -> Sql:
        """What adds the query's columns to a SELECT. With a function, unlike with mapInArrow, the
        other columns stay in Spark, whatever their type, and a filter on them comes first."""
        if query not in copy.functions:
            rows = max(min(MOST_SCORES // copy.size.nodes, MOST_ROWS), 1)
            copy.functions[query] = self._function(copy.path, query, inputs, rows)
        return syntax.call("inline_outer", syntax.call(copy.functions[query], *values))

    def _function(self, path: Path, query: Sql, inputs: Mapping[str, str], rows: int) -> str:
        with DuckDB.connect(str(path), read_only=True) as connection:
            local = DuckDB(connection)
            empty = local.result(statements.table_of(inputs, [])).to_arrow_table()
            outputs = _outputs(local, query, empty)
        work = Task(
            str(query), list(inputs), to_arrow_schema(outputs), SCORED_BYTES, rows, path.name
        )

        # Spark reads from the annotations what kind of function this is.
        def per_row(arguments: Iterator[pa.Array]) -> Iterator[pa.Array]:
            return work.per_row(arguments)

        name = syntax.unique_name()
        with self.spark.errors():
            function = functions.arrow_udf(per_row, ArrayType(outputs))
            self.spark.connection.udf.register(name, function)
        return name

    def _copy(self, schema: Schema) -> _Copy | None:
        settings = catalog.read_settings(self.spark, schema)
        # A script gives its model the same id each time that it is run.
        state = (schema.name, settings.model_id, settings.trained_at)
        if state not in self.copies:
            self.copies[state] = self._new_copy(schema, settings)
        return self.copies[state]

    def _new_copy(self, schema: Schema, settings: Settings) -> _Copy | None:
        nodes = self._fetch(schema.member("nodes"))
        may_be_large = len(nodes) * nodes["vocabulary_size"][0].as_py() > MOST_WEIGHTS
        if may_be_large and self.spark.count(schema.member("term_weights")) > MOST_WEIGHTS:
            log.warning(
                f'Using Spark SQL, which is slower than DuckDB within each task: model "{schema.name}" '
                f"has over {MOST_WEIGHTS:,} weights, too many to copy to each worker."
            )
            return None
        with _new_file() as (path, local):
            store = DuckDBStore(_COPY, settings)
            local.run([statements.create_schema(_COPY.sql)])
            local.run(store.storing({"settings": settings.to_query()}))
            for name in _SCORING_TABLES:
                rows = nodes if name == "nodes" else self._fetch(schema.member(name))
                local.reading(rows).run(store.storing({name: statements.select_all(PYTHON_OBJECT)}))
            size = size_of(local, _COPY)
            local.run(store.publishing(size))
        self._send(path)
        return _Copy(path, settings, size)

    def _fetch(self, table: Sql) -> pa.Table:
        with self.spark.errors():
            return self.spark.frame(statements.select_all(table)).toArrow()

    def _send(self, path: Path) -> None:
        """Each executor fetches a file once, and so does one that starts later."""
        with self.spark.errors():
            self.spark.connection.addArtifacts(str(path), file=True)


def _outputs(local: DuckDB, query: Sql, empty: pa.Table) -> StructType:
    """The columns of a query over a batch."""
    with local.errors():
        found = local.connection.register(BATCH, empty).sql(query).limit(0).to_arrow_table()
    return from_arrow_schema(found.schema, prefer_timestamp_ntz=True)


@contextmanager
def _new_file() -> Iterator[tuple[Path, DuckDB]]:
    path = _folder() / f"{syntax.unique_name()}.duckdb"
    with DuckDB.connect(str(path), read_only=False) as connection:
        connection.execute("SET force_compression = 'uncompressed'")
        yield path, DuckDB(connection)


@cache
def _folder() -> Path:
    """A classic driver serves a file from where it lies, for as long as the application runs."""
    folder = TemporaryDirectory(prefix="sqlnb-")
    atexit.register(folder.cleanup)
    return Path(folder.name)
