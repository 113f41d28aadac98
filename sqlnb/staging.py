"""Temporary tables, in which work is prepared and checked before a model is touched."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlnb import statements, syntax
from sqlnb.database import Database
from sqlnb.errors import DatabaseError
from sqlnb.syntax import Sql


class Staging:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.clean_up: list[Sql] = []

    def table(self, rows: Sql) -> Sql:
        """Run a query, and give the name of a table that holds its rows."""
        table = syntax.name("temp", "main", f"sqlnb_{uuid.uuid4().hex}")
        self.database.run([statements.temporary(statements.create_table(table, rows))])
        self.clean_up.append(statements.drop("TABLE", table))
        return table


@contextmanager
def staged_transaction(database: Database) -> Iterator[Staging]:
    """A transaction whose temporary objects are gone at its end, even if it is the user's."""
    with database.transaction(), staged(database) as staging:
        yield staging


@contextmanager
def staged(database: Database) -> Iterator[Staging]:
    """Temporary objects that last for a block within a transaction."""
    staging = Staging(database)
    try:
        yield staging
    except BaseException:
        # An aborted transaction refuses this, and its rollback drops them.
        with suppress(DatabaseError):
            database.run(staging.clean_up)
        raise
    database.run(staging.clean_up)
