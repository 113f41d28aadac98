"""The settings of a model as rows of its one table. docs/table.md describes that stored format."""

from collections.abc import Iterator, Mapping

from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql


def setting_rows(settings: Mapping[str, object]) -> Sql:
    """(name, text, value) rows. A list has one per item, and what is None has none."""
    rows = ", ".join(f"({syntax.series(row)})" for item in settings.items() for row in _rows(*item))
    columns = "name, CAST(text AS VARCHAR) AS text, CAST(value AS DOUBLE) AS value"
    return Sql(f"(SELECT {columns} FROM (VALUES {rows}) AS listed(name, text, value))")


class Number(Sql):
    """SQL for a setting that goes in the column `value`."""

    __slots__ = ()


def _rows(name: str, setting: object, position: int | None = None) -> Iterator[list[object]]:
    match setting:
        case tuple() | list():
            for position, item in enumerate(setting, start=1):
                yield from _rows(name, item, position)
        case bool():
            yield [name, None, int(setting)]
        case int() | float() | Number():
            yield [name, None, setting]
        case str():
            yield [name, setting, position]
