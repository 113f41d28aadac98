"""What sqlnb asks of the user's connection. engines/ has an answer per engine.

All SQL arrives in DuckDB's dialect, and each error of the engine's leaves as one of sqlnb's.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol, Self, TypeAlias

from duckdb import DuckDBPyRelation

from sqlnb.engines import sharing
from sqlnb.engines.traits import ENGINES, Traits
from sqlnb.errors import interruptible
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

Relation = DuckDBPyRelation
# The adapter of DuckDB, which builds on this module and so cannot be named here.
Local: TypeAlias = Any

# What SQL calls the Python object that a Database is `reading`.
PYTHON_OBJECT = Sql("sqlnb_source")


class RemoteRows(Protocol):
    """Rows that stay in another engine until they are read."""

    @property
    def database(self) -> "Database": ...
    @property
    def columns(self) -> list[str]: ...
    def limit(self, n: int) -> "RemoteRows": ...
    def df(self) -> Any: ...
    def fetchall(self) -> list[tuple[Any, ...]]: ...
    def to_duckdb(self) -> Relation: ...
    def to_spark(self) -> Any: ...


Result: TypeAlias = Relation | RemoteRows


class Rows(Protocol):
    """What an engine is told of a source, to choose how to read it."""

    @property
    def sql(self) -> Sql: ...
    @property
    def description(self) -> str: ...
    @property
    def row_count(self) -> int | None: ...
    @property
    def is_table(self) -> bool: ...
    @property
    def work_per_row(self) -> int: ...


class Workers(Protocol):
    """The machines of a cluster, each of which runs DuckDB's own SQL on its part of the rows.

    What they give can be read until the call ends. With None, the engine's SQL must do the work.
    """

    def table_macro(
        self, schema: Schema, name: str, rows: Sql, text: Sql, **named: object
    ) -> Sql | None:
        """The rows of a macro that adds columns to each row."""

    def scoring(self, schema: Schema, renderer: Renderer) -> Renderer:
        """The same renderer, whose score/text_decisions.sql the workers run."""

    def in_batches(self, rows: Sql, query: Callable[[Sql], Sql]) -> Sql | None:
        """All that a DuckDB query gives for each batch of the rows."""


@dataclass(frozen=True)
class Database(ABC):
    engine: ClassVar[str]

    connection: Any
    python_object: object = None
    # Called before each use of a connection that another library lends.
    prepare: Callable[[], object] = field(default=lambda: None, kw_only=True)

    @classmethod
    @abstractmethod
    def connect(cls, address: str, *, read_only: bool) -> Any:
        """A new connection. `engines.connect` keeps the address's secrets out of any error."""

    def __post_init__(self) -> None:  # noqa: B027
        """Refuse a connection that will not do."""

    @property
    def traits(self) -> Traits:
        return ENGINES[self.engine]

    @property
    def title(self) -> str:
        return self.traits.title

    @property
    def renderer(self) -> Renderer:
        return Renderer(engine=self.engine)

    def reading(self, python_object: object) -> Self:
        """The same connection, where SQL can read a data frame or relation as PYTHON_OBJECT."""
        return replace(self, python_object=python_object)

    def can_read(self, python_object: object) -> bool:
        """Whether it is this engine's own kind of data frame, which needs no `adopting`."""
        return type(python_object).__module__.partition(".")[0] == self.traits.frame_library

    def is_query(self, text: str) -> bool:
        """Whether a text only reads, where the engine can tell before it runs."""
        return True

    def exclusive(self) -> sharing.Lock:
        """Make other threads that use this connection wait for a block."""
        return sharing.lock_of(self.connection)

    @contextmanager
    def call(self) -> Iterator[Self]:
        """One call of a user's. It has the connection to itself, and Ctrl-C can stop it."""
        with interruptible(), self.exclusive():
            self.prepare()
            yield self

    # Running SQL.

    @abstractmethod
    def errors(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def rows(self, query: Sql) -> list[dict[str, Any]]: ...

    def look_up(self, query: Sql) -> list[dict[str, Any]]:
        """The rows of a query that takes only a moment."""
        return self.rows(query)

    def row(self, query: Sql) -> dict[str, Any]:
        (row,) = self.rows(query)
        return row

    def value(self, query: Sql) -> Any:
        (value,) = self.row(query).values()
        return value

    def count(self, rows: Sql) -> int:
        count: int = self.value(Sql(f"SELECT count(*) FROM {rows}"))
        return count

    def run(self, statements: Iterable[Sql]) -> None:
        for statement in statements:
            self.rows(statement)

    def run_together(self, statements: Iterable[Sql]) -> None:
        """Statements that may run in any order, or at the same time."""
        self.run(statements)

    def workers(self) -> Workers | None:
        """None unless the engine has workers that can run DuckDB."""
        return None

    def progress(self) -> float:
        """The percentage of the running query that is done, or less than 1 if that is not known."""
        return 0

    @abstractmethod
    def column_types(self, rows: Sql) -> dict[str, str]: ...

    def type_title(self, type_name: str) -> str:
        """A type of `column_types`, for a message: as the engine's own SQL spells it."""
        return type_name

    @abstractmethod
    def lazy(self, query: Callable[[], Sql]) -> Result:
        """Rows that are made when they are read. A wrong name is an error at once."""

    @abstractmethod
    def snapshot(self, rows: Sql) -> Relation:
        """The rows of a small query, held so that they outlive the tables that it read."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def indivisible(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def check_pattern(self, pattern: str) -> None: ...

    # Reading a source that may be too large for memory. A server sees to that itself.

    def memory_limit(self) -> float:
        """The bytes that work may hold."""
        return float("inf")

    def is_read_twice(self, source: Rows) -> bool:
        """Whether to read a source again, where a second query needs it, rather than to hold it."""
        return source.is_table

    def row_key(self, source: Rows, schema: Schema) -> Sql | None:
        """What tells a source's rows apart, where numbering them would slow a model's scoring."""
        return None

    def parts_to_count(self, documents: Sql) -> list[Sql]:
        """A table of documents, in parts whose character n-grams are counted one after another."""
        return [documents]

    def is_streamed(self, source: Rows, schema: Schema, streaming: Callable[[], Sql]) -> bool:
        """Whether to score with `streaming`, a call of predict_stream, and not predict_table."""
        return False

    def batches(
        self, source: Rows, schema: Schema, target: Sql
    ) -> Generator[tuple[Sql, int | None]]:
        """A source in parts to score and write one by one, each with its number of rows."""
        yield source.sql, source.row_count

    # Making tables.

    @property
    @abstractmethod
    def local(self) -> Local:
        """The DuckDB that reads this process's files and data frames."""

    @abstractmethod
    def localized(self, rows: Any) -> tuple[Local, Relation]:
        """A Result, in a DuckDB that can write it to a file."""

    @abstractmethod
    def adopting(self, holder: Local, rows: Sql) -> tuple["Database", Sql]:
        """Rows that `local` can read, as this connection can."""

    def keep(self, name: str, rows: Sql, *, is_recoverable: bool) -> Sql:
        """Hold rows under a temporary name, and give the statement that lets them go."""
        table = syntax.temporary_name(name)
        self.run([statements.create_table(table, rows, temporary=True)])
        return statements.drop("TABLE", table)

    @abstractmethod
    def replace_table(self, parts: Sequence[str], rows: Sql) -> None: ...

    def insert(self, table: Sql, columns: Iterable[str], rows: Sql) -> int:
        """Add rows to a table, and give their number."""
        name = syntax.unique_name()
        kept, release = syntax.temporary_name(name), self.keep(name, rows, is_recoverable=False)
        added = self.count(kept)
        self.run([statements.insert(table, columns, kept), release])
        return added

    def refill_table(self, parts: Sequence[str], rows: Sql) -> None:
        """Swap a table's rows for those of another, which has no other columns. All or nothing."""
        table = syntax.name(*parts)
        self.run(
            [Sql(f"DELETE FROM {table}"), statements.insert(table, self.column_types(rows), rows)]
        )

    # The catalog.

    def attached_to(self, parts: Sequence[str]) -> list[str]:
        """What dropping a table would lose besides its rows, such as "indexes" or "grants"."""
        catalog, schema, name = parts
        return [
            row["what"] for row in self._ask("attached", catalog=catalog, schema=schema, name=name)
        ]

    def schemas(self) -> list[dict[str, Any]]:
        return self._ask("schemas")

    def models(self) -> list[Schema]:
        return [Schema(**row, engine=self.engine) for row in self._ask("models")]

    def is_model(self, schema: Schema) -> bool:
        return schema in self.models()

    def members(self, schema: Schema) -> set[str]:
        return {
            row["name"] for row in self._ask("members", catalog=schema.catalog, name=schema.name)
        }

    def tables(self) -> list[str]:
        return [row["name"] for row in self._ask("tables")]

    def find_table(self, parts: Sequence[str]) -> dict[str, Any] | None:
        """The table or view that a name refers to. Trying it out would abort a transaction."""
        *qualifiers, name = parts
        found = self._ask(
            "find_table", name=name, qualifiers=qualifiers, quoted=str(syntax.name(*parts))
        )
        return next(iter(found), None)

    def pinned(self, schema: Schema) -> Schema:
        """The model's current state, in an engine that has no transaction to hold one still."""
        return schema

    def lock(self, schema: Schema) -> None:  # noqa: B027
        """Make other writers of a model wait, in an engine where they would not fail."""

    def _ask(self, question: str, **inputs: object) -> list[dict[str, Any]]:
        return self.look_up(self.renderer.query(f"engine/catalog/{question}", **inputs))
