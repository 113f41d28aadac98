"""Decides each labelled row with a model that has not learned it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from sqlnb.data.sources import Source
from sqlnb.engines.database import Database
from sqlnb.pipeline import figures, weigh
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import held_out, validation
from sqlnb.tasks.assess.held_out import Corpus

Method = Literal["leave-one-out", "k-fold", "new rows"]


@dataclass(frozen=True)
class Judged:
    rows: validation.Rows
    schema: Schema
    method: Method
    # The rows that were scored: all but any new ones that the model has evidently seen.
    corpus: Corpus
    scores: Sql

    @property
    def database(self) -> Database:
        return self.rows.staging.database

    @property
    def renderer(self) -> Renderer:
        """For the files of sql/report/ and sql/evaluate/."""
        scorer, documents = self.rows.scorer, self.corpus.documents
        renderer = figures.renderer_for(scorer, documents).given(documents=documents)
        labelled = renderer.query("assess/report/labels", **weigh.levels(scorer.settings))
        actuals = renderer.query("assess/evaluate/actuals", examples=labelled)
        return renderer.given(
            doc_terms=self.corpus.doc_terms,
            labelled=labelled,
            actuals=actuals,
            labels=renderer.query("assess/evaluate/labels", actuals=actuals),
            contributions=scorer.contributions,
        )

    def decisions(self, calibration: Sql) -> Sql:
        decisions = held_out.decide(self.scores, calibration, self.rows.scorer.renderer)
        return self.rows.staging.table(
            self.renderer.query("assess/report/decisions", decisions=decisions)
        )

    @property
    def learned_documents(self) -> int:
        """How many documents the model behind each score has learned."""
        total = statements.select(Sql("sum(documents)"), self.schema.member("leaves"))
        share = 1 - 1 / held_out.DEFAULT_FOLDS if self.method == "k-fold" else 1
        return round(share * int(self.database.value(total)))


@contextmanager
def judging(source: Source, schema: Schema, columns: Columns) -> Iterator[Judged]:
    source.database.require_duckdb("A report or a learning curve")
    with validation.staged_rows(source, schema, columns) as rows:
        is_exact = held_out.can_leave_one_out(rows.scorer.settings)
        if rows.is_within and (rows.covers or is_exact):
            method: Method = "leave-one-out" if is_exact else "k-fold"
            yield Judged(rows, schema, method, rows.corpus, rows.held_out_scores(rows.corpus))
        else:
            unseen = validation.unseen_part(rows, source)
            yield Judged(rows, schema, "new rows", unseen, rows.unseen_scores(unseen))
