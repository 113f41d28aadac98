"""JSON and JSON Lines."""

import re
from collections.abc import Collection

from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import SourceError, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# The types that DuckDB makes of strings that look the part.
_GUESSED_TYPE = re.compile(r"DATE|TIME[A-Z ]*|UUID")
_NESTED_TYPE = re.compile(r"(STRUCT|MAP)\(.*|.*\[\]", re.DOTALL)


def read_json(database: DuckDB, paths: list[str], name: str) -> Sql:
    """The query that reads UTF-8 files, with each string as it was written."""
    # Keys rarer than this on average are data, and make a map. By default, optional ones would too.
    guess = syntax.call(
        "read_json", paths, union_by_name=True, sample_size=-1, field_appearance_threshold=0.01
    )
    types = {
        key: "VARCHAR" if _GUESSED_TYPE.fullmatch(guessed) else guessed
        for key, guessed in database.column_types(guess).items()
    }
    rows = syntax.call("read_json", paths, columns=syntax.call("struct_pack", **types))
    if all(map(_NESTED_TYPE.fullmatch, types.values())) and database.count(rows) == 1:
        raise SourceError(
            f"Cannot read file {quoted(name)}: it is one object that holds a whole table. Save "
            'an object per row, as pandas does with orient="records".'
        )
    for column, key in _maybe_renamed(types).items():
        if not database.count(statements.where(rows, Sql(f"{syntax.name(column)} IS NOT NULL"))):
            raise SourceError(
                f"Cannot read file {quoted(name)}: its records spell the key {quoted(key)} in "
                "both upper and lower case. Spell it one way."
            )
    columns = {key: syntax.name(key) for key in types}
    mixed = [key for key in types if types[key] == "JSON"]
    columns |= {
        key: Renderer().expression("engines/duckdb/files/mixed", value=columns[key])
        for key in mixed
    }
    return statements.select(syntax.aliased(columns), rows)


def _maybe_renamed(columns: Collection[str]) -> dict[str, str]:
    """DuckDB calls a key "Text" beside "text" `Text_1`, and finds no value under that name."""
    spelled = {column.lower(): column for column in columns}
    keys = {column: re.sub(r"_\d+$", "", column) for column in columns}
    return {column: key for column, key in keys.items() if spelled.get(key.lower(), key) != key}
