"""How each engine keeps a model, and exchanges it for another without a reader seeing half."""

from sqlnb.schema import Schema
from sqlnb.settings import Settings
from sqlnb.stores.duckdb import DuckDBStore
from sqlnb.stores.postgres import PostgresStore
from sqlnb.stores.spark import SparkStore
from sqlnb.stores.store import Store

_STORES: dict[str, type[Store]] = {
    "duckdb": DuckDBStore,
    "postgres": PostgresStore,
    "spark": SparkStore,
}


def store_for(schema: Schema, settings: Settings) -> Store:
    return _STORES[schema.engine](schema, settings)
