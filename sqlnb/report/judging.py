"""Decides each labelled row with a model that has not learned it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from sqlnb import held_out, statements, validating
from sqlnb.database import Database
from sqlnb.held_out import Corpus
from sqlnb.plans import evaluation, weighing
from sqlnb.rendering import Renderer
from sqlnb.schema import Schema
from sqlnb.settings import Columns
from sqlnb.sources import Source
from sqlnb.syntax import Sql

Method = Literal["leave-one-out", "k-fold", "new rows"]


@dataclass(frozen=True)
class Judged:
    rows: validating.Rows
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
        renderer = evaluation.renderer_for(scorer, documents).given(documents=documents)
        labelled = renderer.query("report/labels", **weighing.levels(scorer.settings))
        actuals = renderer.query("evaluate/actuals", examples=labelled)
        return renderer.given(
            doc_terms=self.corpus.doc_terms,
            labelled=labelled,
            actuals=actuals,
            labels=renderer.query("evaluate/labels", actuals=actuals),
            contributions=scorer.contributions,
        )

    def decisions(self, calibration: Sql) -> Sql:
        decisions = held_out.decide(self.scores, calibration, self.rows.scorer.renderer)
        return self.rows.staging.table(self.renderer.query("report/decisions", decisions=decisions))

    @property
    def learned_documents(self) -> int:
        """How many documents the model behind each score has learned."""
        total = statements.select(Sql("sum(documents)"), self.schema.member("leaves"))
        share = 1 - 1 / held_out.DEFAULT_FOLDS if self.method == "k-fold" else 1
        return round(share * int(self.database.value(total)))


@contextmanager
def judging(source: Source, schema: Schema, columns: Columns) -> Iterator[Judged]:
    source.database.require_duckdb("A report or a learning curve")
    with validating.staged_rows(source, schema, columns) as rows:
        is_exact = held_out.can_leave_one_out(rows.scorer.settings)
        if rows.is_within and (rows.covers or is_exact):
            method: Method = "leave-one-out" if is_exact else "k-fold"
            yield Judged(rows, schema, method, rows.corpus, rows.held_out_scores(rows.corpus))
        else:
            unseen = validating.unseen_part(rows, source)
            yield Judged(rows, schema, "new rows", unseen, rows.unseen_scores(unseen))
