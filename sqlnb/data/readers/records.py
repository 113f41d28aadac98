"""JSON and JSON Lines."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sqlnb.data.readers.raw import Raw, folded
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.errors import DatabaseError, listing, quoted
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# The types that DuckDB makes of strings that look the part.
_GUESSED = "DATE|TIME[A-Z_ ]*|UUID"
# Keys rarer than this on average are data, and make a map. By default, optional ones would too,
# and so would more than 200.
_INFERENCE = {"sample_size": -1, "field_appearance_threshold": 0.01, "map_inference_threshold": -1}


def read_json(database: DuckDB, read: Callable[..., Sql], raw: Raw) -> tuple[Sql, set[str]]:
    """The rows as they were written, and the wanted keys that mix lists with other values."""
    guessed = database.column_types(read(union_by_name=True, **_INFERENCE))
    types = {key: _as_text(_GUESSED, to) for key, to in guessed.items()}
    if texts := {key: _as_text("DOUBLE", to) for key, to in types.items() if "DOUBLE" in to}:
        query = Renderer().query(
            "engines/duckdb/files/long_numbers",
            file=read(columns=syntax.call("struct_pack", **texts)),
            keys=list(texts),
            texts=[syntax.cast(syntax.name(key), "VARCHAR") for key in texts],
        )
        types |= {key: texts[key] for key in database.value(query) or ()}
    rows, spelled = read(columns=syntax.call("struct_pack", **types)), {k.lower(): k for k in types}
    for column in types:
        # DuckDB calls a key "Text" beside "text" `Text_1`, and finds no value under that name.
        key = re.sub(r"_\d+$", "", column)
        filled = statements.where(rows, Sql(f"{syntax.name(column)} IS NOT NULL"))
        if spelled.get(key.lower(), key) != key and not database.count(filled):
            raise raw.fault(f"its records spell the key {quoted(key)} in two cases. Use one.")
    rows = _records(database, rows, raw)
    types = database.column_types(rows)
    columns, own = {key: syntax.name(key) for key in types}, set(map(folded, types))
    for path in [p for p in raw.wanted if all(p.partition(".")) and folded(p) not in own]:
        with suppress(DatabaseError):
            nested = {path: syntax.name(*filter(None, path.split(".")))}
            types |= database.column_types(statements.select(syntax.aliased(nested), rows))
            columns |= nested
    with_lists = set()
    for key in (key for key in types if types[key] == "JSON"):
        lists = statements.where(rows, Sql(f"json_type({columns[key]}) = 'ARRAY'"))
        if raw.matches([key]) and database.count(lists):
            with_lists.add(key)
        # Python's json module writes a missing value as a bare NaN.
        columns[key] = Sql(f"json_extract_string(nullif({columns[key]}::VARCHAR, 'NaN'), '$')")
    return statements.select(syntax.aliased(columns), rows), with_lists


def _records(database: DuckDB, rows: Sql, raw: Raw) -> Sql:
    """The rows, or the list of objects in them that has more of the wanted keys, as an API sends."""
    types = database.column_types(rows)
    outer = replace(raw, wanted=[path.partition(".")[0] for path in raw.wanted])
    lists = {
        key: Sql(f"(SELECT item.* FROM (SELECT unnest({syntax.name(key)}) AS item FROM {rows}))")
        for key, to in types.items()
        if re.fullmatch(r"(?s)STRUCT\(.*\)\[\]", to)
    }
    fits = {key: outer.matches(database.column_types(items)) for key, items in lists.items()}
    best = [key for key, fit in fits.items() if fit == max(fits.values()) > outer.matches(types)]
    if len(best) == 1:
        raw.note(f"its rows are the objects in the list {quoted(best[0])}.")
        return lists[best[0]]
    is_table = all(to.endswith((")", "]")) for to in types.values()) and outer == raw
    if best or (is_table and database.count(rows) == 1):
        raise raw.fault(
            f"its rows are spread over {listing(best or types)}. Save an object per row, as pandas "
            'does with orient="records".'
        )
    return rows


def _as_text(names: str, type_name: str) -> str:
    """A type with VARCHAR in the place of these, at any depth."""
    pattern = rf'("[^"]*")|\b(?:{names})(?=[,)\[]|$)'
    return re.sub(pattern, lambda found: found[1] or "VARCHAR", type_name)
