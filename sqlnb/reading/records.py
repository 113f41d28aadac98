"""JSON and JSON Lines."""

import re
from collections.abc import Collection

from sqlnb import statements, syntax
from sqlnb.engines.duckdb import DuckDB
from sqlnb.errors import SourceError, quoted
from sqlnb.syntax import Sql

# The types that DuckDB makes of strings that look the part, and of a mix of values.
_GUESSED_TYPE = re.compile(r"DATE|TIME[A-Z ]*|UUID|JSON")


def read_json(database: DuckDB, paths: list[str], name: str) -> Sql:
    """The call that reads UTF-8 files, with each string as it was written."""
    guess = syntax.call("read_json", paths, union_by_name=True, sample_size=-1)
    types = {
        key: "VARCHAR" if _GUESSED_TYPE.fullmatch(guessed) else guessed
        for key, guessed in database.column_types(guess).items()
    }
    rows = syntax.call("read_json", paths, columns=syntax.call("struct_pack", **types))
    for column, key in _maybe_renamed(types).items():
        if not database.count(statements.where(rows, Sql(f"{syntax.name(column)} IS NOT NULL"))):
            raise SourceError(
                f"Cannot read file {quoted(name)}: its records spell the key {quoted(key)} in "
                "both upper and lower case. Spell it one way."
            )
    return rows


def _maybe_renamed(columns: Collection[str]) -> dict[str, str]:
    """DuckDB calls a key "Text" beside "text" `Text_1`, and finds no value under that name."""
    spelled = {column.lower(): column for column in columns}
    keys = {column: re.sub(r"_\d+$", "", column) for column in columns}
    return {column: key for column, key in keys.items() if spelled.get(key.lower(), key) != key}
