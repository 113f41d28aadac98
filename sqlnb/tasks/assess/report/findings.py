"""Everything that a report shows, measured in one transaction."""

from dataclasses import dataclass
from typing import Any

from sqlnb.data.sources import Source
from sqlnb.display.figures import Figures
from sqlnb.display.wording import Names
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.calibration import fit_calibration
from sqlnb.tasks.assess.evaluation import Decided, Evaluation, evaluate, measure
from sqlnb.tasks.assess.report.experiments import Experiments, Outcome, Rivals
from sqlnb.tasks.assess.report.scored_rows import Method, ScoredRows, score_rows
from sqlnb.tasks.assess.thresholds import Target
from sqlnb.tasks.predict import description
from sqlnb.tasks.predict.description import Description

Rows = list[dict[str, Any]]

# A calibrated probability from which the model's word counts against a label.
SURE = 0.9
_MISTAKES, _SUSPECTS, _TOP_TERMS = 6, 10, 6


@dataclass(frozen=True)
class Promise:
    """What choose_thresholds would do with these rows."""

    target: Target
    labels: Rows
    # The `kept` rows of all labels, with their `precision`, `low` and `high`. None if there are none.
    total: dict[str, Any] | None


@dataclass(frozen=True)
class Findings:
    model: Description
    is_tuned: bool
    source: str
    method: Method
    evaluation: Evaluation
    figures: Figures
    # By threshold, the `low` and `high` of the share of the kept rows that are right.
    intervals: dict[float, dict[str, Any]]
    promise: Promise | None
    # New rows that were left out because the model has evidently seen them.
    seen: int
    accuracy_with_seen: float
    # The calibration error that the model would have if it were calibrated on these rows.
    best_ece: float
    mistakes: Rows
    suspects: Rows
    own: Outcome
    curve: list[Outcome]
    rivals: Rivals | None
    # The counts of report/hard_rows.sql.
    without_terms: int
    with_new_label: int
    outvoted: int


def gather(
    source: Source, schema: Schema, columns: Columns, target: Target | None = None
) -> Findings:
    with score_rows(source, schema, columns) as scored:
        database = scored.database
        decisions = scored.decisions(scored.rows.stored_calibration())
        renderer = scored.rows.renderer
        decided = Decided(scored.corpus.examples, scored.corpus.documents, decisions, scored.labels)
        evaluation = measure(source, scored.rows.staging, renderer, decided)
        # Without a calibration, the longest documents would be the likeliest suspects.
        calibration = fit_calibration(database, renderer, scored.scores)
        calibrated = scored.decisions(calibration.to_query())
        are_new = scored.method == "new rows"
        suspects = scored.query(
            "suspects", decisions=calibrated, n=_SUSPECTS, sure=SURE, are_new=are_new
        )
        model, others = description.describe(database, schema, _TOP_TERMS), Experiments(scored)
        own = others.own_outcome(decisions)
        seen = database.count(scored.rows.corpus.documents) - evaluation.documents
        whole = evaluate(source, schema, columns.text, columns.label) if seen else evaluation
        figures = Figures(evaluation)
        return Findings(
            model=model,
            is_tuned=database.count(schema.member("trials")) > 0,
            source=source.description,
            method=scored.method,
            evaluation=evaluation,
            figures=figures,
            intervals=_intervals(scored, figures),
            promise=_promise(scored, decisions if model.is_calibrated else calibrated, target)
            if target
            else None,
            seen=seen,
            accuracy_with_seen=whole.accuracy,
            best_ece=database.value(
                renderer.query("assess/evaluate/calibration_error", decisions=calibrated)
            ),
            mistakes=_named(
                scored, database.rows(scored.query("mistakes", decisions=decisions, n=_MISTAKES))
            ),
            suspects=_named(scored, database.rows(suspects)),
            own=own,
            curve=others.curve(own),
            rivals=others.rivals(len(model.classes)),
            **database.row(scored.query("hard_rows", decisions=decisions)),
        )


def _intervals(scored: ScoredRows, figures: Figures) -> dict[float, dict[str, Any]]:
    types = {"threshold": "DOUBLE", "kept": "BIGINT", "precision": "DOUBLE"}
    cuts = (vars(cut) | {"precision": cut.accuracy} for cut in figures.cuts() if cut.kept)
    rows = scored.database.rows(scored.query("intervals", shares=statements.table_of(types, cuts)))
    return {row["threshold"]: row for row in rows}


def _promise(scored: ScoredRows, decisions: Sql, target: Target) -> Promise:
    renderer, database = scored.rows.renderer, scored.database
    chosen = target.query(renderer, renderer.query("assess/guesses", decisions=decisions))
    total = scored.query("intervals", shares=scored.query("promised", chosen=chosen))
    return Promise(target, database.rows(chosen), next(iter(database.rows(total)), None))


def _named(scored: ScoredRows, rows: Rows) -> Rows:
    """Rows with names in place of the numbers of their actual and predicted classes."""
    labels = scored.database.rows(statements.select_all(scored.labels))
    name = Names(row["label"] for row in labels)
    names = {row["class"]: name(row["label"], row["parents"]) for row in labels}
    return [row | {side: names[row[side]] for side in ("actual", "predicted")} for row in rows]
