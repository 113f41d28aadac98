"""From decisions and true classes to the figures of an evaluation."""

from sqlnb.plans.scoring import Scorer
from sqlnb.rendering import Renderer
from sqlnb.syntax import Sql

TABLES = ("per_class", "confusion", "levels", "errors", "thresholds")


def renderer_for(scorer: Scorer, documents: Sql) -> Renderer:
    """A renderer for evaluate/evaluation.sql, or for a part of it, on these documents."""
    renderer = scorer.renderer
    table = renderer.table_function
    metrics = table("evaluate/metrics", "tallies")
    wilson = renderer.function("evaluate/wilson", "share", "size", "side")
    level_pairs = table("evaluate/level_pairs", "decisions", "labels")
    return renderer.given(
        tables=TABLES,
        judgements=table("evaluate/judgements", "decisions"),
        tallies_of=lambda *tables: renderer.query("evaluate/tallies", pairs=level_pairs(*tables)),
        figures=table(
            "evaluate/figures",
            *("examples", "decisions", "tallies"),
            metrics=metrics,
            calibration_error=table("evaluate/calibration_error", "decisions"),
            roc_auc=table("evaluate/roc_auc", "decisions"),
            wilson=wilson,
        ),
        per_class=table("evaluate/per_class", "tallies", "labels"),
        level_figures=table(
            "evaluate/levels", "tallies", metrics=metrics, level_names=scorer.settings.columns.label
        ),
        confusion=table("evaluate/confusion", "decisions", "labels"),
        thresholds=table("evaluate/thresholds", "decisions", "labels"),
        errors=table(
            "evaluate/errors",
            "decisions",
            "labels",
            documents=documents,
            contributions=scorer.contributions,
        ),
        wilson=wilson,
    )
