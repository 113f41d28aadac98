"""From decisions and true classes to the figures of an evaluation."""

from sqlnb.plans.scoring import Scorer
from sqlnb.rendering import Renderer
from sqlnb.syntax import Sql

TABLES = ("per_class", "confusion", "levels", "errors", "thresholds")


def renderer_for(scorer: Scorer, documents: Sql) -> Renderer:
    """A renderer for evaluate/evaluation.sql, or for a part of it, on these documents."""
    renderer = scorer.renderer
    table = renderer.table_function
    return renderer.given(
        tables=TABLES,
        level_names=scorer.settings.columns.label,
        level_pairs=table("evaluate/level_pairs", "decisions", "labels"),
        tallies=table("evaluate/tallies", "pairs"),
        metrics=table("evaluate/metrics", "tallies"),
        confusion=table("evaluate/confusion", "decisions", "labels"),
        thresholds=table("evaluate/thresholds", "decisions", "labels"),
        errors=table(
            "evaluate/errors",
            "decisions",
            "labels",
            documents=documents,
            contributions=scorer.contributions,
        ),
        calibration_error=table("evaluate/calibration_error", "decisions"),
        roc_auc=table("evaluate/roc_auc", "decisions"),
        wilson=renderer.function("evaluate/wilson", "share", "size", "side"),
    )
