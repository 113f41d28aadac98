"""Everything that a report shows, measured in one transaction."""

from dataclasses import dataclass
from typing import Any

from sqlnb.data.sources import Source
from sqlnb.display.figures import Figures
from sqlnb.display.wording import Names
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements
from sqlnb.tasks.assess.calibration import fit_calibration
from sqlnb.tasks.assess.evaluation import Evaluation, assess, evaluate
from sqlnb.tasks.assess.report.contests import Arena, Contest, Outcome
from sqlnb.tasks.assess.report.judging import Judged, Method, judging
from sqlnb.tasks.predict import description
from sqlnb.tasks.predict.description import Description

Rows = list[dict[str, Any]]

# A calibrated probability from which the model's word counts against a label.
SURE = 0.9
_MISTAKES, _SUSPECTS, _TOP_TERMS = 6, 10, 6


@dataclass(frozen=True)
class Findings:
    model: Description
    is_tuned: bool
    source: str
    method: Method
    evaluation: Evaluation
    figures: Figures
    # New rows that were left out because the model has evidently seen them.
    seen: int
    accuracy_with_seen: float
    # The calibration error that the model would have if it were calibrated on these rows.
    best_ece: float
    mistakes: Rows
    suspects: Rows
    own: Outcome
    curve: list[Outcome]
    contest: Contest | None
    # The counts of report/oddities.sql.
    without_terms: int
    with_new_label: int
    outvoted: int


def measure(source: Source, schema: Schema, columns: Columns) -> Findings:
    with judging(source, schema, columns) as judged:
        database = judged.database
        decisions = judged.decisions(schema.member("calibration"))
        renderer = judged.renderer.given(decisions=decisions, examples=judged.corpus.examples)
        evaluation = assess(
            source,
            judged.rows.staging,
            renderer,
            judged.corpus.examples,
            decisions,
            renderer.inputs["labels"],
        )
        # Without a calibration, the longest documents would be the likeliest suspects.
        calibration = fit_calibration(database, judged.rows.scorer.renderer, judged.scores)
        calibrated = renderer.given(decisions=judged.decisions(calibration.to_query()))
        are_new = judged.method == "new rows"
        suspects = calibrated.query(
            "assess/report/suspects", n=_SUSPECTS, sure=SURE, are_new=are_new
        )
        model, arena = description.describe(database, schema, _TOP_TERMS), Arena(judged)
        own = arena.own_outcome(decisions)
        seen = database.count(judged.rows.corpus.documents) - evaluation.documents
        whole = evaluate(source, schema, columns.text, columns.label) if seen else evaluation
        return Findings(
            model=model,
            is_tuned=database.count(schema.member("trials")) > 0,
            source=source.description,
            method=judged.method,
            evaluation=evaluation,
            figures=Figures(evaluation),
            seen=seen,
            accuracy_with_seen=whole.accuracy,
            best_ece=database.value(calibrated.query("assess/evaluate/calibration_error")),
            mistakes=_named(
                judged, database.rows(renderer.query("assess/report/mistakes", n=_MISTAKES))
            ),
            suspects=_named(judged, database.rows(suspects)),
            own=own,
            curve=arena.curve(own),
            contest=arena.contest(len(model.classes)),
            **database.row(renderer.query("assess/report/oddities")),
        )


def _named(judged: Judged, rows: Rows) -> Rows:
    """Rows with names in place of the numbers of their actual and predicted classes."""
    labels = judged.database.rows(statements.select_all(judged.renderer.inputs["labels"]))
    name = Names(row["label"] for row in labels)
    names = {row["class"]: name(row["label"], row["parents"]) for row in labels}
    return [row | {side: names[row[side]] for side in ("actual", "predicted")} for row in rows]
