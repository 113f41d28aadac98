"""Whether a source is too large to hold in memory, judged without running a view or a query."""

import json
import math
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Any

from sqlnb.engines import catalog
from sqlnb.engines.database import Database, Rows
from sqlnb.engines.staging import staged
from sqlnb.engines.store import size_of
from sqlnb.errors import SourceError, arg, log
from sqlnb.pipeline.score import BLOCK_SIZE
from sqlnb.pipeline.size import Size
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

Plan = dict[str, Any]

# The share of memory_limit that a source may fill. Joining and sorting it triples that.
HELD_SHARE = 0.3
_GUESSED_ROW_BYTES = 1000
_BYTES_PER_KEY = 40
# DuckDB copies row/lookup.sql for each 2,048 rows that stream, and takes ten times its size to
# build it. Beyond these bytes, or this share of memory_limit, it is better to spill.
LARGEST_LOOKUP, _LOOKUP_SHARE = 40_000_000, 0.04
# A batch leaves room for its rows to be longer than those that were sampled.
_BATCH_SHARE = 0.7
# The most bytes of sums in a batch, however high the limit. A larger one would be no quicker.
_LARGEST_SUMS = 600_000_000
# Counting character n-grams takes about a group per byte of text, which DuckDB fails to spill.
_GROUP_BYTES_PER_BYTE, _LARGEST_GROUPS = 60, 2_400_000_000
_SEEKING_SCANS = {"SEQ_SCAN", "READ_PARQUET", "PARQUET_SCAN"}
_PLAIN_SCANS = {*_SEEKING_SCANS, "READ_CSV", "READ_JSON", "PANDAS_SCAN"}
# A scan with any other detail, such as a filter or a sample, may give other rows the next time.
_PLAIN_DETAILS = {"Table", "Type", "Function", "Projections", "Estimated Cardinality"}
_PASSING = {"PROJECTION", "FILTER", "CROSS_PRODUCT", "CTE", "UNION"}
_ORDERED = {"SEQ_SCAN", "CTE_SCAN", "UNGROUPED_AGGREGATE"}


@dataclass(frozen=True)
class _Extent:
    plan: Plan
    rows: int
    row_bytes: float
    memory_limit: float
    keeps_order: bool
    # Whether the rows come straight from a table, file or frame, and so are the same at each read.
    is_stored: bool

    def rows_that_fit(self, work_per_row: int = 0) -> float:
        return HELD_SHARE * self.memory_limit / (self.row_bytes + work_per_row)


def is_large_and_stored(database: Database, source: Rows) -> bool:
    extent = _extent(database, source)
    return extent.is_stored and extent.rows > extent.rows_that_fit()


def can_stream(
    database: Database, source: Rows, schema: Schema, streaming: Callable[[], Sql]
) -> bool:
    """Whether to forgo predict_table, which is quicker but holds each row and a sum per node."""
    extent, size = _extent(database, source), size_of(database, schema)
    if extent.rows <= extent.rows_that_fit(_work_per_row(database, schema, size, extent)):
        return False
    if not _can_look_up(database, schema, size, extent.memory_limit):
        if extent.plan["name"].strip() in _PLAIN_SCANS and extent.is_stored and extent.keeps_order:
            log.warning(
                f"The model is too large to stream {source.description}, which will spill to disk. "
                f"Pass {arg('into')} to score it in batches."
            )
        return False
    # With no sort, the rows keep their order only if the source streams past inputs that have one.
    first, *others = _inputs(_plan(database, streaming()))
    return first == _inputs(extent.plan)[0] and all(name in _ORDERED for name, _ in others)


def _work_per_row(database: Database, schema: Schema, size: Size, extent: _Extent) -> int:
    """The bytes of a row's sums, which the join in blocks holds three times, and of its terms."""
    terms = work_per_byte(catalog.read_settings(database, schema).options) * extent.row_bytes
    return size.nodes * (16 if size.fits_dense else 48) + round(terms)


def work_per_byte(options: Options) -> int:
    """The bytes that it takes to count the terms in one byte of text, where that is much."""
    has_groups = options.char_ngrams and (options.is_tfidf or options.is_binary)
    return _GROUP_BYTES_PER_BYTE if has_groups else 0


def parts_to_count(database: Database, documents: Sql) -> list[Sql]:
    """A table of (doc, text) in parts whose character n-grams DuckDB can group in memory."""
    size = database.value(statements.select(Sql("coalesce(sum(strlen(text)), 0)"), documents))
    room = min(2 * HELD_SHARE * database.memory_limit(), _LARGEST_GROUPS)
    if (parts := math.ceil(size * _GROUP_BYTES_PER_BYTE / room)) <= 1:
        return [documents]
    return [statements.where(documents, Sql(f"hash(doc) % {parts} = {n}")) for n in range(parts)]


def _can_look_up(database: Database, schema: Schema, size: Size, memory_limit: float) -> bool:
    weights = 8 * size.terms * size.nodes
    if not size.fits_dense:
        # At worst each stored lift has a block to itself.
        lifts = database.count(schema.member("term_weights"))
        blocks = min(lifts, size.terms * (size.nodes // BLOCK_SIZE + 1))
        weights = blocks * (_BYTES_PER_KEY + 8 * BLOCK_SIZE)
    largest = min(LARGEST_LOOKUP, _LOOKUP_SHARE * memory_limit)
    return size.terms * _BYTES_PER_KEY + weights <= largest


def batches(
    database: Database, source: Rows, schema: Schema, target: Sql
) -> Generator[tuple[Sql, int | None]]:
    """A source in parts that predict_table can hold, or else whole."""
    extent, size = _extent(database, source), size_of(database, schema)
    sums = _work_per_row(database, schema, size, extent)
    fitting = min(
        extent.rows_that_fit(sums + source.work_per_row), _LARGEST_SUMS / sums / _BATCH_SHARE
    )
    if extent.rows <= fitting or not (extent.is_stored and extent.keeps_order):
        yield source.sql, source.row_count
    elif _can_be_cut(extent, target):
        yield from _cut(database, source.sql, source.description, fitting)
    elif _can_look_up(database, schema, size, extent.memory_limit):
        yield source.sql, source.row_count
    else:
        # It cannot stream either. A copy spills once, where predict_table would three times.
        with staged(database) as staging:
            yield from _cut(database, staging.table(source.sql), source.description, fitting)


def _cut(
    database: Database, rows: Sql, description: str, fitting: float
) -> Iterator[tuple[Sql, int]]:
    total, size = database.count(rows), max(int(_BATCH_SHARE * fitting), 1)
    for start in range(0, max(total, 1), size):
        yield Sql(f"(SELECT * FROM {rows} LIMIT {size} OFFSET {start})"), size
    # A transaction holds a table still, but not the files that a glob matches.
    if database.count(rows) != total:
        raise SourceError(f"Cannot read {description}: it changed while it was read.")


def _can_be_cut(extent: _Extent, target: Sql) -> bool:
    """Not a text file, which has to be parsed from its start, nor the table that is written."""
    (scan, table), *_ = _inputs(extent.plan)
    read = syntax.name_parts(table) if table else []
    is_other = read is not None and read[-1:] != (syntax.name_parts(target) or [""])[-1:]
    return scan in _SEEKING_SCANS and is_other


def _extent(database: Database, source: Rows) -> _Extent:
    plan = _plan(database, source.sql)
    is_scan = plan["name"].strip() in _PLAIN_SCANS and plan["extra_info"].keys() <= _PLAIN_DETAILS
    is_stored = is_scan or source.row_count is not None
    query = Renderer().query("engines/duckdb/extent", source=source.sql, is_stored=is_stored)
    found = database.row(query)
    return _Extent(
        plan,
        rows=source.row_count or _estimated_rows(plan),
        row_bytes=found["row_bytes"] or _GUESSED_ROW_BYTES,
        memory_limit=found["memory_limit"],
        keeps_order=found["keeps_order"],
        is_stored=is_stored,
    )


def _plan(database: Database, rows: Sql) -> Plan:
    *_, explained = database.look_up(Sql(f"EXPLAIN (FORMAT json) SELECT * FROM {rows}"))
    plan: Plan = json.loads(explained["explain_value"])[0]
    return plan


def _estimated_rows(plan: Plan) -> int:
    estimate = plan["extra_info"].get("Estimated Cardinality")
    return int(estimate or sum(map(_estimated_rows, plan["children"])))


def _inputs(plan: Plan) -> list[tuple[str, str | None]]:
    """The operators that a plan's rows flow from, the streamed one first, each with its table."""
    if plan["name"] not in _PASSING:
        return [(plan["name"].strip(), plan["extra_info"].get("Table"))]
    children = plan["children"][-1:] if plan["name"] == "CTE" else plan["children"]
    return [found for child in children for found in _inputs(child)]
