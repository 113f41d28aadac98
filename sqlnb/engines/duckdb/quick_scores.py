"""The scores of one short text, many times sooner than the `scores` macro gives them.

Planning takes most of the time for one text. So only the lookup of its weights reads a table, and
the work before and after that is in prepared statements.
"""

from collections import Counter
from collections.abc import Iterable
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
from sqlnb.spec.settings import Settings, digest
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

Scores = list[dict[str, Any]]

# Beyond this the terms would pass through Python in numbers that the macro is quicker for.
LONGEST_TEXT = 3000


@dataclass(frozen=True)
class _Plan:
    table: int
    settings: Settings
    labels: list[Any]
    paths: list[Any]
    # It takes a list of terms.
    weights: Sql


class QuickScorer:
    """It keeps SQL and labels, beside the id of the model that they are for."""

    def __init__(self, database: DuckDB, schema: Schema) -> None:
        self._database, self._schema = database, schema
        self._plan: _Plan | None = None
        self._has_been_called = False

    def __call__(self, text: str) -> Scores | None:
        """The rows of the `scores` macro, or None if this text or this model needs that macro."""
        # A plan takes longer to make than it saves on a process's only text.
        is_first, self._has_been_called = not self._has_been_called, True
        if is_first or len(text) > LONGEST_TEXT:
            return None
        # Another model's SQL can fail on these tables, which would abort the user's transaction.
        if (table := self._look_up(self._dense_table)["number"]) is None:
            return None
        # Another connection may replace the model between two statements. The macro is only one.
        with suppress(DatabaseError):
            if not self._plan or self._plan.table != table:
                self._plan = self._new_plan(table)
            scores, prepared_for = self._scores(self._plan, text)
            if self._plan.settings.model_id == prepared_for == self._current_id():
                return scores
        self._plan = None
        return None

    @cached_property
    def _dense_table(self) -> Sql:
        return Renderer().query("engine/dense_table", **vars(self._schema))

    def _current_id(self) -> str:
        query = statements.select(Sql("sqlnb_model_id"), self._schema.member("settings"))
        model_id: str = self._look_up(query)["sqlnb_model_id"]
        return model_id

    def _new_plan(self, table: int) -> _Plan:
        database, schema = self._database, self._schema
        settings = catalog.read_settings(database, schema)
        renderer = renderer_for(schema, settings, size_of(database, schema))
        constants = self._look_up(renderer.query("engine/row/constants"))
        text, counts, idfs, weights, total_terms = (
            syntax.cast(Sql(f"${number}"), "VARCHAR") for number in (1, 1, 2, 3, 4)
        )
        for name, tokenizing in {
            "terms": renderer.using({"tokenize/terms": None}),
            "ascii_terms": renderer.given(is_ascii=renderer.options["splits"]),
        }.items():
            terms = tokenizing.expression("tokenize/terms", text=text)
            self._prepare(name, statements.select(syntax.aliased({"terms": terms})))
        scores = renderer.query(
            "engine/row/from_weights",
            model_id=settings.model_id,
            arrays=syntax.cast(constants["text"], constants["type"]),
            counts=counts,
            idfs=idfs,
            weights=weights,
            total_terms=total_terms,
        )
        self._prepare("scores", scores)
        lookup = renderer.query("engine/row/indexed", terms=syntax.cast(Sql("$1"), "VARCHAR[]"))
        return _Plan(table, settings, constants["labels"], constants["paths"], lookup)

    def _scores(self, plan: _Plan, text: str) -> tuple[Scores, str]:
        """With the id of the model that the statements are for: other handles prepare them too."""
        terms = self._execute("ascii_terms" if text.isascii() else "terms", text)["terms"]
        counts = Counter(terms)
        # A session's collation may find more terms than these.
        rows = self._database.look_up(plan.weights, [list(counts)])
        known = [row for row in rows if row["term"] in counts]
        found = self._execute(
            "scores",
            _listed(counts[row["term"]] for row in known),
            _listed(row["idf"] or 0 for row in known),
            _listed(row["weights"] for row in known),
            str(len(counts if plan.settings.options.is_binary else terms)),
        )
        is_hierarchy = plan.settings.columns.is_hierarchy
        scores = [
            {
                "class_label": plan.labels[number - 1],
                "log_score": found["log_scores"][number - 1],
                "probability": found["probabilities"][number - 1],
                "class_path": dict(plan.paths[number - 1]) if is_hierarchy else None,
                "known_terms": found["known_terms"],
                "passes": found["passes"],
            }
            | ({"is_predicted": number in found["assigned"]} if "assigned" in found else {})
            for number in found["ranking"]
        ]
        return scores, found["model_id"]

    def _prepare(self, name: str, query: Sql) -> None:
        self._database.run([Sql(f"PREPARE {self._statement(name)} AS {query}")])

    def _execute(self, name: str, *arguments: str) -> dict[str, Any]:
        return self._look_up(Sql(f"EXECUTE {self._statement(name)}({syntax.series(arguments)})"))

    def _statement(self, name: str) -> str:
        """A model's next plan takes the place of its last."""
        return f"sqlnb_{name}_{digest(self._schema.catalog, self._schema.name)}"

    def _look_up(self, query: Sql) -> dict[str, Any]:
        (row,) = self._database.look_up(query)
        return row


def _listed(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"
