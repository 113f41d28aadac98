"""How good a model is on labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlnb.data.conversion import label_casts, label_types, read_as
from sqlnb.data.sources import Source, text_of
from sqlnb.display import Displayable
from sqlnb.engines import catalog
from sqlnb.engines.database import Relation
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.staging import Staging, staged_transaction
from sqlnb.engines.store import size_of
from sqlnb.errors import SourceError
from sqlnb.pipeline import figures
from sqlnb.pipeline.figures import TABLES
from sqlnb.pipeline.inline import Inline
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict.prediction import call_macro
from sqlnb.tasks.train.batches import note_skipped, select_examples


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
    per_class: Relation = field(repr=False)
    confusion: Relation = field(repr=False)
    levels: Relation = field(repr=False)
    errors: Relation = field(repr=False)
    thresholds: Relation = field(repr=False)


def evaluate(
    source: Source, schema: Schema, text: Sequence[str], label: tuple[str, ...]
) -> Evaluation:
    if not isinstance(database := source.database, DuckDB):
        return _evaluate_in_stages(source, schema, Columns(text=tuple(text), label=label))
    source = source.with_labels(label)
    *upper, last = label
    types = label_types(source, schema, label)
    # As text, a level must read as the model's does: 1 and not 1.0. One that cannot is unseen.
    parents = [
        syntax.call(
            "coalesce",
            *(syntax.cast(read_as(source, level, casts), "VARCHAR") for casts in (types, {})),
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
    portable = Renderer().query(
        "calls/evaluate",
        evaluation=query(),
        tables=TABLES,
        each_table=Each([{"table": syntax.name(table)} for table in TABLES], alias="table"),
        as_text=Renderer().function("engines/duckdb/pack_as_text", "packed"),
    )
    found = _checked(source, database.row(portable))
    return Evaluation(**found | {table: database.unpack(found[table]) for table in TABLES})


def assess(
    source: Source, staging: Staging, renderer: Renderer, examples: Sql, decisions: Sql, labels: Sql
) -> Evaluation:
    """assess/evaluate/evaluation.sql, one table at a time. The renderer is from plans/evaluation.py."""
    part, database = renderer.inputs, staging.database
    decisions = staging.table(part["judgements"](decisions))
    tallies = staging.table(part["tallies_of"](decisions, labels))
    found = _checked(source, database.row(part["figures"](examples, decisions, tallies)))
    tables = {
        "per_class": part["per_class"](tallies, labels),
        "levels": part["level_figures"](tallies),
        **{name: part[name](decisions, labels) for name in ("confusion", "errors", "thresholds")},
    }
    return Evaluation(**found | {name: database.snapshot(rows) for name, rows in tables.items()})


def _evaluate_in_stages(source: Source, schema: Schema, columns: Columns) -> Evaluation:
    database = source.database
    with staged_transaction(database) as staging:
        settings = catalog.read_settings(database, schema)
        scorer = Inline(schema, settings, size_of(database, schema)).scorer
        query, casts = scorer.renderer.query, label_casts(source, schema, columns)
        rows = select_examples(scorer.renderer, settings, source, columns, casts, numbered=True)
        examples = staging.table(query("engines/warehouse/examples", examples=rows))
        actuals = staging.table(query("assess/evaluate/actuals", examples=examples))
        documents = query("engines/warehouse/labelled", examples=examples, actuals=actuals)
        return assess(
            source,
            staging,
            figures.renderer_for(scorer, documents),
            examples,
            scorer.decisions(documents),
            query("assess/evaluate/labels", actuals=actuals),
        )


def _checked(source: Source, figures: dict[str, Any]) -> dict[str, Any]:
    if not figures["documents"]:
        raise SourceError(f"There is no row with both a label and a text in {source.description}.")
    note_skipped(figures["skipped"], figures["documents"])
    return figures
