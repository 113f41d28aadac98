"""Has Spark's workers run the SQL that DuckDB runs, each task on its own rows."""

import atexit
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from weakref import WeakKeyDictionary

from pyspark import cloudpickle
from pyspark.sql import types
from pyspark.sql.pandas.types import from_arrow_schema

from sqlnb.engines import catalog
from sqlnb.engines.database import Workers
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.duckdb.sizing import work_per_byte
from sqlnb.engines.duckdb.store import DuckDBStore
from sqlnb.engines.spark import task
from sqlnb.engines.spark.tables import COPY, download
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

# Scoring holds a number per row and node.
MOST_SCORES = 4_000_000
# The bytes of a task's memory that counting a batch's terms may take.
_MOST_WORK = 600_000_000
# A model passes through the driver, which by default takes results of 1 GB at most.
MOST_WEIGHTS = 10_000_000

_SCORING_TABLES = {*STORED_TABLES, *CLASS_TABLES} - {"settings", "observed_terms", "trials"}


class _Unindexed(Size):
    """An index serves one text at a time, and takes longer to make than the rest of a copy."""

    @property
    def is_indexed(self) -> bool:
        return False


@dataclass(frozen=True)
class _Copy:
    """A model as a DuckDB file that the workers have."""

    path: Path
    settings: Settings
    size: Size


# Per session, the copies by their model's name and state, or None if its workers cannot run DuckDB.
_sessions: WeakKeyDictionary[Any, dict[object, _Copy | None] | None] = WeakKeyDictionary()


def workers_of(spark: Any) -> "SparkWorkers | None":
    """The first call in a session tries them out."""
    if spark.connection not in _sessions:
        _sessions[spark.connection] = {} if SparkWorkers(spark, {}).are_able() else None
    copies = _sessions[spark.connection]
    return None if copies is None else SparkWorkers(spark, copies)


@dataclass(frozen=True)
class SparkWorkers(Workers):
    # The adapter, which builds on this module and so cannot be named here.
    spark: Any
    copies: dict[object, _Copy | None]

    def are_able(self) -> bool:
        """Whether a task can run a query in a file that it is sent."""
        try:
            with self._sending() as (path, _):
                pass
            work = Task(query=f"FROM {BATCH}", reads=["id"], file=path.name)
            with self.spark.errors():
                self.spark.connection.range(0, 1, 1, 1).mapInArrow(work.run, "id BIGINT").collect()
        except DatabaseError as error:
            _note_fallback(f"the workers cannot run DuckDB 1.5 or later with pyarrow ({error})")
            return False
        return True

    def table_macro(
        self, schema: Schema, name: str, rows: Sql, text: Sql, **named: object
    ) -> Sql | None:
        columns = self.spark.column_types(rows)
        reads = [column for column in columns if syntax.name(column) in text]
        if any(columns[column] != "VARCHAR" for column in reads):
            # Spark spells other values as text in its own way, as it did for training.
            rows = statements.select(Sql(f"*, {text} AS sqlnb_text"), rows)
            reads, text = ["sqlnb_text"], Sql("sqlnb_text")
        added = Sql(f"* EXCLUDE ({syntax.series(map(syntax.name, reads))})")
        query = statements.select(added, COPY.call(name, BATCH, text, **named))
        return self._scored(schema, rows, lambda _: query, reads, keeps=list(columns))

    def scoring(self, schema: Schema, renderer: Renderer) -> Renderer:
        def decisions(plain: Renderer, documents: Sql, top_k: object) -> Sql:
            def query(copy: _Copy) -> Sql:
                return renderer_for(COPY, copy.settings, copy.size).query(
                    "engines/spark/task_decisions", batch=Sql(BATCH), top_k=top_k
                )

            rows = statements.select(Sql("doc, text, actual"), documents)
            scored = self._scored(schema, rows, query, ["text", "actual"], keeps=["doc"])
            return scored or plain.query("score/text_decisions", documents=documents, top_k=top_k)

        return renderer.using({"score/text_decisions": decisions})

    def in_batches(self, rows: Sql, query: Callable[[Sql], Sql]) -> Sql | None:
        frame = self.spark.frame(rows)
        work = Task(query=str(query(Sql(BATCH))), reads=frame.columns)
        return self._mapped(frame, work, ":memory:")

    def _scored(
        self,
        schema: Schema,
        rows: Sql,
        query: Callable[[_Copy], Sql],
        reads: Sequence[str],
        keeps: Sequence[str],
    ) -> Sql | None:
        settings = catalog.read_settings(self.spark, schema)
        # A script gives its model the same id each time that it is run.
        state = (schema.name, settings.model_id, settings.trained_at)
        if state not in self.copies:
            self.copies[state] = self._copy(schema, settings)
        if not (copy := self.copies[state]):
            return None
        work = Task(
            query=str(query(copy)),
            reads=reads,
            keeps=keeps,
            most_rows=min(MOST_SCORES // copy.size.nodes, Task.most_rows),
            most_bytes=min(_MOST_WORK // max(work_per_byte(settings.options), 1), Task.most_bytes),
            file=copy.path.name,
        )
        return self._mapped(self.spark.frame(rows), work, str(copy.path))

    def _mapped(self, frame: Any, work: Task, database: str) -> Sql | None:
        """The task's columns are found by binding its query here, in the same database."""
        with self.spark.errors(), self.spark.local.errors():
            if not _fits_arrow(given := frame.schema):
                _note_fallback("a column holds months, or a struct with two fields of one name")
                return None
            # mapInArrow would take a name with a dot for a field of a struct.
            plain = {name: f"column_{number}" for number, name in enumerate(given.names)}
            frame, work = frame.toDF(*plain.values()), replace(work, columns=list(plain))
            read = frame.select(*(plain[name] for name in work.reads))
            empty = read.limit(0).toArrow().rename_columns(list(work.reads))
            with DuckDB.connect(database, read_only=bool(work.file)) as local:
                found = local.register(BATCH, empty).sql(work.query).limit(0).to_arrow_table()
            added = from_arrow_schema(found.schema, prefer_timestamp_ntz=True)
            columns = types.StructType([*(given[name] for name in work.keeps), *added])
            return statements.select_all(self.spark.named(frame.mapInArrow(work.run, columns)))

    def _copy(self, schema: Schema, settings: Settings) -> _Copy | None:
        if self.spark.count(schema.member("term_weights")) > MOST_WEIGHTS:
            _note_fallback(f'model "{schema.name}" has over {MOST_WEIGHTS:,} weights')
            return None
        with self._sending() as (path, local):
            store = DuckDBStore(COPY, settings)
            download(self.spark, local, {name: schema.member(name) for name in _SCORING_TABLES})
            local.run(store.storing({"settings": settings.to_query()}))
            size = _Unindexed(**vars(size_of(local, COPY)))
            local.run(store.publishing(size))
        return _Copy(path, settings, size)

    @contextmanager
    def _sending(self) -> Iterator[tuple[Path, DuckDB]]:
        """A new file to fill. Each executor fetches it once, also one that starts later."""
        path = _folder() / f"{syntax.unique_name()}.duckdb"
        with DuckDB.connect(str(path), read_only=False) as connection:
            connection.execute("SET force_compression = 'uncompressed'")
            yield path, DuckDB(connection)
        with self.spark.errors():
            self.spark.connection.addArtifacts(str(path), file=True)


def _fits_arrow(kind: types.DataType) -> bool:
    match kind:
        case types.StructType():
            is_distinct = len(set(kind.names)) == len(kind.names)
            return is_distinct and all(_fits_arrow(field.dataType) for field in kind)
        case types.ArrayType():
            return _fits_arrow(kind.elementType)
        case types.MapType():
            return _fits_arrow(kind.keyType) and _fits_arrow(kind.valueType)
    return not isinstance(kind, types.YearMonthIntervalType | types.CalendarIntervalType)


def _note_fallback(reason: str) -> None:
    log.warning(f"Using Spark SQL, which is slower than DuckDB within each task: {reason}.")


@cache
def _folder() -> Path:
    """A classic driver serves a file from where it lies, for as long as the application runs."""
    folder = TemporaryDirectory(prefix="sqlnb-")
    atexit.register(folder.cleanup)
    return Path(folder.name)
