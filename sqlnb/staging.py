"""Temporary tables, in which work is prepared and checked before a model is touched."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlnb import statements, syntax
from sqlnb.database import Database
from sqlnb.errors import DatabaseError
from sqlnb.syntax import Sql


class Staging:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables: list[Sql] = []

    def table(self, rows: Sql) -> Sql:
        """Run a query, and give the name of a table that holds its rows."""
        table = syntax.name("temp", "main", f"sqlnb_staging_{len(self.tables)}")
        self.database.run([statements.create_temporary_table(table, rows)])
        self.tables.append(table)
        return table


@contextmanager
def staged_transaction(database: Database) -> Iterator[Staging]:
    """A transaction whose temporary tables are gone at its end, even if it is the user's."""
    staging = Staging(database)
    with database.transaction():
        try:
            yield staging
        except BaseException:
            # An aborted transaction refuses this, and its rollback drops them.
            with suppress(DatabaseError):
                database.run(statements.drop("TABLE", table) for table in staging.tables)
            raise
        database.run(statements.drop("TABLE", table) for table in staging.tables)
