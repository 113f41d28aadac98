"""What runs in a Spark task: one DuckDB query over the task's rows, a batch at a time.

This module travels with the task, and imports nothing of sqlnb, so that workers need not have it.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa

# What a query calls the rows at hand.
BATCH = "sqlnb_batch"
# Beyond this, DuckDB spills to the worker's disk.
MEMORY_LIMIT = "1GB"


@dataclass(frozen=True)
class Task:
    query: str
    inputs: list[str]
    outputs: pa.Schema
    # A batch is full at either of these.
    most_bytes: int
    most_rows: int
    # The name of a DuckDB file that was sent to the workers.
    file: str | None = None

    def over_rows(self, rows: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """The query's rows for each batch."""
        with self._connection() as connection:
            for batch in self._batches(part.columns for part in rows):
                for found in self._run(connection, batch):
                    yield found.cast(self.outputs)

    def per_row(self, arguments: Iterator[pa.Array]) -> Iterator[pa.Array]:
        """A list of structs for each row, from a query that gives each as many rows, in order."""
        # Several arguments come as a tuple.
        columns = (part if isinstance(part, tuple) else [part] for part in arguments)
        with self._connection() as connection:
            for batch in self._batches(columns):
                found = self._run(connection, batch).read_all().cast(self.outputs)
                each, extra = divmod(len(found), len(batch))
                assert each
                assert not extra
                lists = pa.FixedSizeListArray.from_arrays(
                    found.to_struct_array().combine_chunks(), each
                )
                yield lists.cast(pa.list_(lists.type.value_type))

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        import duckdb
        from pyspark import SparkFiles, TaskContext

        context = TaskContext.get()
        threads = max(int(context.cpus()), 1) if context else 1
        with TemporaryDirectory(prefix="sqlnb-") as folder:
            limits = {"threads": threads, "memory_limit": MEMORY_LIMIT, "temp_directory": folder}
            path = SparkFiles.get(self.file) if self.file else ":memory:"
            with duckdb.connect(path, read_only=bool(self.file), config={**limits}) as connection:
                connection.execute("SET enable_progress_bar = false")
                yield connection

    def _run(self, connection: Any, batch: pa.Table) -> pa.RecordBatchReader:
        return connection.register(BATCH, batch).sql(self.query).to_arrow_reader(100_000)

    def _batches(self, parts: Iterable[Iterable[pa.Array]]) -> Iterator[pa.Table]:
        """Spark's own batches can be too small to repay a query, or too large for memory."""
        held: list[pa.RecordBatch] = []
        size = rows = 0
        for columns in parts:
            part = pa.record_batch(list(map(_as_utf8, columns)), names=self.inputs)
            step = min(self.most_rows, len(part) * self.most_bytes // max(part.nbytes, 1)) or 1
            for piece in (part.slice(start, step) for start in range(0, len(part), step)):
                held.append(piece)
                size, rows = size + piece.nbytes, rows + len(piece)
                if size >= self.most_bytes or rows >= self.most_rows:
                    yield pa.Table.from_batches(held)
                    held, size, rows = [], 0, 0
        if held:
            yield pa.Table.from_batches(held)


def _as_utf8(column: pa.Array) -> pa.Array:
    """A string of Spark's may hold any bytes. Those that are not UTF-8 become U+FFFD, as in Java."""
    try:
        column.validate(full=True)
    except pa.ArrowInvalid:
        if column.type not in (pa.string(), pa.large_string()):
            raise
        texts = column.cast(pa.large_binary()).to_pylist()
        return pa.array([text and text.decode(errors="replace") for text in texts], column.type)
    return column
