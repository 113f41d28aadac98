"""The scores of one short text, several times sooner than the `scores` macro gives them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlnb.engines import catalog
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.engines.store import size_of
from sqlnb.errors import DatabaseError
from sqlnb.pipeline import renderer_for
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

Scores = list[dict[str, Any]]

# Terms are counted by comparing each with all, which is quadratic in a text's length.
LONGEST_TEXT = 3000
_PARAMETER = Sql("$1")


@dataclass(frozen=True)
class _Plan:
    """Each query takes one parameter: the first two a text, and the last its terms."""

    settings: Settings
    terms: Sql
    ascii_terms: Sql
    scores: Sql


class QuickScorer:
    """It keeps only SQL, beside the id of the model that the SQL is for."""

    def __init__(self, database: DuckDB, schema: Schema) -> None:
        self._database, self._schema = database, schema
        self._plan: _Plan | None = None
        self._has_been_called = False

    def __call__(self, text: str) -> Scores | None:
        """The rows of the `scores` macro, or None if this text or this model needs that macro."""
        # A plan takes longer to make than it saves on a process's only text.
        is_first, self._has_been_called = not self._has_been_called, True
        if is_first or len(text) > LONGEST_TEXT or not self._look_up(self._width)["width"]:
            return None
        # Another connection may replace the model between two statements. The macro is only one.
        with suppress(DatabaseError):
            # Another model's SQL can fail on these tables, which would abort the user's transaction.
            current = statements.select(Sql("sqlnb_model_id"), self._schema.member("settings"))
            model_id = self._look_up(current)["sqlnb_model_id"]
            if not self._plan or self._plan.settings.model_id != model_id:
                self._plan = self._new_plan()
            return self._scores(self._plan, text)
        return None

    @cached_property
    def _width(self) -> Sql:
        return Renderer().query("engine/dense_width", **vars(self._schema))

    def _new_plan(self) -> _Plan:
        settings = catalog.read_settings(self._database, self._schema)
        renderer = renderer_for(self._schema, settings, size_of(self._database, self._schema))
        text = syntax.cast(_PARAMETER, "VARCHAR")
        terms = renderer.using({"tokenize/terms": None}).expression("tokenize/terms", text=text)
        for_ascii = renderer.given(is_ascii=renderer.options["splits"])
        ascii_terms = for_ascii.expression("tokenize/terms", text=text)
        return _Plan(
            settings,
            statements.select(Sql(f"{terms} AS terms")),
            statements.select(Sql(f"{ascii_terms} AS terms")),
            renderer.query("engine/row/indexed", terms=syntax.cast(_PARAMETER, "VARCHAR[]")),
        )

    def _scores(self, plan: _Plan, text: str) -> Scores | None:
        terms = self._look_up(plan.ascii_terms if text.isascii() else plan.terms, text)["terms"]
        found = self._look_up(plan.scores, terms)
        if found["sqlnb_model_id"] != plan.settings.model_id:
            return None
        is_hierarchy = plan.settings.columns.is_hierarchy
        return [
            {
                "class_label": found["labels"][number - 1],
                "log_score": found["log_scores"][number - 1],
                "probability": found["probabilities"][number - 1],
                "class_path": found["paths"][number - 1] if is_hierarchy else None,
                "known_terms": found["known_terms"],
            }
            for number in found["ranking"]
        ]

    def _look_up(self, query: Sql, *parameters: object) -> dict[str, Any]:
        (row,) = self._database.look_up(query, parameters)
        return row
