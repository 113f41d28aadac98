"""DuckDB relations that wait for their connection, where plain ones fail if it is busy."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from duckdb import DuckDBPyRelation

from sqlnb.engines.sharing import lock_of, methods_through

_READERS = ("__arrow_c_stream__", "__getattr__", "__getitem__", "__len__", "__repr__", "__str__")
_connections: WeakKeyDictionary[DuckDBPyRelation, object] = WeakKeyDictionary()


def shared(relation: DuckDBPyRelation, connection: object) -> DuckDBPyRelation:
    """The same object, so that SQL can still name it. DuckDB 1.5 does not let its class change."""
    with suppress(TypeError):
        relation.__class__ = _shared_class()
        _connections[relation] = connection
    return relation


@cache
def _shared_class() -> type[DuckDBPyRelation]:
    methods = methods_through(_in_turn, DuckDBPyRelation)
    public = {name: methods[name] for name in methods if name[0] != "_" or name in _READERS}
    return type("DuckDBPyRelation", (DuckDBPyRelation,), {"__slots__": (), **public})


def _in_turn(method: Callable[..., Any], relation: Any, /, *given: Any, **named: Any) -> Any:
    connection = _connections.get(relation, relation)
    with lock_of(connection):
        found = method(relation, *given, **named)
    return shared(found, connection) if isinstance(found, DuckDBPyRelation) else found
