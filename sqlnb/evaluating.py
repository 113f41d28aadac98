"""How good a model is on labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlnb import syntax
from sqlnb.batches import note_skipped
from sqlnb.database import Database, Result
from sqlnb.errors import SourceError
from sqlnb.predicting import call_macro
from sqlnb.rendering import Each, Renderer
from sqlnb.schema import Schema
from sqlnb.sources import Source, text_of
from sqlnb.syntax import Sql

_TABLES = ("per_class", "confusion", "levels")


@dataclass(frozen=True)
class Evaluation:
    """The figures of one pass over labelled rows. Its tables do not change with the model."""

    accuracy: float
    macro_f1: float
    log_loss: float
    documents: int
    skipped: int
    per_class: Result = field(repr=False)
    confusion: Result = field(repr=False)
    levels: Result = field(repr=False)


def evaluate(
    source: Source, schema: Schema, text: Sequence[str], label: Sequence[str]
) -> Evaluation:
    *upper, last = map(syntax.name, label)
    parents = [syntax.cast(level, "VARCHAR") for level in upper] or None
    query = call_macro(
        source, schema, "evaluate", text_of(text), last, parent_columns=parents, details=True
    )
    return _read(source.database, query, source.description)


def _read(database: Database, evaluation: Sql, description: str) -> Evaluation:
    renderer = Renderer()
    each_table = Each([{"table": syntax.name(table)} for table in _TABLES], alias="table")
    found = database.row(
        renderer.query(
            "calls/evaluate", evaluation=evaluation, tables=_TABLES, each_table=each_table
        )
    )
    if not found["documents"]:
        raise SourceError(f"There is no row with both a label and a text in {description}.")
    note_skipped(found["skipped"], found["documents"])
    for table in _TABLES:
        packed = syntax.cast(found[table]["rows"], found[table]["type"])
        found[table] = database.result(renderer.query("duckdb/unpack", packed=packed))
    return Evaluation(**found)
