"""DuckDB, which runs the files of sql/ as they are."""

import os
import re
import weakref
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import duckdb

from sqlnb.engines import secrets, sharing
from sqlnb.engines.database import PYTHON_OBJECT, Database, Relation, Rows
from sqlnb.engines.duckdb import sizing
from sqlnb.engines.duckdb.relations import shared
from sqlnb.errors import CONFLICT, DatabaseError, OptionError, interruptible
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

T = TypeVar("T")

_LOCKED = r"Database \1 is locked by another process\2. Close it there, or wait until it is done."
_PLAIN_WORDS = {
    rf"Catalog Error: .*{PYTHON_OBJECT}\W* does not exist": (
        "This connection may not read Python objects: enable_external_access or "
        "python_enable_replacements is off. Pass a table name or a query."
    ),
    r'IO Error: Could not set lock on file (".*?"): (?:.*?( \(PID \d+\)))?': _LOCKED,
    # On Windows. Only the second part is in English whatever the system's language.
    r'(?s)IO Error: Cannot open file (".*?"): .*?(?:used by another process|already open in)'
    r"(?:.*?( \(PID \d+\)))?": _LOCKED,
    r'IO Error: Cannot open file (".*"): (Permission denied|Read-only file system)': (
        r"File \1 is read-only, or not yours to open (\2)."
    ),
    r"(?:IO|TransactionContext) Error: .*(No space left on device|Disk quota exceeded|File too large)": (
        r"The disk is full, so the work was not stored (\1)."
    ),
    r'Invalid Input Error: "maximum_object_size"': "A JSON object is longer than the limit of 16 MB.",
    r"TransactionContext Error: .*(write-write conflict|Conflict on)": CONFLICT,
}


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        raise OptionError(f"The text is not valid Unicode: {error.reason}.") from error
    except RuntimeError as error:
        # This is what DuckDB makes of Ctrl-C, and `except Exception` would swallow it.
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise
    except duckdb.Error as error:
        message = secrets.redacted(str(error))
        raise DatabaseError(_plain(message)) from error if message == str(error) else None


def _plain(message: str) -> str:
    for pattern, plain in _PLAIN_WORDS.items():
        if match := re.match(pattern, message):
            return match.expand(plain)
    # What follows "LINE 1:" is generated SQL, which tells a user nothing.
    return message.partition("\n\nLINE ")[0].removeprefix("Invalid Input Error: ")


class DuckDB(Database):
    engine = "duckdb"
    connection: duckdb.DuckDBPyConnection

    @classmethod
    def connect(cls, address: str, *, read_only: bool) -> duckdb.DuckDBPyConnection:
        path = os.path.expanduser(address)  # noqa: PTH111  Path would respell what is no path.
        is_file = not path.startswith((":memory:", *secrets.MOTHERDUCK))
        with translated_errors():
            if is_file and not (read_only or Path(path).exists()):
                with duckdb.connect() as maker:
                    maker.execute(f"ATTACH {syntax.value(path)} AS new (STORAGE_VERSION 'v1.5.0')")
            return duckdb.connect(path, read_only)

    @property
    def local(self) -> Self:
        return self

    def can_read(self, python_object: object) -> bool:
        return isinstance(python_object, Relation)

    def errors(self) -> AbstractContextManager[None]:
        return translated_errors()

    def rows(self, query: Sql, parameters: Sequence[object] = ()) -> list[dict[str, Any]]:
        return self.stoppable(lambda: self.look_up(query, parameters))

    def row(self, query: Sql, parameters: Sequence[object] = ()) -> dict[str, Any]:
        (row,) = self.rows(query, parameters)
        return row

    def run(self, statements: Iterable[Sql]) -> None:
        script = ";\n".join(statements)
        self.stoppable(lambda: _call(self.connection.execute, self.python_object, script))

    def look_up(self, query: Sql, parameters: Sequence[object] = ()) -> list[dict[str, Any]]:
        """The rows of a query that takes a moment, and so needs no thread to stop it."""
        with self.exclusive(), translated_errors():
            cursor = _call(self.connection.execute, self.python_object, query, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    def stoppable(self, work: Callable[[], T]) -> T:
        """DuckDB 2.0 does not look for signals while it waits for its own threads."""
        with self.exclusive(), translated_errors():
            return sharing.run_stoppably(work, self.connection.interrupt)

    def result(self, query: Sql) -> Relation:
        """A lazy relation. Making it binds the query, so a wrong name is an error at once."""
        with self.exclusive(), translated_errors():
            relation: Relation = _call(self.connection.sql, self.python_object, query)
            return relation

    def column_types(self, rows: Sql) -> dict[str, str]:
        with self.exclusive():
            relation = self.result(Sql(f"SELECT * FROM {rows}"))
            return dict(zip(relation.columns, map(str, relation.types), strict=True))

    def lazy(self, query: Callable[[], Sql]) -> Relation:
        """A relation is bound anew at each read, and so finds the macros as they are then."""
        return shared(self.result(query()), self.connection)

    def snapshot(self, rows: Sql) -> Relation:
        """They pass through Python as text, which changes no value."""
        packed = self.renderer.query("engine/pack", unpacked=rows)
        columns = Sql("CAST(packed AS VARCHAR) AS text, typeof(packed) AS type")
        found = self.row(statements.select(columns, Sql(f"(SELECT {packed} AS packed)")))
        unpacked = syntax.call("unnest", syntax.cast(found["text"], found["type"]), max_depth=2)
        return self.lazy(lambda: statements.select(unpacked))

    def progress(self) -> float:
        return self.connection.query_progress()

    def memory_limit(self) -> float:
        return float(self.value(self.renderer.query("engine/memory_limit")))

    def is_read_twice(self, source: Rows) -> bool:
        return sizing.is_large_and_stored(self, source)

    def parts_to_count(self, documents: Sql) -> list[Sql]:
        return sizing.parts_to_count(self, documents)

    def is_streamed(self, source: Rows, schema: Schema, streaming: Callable[[], Sql]) -> bool:
        return sizing.can_stream(self, source, schema, streaming)

    def batches(
        self, source: Rows, schema: Schema, target: Sql
    ) -> Generator[tuple[Sql, int | None]]:
        return sizing.batches(self, source, schema, target)

    def localized(self, rows: Relation) -> tuple["DuckDB", Relation]:
        return self, rows

    def adopting(self, holder: "DuckDB", rows: Sql) -> tuple[Database, Sql]:
        return holder, rows

    def replace_table(self, parts: Sequence[str], rows: Sql) -> None:
        self.run([statements.create_table(syntax.name(*parts), rows, replace=True)])

    def insert(self, table: Sql, columns: Iterable[str], rows: Sql) -> int:
        added: int = self.value(statements.insert(table, columns, rows))
        return added

    def attached_to(self, parts: Sequence[str]) -> list[str]:
        table = dict(zip(["catalog", "schema", "name"], parts, strict=True))
        triggers = Sql("duckdb_triggers()")
        if duckdb.__version__.startswith("1."):
            triggers = statements.where(Sql("duckdb_tables()"), Sql("false"))
        return [row["what"] for row in self._ask("attached", triggers=triggers, **table)]

    def _ask(self, question: str, **inputs: object) -> list[dict[str, Any]]:
        """The questions with no inputs are plain SQL, so finding a model loads no parser."""
        if inputs:
            return super()._ask(question, **inputs)
        return self.look_up(self.renderer.verbatim(f"engine/catalog/{question}"))

    def check_pattern(self, pattern: str) -> None:
        try:
            with self.aside() as aside:
                aside.run([statements.select(syntax.call("regexp_matches", "", pattern))])
        except DatabaseError as error:
            raise OptionError(
                f"pattern is not a regular expression in RE2 syntax: {error}"
            ) from error

    @contextmanager
    def aside(self) -> Iterator["DuckDB"]:
        """Another connection, on which a failure does not abort the user's transaction."""
        with self.exclusive(), translated_errors(), self.connection.cursor() as cursor:
            yield DuckDB(cursor)

    def holding(self, rows: Sql, columns: int, resource: object) -> tuple["DuckDB", Sql]:
        """The same rows, such that `resource` lives as long as any result that reads them.

        A relation, and each one made from it, keeps the Python objects that its query names.
        """
        import numpy as np

        anchor = np.zeros(1)
        weakref.finalize(anchor, lambda _: None, resource)
        no_rows = f"SELECT {syntax.series([None] * columns)} FROM {PYTHON_OBJECT} WHERE false"
        return self.reading(anchor), Sql(f"(SELECT * FROM {rows} UNION ALL {no_rows})")

    def is_query(self, text: str) -> bool:
        """Whether a text is one statement, which only reads. Raises if it is not SQL."""
        with self.exclusive(), translated_errors():
            found = self.connection.extract_statements(text)
        return [statement.type for statement in found] == [duckdb.StatementType.SELECT]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make a block all or nothing, unless the user's own open transaction already does."""
        # Outside a transaction, each statement gets a new number.
        number = Sql("SELECT current_transaction_id() AS number")
        with self.exclusive():
            if self.look_up(number) == self.look_up(number):
                yield
                return
            try:
                self.run([Sql("BEGIN")])
                yield
                self.run([Sql("COMMIT")])
            except BaseException:
                # A COMMIT that fails has rolled back already.
                with interruptible(defer=True), suppress(duckdb.TransactionException):
                    self.connection.rollback()
                raise

    @contextmanager
    def indivisible(self) -> Iterator[None]:
        """If a block stops between statements, keep the transaction from committing half of it."""
        try:
            yield
        except BaseException:
            with interruptible(defer=True), suppress(duckdb.Error):
                self.connection.execute("SELECT error('A change to a model was cut short.')")
            raise


def _call(sqlnb_method: Any, sqlnb_source: object, *sqlnb_arguments: object) -> Any:
    """DuckDB looks for an unknown table among its caller's variables, and a relation keeps what it
    found there. So a data frame needs no temporary view, which could never safely be dropped."""
    return sqlnb_method(*sqlnb_arguments)
