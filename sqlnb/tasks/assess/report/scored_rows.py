"""Decides each labelled row with a model that has not learned it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from sqlnb.data.sources import Source
from sqlnb.engines.database import Database
from sqlnb.engines.traits import Feature
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import held_out, validation
from sqlnb.tasks.assess.corpus import Corpus

Method = Literal["leave-one-out", "k-fold", "new rows"]


@dataclass(frozen=True)
class ScoredRows:
    rows: validation.StagedRows
    method: Method
    # The rows that were scored: all but any new ones that the model has evidently seen.
    corpus: Corpus
    scores: Sql

    @property
    def database(self) -> Database:
        return self.rows.staging.database

    @property
    def labels(self) -> Sql:
        return self.rows.renderer.query("assess/evaluate/labels", actuals=self._actuals)

    def query(self, name: str, **inputs: object) -> Sql:
        """A file of sql/assess/report/, on these rows unless it is given others."""
        return self.rows.renderer.query(f"assess/report/{name}", **vars(self.corpus) | inputs)

    def decisions(self, calibration: Sql) -> Sql:
        decisions = held_out.decide(self.rows.renderer, self.scores, calibration)
        return self.rows.staging.table(
            self.query("decisions", decisions=decisions, actuals=self._actuals)
        )

    @property
    def learned_documents(self) -> int:
        """How many documents the model behind each score has learned."""
        total = statements.select(Sql("sum(documents)"), self.rows.schema.member("leaves"))
        share = 1 - 1 / held_out.DEFAULT_FOLDS if self.method == "k-fold" else 1
        return round(share * int(self.database.value(total)))

    @cached_property
    def _actuals(self) -> Sql:
        return self.rows.renderer.query("assess/evaluate/actuals", examples=self.query("labels"))


@contextmanager
def score_rows(source: Source, schema: Schema, columns: Columns) -> Iterator[ScoredRows]:
    source.database.traits.require(Feature.REPORTS)
    with validation.staged_rows(source, schema, columns) as rows:
        if rows.can_be_held_out:
            is_exact = held_out.can_leave_one_out(rows.settings)
            method: Method = "leave-one-out" if is_exact else "k-fold"
            yield ScoredRows(rows, method, rows.corpus, rows.held_out_scores(rows.corpus))
        else:
            unseen = rows.unseen_part()
            yield ScoredRows(rows, "new rows", unseen, rows.unseen_scores(unseen))
