"""The engines. Each is a package of traits, an adapter and a store; only the traits load at once."""

import atexit
import os
import re
from pkgutil import resolve_name
from typing import Any
from urllib.parse import unquote

from sqlnb.engines.database import Database
from sqlnb.engines.duckdb import adapter as duckdb
from sqlnb.engines.store import Store
from sqlnb.engines.traits import ENGINES, Traits
from sqlnb.errors import DatabaseError, MissingExtraError, OptionError, from_extra
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings

# A connection of DuckDB's or psycopg's, or a SparkSession.
Connection = Any

_URL = re.compile(r"(?P<scheme>[\w+]{2,}):/+(?:(?P<user>.*)@)?(?P<place>[\w.:,/\[\]-]*)", re.DOTALL)


def database_for(connection: Connection) -> Database:
    kinds = {
        f"{kind.__module__.partition('.')[0]}.{kind.__name__}" for kind in type(connection).__mro__
    }
    traits = next(
        (found for found in ENGINES.values() if found.connection_type in kinds), ENGINES["duckdb"]
    )
    return _adapter(traits)(connection)


def store_for(schema: Schema, settings: Settings) -> Store:
    kind: type[Store] = resolve_name(f"{__name__}.{schema.engine}.{ENGINES[schema.engine].store}")
    return kind(schema, settings)


def _adapter(traits: Traits) -> type[Database]:
    kind: type[Database] = resolve_name(f"{__name__}.{traits.name}.{traits.adapter}")
    return kind


def is_url(text: str) -> bool:
    """Whether a text is meant as an address, in which case it may hold a password."""
    return bool(_URL.match(text) or re.search(r"\b(password|token)\s*=", text, re.IGNORECASE))


def engine_at(address: str) -> str:
    scheme = address.partition("://")[0]
    return next((name for name in ENGINES if scheme in ENGINES[name].url_schemes), "duckdb")


def without_secrets(address: str) -> str:
    """A database's path, or its URL without the user, the password and the parameters."""
    if not is_url(address):
        return address
    url = _URL.match(address)
    # An @ among the parameters leaves it open where the user ends and the host begins.
    if not url or re.search("[?;]", url["user"] or ""):
        return "the database"
    return f"{url['scheme']}://{url['place']}"


def connect(address: str | os.PathLike[str], *, read_only: bool = False) -> Connection:
    """Open a DuckDB file, a postgresql:// URL, or an sc:// URL of Spark Connect.

    `read_only` is for a file. Unlike with `duckdb.connect`, a new one also opens in DuckDB 1.5.
    """
    if not is_url(address := os.fspath(address)):
        return duckdb.connect(address, read_only=read_only)
    if (engine := engine_at(address)) == "duckdb":
        raise OptionError("The URL of a database starts with postgresql:// or sc://.")
    try:
        with from_extra(engine):
            return _postgres(address) if engine == "postgres" else _spark(address)
    except MissingExtraError:
        raise
    except Exception as error:
        # An error of gRPC's has its cause in the middle.
        details = re.search(r'details = "(.*)"', str(error))
        message = details[1] if details else str(error)
        cause = _scrubbed(message.strip().partition("\n")[0], address)
    # Raised out here, the error keeps no link to the one that may quote the URL.
    raise DatabaseError(f"Cannot connect to {without_secrets(address)}: {cause}")


def _postgres(url: str) -> Connection:
    import psycopg

    try:
        return psycopg.connect(url, autocommit=True, client_encoding="UTF8")
    except psycopg.ProgrammingError:
        raise ValueError("the URL is malformed. Write special characters in it as %XX.") from None


def _spark(url: str) -> Connection:
    from pyspark.sql.connect.client import SparkConnectClient
    from pyspark.sql.connect.session import SparkSession

    # By default a server that is not there is tried for ten minutes.
    probe = SparkConnectClient(url, retry_policy={"max_retries": 2})
    try:
        probe.get_configs("spark.sql.ansi.enabled")
        probe.release_session()
    finally:
        probe.close()
    session = SparkSession.Builder().remote(url).create()
    # Left to the garbage collector, a session can keep Python from exiting.
    atexit.register(session.client.close)
    return session


def _scrubbed(message: str, url: str) -> str:
    """A driver that misreads a URL may quote any piece of its password as a host or a port."""
    password = url.partition("://")[2].rpartition("@")[0].partition(":")[2]
    secrets = " ".join([password, *re.findall(r"(?i)(?:password|token)=(.*)", url)])
    pieces = re.findall(r"[^\s@:/?&=;,#\[\]]+", f"{secrets} {unquote(secrets)}")
    for piece in sorted(pieces, key=len, reverse=True):
        message = re.sub(rf"(?<!\w){re.escape(piece)}(?!\w)", "***", message)
    return message
