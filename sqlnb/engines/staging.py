"""Temporary tables, in which work is prepared and checked before a model is touched."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from sqlnb.engines.database import Database
from sqlnb.errors import DatabaseError
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Definition
from sqlnb.sqlgen.syntax import Sql


@dataclass(frozen=True)
class Staging:
    database: Database
    # Whether the tables must outlast the loss of a machine in a cluster, which has its price.
    is_recoverable: bool = False
    clean_up: list[Sql] = field(default_factory=list)

    def table(self, rows: Sql) -> Sql:
        """Run a query, and give the name of a table that holds its rows."""
        name = syntax.unique_name()
        self._keep(name, statements.select_all(rows))
        return syntax.temporary_name(name)

    def define(self, scratch: Schema, definitions: Iterable[Definition]) -> None:
        for kind, name, query, _ in definitions:
            if kind == "TABLE":
                self._keep(scratch.member_name(name), query)
            else:
                view = scratch.member(name)
                self.database.run([statements.create(kind, view, query, temporary=True)])
                self.clean_up.insert(0, statements.drop(kind, view))

    def _keep(self, name: str, rows: Sql) -> None:
        self.clean_up.insert(0, self.database.keep(name, rows, is_recoverable=self.is_recoverable))


@contextmanager
def staged_transaction(database: Database, *, is_recoverable: bool = False) -> Iterator[Staging]:
    """A transaction whose temporary objects are gone at its end, even if it is the user's."""
    with database.transaction(), staged(database, is_recoverable=is_recoverable) as staging:
        yield staging


@contextmanager
def staged(database: Database, *, is_recoverable: bool = False) -> Iterator[Staging]:
    """Temporary objects that last for a block within a transaction."""
    staging = Staging(database, is_recoverable)
    try:
        yield staging
    except BaseException:
        # An aborted transaction refuses this, and its rollback drops them.
        with suppress(DatabaseError):
            database.run(staging.clean_up)
        raise
    database.run(staging.clean_up)
