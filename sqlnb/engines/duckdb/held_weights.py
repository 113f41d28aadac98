"""Finds the dense weights of a few terms: in memory, or through the index of a large model."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.pipeline.size import Size
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# For each of some terms that the model knows, its IDF and then its weights.
Found = dict[str, list[float]]
Finder = Callable[[Collection[str]], Found]


def finder(database: DuckDB, renderer: Renderer, size: Size) -> Finder:
    if not size.is_held:
        query = renderer.query("engine/row/indexed", terms=syntax.cast(Sql("$1"), "VARCHAR[]"))
        return partial(_fetched, database, query)
    import numpy as np

    table = database.result(renderer.query("engine/row/indexed", terms=None))
    terms, *columns = database.stoppable(table.fetchnumpy).values()
    return partial(_held, {term: row for row, term in enumerate(terms)}, np.column_stack(columns))


def _held(positions: dict[str, int], numbers: Any, terms: Collection[str]) -> Found:
    return {term: numbers[positions[term]].tolist() for term in terms if term in positions}


def _fetched(database: DuckDB, query: Sql, terms: Collection[str]) -> Found:
    rows = (row.values() for row in database.look_up(query, [list(terms)]))
    # A session's collation may find more terms than these.
    return {term: numbers for term, *numbers in rows if term in terms}
