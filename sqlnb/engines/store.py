"""The steps from a model's counts to all the objects of its schema, in any engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from sqlnb.engines.database import Database
from sqlnb.pipeline import version, weigh
from sqlnb.pipeline.size import Size
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Baseline, Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Definition
from sqlnb.sqlgen.syntax import Sql


@dataclass(frozen=True)
class Amended:
    """A table's new rows, and the statements that reach them from its old ones with less work."""

    rows: Sql
    statements: list[Sql]


Tables = Mapping[str, Sql | Amended]
# Tables that are worked out from the model as far as it is built. They are stored in their order.
Step = Callable[[Schema], Tables]
# The same for a model that has its weights, with what that made of held-out rows.
Conclusion = Callable[[Schema], tuple[Tables, Baseline | None]]


@dataclass(frozen=True)
class Change:
    """The stored tables that get new rows. The others stay as they are, the weights included."""

    tables: Tables
    # This finds the new classes and vocabulary, and gives the weights.
    weigh: Step | None = None
    conclude: Conclusion | None = None


@dataclass(frozen=True)
class Store(ABC):
    """Only the methods that take a database need one. The others also make standalone scripts."""

    schema: Schema
    settings: Settings

    @property
    def draft(self) -> Schema:
        """Where the model is built."""
        return self.schema

    def opening(self, *, must_be_empty: bool) -> list[Sql]:
        """The statements of a script that make the schema."""
        schema = self.schema.sql
        return [
            Sql(f"CREATE SCHEMA {schema}") if must_be_empty else statements.create_schema(schema)
        ]

    def in_script(self, statement: str) -> str:
        """A statement with what parts it from its neighbours."""
        return f"{statement};"

    def whole_script(self, statements: str) -> str:
        """A script, made all or nothing if the engine can do so within a caller's transaction."""
        return statements

    @abstractmethod
    def clearing(self) -> list[Sql]:
        """The statements that drop what an earlier model left in the schema."""

    @abstractmethod
    def define(self, definition: Definition) -> list[Sql]:
        """The statements that make one table or view."""

    @abstractmethod
    def publishing(self) -> list[Sql]:
        """The statements that make what users call, whatever the size of the model."""

    @abstractmethod
    def write(self, database: Database, old: Settings | None, change: Change) -> None:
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

    def build(self, database: Database, change: Change) -> Settings:
        """Gives the settings as they are stored, with what only the finished model tells."""
        database.run(self.storing(change.tables))
        database.run(self.defining(weigh.classes(self.draft, self.settings)))
        if change.weigh:
            database.run(self.storing(change.weigh(self.draft)))
        settings = self.concluded(database, change)
        settings = replace(settings, version=version_of(database, self.draft, settings))
        database.run(self.storing({"settings": settings.to_query()}))
        database.run(self.defining(weigh.views(self.draft, settings)))
        return settings

    def concluded(self, database: Database, change: Change) -> Settings:
        """Store what follows from the weights, and give the settings with their new baseline."""
        if not change.conclude:
            return self.settings
        tables, baseline = change.conclude(self.draft)
        database.run(self.storing(tables))
        return replace(self.settings, baseline=baseline)


def version_of(database: Database, schema: Schema, settings: Settings) -> str:
    """A model that is being changed has none yet, and one of format 1 has stored none."""
    return settings.version or str(database.value(version.query(schema, settings)))


def size_of(database: Database, schema: Schema) -> Size:
    return Size(**database.row(database.renderer.given(model=schema.member).query("store/size")))
