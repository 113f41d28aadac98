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
from sqlnb.tasks.assess.evaluation import Evaluation, evaluate, measure
from sqlnb.tasks.assess.report.contests import Comparisons, Contest, Outcome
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


def gather(source: Source, schema: Schema, columns: Columns) -> Findings:
    with judging(source, schema, columns) as judged:
        database = judged.database
        decisions = judged.decisions(judged.rows.stored_calibration())
        renderer = judged.rows.renderer
        evaluation = measure(
            source,
            judged.rows.staging,
            renderer,
            examples=judged.corpus.examples,
            documents=judged.corpus.documents,
            decisions=decisions,
            labels=judged.labels,
        )
        # Without a calibration, the longest documents would be the likeliest suspects.
        calibration = fit_calibration(database, renderer, judged.scores)
        calibrated = judged.decisions(calibration.to_query())
        are_new = judged.method == "new rows"
        suspects = judged.query(
            "suspects", decisions=calibrated, n=_SUSPECTS, sure=SURE, are_new=are_new
        )
        model, others = description.describe(database, schema, _TOP_TERMS), Comparisons(judged)
        own = others.own_outcome(decisions)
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
            best_ece=database.value(
                renderer.query("assess/evaluate/calibration_error", decisions=calibrated)
            ),
            mistakes=_named(
                judged, database.rows(judged.query("mistakes", decisions=decisions, n=_MISTAKES))
            ),
            suspects=_named(judged, database.rows(suspects)),
            own=own,
            curve=others.curve(own),
            contest=others.contest(len(model.classes)),
            **database.row(judged.query("oddities", decisions=decisions)),
        )


def _named(judged: Judged, rows: Rows) -> Rows:
    """Rows with names in place of the numbers of their actual and predicted classes."""
    labels = judged.database.rows(statements.select_all(judged.labels))
    name = Names(row["label"] for row in labels)
    names = {row["class"]: name(row["label"], row["parents"]) for row in labels}
    return [row | {side: names[row[side]] for side in ("actual", "predicted")} for row in rows]
