"""Finds the adapter and the store of an engine in traits.py. Each is imported when first needed."""

import os
import re
from dataclasses import replace
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from sqlnb.engines import alchemy
from sqlnb.engines.database import Database
from sqlnb.engines.secrets import MOTHERDUCK, is_url, scrubbed, without_secrets
from sqlnb.engines.store import Store
from sqlnb.engines.traits import ENGINES, Traits
from sqlnb.errors import DatabaseError, MissingExtraError, OptionError, from_extra
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen.syntax import DIALECT

if TYPE_CHECKING:
    from sqlalchemy import URL

# A connection of DuckDB's, psycopg's or SQLAlchemy's, or a SparkSession.
Connection = Any


def database_for(connection: Connection) -> Database:
    kinds = _kinds(connection)
    if kinds & {"sqlalchemy.Engine", "sqlalchemy.Connection"}:
        lent, prepare = alchemy.borrow(connection)
        return replace(database_for(lent), prepare=prepare)
    for traits in ENGINES.values():
        if traits.connection_type in kinds:
            return _adapter(traits)(connection)
    if "psycopg2.connection" in kinds:
        raise OptionError(alchemy.NEEDS_PSYCOPG.format("psycopg2"))
    raise OptionError(
        "Expected a DuckDB or psycopg connection, or a SparkSession, not "
        f"{type(connection).__name__}. Open one with sqlnb.connect()."
    )


def store_for(schema: Schema, settings: Settings) -> Store:
    kind: type[Store] = resolve_name(f"{__name__}.{schema.engine}.{ENGINES[schema.engine].store}")
    return kind(schema, settings)


def _adapter(traits: Traits) -> type[Database]:
    kind: type[Database] = resolve_name(f"{__name__}.{traits.name}.{traits.adapter}")
    return kind


def _kinds(value: object) -> set[str]:
    """The names of a value's classes. Checking them imports no driver."""
    return {f"{kind.__module__.partition('.')[0]}.{kind.__name__}" for kind in type(value).__mro__}


def engine_at(address: str) -> str:
    scheme = address.partition("://")[0].partition("+")[0] if "://" in address else None
    return next((name for name in ENGINES if scheme in ENGINES[name].url_schemes), DIALECT)


def connect(address: "str | os.PathLike[str] | URL", *, read_only: bool = False) -> Connection:
    """Open a DuckDB file, a postgresql:// URL, or an sc:// URL of Spark Connect.

    `read_only` is for a file. Unlike with `duckdb.connect`, a new one also opens in DuckDB 1.5.
    """
    address = alchemy.plain_address(address)
    traits = ENGINES[engine_at(address)]
    if not is_url(address):
        return _adapter(traits).connect(address, read_only=read_only)
    if not (traits.url_schemes or address.startswith(MOTHERDUCK)):
        schemes = (f"{scheme}://" for each in ENGINES.values() for scheme in each.url_schemes[:1])
        raise OptionError(f"The URL of a database starts with {' or '.join(schemes)}.")
    try:
        with from_extra(traits.name):
            return _adapter(traits).connect(address, read_only=read_only)
    except MissingExtraError:
        raise
    except Exception as error:
        # An error of gRPC's has its cause in the middle.
        details = re.search(r'details = "(.*)"', str(error))
        message = details[1] if details else str(error)
        cause = scrubbed(message.strip().partition("\n")[0], address)
    # Raised out here, the error keeps no link to the one that may quote the URL.
    raise DatabaseError(f"Cannot connect to {without_secrets(address)}: {cause}")
