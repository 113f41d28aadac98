"""Spark has no transactions, so each state of a model has tables of its own, which never change.

Views with the public names point to the current state, and each moves in a single step. The
state before it stays until the next change, for the queries that are still reading it, unless it
holds documents that were to be forgotten.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import duckdb

from sqlnb.engines.database import Database
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.spark.functions import HELPERS, LOOKUP, SparkFunctions
from sqlnb.engines.spark.tables import Builder
from sqlnb.engines.store import Amended, Change, Store, Tables
from sqlnb.engines.traits import traits_of
from sqlnb.errors import CONFLICT, DatabaseError
from sqlnb.pipeline import weigh
from sqlnb.spec.schema import (
    KEPT_TABLES,
    TABLES,
    VERSIONED,
    VIEWS,
    WEIGHT_TABLES,
    Schema,
    stored_tables,
)
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.renderer import Definition
from sqlnb.sqlgen.syntax import Native, Sql
from sqlnb.sqlgen.translation import translate

# `settings` moves last, because Python finds the current state through it.
_PUBLIC = (
    "classes",
    "term_counts",
    "likelihoods",
    "top_terms",
    "calibration",
    "trials",
    "settings",
)
_LOCK = "sqlnb_lock"


class SparkStore(Store):
    @property
    def draft(self) -> Schema:
        return self.schema.at(self.settings.model_id)

    def opening(self, *, must_be_empty: bool) -> list[Sql]:
        create = Sql(f"CREATE SCHEMA {'IF NOT EXISTS ' * (not must_be_empty)}{self.schema.sql}")
        return [dialect("spark").statement("check_escapes"), create]

    def clearing(self) -> list[Sql]:
        """A script builds the same state each time that it is run."""
        tables = (name for name in TABLES if name not in VIEWS)
        return [statements.drop("TABLE", self.draft.member(name)) for name in tables]

    def define(self, definition: Definition) -> list[Sql]:
        kind, name, query, _ = definition
        # A table takes a job to write, even if it is a single row of constants.
        if kind == "VIEW" or isinstance(query, statements.Constants):
            return [statements.create("VIEW", self.draft.member(name), query, replace=True)]
        return [statements.create_table(self.draft.member(name), query)]

    def publishing(self) -> list[Sql]:
        functions = SparkFunctions(self.draft, self.settings, label_type=self.settings.model_id)
        return [statement for group in self._publishing(functions, None) for statement in group]

    def build(self, database: Database, change: Change) -> Settings:
        def classes(schema: Schema) -> Tables:
            return {found.name: found.query for found in weigh.classes(schema, self.settings)}

        with duckdb.connect() as local:
            builder = Builder(database, DuckDB(local), self.draft, self.storing)
            builder.start(change.tables)
            for step in filter(None, (classes, change.weigh)):
                builder.derive(step)
            settings = self.concluded(database, change)
            settings = replace(settings, version=builder.version(settings))
        views = self.defining(weigh.views(self.draft, self.settings))
        database.run_together([*views, *self.storing({"settings": settings.to_query()})])
        return settings

    def write(self, database: Database, old: Settings | None, change: Change) -> None:
        before = self.schema.at(old.model_id if old else "")
        database.run([statements.create_schema(self.schema.sql)])
        try:
            self.build(database, self._whole(change, before))
            label_type = database.column_types(self.draft.member("leaves"))["label"]
            functions = SparkFunctions(self.draft, self.settings, label_type)
            is_forgetting = self._has_fewer_documents(database, change.tables, before)
            self._lock(database, before)
        except BaseException:
            with suppress(DatabaseError):
                self._drop(database, _of_state(database.members(self._home), self.draft))
            raise
        with self._unlocking(database):
            names = database.members(self._home)
            for group in self._publishing(functions, names):
                database.run_together(group)
            # No reader needs the terms of each document.
            unread = set(map(before.member_name, KEPT_TABLES))
            still_read = set() if is_forgetting else _of_state(names, before) - unread
            current = {*_of_state(names, self.draft), LOOKUP + functions.shape}
            self._drop(database, filter(_is_private, names - current - still_read))

    def remove(self, database: Database) -> bool:
        names = database.members(self._home)
        self._drop(database, ["settings"])
        self._drop(
            database, (name for name in names if _is_private(name) or name in (*_PUBLIC, _LOCK))
        )
        database.run_together(map(self._drop_function, traits_of("spark").functions))
        functions = database.rows(Native(f"SHOW USER FUNCTIONS IN {_translated(self._home.sql)}"))
        own = [row for row in functions if f".{self._home.name}." in row["function"]]
        if own or database.members(self._home):
            return False
        database.run([statements.drop("SCHEMA", self._home.sql)])
        return True

    @property
    def _home(self) -> Schema:
        return self.schema.at("")

    def _has_fewer_documents(self, database: Database, tables: Tables, before: Schema) -> bool:
        if not any(isinstance(rows, Amended) for rows in tables.values()):
            return False
        new, old = (
            database.count(state.member("kept_documents")) for state in (self.draft, before)
        )
        return new < old

    def _whole(self, change: Change, before: Schema) -> Change:
        """The same change with a query for every stored table of the new state."""
        names = stored_tables(has_ids=bool(self.settings.columns.id))
        carried = {
            name: statements.select_all(before.member(name)) for name in names if name != "settings"
        }
        weights = {name: carried.pop(name) for name in WEIGHT_TABLES}
        changed = {
            name: rows.rows if isinstance(rows, Amended) else rows
            for name, rows in change.tables.items()
        }
        return Change(carried | changed, change.weigh or (lambda _: weights), change.conclude)

    def _publishing(self, functions: SparkFunctions, existing: set[str] | None) -> list[list[Sql]]:
        """Groups of statements, in their order. `existing` is what the schema holds, if that is
        known, and then those of a group can run together."""
        lookup = LOOKUP + functions.shape
        *views, settings = (
            self._pointing(name, statements.select_all(self.draft.member(name)), existing)
            for name in _PUBLIC
        )
        pointing = self._pointing(lookup, functions.lookup(), existing)
        public = [statement for view in views for statement in view]
        # A second lookup is left by a change that stopped while it replaced the functions.
        if existing and "settings" in existing and _lookups(existing) == {lookup}:
            return [pointing + public, settings]
        inner, scored, others = functions.definitions()
        return [pointing + inner, scored, others + public, settings]

    def _pointing(self, view: str, rows: Sql, existing: set[str] | None) -> list[Sql]:
        name, query = _translated(self._home.member(view)), translate(rows, "spark", pretty=True)
        create, alter = (
            dialect("spark").statement(kind, name=name, rows=query)
            for kind in ("create_view", "alter_view")
        )
        if existing is None:
            return [create, alter]
        return [alter if view in existing else create]

    def _lock(self, database: Database, before: Schema) -> None:
        """Only one connection can create a view."""
        lock = self._home.member(_LOCK)
        try:
            database.run([statements.create("VIEW", lock, Sql("SELECT true AS is_locked"))])
        except DatabaseError as error:
            raise DatabaseError(
                f"{CONFLICT} If none is running, one was killed: DROP VIEW {self._home.name}.{_LOCK}."
            ) from error
        try:
            if database.pinned(self._home).state != before.state:
                raise DatabaseError(CONFLICT)
        except BaseException:
            database.run([statements.drop("VIEW", lock)])
            raise

    @contextmanager
    def _unlocking(self, database: Database) -> Iterator[None]:
        try:
            yield
        finally:
            database.run([statements.drop("VIEW", self._home.member(_LOCK))])

    def _drop(self, database: Database, names: Iterable[str]) -> None:
        if not (names := list(names)):
            return
        shown = database.rows(Native(f"SHOW VIEWS IN {_translated(self._home.sql)}"))
        views = {row["viewName"] for row in shown}
        shapes = (name.removeprefix(LOOKUP) for name in _lookups(set(names)))
        database.run(self._drop_function(helper + shape) for shape in shapes for helper in HELPERS)
        for kind, group in ("VIEW", views & {*names}), ("TABLE", {*names} - views):
            database.run_together(statements.drop(kind, self._home.member(name)) for name in group)

    def _drop_function(self, name: str) -> Sql:
        return Native(f"DROP FUNCTION IF EXISTS {_translated(self._home.member(name))}")


def _of_state(names: set[str], schema: Schema) -> set[str]:
    return {name for name in names if (found := VERSIONED.match(name)) and found[1] == schema.state}


def _lookups(names: set[str]) -> set[str]:
    return {name for name in names if name.startswith(LOOKUP)}


def _is_private(name: str) -> bool:
    return bool(VERSIONED.match(name)) or name.startswith(LOOKUP)


def _translated(sql: Sql) -> str:
    return translate(sql, "spark")
