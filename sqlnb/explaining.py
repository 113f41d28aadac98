"""Why one text gets its label."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sqlnb.classifying import TEXT, prediction_of, rows_for_text
from sqlnb.database import Database
from sqlnb.rendering import Renderer
from sqlnb.schema import Schema

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Explanation:
    """Why `label` beats `runner_up`: `baseline` and all contributions add up to `margin`."""

    label: Any
    probability: float | None
    runner_up: Any
    margin: float | None
    baseline: float | None
    terms: list[dict[str, Any]]

    def df(self) -> "pd.DataFrame":
        """A row per term, the strongest first: `term`, `count` and `contribution`."""
        import pandas as pd  # Importing it takes longer than most calls do.

        return pd.DataFrame(self.terms, columns=["term", "count", "contribution"])


def explain(database: Database, schema: Schema, text: str | None) -> Explanation:
    query = Renderer().query(
        "calls/explain",
        scores=schema.call("scores", TEXT),
        terms=schema.call("explain", TEXT),
        packed=Renderer().table_function("duckdb/pack", "unpacked"),
    )
    (found,) = rows_for_text(database, schema, query, text)
    prediction, terms = prediction_of(found["scores"]), found["terms"]
    if text is None or len(found["scores"]) == 1:
        return Explanation(prediction.label, prediction.probability, None, None, None, terms)
    winner, runner_up, *_ = found["scores"]
    margin = winner["log_score"] - runner_up["log_score"]
    baseline = margin - sum(term["contribution"] for term in terms)
    return Explanation(
        prediction.label, prediction.probability, runner_up["class_label"], margin, baseline, terms
    )
