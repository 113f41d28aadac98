"""What runs in a Spark task: one DuckDB query over the task's rows, a batch at a time.

This module travels with the task, and imports nothing of sqlnb, so that workers need not have it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa

# What a query calls the rows at hand.
BATCH = "sqlnb_batch"
# Beyond this, DuckDB spills to the worker's disk.
_MEMORY = "1GB"


@dataclass(frozen=True, kw_only=True)
class Task:
    query: str
    # The names of all the columns, if they arrive under others.
    columns: Sequence[str] = ()
    # The columns that DuckDB sees.
    reads: Sequence[str]
    # The columns that go before the query's own. The query must then give each row of the batch
    # as many rows as any other, and in their order.
    keeps: Sequence[str] = ()
    # A batch is full at either of these. Counting gains from large ones, because it tokenizes each
    # distinct word once per batch.
    most_bytes: int = 64_000_000
    most_rows: int = 1_000_000
    # The name of a DuckDB file that was sent to the workers.
    file: str | None = None

    def run(self, parts: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        with self._connection() as connection:
            for rows in self._batches(parts):
                batch = rows.rename_columns(list(self.columns)) if self.columns else rows
                read = pa.table({name: _as_utf8(batch[name]) for name in self.reads})
                found = connection.register(BATCH, read).sql(self.query).to_arrow_reader(100_000)
                yield from _beside(batch.select(self.keeps), found) if self.keeps else found

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        import duckdb
        from pyspark import SparkFiles, TaskContext

        context = TaskContext.get()
        threads = max(int(context.cpus()), 1) if context else 1
        path = SparkFiles.get(self.file) if self.file else ":memory:"
        with TemporaryDirectory(prefix="sqlnb-") as folder:
            limits: Any = {"threads": threads, "memory_limit": _MEMORY, "temp_directory": folder}
            with duckdb.connect(path, read_only=bool(self.file), config=limits) as connection:
                yield connection.execute("SET enable_progress_bar = false")

    def _batches(self, parts: Iterator[pa.RecordBatch]) -> Iterator[pa.Table]:
        """Spark's own batches can be too small to repay a query, or too large for memory."""
        held: list[pa.RecordBatch] = []
        size = rows = 0
        for part in parts:
            step = min(self.most_rows, len(part) * self.most_bytes // max(part.nbytes, 1)) or 1
            for piece in (part.slice(start, step) for start in range(0, len(part), step)):
                size, rows = size + piece.nbytes, rows + len(piece)
                if held and (size > self.most_bytes or rows > self.most_rows):
                    yield pa.Table.from_batches(held)
                    held, size, rows = [], piece.nbytes, len(piece)
                held.append(piece)
        if held:
            yield pa.Table.from_batches(held)


def _beside(kept: pa.Table, reader: pa.RecordBatchReader) -> Iterator[pa.RecordBatch]:
    """Where a row is repeated, no more copies are made at once than the batch has rows."""
    found, rows = reader.read_all(), len(kept)
    each, extra = divmod(len(found), rows)
    if extra or not each:
        raise RuntimeError(f"The query gave {len(found)} rows for {rows}.")
    for start in range(0, len(found), rows):
        own = kept if each == 1 else kept.take([i // each for i in range(start, start + rows)])
        columns = [*own.columns, *found.slice(start, rows).columns]
        yield from pa.table(columns, [*own.column_names, *found.column_names]).to_batches()


def _as_utf8(column: Any) -> Any:
    """A string of Spark's may hold any bytes. Those that are not UTF-8 become U+FFFD, as in Java."""
    try:
        column.validate(full=True)
    except pa.ArrowInvalid:
        if column.type not in (pa.string(), pa.large_string()):
            raise
        texts = column.cast(pa.large_binary()).to_pylist()
        return pa.array([text and text.decode(errors="replace") for text in texts], column.type)
    return column
