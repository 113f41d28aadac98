"""In DuckDB a transaction covers tables and macros alike, so a model is rebuilt in place."""

from sqlnb.engines.database import Database
from sqlnb.engines.duckdb.macros import Macros
from sqlnb.engines.store import Change, Store, size_of
from sqlnb.pipeline import renderer_for
from sqlnb.pipeline.size import Size
from sqlnb.spec.schema import (
    DERIVED_TABLES,
    KEPT_TABLES,
    OLD_VIEW,
    SCALAR_MACROS,
    SHARED_MACROS,
    TABLE_MACROS,
    VACATED,
    VIEWS,
    stored_tables,
)
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Definition, Renderer
from sqlnb.sqlgen.syntax import Sql


class DuckDBStore(Store):
    def in_script(self, statement: str) -> str:
        return f"; {statement}"

    def whole_script(self, statements: str) -> str:
        why = (
            "-- The semicolons come first, so that DuckDB's client takes it as one batch and stops at an\n"
            "-- error. At a line that ends in one, it would go on and break the model that is there."
        )
        return f"{why}\n\n{statements};"

    def clearing(self) -> list[Sql]:
        """Every other object is replaced."""
        return [
            *self._drop("VIEW", OLD_VIEW),
            *self._drop("TABLE", "dense_weights"),
            *self._drop("MACRO TABLE", *SHARED_MACROS.values()),
        ]

    def define(self, definition: Definition) -> list[Sql]:
        kind, name, query, _ = definition
        return [statements.create(kind, self.schema.member(name), query, replace=True)]

    def publishing(self, size: Size | None = None) -> list[Sql]:
        """A model that is known to be small enough gets dense weights. A script's has no size."""
        settings, model_id = self.schema.member("settings"), syntax.value(self.settings.model_id)
        renderer = renderer_for(self.schema, self.settings, size)
        return [
            *self.defining(renderer.definitions("weigh/fast/arrays")),
            *(self._dense_weights(renderer, size) if size and size.fits_dense else []),
            # engines/duckdb/check_model.sql looks for this.
            *([] if size else [Sql(f"COMMENT ON TABLE {settings} IS {model_id}")]),
            *Macros(self.schema, self.settings, size).definitions(),
        ]

    def _dense_weights(self, renderer: Renderer, size: Size) -> list[Sql]:
        (weights,) = renderer.definitions("weigh/fast/dense_weights")
        if not size.is_indexed:
            return self.define(weights)
        # In a file DuckDB would choose run lengths and a dictionary, where one row is slow to fetch.
        numbers = dict.fromkeys(["idf", *size.column_names], "DOUBLE USING COMPRESSION alp")
        types = {"term": "VARCHAR USING COMPRESSION uncompressed", **numbers}
        table = self.schema.member(weights.name)
        return [
            statements.create_empty_table(table, types),
            statements.insert(table, types, weights.query),
            Sql(f"CREATE INDEX dense_weights_by_term ON {table} (term)"),
        ]

    def write(self, database: Database, old: Settings | None, change: Change) -> None:
        with database.indivisible():
            database.run([statements.create_schema(self.schema.sql), *self.clearing()])
            if old and old.columns.id and not self.settings.columns.id:
                database.run(self._drop("TABLE", *KEPT_TABLES))
            built = DuckDBStore(self.schema, self.build(database, change))
            database.run(built.publishing(size_of(database, self.schema)))

    def remove(self, database: Database) -> bool:
        stored = stored_tables(has_ids=bool(self.settings.columns.id))
        with database.indivisible():
            database.run(self._drop("MACRO", *SCALAR_MACROS, VACATED))
            database.run([*self._drop("MACRO TABLE", *TABLE_MACROS), *self.clearing()])
            database.run(
                [*self._drop("VIEW", *VIEWS), *self._drop("TABLE", *stored, *DERIVED_TABLES)]
            )
            if not database.members(self.schema):
                database.run([statements.drop("SCHEMA", self.schema.sql)])
                return True
            mark = self.schema.member(VACATED)
            database.run([statements.create_macro(mark, [], Sql("true"), is_table=False)])
            return False

    def _drop(self, kind: str, *names: str) -> list[Sql]:
        return [statements.drop(kind, self.schema.member(name)) for name in names]
