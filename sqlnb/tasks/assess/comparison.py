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
from sqlnb.engines.staging import Staging, staged
from sqlnb.errors import ModelError, listing, log, quoted
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.evaluation import Decided, are_learned, check_used
from sqlnb.tasks.train.batches import select_examples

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
        settings.columns.refuse_multi_label("compare")
        return cls(schema, settings, calls.scoring_renderer(database, schema, settings))

    @property
    def leaves(self) -> Sql:
        return self.schema.member("leaves")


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
    with database.transaction():
        one, other = (_Side.of(database, database.pinned(home)) for home in (current, candidate))
        wanted = (name for side in (one, other) for name in vars(side.settings.columns).values())
        rows = open_source(database, source, text, label, id, *wanted)
        with staged(rows.database) as staging:
            classes = _classes(staging, one, other)
            examples, candidate_text = _examples(staging, rows, one, other, text, label, id)
            return _measure(rows, staging, one, other, classes, examples, candidate_text)


def _measure(
    source: Source,
    staging: Staging,
    one: _Side,
    other: _Side,
    classes: Sql,
    examples: Sql,
    candidate_text: Sql,
) -> Comparison:
    database = staging.database
    shaped = partial(one.renderer.query, "assess/compare/examples", examples=examples)
    first = Decided.of(staging, one.renderer, shaped(text=Sql("text")))
    second = Decided.of(staging, other.renderer, shaped(text=candidate_text))
    kept = partial(statements.select, Sql("doc, actual, class, probability"))
    inputs = {
        "examples": examples,
        "classes": classes,
        "labels": first.labels,
        "current_decisions": staging.table(kept(first.decisions)),
        "candidate_decisions": staging.table(kept(second.decisions)),
        "current_leaves": one.leaves,
        "candidate_leaves": other.leaves,
    }

    def part(name: str, **more: object) -> Sql:
        return one.renderer.query(f"assess/compare/{name}", **inputs, **more)

    inputs["pairs"] = staging.table(part("pairs"))
    counts = database.row(part("counts"))
    documents = counts["documents"]
    check_used(source, documents, skipped := database.count(examples) - documents)
    if one.settings.thresholds != other.settings.thresholds:
        log.warning(
            "The two models have different thresholds, and this compares only their best "
            "guesses. Check with predict how many rows each gives a label."
        )
    test = database.row(part("test", **counts))
    changed = part("changed", has_id="id" in database.column_types(examples))
    recounted = documents if documents <= _MOST_RECOUNTED_ROWS else 0
    return Comparison(
        current=one.schema.name,
        candidate=other.schema.name,
        verdict=_verdict(test, counts),
        **test,
        **counts,
        skipped=skipped,
        added_labels=_only(database, classes, "candidate", "current"),
        dropped_labels=_only(database, classes, "current", "candidate"),
        flattered=[
            side.schema.name
            for side, decided in ((one, first), (other, second))
            if are_learned(staging, side.renderer, decided.documents, recounted)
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


def _verdict(test: dict[str, float], counts: dict[str, int]) -> str:
    if test["gain_low"] > 0 or test["gain_high"] < 0:
        return "better" if test["gain"] > 0 else "worse"
    is_few = counts["fixed"] + counts["broken"] < _FEWEST_DECISIVE_ROWS
    return "too few changes" if is_few else "unclear"
