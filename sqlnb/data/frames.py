"""Data frames and relations, such that DuckDB reads each of their values as it is."""

from collections.abc import Iterator
from typing import Any

import duckdb

from sqlnb.engines.database import PYTHON_OBJECT
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

_AS_TEXT = "CAST(COLUMNS(*) AS VARCHAR)"


def library_of(source: object) -> str:
    return type(source).__module__.partition(".")[0]


def is_frame(source: object) -> bool:
    # A stream of batches has no `columns`. A check of its rows would leave none to work on.
    is_known = hasattr(source, "__arrow_c_stream__") or library_of(source) in ("pandas", "polars")
    return hasattr(type(source), "columns") and is_known


def read_frame(local: DuckDB, frame: Any) -> tuple[DuckDB, Sql]:
    if not any(kind.__module__.partition(".")[0] == "pandas" for kind in type(frame).__mro__):
        return local.reading(frame), PYTHON_OBJECT
    frame, types = frame.copy(deep=False), {}
    for place, texts, type_name in _misread_columns(frame):
        frame.isetitem(place, texts.array)
        if type_name:
            types[place] = type_name
    return _cast(local.reading(frame), types)


def read_relation(local: DuckDB, relation: Any) -> tuple[DuckDB, Sql]:
    """A relation of another connection. It travels as text, since pandas would round a DECIMAL."""
    with local.errors():
        texts = relation.project(_AS_TEXT).df()
    return _cast(local.reading(texts), dict(enumerate(map(str, relation.types))))


def _cast(reader: DuckDB, types: dict[int, str]) -> tuple[DuckDB, Sql]:
    if not types:
        return reader, PYTHON_OBJECT
    columns = {
        name: syntax.cast(syntax.name(name), types[place]) if place in types else syntax.name(name)
        for place, name in enumerate(reader.column_types(PYTHON_OBJECT))
    }
    return reader, statements.select(syntax.aliased(columns), PYTHON_OBJECT)


def _misread_columns(frame: Any) -> Iterator[tuple[int, Any, str | None]]:
    """The place, the values as text and the type of each pandas column that needs help.

    DuckDB types Python objects by a sample, to which it rounds the rest. It has no type for a Period.
    """
    columns = enumerate(column.reset_index(drop=True) for _, column in frame.items())
    odd = {place: column for place, column in columns if not _is_plain(column)}
    if not odd:
        return
    with (
        duckdb.connect() as sampler,
        duckdb.connect(config={"pandas_analyze_sample": 2**62}) as full,
    ):
        for place, column in odd.items():
            try:
                if (lists := _as_lists(column)) is not None:
                    yield place, lists, None
                    continue
                values = column.to_frame("value")
                relation = full.from_df(values)
                (to,) = relation.types
                # Values that share no type, such as True and 2, fail only once they are read.
                relation.aggregate("count(value)").fetchall()
                if to.id == "double" and any(float(v) != v for v in column.dropna()):
                    yield place, _as_text(column), "VARCHAR"
                elif relation.types != sampler.from_df(values).types:
                    yield place, relation.project(_AS_TEXT).df()["value"], str(to)
            except (duckdb.Error, RuntimeError):
                yield place, _as_text(column), "VARCHAR"


def _is_plain(column: Any) -> bool:
    import pandas as pd

    is_native = column.dtype.kind in "biufmM" or pd.api.types.infer_dtype(column) == "string"
    return is_native and not isinstance(column.dtype, pd.SparseDtype)


def _as_lists(column: Any) -> Any:
    """A column of sets or arrays of text as one of lists, which DuckDB would read as text. Else None."""
    import pandas as pd
    import pyarrow as pa

    def listed(cell: Any) -> list[Any]:
        return sorted(cell, key=str) if isinstance(cell, set | frozenset) else list(cell)

    cells = column.dropna()
    if not len(cells) or any(
        not pd.api.types.is_list_like(c) or isinstance(c, dict) for c in cells
    ):
        return None
    lists = column.map(listed, na_action="ignore")
    if not all(isinstance(item, str) for items in lists.dropna() for item in items):
        return None
    return pd.Series(
        pd.arrays.ArrowExtensionArray(pa.array(lists, pa.list_(pa.string()), from_pandas=True))
    )


def _as_text(column: Any) -> Any:
    return column.astype(object).map(str, na_action="ignore").astype("string")
