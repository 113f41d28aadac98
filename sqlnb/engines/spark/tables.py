"""Moves a model's tables between Spark and a DuckDB in this process.

Spark takes a good part of a second for the smallest job, most of it on one thread of the driver. So
what does not depend on one another runs together, and a small model is weighed here.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from sqlnb.engines.database import PYTHON_OBJECT
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.store import Step, Tables, version_of
from sqlnb.errors import DatabaseError
from sqlnb.spec.schema import COUNT_TABLES, Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql

# Where the local DuckDB has the model.
COPY = Schema("", "model")
# More rows than this would strain a driver with the default memory.
MOST_COUNTS = 1_000_000
# Priors and the levels of a hierarchy go by a label's text, which the engines spell differently for these.
_SPELLED_OTHERWISE = re.compile(r"\b(FLOAT|DOUBLE|TIMESTAMP|BLOB)\b")


def download(spark: Any, local: DuckDB, tables: dict[str, Sql]) -> None:
    fetched = spark.together(spark.arrow, map(statements.select_all, tables.values()))
    local.run([statements.create_schema(COPY.sql)])
    for name, rows in zip(tables, fetched, strict=True):
        create = statements.create_table(COPY.member(name), statements.select_all(PYTHON_OBJECT))
        local.reading(rows).run([create])


class Builder:
    """Makes the tables of one state of a model. `storing` gives the statements that do so within Spark."""

    def __init__(
        self, spark: Any, local: DuckDB, draft: Schema, storing: Callable[[Tables], list[Sql]]
    ) -> None:
        self._spark, self._local, self._draft, self._storing = spark, local, draft, storing
        # Whether the local DuckDB has the counts, and all that has been derived from them.
        self._is_here = False

    def start(self, tables: Tables) -> None:
        """Store tables that do not read one another, the counts among them."""
        self._spark.run_together(self._storing(tables))
        counts = {name: self._draft.member(name) for name in COUNT_TABLES}
        label_type = self._spark.column_types(counts["observed_classes"])["label"]
        if _SPELLED_OTHERWISE.search(label_type):
            return
        if self._spark.count(counts["observed_terms"]) <= MOST_COUNTS:
            download(self._spark, self._local, counts)
            self._is_here = True

    def derive(self, step: Step) -> None:
        if self._is_here and (names := self._derive_here(step)):
            self._upload(names)
        else:
            self._spark.run(self._storing(step(self._draft)))

    def version(self, settings: Settings) -> str:
        if not self._is_here:
            return version_of(self._spark, self._draft, settings)
        download(self._spark, self._local, {"calibration": self._draft.member("calibration")})
        return version_of(self._local, COPY, settings)

    def _derive_here(self, step: Step) -> list[str]:
        """None of them, if the step reads a table that only Spark has, as copied weights are."""
        tables = step(COPY)
        try:
            for name, rows in tables.items():
                assert isinstance(rows, Sql)
                self._local.run([statements.create_table(COPY.member(name), rows)])
        except DatabaseError:
            self._is_here = False
            return []
        return list(tables)

    def _upload(self, names: Iterable[str]) -> None:
        def upload(name: str) -> None:
            with self._local.aside() as local:
                frame = self._spark.upload(local.result(statements.select_all(COPY.member(name))))
            create = self._storing({name: statements.select_all(PYTHON_OBJECT)})
            self._spark.reading(frame.coalesce(1)).run(create)

        self._spark.together(upload, names)
