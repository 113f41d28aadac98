"""The steps from a model's counts to all the objects of its schema, in any engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from sqlnb.engines.database import Database
from sqlnb.pipeline import weigh
from sqlnb.pipeline.score import Size
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen.renderer import Definition
from sqlnb.sqlgen.syntax import Sql


@dataclass(frozen=True)
class Amended:
    """A table's new rows, and the statements that reach them from its old ones with less work."""

    rows: Sql
    statements: list[Sql]


# The stored tables that a change gives new rows. The others stay as they are.
Tables = Mapping[str, Sql | Amended]
# More of them, which can be worked out only from the new model's weights.
Conclusion = Callable[[Schema], Tables]


@dataclass(frozen=True)
class Store(ABC):
    """Only the methods that take a database need one. The others also make standalone scripts."""

    schema: Schema
    settings: Settings

    @property
    def draft(self) -> Schema:
        """Where the model is built."""
        return self.schema

    @abstractmethod
    def clearing(self) -> list[Sql]:
        """The statements that make room in a schema that may hold a model."""

    @abstractmethod
    def define(self, definition: Definition) -> list[Sql]:
        """The statements that make one table or view."""

    @abstractmethod
    def publishing(self) -> list[Sql]:
        """The statements that make what users call, whatever the size of the model."""

    @abstractmethod
    def write(
        self, database: Database, old: Settings | None, tables: Tables, conclude: Conclusion
    ) -> None:
        """Put the model in the place of the old one, all or nothing."""

    @abstractmethod
    def remove(self, database: Database) -> bool:
        """Drop the model. False if its schema stays, because the user has objects there."""

    def storing(self, tables: Tables) -> list[Sql]:
        found: list[Sql] = []
        for name, rows in tables.items():
            if isinstance(rows, Amended):
                found += rows.statements
            else:
                found += self.define(Definition("TABLE", name, rows))
        return found

    def defining(self, definitions: Iterable[Definition]) -> list[Sql]:
        return [statement for definition in definitions for statement in self.define(definition)]

    def build(self, database: Database, tables: Tables, conclude: Conclusion) -> None:
        database.run(self.storing({"settings": self.settings.to_query(), **tables}))
        database.run(self.defining(weigh.derive(self.draft, self.settings)))
        database.run(self.storing(conclude(self.draft)))


def size_of(database: Database, schema: Schema) -> Size:
    return Size(**database.row(database.renderer.query("store/size", model=schema.member)))
