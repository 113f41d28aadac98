"""How each engine keeps a model, and exchanges it for another without a reader seeing half."""

from pkgutil import resolve_name

from sqlnb.schema import Schema
from sqlnb.settings import Settings
from sqlnb.stores.store import Store

# By name, so that only the engine in use is imported.
_STORES = {"duckdb": "DuckDBStore", "postgres": "PostgresStore", "spark": "SparkStore"}


def store_for(schema: Schema, settings: Settings) -> Store:
    kind: type[Store] = resolve_name(f"{__name__}.{schema.engine}:{_STORES[schema.engine]}")
    return kind(schema, settings)
