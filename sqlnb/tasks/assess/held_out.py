"""Scores each training document with a model that has not seen it or any copy of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.engines.staging import Staging, staged
from sqlnb.errors import SourceError
from sqlnb.pipeline import renderer_for, weigh
from sqlnb.spec.schema import Schema, Scratch
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Definition, Each, Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.corpus import Corpus
from sqlnb.tasks.train import solver

DEFAULT_FOLDS = 5


@dataclass(frozen=True)
class HeldOut:
    """The held-out scores of a model with these settings, which has learned `corpus`."""

    staging: Staging
    schema: Schema
    settings: Settings
    corpus: Corpus

    @property
    def renderer(self) -> Renderer:
        """It takes calibrations that are fitted or `stored_calibration`, whatever the format."""
        return renderer_for(self.schema, self.settings).given(has_spread_power=True)

    def stored_calibration(self) -> Sql:
        return catalog.read_calibration(self.staging.database, self.schema).to_query()

    def scores(
        self, scored: Corpus, alphas: Sequence[float], folds: int | None = None, seed: int = 0
    ) -> Sql:
        """For each text of `scored`, a part of the corpus, in the shape of leave_one_out.sql.

        They come by leave-one-out where that is exact, unless a number of folds is given.
        """
        if folds is None and can_leave_one_out(self.settings):
            return self._leave_one_out(scored, alphas)
        folds = folds or DEFAULT_FOLDS
        tables = (self.fold(scored, alphas, folds, fold, seed) for fold in range(folds))
        return statements.union_all(statements.select_all(t) for fold in tables for t in fold)

    def sample(self, texts: int) -> Corpus:
        """So many texts to score, drawn at random. In folds they fill as few as they can."""
        if can_leave_one_out(self.settings):
            return self.corpus.sample(texts)
        wanted = DEFAULT_FOLDS * texts / self.staging.database.count(self.corpus.documents)
        folds = range(min(max(round(wanted), 1), DEFAULT_FOLDS))
        split = partial(self.renderer.query, "assess/held_out/fold", folds=DEFAULT_FOLDS, seed=0)
        parts = (split(documents=self.corpus.documents, fold=fold, inside=True) for fold in folds)
        return self.corpus.part(statements.union_all(parts)).sample(texts)

    def judged(self, scores: Sql, scored: Corpus, alphas: int = 1) -> Sql:
        """A table of those scores for every document, beside its true class."""
        return self.staging.table(
            self.renderer.query(
                "assess/held_out/judged", scores=scores, documents=scored.documents, alphas=alphas
            )
        )

    def _leave_one_out(self, scored: Corpus, alphas: Sequence[float]) -> Sql:
        renderer = self.renderer.given(each_alpha=Each([{"alpha": alpha} for alpha in alphas]))
        variant = f"assess/held_out/{self.settings.options.variant}"
        node_scores = renderer.query(
            "assess/held_out/leave_one_out",
            documents=scored.documents,
            doc_terms=scored.doc_terms,
            alphas=alphas,
            variant_scores=renderer.table_function(variant),
        )
        return renderer.query("score/class_scores", node_scores=node_scores)

    def fold(
        self, scored: Corpus, alphas: Sequence[float], folds: int, fold: int, seed: int
    ) -> list[Sql]:
        """A table per alpha, from a real model of the other folds."""
        database, settings, renderer = self.staging.database, self.settings, self.renderer
        split = partial(renderer.query, "assess/held_out/fold", folds=folds, fold=fold, seed=seed)
        learned = self.corpus.part(split(documents=self.corpus.documents, inside=False))
        held = scored.part(split(documents=scored.documents, inside=True))
        tables: list[Sql] = []
        if not database.count(held.documents):
            return tables
        with scratch_model(database, settings, learned.counts(renderer)) as scratch:
            if not database.count(scratch.member("vocabulary")):
                raise SourceError(
                    f"There are too few rows for {folds} folds: one is left with no term."
                )
            for position, alpha in enumerate(alphas):
                trial = replace(settings, options=replace(settings.options, alpha=alpha))
                with weighed(database, scratch, trial, learned):
                    query = renderer.query(
                        "assess/held_out/fold_scores",
                        scores=held.scores(renderer_for(scratch, trial)),
                        fold_leaves=scratch.member("leaves"),
                        alphas=len(alphas),
                        position=position,
                    )
                    tables.append(self.staging.table(query))
        return tables


def can_leave_one_out(settings: Settings) -> bool:
    """Whether taking a document away changes only sums that can be corrected cheaply."""
    options, traits = settings.options, settings.options.traits
    is_able = traits.can_leave_weighted_out if settings.columns.weight else traits.can_leave_one_out
    is_plain = not (options.prunes or options.is_tfidf or options.norm)
    return is_able and is_plain and not settings.columns.multi_label


def decide(renderer: Renderer, scores: Sql, calibration: Sql) -> Sql:
    odds = renderer.query("score/class_odds", scores=scores, calibration=calibration)
    return renderer.query("score/decisions", class_odds=odds, top_k=None)


@contextmanager
def scratch_model(database: Database, settings: Settings, counts: Sql) -> Iterator[Schema]:
    """A temporary model of these counts, with its classes but not yet its weights."""
    schema = Scratch("temp", syntax.unique_name(), database.engine)
    with staged(database) as staging:
        tables = weigh.count_tables(staging.table(counts))
        staging.define(schema, (Definition("VIEW", name, rows) for name, rows in tables.items()))
        staging.define(schema, weigh.classes(schema, settings))
        yield schema


@contextmanager
def weighed(
    database: Database, scratch: Schema, settings: Settings, learned: Corpus
) -> Iterator[None]:
    with staged(database) as staging:
        tables = solver.weights(staging, scratch, settings, learned.documents, learned.doc_terms)
        staging.define(scratch, tables)
        yield
