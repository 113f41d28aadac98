"""What a model says about one text."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sqlnb import catalog, statements
from sqlnb.database import Database, translated_errors
from sqlnb.errors import OptionError
from sqlnb.rendering import Renderer
from sqlnb.schema import Schema
from sqlnb.syntax import Sql

if TYPE_CHECKING:
    import pandas as pd

_TEXT = Sql("$1")


@dataclass(frozen=True)
class Prediction:
    """The label of a text. The dicts go from the likeliest label down."""

    label: Any
    probability: float | None
    probabilities: dict[Any, float] = field(repr=False)
    log_scores: dict[Any, float] = field(repr=False)
    # In a hierarchy, the winner's label at each level.
    path: dict[str, Any] | None = field(default=None, repr=False)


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


def classify(database: Database, schema: Schema, text: str | None) -> Prediction:
    query = statements.select_all(schema.call("scores", _TEXT))
    return _prediction(_rows(database, schema, query, text))


def explain(database: Database, schema: Schema, text: str | None) -> Explanation:
    query = Renderer().query(
        "calls/explain",
        scores=schema.call("scores", _TEXT),
        terms=schema.call("explain", _TEXT),
        packed=Renderer().table_function("duckdb/pack", "unpacked"),
    )
    (found,) = _rows(database, schema, query, text)
    prediction, terms = _prediction(found["scores"]), found["terms"]
    if text is None or len(found["scores"]) == 1:
        return Explanation(prediction.label, prediction.probability, None, None, None, terms)
    winner, runner_up, *_ = found["scores"]
    margin = winner["log_score"] - runner_up["log_score"]
    baseline = margin - sum(term["contribution"] for term in terms)
    return Explanation(
        prediction.label, prediction.probability, runner_up["class_label"], margin, baseline, terms
    )


def _rows(database: Database, schema: Schema, query: Sql, text: object) -> list[dict[str, Any]]:
    if text is not None and not isinstance(text, str):
        raise OptionError(
            f"Expected one text as a string, not {type(text).__name__}. For many, use predict."
        )
    with translated_errors():
        (text or "").encode()
    catalog.read_settings(database, schema)
    return database.rows(query, [text])


def _prediction(scores: list[dict[str, Any]]) -> Prediction:
    winner = scores[0]
    if winner["log_score"] is None:
        return Prediction(None, None, {}, {})
    by_key = dict(zip(_keys(scores), scores, strict=True))
    return Prediction(
        label=winner["class_label"],
        probability=winner["probability"],
        probabilities={key: row["probability"] for key, row in by_key.items()},
        log_scores={key: row["log_score"] for key, row in by_key.items()},
        path=winner.get("class_path"),
    )


def _keys(scores: list[dict[str, Any]]) -> list[Any]:
    """The labels, or whole paths in a hierarchy where one label stands under several parents."""
    labels = [row["class_label"] for row in scores]
    if not isinstance(labels[0], Hashable):
        return list(map(str, labels))
    if len(set(labels)) == len(labels):
        return labels
    return [tuple(row["class_path"].values()) for row in scores]
