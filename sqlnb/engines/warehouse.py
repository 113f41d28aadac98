"""What the engines other than DuckDB share: their SQL is translated, and their rows stay with them."""

import re
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import duckdb

from sqlnb.engines.database import PYTHON_OBJECT, Database, Relation
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import DatabaseError, OptionError
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql
from sqlnb.sqlgen.translation import translate

if TYPE_CHECKING:
    import pandas as pd

# The types that mean the same in every engine. A column of any other travels as text.
_SHARED_TYPE = re.compile(
    r"(BOOLEAN|SMALLINT|INTEGER|BIGINT|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\)|VARCHAR|BLOB|DATE"
    r"|TIMESTAMP( WITH TIME ZONE)?)(\[\])?"
)
_WIDER = dict.fromkeys(["TINYINT", "UTINYINT", "USMALLINT", "UINTEGER"], "BIGINT") | {
    "TIMESTAMP_NS": "TIMESTAMP",
    **dict.fromkeys(["UBIGINT", "HUGEINT"], "DECIMAL(38,0)"),
}


def is_shared(type_name: str) -> bool:
    return bool(_SHARED_TYPE.fullmatch(type_name))


def _in_memory() -> DuckDB:
    # By default the type of a column of Python objects is guessed from a sample, and may round the rest.
    return DuckDB(duckdb.connect(config={"pandas_analyze_sample": 2**62}))


@dataclass(frozen=True)
class Warehouse(Database):
    in_memory: DuckDB = field(default_factory=_in_memory)

    @abstractmethod
    def fetch(self, query: Sql) -> Relation:
        """The rows of a query, brought into this process."""

    @abstractmethod
    def upload(self, rows: Relation) -> object:
        """Rows of this process, as the object that PYTHON_OBJECT can stand for."""

    @abstractmethod
    def rename(self, table: Sql, parts: Sequence[str]) -> Sql:
        """The statement that gives a table another name within its schema."""

    @property
    def local(self) -> DuckDB:
        return self.in_memory

    def translated(self, query: Sql) -> str:
        if not query.isascii():
            with self.local.errors():
                query.encode()
        return translate(query, self.engine)

    def lazy(self, query: Callable[[], Sql]) -> "WarehouseResult":
        return WarehouseResult(self, query, list(self.column_types(query())))

    def snapshot(self, rows: Sql) -> Relation:
        return self.fetch(rows)

    def localized(self, rows: "WarehouseResult") -> tuple[DuckDB, Relation]:
        return rows.database.local, rows.to_duckdb()

    def adopting(self, holder: DuckDB, rows: Sql) -> tuple[Database, Sql]:
        types = holder.column_types(rows).items()
        shared = {name: to if is_shared(to) else _WIDER.get(to, "VARCHAR") for name, to in types}
        relation = holder.result(statements.cast(rows, shared))
        return self.reading(self.upload(relation)), PYTHON_OBJECT

    def indivisible(self) -> AbstractContextManager[None]:
        return nullcontext()

    def replace_table(self, parts: Sequence[str], rows: Sql) -> None:
        """The rows may come from the old table, which also must outlast a failure."""
        draft = syntax.name(*parts[:-1], syntax.unique_name())
        self.run([statements.create_table(draft, rows)])
        self.run([statements.drop("TABLE", syntax.name(*parts)), self.rename(draft, parts)])

    def check_pattern(self, pattern: str) -> None:
        self.local.check_pattern(pattern)
        try:
            self.rows(statements.select(syntax.call("regexp_extract_all", "", pattern)))
        except DatabaseError as error:
            raise OptionError(f"{self.title} cannot match this pattern: {error}") from error


@dataclass(frozen=True, repr=False)
class WarehouseResult:
    """Rows that stay in their engine until they are read. Each read runs their query again."""

    database: Warehouse
    _query: Callable[[], Sql]
    columns: list[str]

    def __repr__(self) -> str:
        return f"<rows in {self.database.title}: {', '.join(self.columns)}>"

    def limit(self, n: int) -> "WarehouseResult":
        def first_rows() -> Sql:
            return Sql(f"(SELECT * FROM {self._query()} LIMIT {int(n)})")

        return WarehouseResult(self.database, first_rows, self.columns)

    def to_duckdb(self) -> Relation:
        """All the rows, in an in-memory DuckDB."""
        with self.database.call(), self.database.transaction():
            return self.database.fetch(self._query())

    def to_spark(self) -> Any:
        """A Spark DataFrame, which scores with the model as it is now."""
        if not hasattr(self.database, "frame"):
            raise OptionError(f"These rows are in {self.database.title}, not in Spark.")
        with self.database.call():
            return self.database.frame(self._query())

    def df(self) -> "pd.DataFrame":
        with self.database.local.errors():
            frame: pd.DataFrame = self.to_duckdb().df()
        return frame

    def fetchall(self) -> list[tuple[Any, ...]]:
        with self.database.local.errors():
            return self.to_duckdb().fetchall()
