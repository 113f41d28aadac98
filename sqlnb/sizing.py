"""Whether a source is too large to hold in memory, judged without running a view or a query."""

import json
from dataclasses import dataclass
from typing import Any

from sqlnb.database import Database
from sqlnb.rendering import Renderer
from sqlnb.schema import Schema
from sqlnb.sources import Source
from sqlnb.syntax import Sql

Plan = dict[str, Any]

# The share of memory_limit that a source may fill. Joining and sorting it takes as much again.
HELD_SHARE = 0.2
_GUESSED_ROW_BYTES = 1000
_BYTES_PER_SUM = 16
_PLAIN_SCANS = {"SEQ_SCAN", "READ_PARQUET", "PARQUET_SCAN", "READ_CSV", "READ_JSON", "PANDAS_SCAN"}
_PASSING = {"PROJECTION", "FILTER", "CROSS_PRODUCT", "CTE"}
_ORDERED = {"SEQ_SCAN", "CTE_SCAN", "UNGROUPED_AGGREGATE"}


@dataclass(frozen=True)
class _Extent:
    plan: Plan
    rows: int
    row_bytes: float
    memory_limit: float
    # Whether the rows come straight from a table, file or frame, and so are the same at each read.
    is_stored: bool

    def is_large(self, work_per_row: int = 0) -> bool:
        return self.rows * (self.row_bytes + work_per_row) > HELD_SHARE * self.memory_limit


def is_read_twice(source: Source) -> bool:
    """Whether to read a source again, where a second query needs it, rather than to hold it."""
    extent = _extent(source)
    return extent.is_stored and extent.is_large()


def is_streamed(source: Source, schema: Schema, streaming_query: Sql) -> bool:
    """Whether to forgo predict_table, which is quicker but holds each row and a sum per node."""
    database, extent = source.database, _extent(source)
    if not extent.is_large(_BYTES_PER_SUM * database.count(schema.member("nodes"))):
        return False
    # With no sort, the rows keep their order only if it is the source that streams, past inputs
    # that have an order too. A planner that takes the source for tiny streams the model instead.
    first, *others = _inputs(_plan(database, streaming_query))
    return [first] == _inputs(extent.plan) and all(name in _ORDERED for name, _ in others)


def _extent(source: Source) -> _Extent:
    plan = _plan(source.database, source.sql)
    is_scan = plan["name"].strip() in _PLAIN_SCANS and "Filters" not in plan["extra_info"]
    is_stored = is_scan or source.row_count is not None
    query = Renderer().query("duckdb/extent", source=source.sql, is_stored=is_stored)
    found = source.database.row(query)
    return _Extent(
        plan,
        rows=source.row_count or _estimated_rows(plan),
        row_bytes=found["row_bytes"] or _GUESSED_ROW_BYTES,
        memory_limit=found["memory_limit"],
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
