"""The scores of one short text, several times sooner than the `scores` macro gives them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlnb.engines import catalog
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.duckdb.row_scoring import TextQueries, text_queries
from sqlnb.engines.store import size_of
from sqlnb.errors import DatabaseError
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

Scores = list[dict[str, Any]]

# Terms are counted by comparing each with all, which is quadratic in a text's length.
LONGEST_TEXT = 3000


@dataclass(frozen=True)
class _Plan:
    settings: Settings
    queries: TextQueries


# Only SQL is kept. Each answer carries the id of the model that gave it, which shows if it is stale.
_plans: dict[Schema, _Plan] = {}


def quick_scores(database: DuckDB, schema: Schema, text: str) -> Scores | None:
    """The rows of the `scores` macro, or None if this text or this model needs that macro."""
    (found,) = database.look_up(_width_query(schema))
    if len(text) > LONGEST_TEXT or not found["width"]:
        return None
    plan = _plans.get(schema)
    # Another connection may replace the model between two statements. The macro is only one.
    with suppress(DatabaseError):
        # Another model's SQL can fail on these tables, which would abort the user's transaction.
        (current,) = database.look_up(_id_query(schema))
        if plan and plan.settings.model_id == current["sqlnb_model_id"]:
            return _scores(database, plan, text)
        settings = catalog.read_settings(database, schema)
        size = size_of(database, schema)
        plan = _plans[schema] = _Plan(settings, text_queries(schema, settings, size))
        return _scores(database, plan, text)
    return None


@cache
def _width_query(schema: Schema) -> Sql:
    return Renderer().query("engines/duckdb/dense_width", **vars(schema))


@cache
def _id_query(schema: Schema) -> Sql:
    return statements.select(Sql("sqlnb_model_id"), schema.member("settings"))


def _scores(database: DuckDB, plan: _Plan, text: str) -> Scores | None:
    queries = plan.queries
    (tokenized,) = database.look_up(
        queries.ascii_terms if text.isascii() else queries.terms, [text]
    )
    (found,) = database.look_up(queries.scores, [tokenized["terms"]])
    if found["sqlnb_model_id"] != plan.settings.model_id:
        return None
    total = sum(found["shares"])
    # The classes that tie for the best stay in their order.
    keys = [-min(score, found["lowest_tie"]) for score in found["log_scores"]]
    return [
        {
            "class_label": found["labels"][index],
            "log_score": found["log_scores"][index],
            "probability": found["shares"][index] / total,
            "class_path": found["paths"][index] if plan.settings.columns.is_hierarchy else None,
        }
        for index in sorted(range(len(keys)), key=keys.__getitem__)
    ]
