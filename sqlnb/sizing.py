"""Whether a source is too large to hold in memory, judged without running a view or a query."""

import json
from dataclasses import dataclass
from typing import Any

from sqlnb.rendering import Renderer
from sqlnb.sources import Source
from sqlnb.syntax import Sql

# The share of memory_limit that a source may fill. Joining and sorting it takes as much again.
HELD_SHARE = 0.2
_GUESSED_ROW_BYTES = 1000
_PLAIN_SCANS = {"SEQ_SCAN", "READ_PARQUET", "PARQUET_SCAN", "READ_CSV", "READ_JSON", "PANDAS_SCAN"}


@dataclass(frozen=True)
class Extent:
    rows: int
    row_bytes: float
    memory_limit: float
    # Whether the rows come straight from a table, file or frame, and so are the same at each read.
    is_stored: bool

    def is_large(self, work_per_row: int = 0) -> bool:
        return self.rows * (self.row_bytes + work_per_row) > HELD_SHARE * self.memory_limit


def extent_of(source: Source) -> Extent:
    database = source.database
    *_, explained = database.look_up(Sql(f"EXPLAIN (FORMAT json) SELECT * FROM {source.sql}"))
    plan = json.loads(explained["explain_value"])[0]
    is_scan = plan["name"].strip() in _PLAIN_SCANS and "Filters" not in plan["extra_info"]
    is_stored = is_scan or source.row_count is not None
    query = Renderer().query("duckdb/extent", source=source.sql, is_stored=is_stored)
    found = database.row(query)
    row_bytes = found["row_bytes"] or _GUESSED_ROW_BYTES
    return Extent(source.row_count or _estimated_rows(plan), row_bytes, found["memory_limit"], is_stored)


def is_read_twice(source: Source) -> bool:
    """Whether to read a source again, where a second query needs it, rather than to hold it."""
    extent = extent_of(source)
    return extent.is_stored and extent.is_large()


def _estimated_rows(plan: dict[str, Any]) -> int:
    estimate = plan["extra_info"].get("Estimated Cardinality")
    return int(estimate or sum(map(_estimated_rows, plan["children"])))
