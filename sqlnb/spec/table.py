"""A model as one table, and its settings as rows there. docs/table.md describes that stored format."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql

# The table's columns, but for `label`, which has the type of the model's labels.
TYPES = {
    **dict.fromkeys(["kind", "name", "term", "text"], "VARCHAR"),
    **dict.fromkeys(["class", "parent"], "INTEGER"),
    **dict.fromkeys(["value", "occurrences"], "DOUBLE"),
    "documents": "BIGINT",
}
_NUMBERS: dict[str, Callable[[float], object]] = {"BOOLEAN": bool, "INTEGER": int, "BIGINT": int}


class Number(Sql):
    """SQL for a setting that goes in the column `value`."""

    __slots__ = ()


def setting_rows(settings: Mapping[str, object]) -> Sql:
    """(name, text, value) rows. A list has one per item, and what is None has none."""
    rows = ", ".join(f"({syntax.series(row)})" for item in settings.items() for row in _rows(*item))
    columns = "name, CAST(text AS VARCHAR) AS text, CAST(value AS DOUBLE) AS value"
    return Sql(f"(SELECT {columns} FROM (VALUES {rows}) AS listed(name, text, value))")


def read_settings(rows: Iterable[Mapping[str, Any]], types: Mapping[str, str]) -> dict[str, Any]:
    """The settings in such rows, as a table with these SQL types would hold them."""
    items = defaultdict(list)
    for row in sorted(rows, key=lambda row: row["value"] or 0):
        convert = _NUMBERS.get(types.get(row["name"], "").removesuffix("[]"), float)
        items[row["name"]].append(convert(row["value"]) if row["text"] is None else row["text"])
    return {n: found if types.get(n, "").endswith("[]") else found[0] for n, found in items.items()}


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
