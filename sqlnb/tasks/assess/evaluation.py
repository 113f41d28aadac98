"""How good a model is on labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlnb.data.conversion import check_spellings, label_casts, label_types, read_as
from sqlnb.data.segments import Segments
from sqlnb.data.sources import Source, text_of
from sqlnb.display import Displayable
from sqlnb.engines import calls, catalog
from sqlnb.engines.database import Relation
from sqlnb.engines.staging import Staging, staged_transaction
from sqlnb.errors import SourceError
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.corpus import Corpus, Overlap, tokenized, unseen
from sqlnb.tasks.train.batches import note_skipped

# So many rows are mostly enough to tell whether the model has learned them.
_COMPARED_ROWS = 2000
# With this share of evidently new rows, the training rows are no large part of a source.
_MOST_STRANGERS = 0.75


@dataclass(frozen=True)
class Evaluation(Displayable):
    """The figures of one pass over labelled rows. Its tables do not change with the model."""

    accuracy: float
    macro_f1: float
    micro_f1: float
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
    # If so, the figures flatter the model.
    on_training_rows: bool = False
    # A row of figures per value of `by`, if that was given.
    segments: Relation | None = field(default=None, repr=False)
    multi_label: bool = False


@dataclass(frozen=True)
class Decided:
    """Labelled rows with a model's decisions: what the files of sql/assess/evaluate/ take."""

    examples: Sql
    documents: Sql
    decisions: Sql
    labels: Sql

    @classmethod
    def of(cls, staging: Staging, renderer: Renderer, examples: Sql) -> "Decided":
        """By the renderer's model, for a table in the shape of evaluate/examples.sql."""
        query = renderer.query
        actuals = staging.table(query("assess/evaluate/actuals", examples=examples))
        documents = query("assess/evaluate/documents", examples=examples, actuals=actuals)
        decisions = query("score/text_decisions", documents=documents, top_k=None)
        return cls(examples, documents, decisions, query("assess/evaluate/labels", actuals=actuals))


def evaluate(
    source: Source,
    schema: Schema,
    text: Sequence[str],
    label: tuple[str, ...],
    by: Segments | None = None,
) -> Evaluation:
    with staged_transaction(source.database) as staging:
        settings = catalog.read_settings(source.database, schema)
        renderer = calls.scoring_renderer(source.database, schema, settings)
        labelled = _labelled(source, schema, text, label, by)
        examples = staging.table(renderer.query("assess/evaluate/examples", labelled=labelled))
        decided = Decided.of(staging, renderer, examples)
        found = measure(source, staging, renderer, decided, by)
        is_learned = are_learned(staging, renderer, decided.documents, found.documents)
        return replace(found, on_training_rows=is_learned)


def measure(
    source: Source,
    staging: Staging,
    renderer: Renderer,
    decided: Decided,
    by: Segments | None = None,
) -> Evaluation:
    database, inputs = staging.database, dict(vars(decided))

    def part(name: str, **more: Sql) -> Sql:
        return renderer.query(f"assess/evaluate/{name}", **inputs, **more)

    inputs["decisions"] = staging.table(part("decisions"))
    inputs["tallies"] = staging.table(part("tallies", pairs=part("level_pairs")))
    figures = database.row(part("figures"))
    check_used(source, figures["documents"], figures["skipped"])
    if by:
        figures["segments"] = by.result(database, part("segments"))
    tables = ("per_class", "confusion", "levels", "errors", "thresholds")
    figures["multi_label"] = renderer.options["multi_label"]
    return Evaluation(**figures | {name: database.snapshot(part(name)) for name in tables})


def check_used(source: Source, used: int, skipped: int) -> None:
    if not used:
        raise SourceError(f"There is no row with both a label and a text in {source.description}.")
    note_skipped(skipped, used)


def _labelled(
    source: Source, schema: Schema, text: Sequence[str], label: tuple[str, ...], by: Segments | None
) -> Sql:
    """Where the engine can mix types, a label that does not fit the model's is just an unseen one."""
    if source.database.traits.mixes_types:
        check_spellings(source, schema, label)
        casts = {}
    else:
        casts = label_casts(source, schema, Columns(label=label))
    source = source.with_labels(label)
    *upper, last = label
    types = label_types(source, schema, label) if upper else {}
    # As text, a level must read as the model's does: 1 and not 1.0.
    parents = [
        syntax.call(
            "coalesce", *(syntax.cast(read_as(source, level, to), "VARCHAR") for to in (types, {}))
        )
        for level in upper
    ]
    columns = {
        "text": text_of(text),
        "label": read_as(source, last, casts),
        "above": syntax.cast(parents or None, "VARCHAR[]"),
        **({"segment": by.value} if by else {}),
    }
    return statements.select(syntax.aliased(columns), source.sql)


def are_learned(staging: Staging, renderer: Renderer, documents: Sql, count: int) -> bool:
    database = staging.database

    def sample(size: int) -> Corpus:
        rows = renderer.query("assess/evaluate/sample", documents=documents, size=size)
        rows = staging.table(rows)
        return tokenized(staging, renderer, rows, rows)

    corpus = sample(_COMPARED_ROWS)
    if not (size := database.count(corpus.documents)):
        return False
    overlap = Overlap.of(staging, renderer, corpus)
    seen = size - database.count(unseen(staging, renderer, corpus).documents)
    # A few new rows in common words can lie within the counts too.
    if overlap.is_large(seen / size) or (overlap.is_within and seen > 0):
        return True
    # Where few texts have a word of their own, a sample proves nothing. The counts of all rows do,
    # if the training rows can be among them and be a large part.
    learned = database.row(renderer.query("store/summary", name="", has_version=False))["documents"]
    if not (count > _COMPARED_ROWS and learned <= count <= 3 * learned):
        return False
    strangers = database.value(renderer.query("assess/held_out/strangers", **vars(corpus)))
    return strangers < _MOST_STRANGERS * size and Overlap.of(
        staging, renderer, sample(count)
    ).is_large(0)
