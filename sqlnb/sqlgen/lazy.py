"""Modules that are imported only when they are used, so that a short command starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["LazyModule", "exp", "sqlglot"]


class LazyModule:
    """Stands for a module. Unlike importlib's LazyLoader in Python 3.11, threads can share it."""

    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self.__name), attribute)


if TYPE_CHECKING:
    import sqlglot
    from sqlglot import exp
else:
    sqlglot, exp = LazyModule("sqlglot"), LazyModule("sqlglot.expressions")
