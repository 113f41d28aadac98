"""What a model makes of held-out rows, kept so that drift has something to be measured against."""

from sqlnb.engines.database import Database
from sqlnb.spec.settings import Baseline, Calibration
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.held_out import decide


def baseline_of(
    database: Database,
    renderer: Renderer,
    scores: Sql,
    calibration: Calibration,
    learned: Sql | None = None,
) -> Baseline | None:
    """Scores that come from a model of only some `learned` documents number only their classes."""
    if not calibration.is_calibrated or renderer.options["multi_label"]:
        return None
    decisions = decide(renderer, scores, calibration.to_query())
    query = renderer.query("assess/drift/baseline", decisions=decisions, learned=learned)
    rows = database.rows(query)
    guesses = {row["key"]: row["guesses"] for row in rows}
    return Baseline(guesses, sum(row["expected"] for row in rows) / sum(guesses.values()))
