"""Finds the dense weights of some terms: in memory, or through the index of a large model."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.pipeline.size import Size
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# Those of some terms that the model knows, and a matrix with a row for each: its IDF, then its weights.
Found = tuple[list[str], Any]
Finder = Callable[[Collection[str]], Found]


def finder(database: DuckDB, renderer: Renderer, size: Size) -> Finder:
    if not size.is_held:
        query = renderer.query("engine/row/indexed", terms=syntax.cast(Sql("$1"), "VARCHAR[]"))
        return partial(_fetched, database, query, size)
    import numpy as np

    table = database.result(renderer.query("engine/row/indexed", terms=None))
    terms, *columns = database.stoppable(table.fetchnumpy).values()
    return partial(_held, {term: row for row, term in enumerate(terms)}, np.column_stack(columns))


def _held(positions: dict[str, int], numbers: Any, terms: Collection[str]) -> Found:
    known = [term for term in terms if term in positions]
    return known, numbers[[positions[term] for term in known]]


def _fetched(database: DuckDB, query: Sql, size: Size, terms: Collection[str]) -> Found:
    import numpy as np

    rows = (row.values() for row in database.look_up(query, [list(terms)]))
    # A session's collation may find more terms than these.
    found = {term: numbers for term, *numbers in rows if term in terms}
    return list(found), np.reshape(list(found.values()), (-1, 1 + size.nodes))
