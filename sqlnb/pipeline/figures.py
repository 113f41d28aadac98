"""From decisions and true classes to the figures of an evaluation."""

from sqlnb.pipeline.score import Scorer
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

TABLES = ("per_class", "confusion", "levels", "errors", "thresholds")


def renderer_for(scorer: Scorer, documents: Sql) -> Renderer:
    """A renderer for evaluate/evaluation.sql, or for a part of it, on these documents."""
    renderer = scorer.renderer
    table = renderer.table_function
    metrics = table("assess/evaluate/metrics", "tallies")
    wilson = renderer.function("assess/evaluate/wilson", "share", "size", "side")
    level_pairs = table("assess/evaluate/level_pairs", "decisions", "labels")
    return renderer.given(
        tables=TABLES,
        judgements=table("assess/evaluate/judgements", "decisions"),
        tallies_of=lambda *tables: renderer.query(
            "assess/evaluate/tallies", pairs=level_pairs(*tables)
        ),
        figures=table(
            "assess/evaluate/figures",
            *("examples", "decisions", "tallies"),
            metrics=metrics,
            calibration_error=table("assess/evaluate/calibration_error", "decisions"),
            roc_auc=table("assess/evaluate/roc_auc", "decisions"),
            wilson=wilson,
        ),
        per_class=table("assess/evaluate/per_class", "tallies", "labels"),
        level_figures=table(
            "assess/evaluate/levels",
            "tallies",
            metrics=metrics,
            level_names=scorer.settings.columns.label,
        ),
        confusion=table("assess/evaluate/confusion", "decisions", "labels"),
        thresholds=table("assess/evaluate/thresholds", "decisions", "labels"),
        errors=table(
            "assess/evaluate/errors",
            "decisions",
            "labels",
            documents=documents,
            contributions=scorer.contributions,
        ),
        wilson=wilson,
    )
