"""The label of one text."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.engines.duckdb.adapter import DuckDB, translated_errors
from sqlnb.engines.duckdb.quick_scores import LONGEST_TEXT, quick_scores
from sqlnb.errors import OptionError
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict import prediction

TEXT = Sql("$1")

# The plan of quick_scores takes longer to make than it saves on a process's only text.
_asked_before: set[Schema] = set()


@dataclass(frozen=True)
class Prediction:
    """The label of a text. The dicts go from the likeliest label down."""

    label: Any
    probability: float | None
    probabilities: dict[Any, float] = field(repr=False)
    log_scores: dict[Any, float] = field(repr=False)
    # In a hierarchy, the winner's label at each level.
    path: dict[str, Any] | None = field(default=None, repr=False)


def classify(database: Database, schema: Schema, text: str | None) -> Prediction:
    _check_text(text)
    scores = None
    if isinstance(database, DuckDB) and text and schema in _asked_before:
        scores = quick_scores(database, schema, text)
    _asked_before.add(schema)
    return prediction_of(scores or rows_for_text(database, schema, "scores", text))


def rows_for_text(
    database: Database, schema: Schema, macro: str, text: str | None
) -> list[dict[str, Any]]:
    _check_text(text)
    if not isinstance(database, DuckDB):
        return database.rows(prediction.call(database, schema, macro, text))
    catalog.read_settings(database, schema)
    # A macro repeats a literal wherever it names its parameter. But to bind one, DuckDB imports
    # pandas, which takes longer than all else that a short process does.
    if len(text or "") <= LONGEST_TEXT:
        return database.rows(statements.select_all(schema.call(macro, text)))
    return database.rows(statements.select_all(schema.call(macro, TEXT)), [text])


def _check_text(text: object) -> None:
    if text is not None and not isinstance(text, str):
        raise OptionError(
            f"Expected one text as a string, not {type(text).__name__}. For many, use predict."
        )
    with translated_errors():
        (text or "").encode()


def prediction_of(scores: list[dict[str, Any]]) -> Prediction:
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
