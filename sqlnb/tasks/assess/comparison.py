"""Whether one model is better than another, on the same labelled rows."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlnb.data import roles
from sqlnb.data.conversion import check_spellings, label_casts
from sqlnb.data.held import held
from sqlnb.data.roles import Given
from sqlnb.data.sources import Source, open_source, text_of
from sqlnb.display import Displayable
from sqlnb.engines import calls, catalog
from sqlnb.engines.database import Database, Relation
from sqlnb.engines.staging import Staging, staged_transaction
from sqlnb.errors import ModelError, SourceError, listing, quoted
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.evaluation import are_learned
from sqlnb.tasks.train.batches import note_skipped, select_examples

# With fewer rows that just one model gets right, even a clean sweep could be chance.
_FEWEST_DECISIVE_ROWS = 6
# Beyond these, only a sample is held against a model's counts: all would take longer than the rest.
_MOST_RECOUNTED_ROWS = 20_000


@dataclass(frozen=True)
class Comparison(Displayable):
    """A paired test of two models' best guesses. Its tables do not change with the models."""

    # The models' names.
    current: str
    candidate: str
    # "better" or "worse" if the interval leaves out 0, and else "unclear" or "too few changes".
    verdict: str
    # The candidate's accuracy less the current model's, and its 95% interval.
    gain: float
    gain_low: float
    gain_high: float
    p_value: float
    current_accuracy: float
    candidate_accuracy: float
    documents: int
    skipped: int
    # The rows whose label changed, and those of them that only one model gets right.
    changes: int
    fixed: int
    broken: int
    # The labels that only the candidate has, and those that it lacks.
    added_labels: list[Any] = field(repr=False)
    dropped_labels: list[Any] = field(repr=False)
    # The names of the models that have learned these rows, and so are flattered by them.
    flattered: list[str] = field(repr=False)
    per_class: Relation = field(repr=False)
    changed: Relation = field(repr=False)


@dataclass(frozen=True)
class _Side:
    schema: Schema
    settings: Settings
    renderer: Renderer

    @classmethod
    def of(cls, database: Database, schema: Schema) -> "_Side":
        settings = catalog.read_settings(database, schema)
        return cls(schema, settings, calls.scoring_renderer(database, schema, settings))

    @property
    def leaves(self) -> Sql:
        return self.schema.member("leaves")


@dataclass(frozen=True)
class _Scored:
    """The tables of an evaluation, for one side."""

    documents: Sql
    labels: Sql
    decisions: Sql


def compare(
    database: Database,
    current: Schema,
    candidate: Schema,
    source: object,
    *,
    text: Given = None,
    label: Given = None,
    id: str | None = None,
) -> Comparison:
    """Each model reads its own text columns. The label and the id are the current model's."""
    stored = [catalog.read_settings(database, schema).columns for schema in (current, candidate)]
    for columns in stored:
        columns.refuse_multi_label("compare")
    wanted = (name for columns in stored for name in vars(columns).values())
    rows = open_source(database, source, text, label, id, *wanted)
    database = rows.database
    with staged_transaction(database) as staging:
        one, other = (_Side.of(database, database.pinned(home)) for home in (current, candidate))
        classes = _classes(staging, one, other)
        examples, candidate_text = _examples(staging, rows, one, other, text, label, id)
        shaped = partial(one.renderer.query, "assess/compare/examples", examples=examples)
        first = _scored(staging, one.renderer, shaped(text=Sql("text")))
        second = _scored(staging, other.renderer, shaped(text=candidate_text))
        inputs = {
            "examples": examples,
            "classes": classes,
            "labels": first.labels,
            "current_decisions": first.decisions,
            "candidate_decisions": second.decisions,
            "current_leaves": one.leaves,
            "candidate_leaves": other.leaves,
        }

        def part(name: str, **more: object) -> Sql:
            return one.renderer.query(f"assess/compare/{name}", **inputs, **more)

        inputs["pairs"] = staging.table(part("pairs"))
        counts = database.row(part("counts"))
        if not (documents := counts["documents"]):
            raise SourceError(
                f"There is no row with both a label and a text in {rows.description}."
            )
        note_skipped(skipped := database.count(examples) - documents, documents)
        test = database.row(part("test", **counts))
        changed = part("changed", has_id="id" in database.column_types(examples))
        recounted = documents if documents <= _MOST_RECOUNTED_ROWS else 0
        return Comparison(
            current=current.name,
            candidate=candidate.name,
            verdict=_verdict(test, counts),
            **test,
            **counts,
            skipped=skipped,
            added_labels=_only(database, classes, "candidate", "current"),
            dropped_labels=_only(database, classes, "current", "candidate"),
            flattered=[
                side.schema.name
                for side, scored in ((one, first), (other, second))
                if are_learned(staging, side.renderer, scored.documents, recounted)
            ],
            per_class=database.snapshot(part("per_class")),
            changed=held(database, changed, counts["changes"]),
        )


def _classes(staging: Staging, one: _Side, other: _Side) -> Sql:
    """The classes of both models, which must have some in common."""
    names = f"Models {quoted(one.schema.name)} and {quoted(other.schema.name)} cannot be compared"
    levels = [len(side.settings.columns.label) for side in (one, other)]
    if levels[0] != levels[1]:
        raise ModelError(f"{names}: their labels have {levels[0]} and {levels[1]} levels.")
    leaves = {"current_leaves": one.leaves, "candidate_leaves": other.leaves}
    classes = staging.table(one.renderer.query("assess/compare/classes", **leaves))
    shared = statements.where(classes, Sql("current_class + candidate_class IS NOT NULL"))
    if not staging.database.count(shared):
        first = listing(_only(staging.database, classes, "current", "candidate"), 3)
        second = listing(_only(staging.database, classes, "candidate", "current"), 3)
        raise ModelError(
            f"{names}: they have no label in common. One has {first}, and the other {second}."
        )
    return classes


def _only(database: Database, classes: Sql, side: str, other: str) -> list[Any]:
    """The labels of one side that the other lacks."""
    lacking = statements.where(classes, Sql(f"{other}_class IS NULL"))
    rows = sorted(database.rows(lacking), key=lambda row: row[f"{side}_class"])
    return [row[f"{side}_label"] for row in rows]


def _examples(
    staging: Staging,
    source: Source,
    one: _Side,
    other: _Side,
    text: Given,
    label: Given,
    id: str | None,
) -> tuple[Sql, Sql]:
    """The source, read once, and its column with the candidate's text."""
    stored = one.settings.columns
    columns = Columns(
        text=roles.text(source, text, stored), label=roles.label(source, label, stored)
    )
    for side in (one, other):
        check_spellings(source, side.schema, columns.label)
    # Where the engine can mix types, a label that does not fit the model's is just an unseen one.
    is_cast = stored.is_hierarchy or not source.database.traits.mixes_types
    casts = label_casts(source, one.schema, columns) if is_cast else {}
    extra, second = {}, Sql("text")
    if (own := roles.text(source, text, other.settings.columns)) != columns.text:
        extra["candidate_text"], second = text_of(own), Sql("candidate_text")
    if id is not None or (stored.id or "").lower() in map(str.lower, source.types):
        extra["id"] = syntax.name(source.column(stored.id if id is None else id, "id"))
    rows = select_examples(
        one.renderer, one.settings, source, columns, casts, numbered=True, **extra
    )
    usable = one.renderer.query("assess/compare/usable", examples=rows, candidate_text=second)
    return staging.table(usable), second


def _scored(staging: Staging, renderer: Renderer, examples: Sql) -> _Scored:
    query = renderer.query
    actuals = staging.table(query("assess/evaluate/actuals", examples=examples))
    documents = query("assess/evaluate/documents", examples=examples, actuals=actuals)
    decisions = query("score/text_decisions", documents=documents, top_k=None)
    return _Scored(
        documents,
        query("assess/evaluate/labels", actuals=actuals),
        staging.table(statements.select(Sql("doc, actual, class, probability"), decisions)),
    )


def _verdict(test: dict[str, float], counts: dict[str, int]) -> str:
    if test["gain_low"] > 0 or test["gain_high"] < 0:
        return "better" if test["gain"] > 0 else "worse"
    is_few = counts["fixed"] + counts["broken"] < _FEWEST_DECISIVE_ROWS
    return "too few changes" if is_few else "unclear"
