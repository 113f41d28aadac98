"""How good a model is on labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlnb import statements, syntax
from sqlnb.batches import note_skipped
from sqlnb.conversion import label_types, read_as
from sqlnb.database import Database, Result
from sqlnb.display import Displayable
from sqlnb.errors import SourceError
from sqlnb.plans.evaluation import TABLES
from sqlnb.predicting import call_macro
from sqlnb.rendering import Each, Renderer
from sqlnb.schema import Schema
from sqlnb.sources import Source, text_of
from sqlnb.syntax import Sql

_AS_TEXT = Renderer().function("duckdb/pack_as_text", "packed")


@dataclass(frozen=True)
class Evaluation(Displayable):
    """The figures of one pass over labelled rows. Its tables do not change with the model."""

    accuracy: float
    macro_f1: float
    log_loss: float
    ece: float
    roc_auc: float | None
    baseline: float
    accuracy_low: float
    accuracy_high: float
    documents: int
    skipped: int
    never_predicted: list[Any] = field(repr=False)
    per_class: Result = field(repr=False)
    confusion: Result = field(repr=False)
    levels: Result = field(repr=False)
    errors: Result = field(repr=False)
    thresholds: Result = field(repr=False)


def evaluate(
    source: Source, schema: Schema, text: Sequence[str], label: tuple[str, ...]
) -> Evaluation:
    source = source.with_labels(label)
    *upper, last = label
    types = label_types(source, schema, label)
    # As text, a level must read as the model's does: 1 and not 1.0. One that cannot is unseen.
    parents = [
        syntax.call(
            "coalesce", *(syntax.cast(read_as(level, casts), "VARCHAR") for casts in (types, {}))
        )
        for level in upper
    ]
    query = call_macro(
        source,
        schema,
        "evaluate",
        text_of(text),
        syntax.name(last),
        parent_columns=parents or None,
        details=True,
    )
    return read(source, query)


def read(source: Source, evaluation: Sql) -> Evaluation:
    """Run evaluate/evaluation.sql, with its details."""
    query = Renderer().query(
        "calls/evaluate",
        evaluation=evaluation,
        tables=TABLES,
        each_table=Each([{"table": syntax.name(table)} for table in TABLES], alias="table"),
        as_text=_AS_TEXT,
    )
    found = source.database.row(query)
    if not found["documents"]:
        raise SourceError(f"There is no row with both a label and a text in {source.description}.")
    note_skipped(found["skipped"], found["documents"])
    found |= {table: _unpack(source.database, found[table]) for table in TABLES}
    return Evaluation(**found)


def snapshot(database: Database, rows: Sql) -> Result:
    """A result that holds the rows of a small query, and so outlives the tables that it read."""
    packed = statements.select(
        syntax.aliased({"packed": Renderer().query("duckdb/pack", unpacked=rows)})
    )
    return _unpack(database, database.value(statements.select(_AS_TEXT(Sql("packed")), packed)))


def _unpack(database: Database, portable: dict[str, str]) -> Result:
    packed = syntax.cast(portable["rows"], portable["type"])
    return database.result(Renderer().query("duckdb/unpack", packed=packed))
