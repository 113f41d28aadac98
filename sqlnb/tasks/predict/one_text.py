"""The label of one text."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlnb.engines import calls, catalog
from sqlnb.engines.database import Database
from sqlnb.errors import OptionError
from sqlnb.pipeline import renderer_for
from sqlnb.spec import limits
from sqlnb.spec.schema import Schema
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.syntax import Sql

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class Prediction:
    """The label of a text. The dicts go from the likeliest label down."""

    # None where the likeliest label does not pass the model's threshold for it.
    label: Any
    probability: float | None
    probabilities: dict[Any, float] = field(repr=False)
    log_scores: dict[Any, float] = field(repr=False)
    # In a hierarchy, the winner's label at each level.
    path: dict[str, Any] | None = field(default=None, repr=False)
    # With 0 the model knows nothing of the text, and the label is only the prior's.
    known_terms: int | None = None
    # All that the text is given, `label` first. Only with several labels per text can it be more.
    labels: list[Any] = field(default_factory=list)


def classify(
    database: Database, schema: Schema, text: str | None, quickly: Callable[[str], Rows | None]
) -> Prediction:
    check_text(text)
    return _prediction_of((text and quickly(text)) or scores(database, schema, text))


def scores(database: Database, schema: Schema, text: str | None) -> Rows:
    """The rows of the macro `scores`, each with the text's `known_terms`, and with whether the
    winner `passes` if the model has thresholds."""
    settings = catalog.read_settings(database, schema)
    is_binary = settings.options.is_binary

    def known_terms(argument: object) -> Sql:
        terms = syntax.call("unnest", calls.macro(database, schema, "tokenize", argument))
        known = statements.where(
            statements.select(syntax.aliased({"term": terms})),
            Sql(f"term IN (SELECT term FROM {schema.member('vocabulary')})"),
        )
        return statements.select(Sql(f"count({'DISTINCT ' * is_binary}term) AS known_terms"), known)

    rows = calls.rows_for_text(database, partial(calls.macro, database, schema, "scores"), text)
    (known,) = calls.rows_for_text(database, known_terms, text)
    if settings.thresholds is not None and not settings.columns.multi_label:
        passing = renderer_for(schema, settings).query(
            "score/passing_labels", probability=rows[0]["probability"] or 0, **known
        )
        known["passes"] = {"label": rows[0]["class_label"]} in database.rows(passing)
    return [row | known for row in rows]


def check_text(text: object) -> None:
    if not isinstance(text, str | None):
        raise OptionError(
            f"Expected one text as a string, not {type(text).__name__}. For many, use predict."
        )
    try:
        size = len((text or "").encode())
    except UnicodeEncodeError as error:
        raise OptionError(f"The text is not valid Unicode: {error.reason}.") from error
    if size > limits.MAX_DOCUMENT_BYTES:
        raise OptionError(limits.TOO_LONG)


def _prediction_of(scores: Rows) -> Prediction:
    winner = scores[0]
    if winner["log_score"] is None:
        return Prediction(None, None, {}, {})
    by_key = dict(zip(_keys(scores), scores, strict=True))
    if "is_predicted" in winner:
        given = [row for row in scores if row["is_predicted"]]
    else:
        given = [winner] if winner.get("passes", True) else []
    return Prediction(
        label=given[0]["class_label"] if given else None,
        probability=(given or scores)[0]["probability"],
        probabilities={key: row["probability"] for key, row in by_key.items()},
        log_scores={key: row["log_score"] for key, row in by_key.items()},
        path=winner.get("class_path") if given else None,
        known_terms=winner["known_terms"],
        labels=[row["class_label"] for row in given],
    )


def _keys(scores: Rows) -> list[Any]:
    """The labels, or whole paths in a hierarchy where one label stands under several parents."""
    labels = [row["class_label"] for row in scores]
    if not isinstance(labels[0], Hashable):
        return list(map(str, labels))
    if len(set(labels)) == len(labels):
        return labels
    return [tuple(row["class_path"].values()) for row in scores]
