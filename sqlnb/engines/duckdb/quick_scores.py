"""The scores of one text, many times sooner than the `scores` macro gives them.

Planning takes most of the time for one text. So the work is in prepared statements that read no
table, and Python does their join with the weights. Lists go to them as text, which is quicker to parse.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlnb.engines import catalog
from sqlnb.engines.duckdb import held_weights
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

# Beyond this the macro is quicker than fetching each term's weights. Held ones take only memory.
LONGEST_TEXT, _LONGEST_IF_HELD = 3000, 1_000_000


@dataclass(frozen=True)
class _Plan:
    table: int
    settings: Settings
    labels: list[Any]
    paths: list[Any]
    find: held_weights.Finder
    is_held: bool


class QuickScorer:
    """It keeps a plan for one state of a model, and checks on each call that this is still the state."""

    def __init__(self, database: DuckDB, schema: Schema) -> None:
        self._database, self._schema = database, schema
        self._plan: _Plan | None = None
        self._has_been_called = False

    def __call__(self, text: str) -> Scores | None:
        """The rows of the `scores` macro, or None if this text or this model needs that macro."""
        # A plan takes longer to make than it saves on a process's only text.
        is_first, self._has_been_called = not self._has_been_called, True
        if is_first or len(text) > _LONGEST_IF_HELD:
            return None
        # Another model's SQL can fail on these tables, which would abort the user's transaction.
        if (table := self._look_up(self._dense_table)["number"]) is None:
            return None
        # Another connection may replace the model between two statements. The macro is only one.
        with suppress(DatabaseError):
            if not self._plan or self._plan.table != table:
                self._plan = self._new_plan(table)
            if len(text) > LONGEST_TEXT and not self._plan.is_held:
                return None
            scores, prepared_for = self._scores(self._plan, text)
            read_from = prepared_for if self._plan.is_held else self._current_id()
            if self._plan.settings.model_id == prepared_for == read_from:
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
        size = size_of(database, schema)
        renderer = renderer_for(schema, settings, size)
        find = held_weights.finder(database, renderer, size)
        # These are read last, so their id is that of the settings only if nothing changed meanwhile.
        constants = self._look_up(renderer.query("engine/row/constants"))
        first, second, third = (syntax.cast(Sql(f"${number}"), "VARCHAR") for number in (1, 2, 3))
        # Each call compiles all its regular expressions, which for Unicode's classes takes long.
        for name, tokenizing in {
            "ascii": renderer.given(is_ascii=renderer.options["splits"]),
            "usual": renderer.using({"tokenize/fast/words": lambda *_, **__: Sql("NULL")}),
            "any": renderer,
        }.items():
            terms = tokenizing.expression("engine/row/terms_if_any", text=first)
            self._prepare(name, statements.select(syntax.aliased({"terms": terms})))
        if settings.options.is_tfidf:
            counts, idfs = syntax.cast(first, "BIGINT[]"), syntax.cast(second, "DOUBLE[]")
            values = renderer.expression("score/row/values", counts=counts, idfs=idfs)
            self._prepare("values", statements.select(syntax.aliased({"values": values})))
        scores = renderer.query(
            "engine/row/from_sums",
            model_id=constants["sqlnb_model_id"],
            arrays=syntax.cast(constants["text"], constants["type"]),
            sums=first,
            known_terms=second,
            unknown_terms=third,
        )
        self._prepare("scores", scores)
        return _Plan(table, settings, constants["labels"], constants["paths"], find, size.is_held)

    def _scores(self, plan: _Plan, text: str) -> tuple[Scores, str]:
        """With the id of the model that the statements are for: other handles prepare them too."""
        terms = self._execute("ascii" if text.isascii() else "usual", text)["terms"]
        if terms is None:
            terms = self._execute("any", text)["terms"]
        found = self._execute("scores", *map(str, self._sums(plan, terms)))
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

    def _sums(self, plan: _Plan, terms: list[str]) -> tuple[list[float], int, int]:
        """The sum of value * weight for each node, and how many terms are known and unknown."""
        options = plan.settings.options
        all_counts = Counter(dict.fromkeys(terms, 1) if options.is_binary else terms)
        known, numbers = plan.find(all_counts)
        values = counts = [all_counts[term] for term in known]
        if options.is_tfidf:
            values = self._execute("values", str(counts), str(numbers[:, 0].tolist()))["values"]
        return (values @ numbers[:, 1:]).tolist(), sum(counts), all_counts.total() - sum(counts)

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
