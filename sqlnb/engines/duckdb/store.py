"""In DuckDB a transaction covers tables and macros alike, so a model is rebuilt in place."""

from sqlnb.engines.database import Database
from sqlnb.engines.duckdb.macros import Macros
from sqlnb.engines.store import Conclusion, Store, Tables, size_of
from sqlnb.pipeline.context import renderer_for
from sqlnb.pipeline.score import Size
from sqlnb.spec.schema import (
    DERIVED_TABLES,
    KEPT_TABLES,
    SCALAR_MACROS,
    TABLE_MACROS,
    VACATED,
    VIEWS,
    stored_tables,
)
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Definition, Renderer
from sqlnb.sqlgen.syntax import Sql


class DuckDBStore(Store):
    def clearing(self) -> list[Sql]:
        return [*self._drop("VIEW", *VIEWS), *self._drop("TABLE", *DERIVED_TABLES)]

    def define(self, definition: Definition) -> list[Sql]:
        kind, name, query, _ = definition
        return [statements.create(kind, self.schema.member(name), query, replace=True)]

    def publishing(self, size: Size | None = None) -> list[Sql]:
        """A model that is known to be small enough gets dense weights."""
        size = size or Size.unknown()
        renderer = renderer_for(self.schema, self.settings)
        return [
            *self.defining(renderer.definitions("fast/arrays")),
            *(self._dense_weights(renderer, size) if size.fits_dense else []),
            *Macros(self.schema, self.settings, size).definitions(),
        ]

    def _dense_weights(self, renderer: Renderer, size: Size) -> list[Sql]:
        (weights,) = renderer.definitions("fast/dense_weights", **size.columns())
        if not size.is_indexed:
            return self.define(weights)
        # In a file DuckDB would choose run lengths and a dictionary, where one row is slow to fetch.
        numbers = dict.fromkeys(["idf", *size.column_names], "DOUBLE USING COMPRESSION alp")
        types = {"term": "VARCHAR USING COMPRESSION uncompressed", **numbers}
        table = self.schema.member(weights.name)
        return [
            statements.create_empty_table(table, types),
            statements.insert(table, types, weights.query),
            *renderer.script("engines/duckdb/index"),
        ]

    def write(
        self, database: Database, old: Settings | None, tables: Tables, conclude: Conclusion
    ) -> None:
        with database.indivisible():
            database.run([statements.create_schema(self.schema.sql), *self.clearing()])
            if old and old.columns.id and not self.settings.columns.id:
                database.run(self._drop("TABLE", *KEPT_TABLES))
            self.build(database, tables, conclude)
            database.run(self.publishing(size_of(database, self.schema)))

    def remove(self, database: Database) -> bool:
        stored = stored_tables(has_ids=bool(self.settings.columns.id))
        with database.indivisible():
            database.run(self._drop("MACRO", *SCALAR_MACROS, VACATED))
            database.run([*self._drop("MACRO TABLE", *TABLE_MACROS), *self.clearing()])
            database.run(self._drop("TABLE", *stored))
            if database.value(
                database.renderer.query(
                    "engines/duckdb/catalog/is_empty",
                    catalog=self.schema.catalog,
                    name=self.schema.name,
                )
            ):
                database.run([statements.drop("SCHEMA", self.schema.sql)])
                return True
            mark = self.schema.member(VACATED)
            database.run([statements.create_macro(mark, [], Sql("true"), is_table=False)])
            return False

    def _drop(self, kind: str, *names: str) -> list[Sql]:
        return [statements.drop(kind, self.schema.member(name)) for name in names]
