"""JSON and JSON Lines."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from sqlnb.data.readers.tables import matches
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import DatabaseError, SourceError, listing, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# The types that DuckDB makes of strings that look the part.
_GUESSED = "DATE|TIME[A-Z_ ]*|UUID"
# A whole number that a DOUBLE may round.
_LONG_NUMBER = r"(^|[^.\d])\d{16,}($|[^.\d])"
# Keys rarer than this on average are data, and make a map. By default, optional ones would too,
# and so would more than 200.
_INFERENCE = {"sample_size": -1, "field_appearance_threshold": 0.01, "map_inference_threshold": -1}


def read_json(
    database: DuckDB,
    paths: list[str],
    name: str,
    wanted: Sequence[str],
    partitioning: Callable[[Iterable[str]], dict[str, bool]],
) -> tuple[Sql, set[str]]:
    """The query that reads UTF-8 files as they were written, and the columns that mix in lists."""

    def read(types: dict[str, str]) -> Sql:
        columns = syntax.call("struct_pack", **types)
        return syntax.call("read_json", paths, columns=columns, **partitioning(types))

    def has(rows: Sql, column: str, pattern: str) -> bool:
        text = syntax.cast(syntax.name(column), "VARCHAR")
        return (
            database.count(statements.where(rows, syntax.call("regexp_matches", text, pattern))) > 0
        )

    guess = syntax.call(
        "read_json", paths, union_by_name=True, hive_partitioning=False, **_INFERENCE
    )
    types = {key: _as_text(_GUESSED, to) for key, to in database.column_types(guess).items()}
    texts = {key: _as_text("DOUBLE", to) for key, to in types.items() if "DOUBLE" in to}
    types |= {key: to for key, to in texts.items() if has(read({key: to}), key, _LONG_NUMBER)}
    rows, spelled = read(types), {key.lower(): key for key in types}
    for column in types:
        # DuckDB calls a key "Text" beside "text" `Text_1`, and finds no value under that name.
        key = re.sub(r"_\d+$", "", column)
        if spelled.get(key.lower(), key) != key and not has(rows, column, ""):
            raise SourceError(
                f"Cannot read file {quoted(name)}: its records spell the key {quoted(key)} in "
                "both upper and lower case. Spell it one way."
            )
    rows = _records(database, rows, name, wanted)
    for path in dict.fromkeys(path for path in wanted if "." in path.strip(".")):
        nested = syntax.aliased({path: syntax.name(*filter(None, path.split(".")))})
        extended = statements.select(syntax.series([syntax.STAR, nested]), rows)
        with suppress(DatabaseError):
            if not matches(types, [path]) and database.column_types(extended):
                rows = extended
    types = database.column_types(rows)
    mixed = [key for key in types if types[key] == "JSON"]
    columns = {key: syntax.name(key) for key in types}
    columns |= {
        k: Renderer().expression("engines/duckdb/files/mixed", value=columns[k]) for k in mixed
    }
    lists = {key for key in mixed if matches([key], wanted) and has(rows, key, r"^\[")}
    return statements.select(syntax.aliased(columns), rows), lists


def _records(database: DuckDB, rows: Sql, name: str, wanted: Sequence[str]) -> Sql:
    """The rows, or the list of objects in them that has more of the wanted keys, as an API sends."""
    types, heads = database.column_types(rows), [path.partition(".")[0] for path in wanted]
    lists = {
        key: Sql(f"(SELECT item.* FROM (SELECT unnest({syntax.name(key)}) AS item FROM {rows}))")
        for key, to in types.items()
        if re.fullmatch(r"(?s)STRUCT\(.*\)\[\]", to)
    }
    fits = {key: matches(database.column_types(items), heads) for key, items in lists.items()}
    best = [key for key, fit in fits.items() if fit == max(fits.values()) > matches(types, heads)]
    if len(best) == 1:
        return lists[best[0]]
    is_table = all(to.endswith((")", "]")) for to in types.values()) and heads == list(wanted)
    if best or (is_table and database.count(rows) == 1):
        raise SourceError(
            f"Cannot read file {quoted(name)}: its rows are spread over {listing(best or types)}. "
            'Save an object per row, as pandas does with orient="records".'
        )
    return rows


def _as_text(names: str, type_name: str) -> str:
    """A type with VARCHAR in the place of these, at any depth."""
    pattern = rf'("[^"]*")|\b(?:{names})(?=[,)\[]|$)'
    return re.sub(pattern, lambda found: found[1] or "VARCHAR", type_name)
