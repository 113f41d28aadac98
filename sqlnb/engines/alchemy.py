"""The psycopg connection behind a SQLAlchemy engine, connection or URL."""

import os
import re
import weakref
from collections.abc import Callable
from typing import Any

from sqlnb.errors import DatabaseError, OptionError

NEEDS_PSYCOPG = (
    "sqlnb reaches PostgreSQL through psycopg 3, not {}. Install psycopg, and pass a URL that "
    "starts with postgresql+psycopg:// to sqlnb.connect() or to SQLAlchemy."
)


def plain_address(address: Any) -> str:
    """A path or a URL as text, without the name of a driver that SQLAlchemy puts in the scheme."""
    is_object = hasattr(address, "render_as_string")
    text: str = address.render_as_string(hide_password=False) if is_object else os.fspath(address)
    if not (found := re.match(r"(postgres(?:ql)?)\+(\w+)(?=://)", text)):
        return text
    if found[2] != "psycopg":
        raise OptionError(NEEDS_PSYCOPG.format(found[2]))
    return found[1] + text[found.end() :]


def borrow(owner: Any) -> tuple[Any, Callable[[], object]]:
    """The connection, and what to call before each use of it and to keep for as long as it."""
    from sqlalchemy import Engine
    from sqlalchemy.exc import SQLAlchemyError

    if owner.dialect.driver != "psycopg":
        raise OptionError(NEEDS_PSYCOPG.format(owner.dialect.driver))
    try:
        pooled = owner.raw_connection() if isinstance(owner, Engine) else owner.connection
    except (SQLAlchemyError, owner.dialect.loaded_dbapi.Error) as error:
        raise DatabaseError(f"SQLAlchemy cannot connect: {error}".partition("\n")[0]) from None
    connection: Any = pooled.driver_connection
    if isinstance(owner, Engine):
        # A model may be kept for good, and a few would use up the pool.
        pooled.detach()
        weakref.finalize(pooled, connection.close)
        return connection, lambda: pooled

    def join_transaction() -> None:
        if owner.closed:
            raise DatabaseError(
                "The SQLAlchemy connection is closed. Load the model on an open one."
            )
        # psycopg begins a transaction only at its first statement.
        if owner.in_transaction() and connection.info.transaction_status.name == "IDLE":
            owner.exec_driver_sql("SELECT 1")

    return connection, join_transaction
