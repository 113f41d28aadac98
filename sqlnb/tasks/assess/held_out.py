"""Scores each training document with a model that has not seen it or any copy of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from sqlnb.data.conversion import Casts
from sqlnb.data.sources import Source
from sqlnb.engines.database import Database
from sqlnb.engines.staging import Staging, staged
from sqlnb.errors import SourceError
from sqlnb.pipeline import weigh
from sqlnb.pipeline.context import renderer_for
from sqlnb.pipeline.count import FastCounter
from sqlnb.pipeline.score import Scorer
from sqlnb.spec.schema import Schema, Scratch
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Definition, Each, Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.train.batches import check_rows, select_examples

DEFAULT_FOLDS = 5


@dataclass(frozen=True)
class Corpus:
    """Labelled rows in temporary tables: all of them, the usable ones, and those ones' terms."""

    examples: Sql
    documents: Sql
    doc_terms: Sql

    def part(self, documents: Sql) -> "Corpus":
        doc_terms = Renderer().query(
            "assess/held_out/terms_of", doc_terms=self.doc_terms, documents=documents
        )
        return Corpus(self.examples, documents, doc_terms)

    def sample(self, texts: int) -> "Corpus":
        return self.part(
            Renderer().query("assess/held_out/sample", documents=self.documents, size=texts)
        )

    def stored(self, staging: Staging) -> "Corpus":
        return Corpus(self.examples, staging.table(self.documents), staging.table(self.doc_terms))

    def originals(self) -> "Corpus":
        return self.part(Renderer().query("assess/held_out/originals", documents=self.documents))


def read_corpus(
    staging: Staging,
    scorer: Scorer,
    source: Source,
    columns: Columns,
    casts: Casts,
    *,
    share: float = 1,
    **extra: Sql,
) -> Corpus:
    """Stage a source, or that share of its texts."""
    renderer, unkeyed = scorer.renderer, replace(columns, id=None)
    rows = select_examples(
        renderer, scorer.settings, source, unkeyed, casts, numbered=True, **extra
    )
    examples = staging.table(
        renderer.query("assess/held_out/examples", examples=rows, is_sampled=share < 1, share=share)
    )
    check_rows(staging, renderer, scorer.counter.class_counts(examples), columns)
    documents = renderer.query("assess/held_out/usable", examples=examples)
    if staging.database.value(statements.select(Sql("count(DISTINCT lot)"), documents)) < 2:
        raise SourceError(
            f"It takes two different labelled texts or more, and {source.description} has fewer."
        )
    return Corpus(examples, documents, staging.table(scorer.counter.doc_terms(documents)))


def plain_scorer(schema: Schema, settings: Settings) -> Scorer:
    renderer = renderer_for(schema, settings)
    return Scorer(renderer, settings, FastCounter(renderer, settings.options))


def scores(
    staging: Staging,
    scorer: Scorer,
    corpus: Corpus,
    scored: Corpus,
    alphas: Sequence[float],
    *,
    folds: int | None = None,
    seed: int = 0,
) -> Sql:
    """Held-out scores for each text of `scored`, a part of the model's training corpus.

    They come by leave-one-out where that is exact, unless a number of folds is given.
    """
    if folds is None and can_leave_one_out(scorer.settings):
        return _leave_one_out(scorer, scored, alphas)
    return _k_fold(staging, scorer, corpus, scored, alphas, folds or DEFAULT_FOLDS, seed)


def can_leave_one_out(settings: Settings) -> bool:
    """Whether taking a document away changes only sums that can be corrected cheaply."""
    options = settings.options
    is_weighted_bernoulli = options.variant == "bernoulli" and settings.columns.weight
    return not (options.prunes or options.is_tfidf or options.norm or is_weighted_bernoulli)


def _leave_one_out(scorer: Scorer, scored: Corpus, alphas: Sequence[float]) -> Sql:
    """The scores of some of a model's training documents, in the shape of leave_one_out.sql."""
    renderer = scorer.renderer
    variant_scores = renderer.table_function(
        f"assess/held_out/{scorer.settings.options.variant}",
        *("rests", "cells", "alphas", "held"),
        each_alpha=Each([{"alpha": alpha} for alpha in alphas]),
    )
    node_scores = renderer.query(
        "assess/held_out/leave_one_out",
        documents=scored.documents,
        doc_terms=scored.doc_terms,
        alphas=alphas,
        variant_scores=variant_scores,
    )
    return scorer.by_class(node_scores)


def _k_fold(
    staging: Staging,
    scorer: Scorer,
    corpus: Corpus,
    scored: Corpus,
    alphas: Sequence[float],
    folds: int,
    seed: int,
) -> Sql:
    """The same for any options, from a real model per fold of the corpus."""
    database, settings = staging.database, scorer.settings
    split = scorer.renderer.table_function(
        "assess/held_out/fold", "documents", "fold", "inside", folds=folds, seed=seed
    )
    tables = []
    for fold in range(folds):
        learned = corpus.part(split(corpus.documents, fold, False))
        held = scored.part(split(scored.documents, fold, True)).originals()
        counts = scorer.counter.counts(learned.documents, learned.doc_terms)
        with scratch_model(database, settings, counts) as schema:
            if not database.count(schema.member("vocabulary")):
                raise SourceError(
                    f"There are too few rows for {folds} folds: one is left with no term."
                )
            for position, alpha in enumerate(alphas):
                trial = replace(settings, options=replace(settings.options, alpha=alpha))
                with weighed(database, schema, trial):
                    query = scorer.renderer.query(
                        "assess/held_out/fold_scores",
                        scores=plain_scorer(schema, trial).scores(held.documents, held.doc_terms),
                        fold_leaves=schema.member("leaves"),
                        alphas=len(alphas),
                        position=position,
                    )
                    tables.append(staging.table(query))
    return statements.union_all(map(statements.select_all, tables))


def judged(staging: Staging, scorer: Scorer, scores: Sql, scored: Corpus, alphas: int = 1) -> Sql:
    """A table of those scores for every document, beside its true class."""
    return staging.table(
        scorer.renderer.query(
            "assess/held_out/judged", scores=scores, documents=scored.documents, alphas=alphas
        )
    )


def decide(scores: Sql, calibration: Sql, renderer: Renderer) -> Sql:
    shares = renderer.query("score/shares", scores=scores, calibration=calibration)
    return renderer.query("score/decisions", shares=shares)


@contextmanager
def scratch_model(database: Database, settings: Settings, counts: Sql) -> Iterator[Schema]:
    """A temporary model of these counts, arranged but not yet weighed."""
    schema = Scratch("temp", syntax.unique_name(), database.engine)
    with staged(database) as staging:
        tables = weigh.count_tables(staging.table(counts))
        staging.define(schema, (Definition("VIEW", name, rows) for name, rows in tables.items()))
        staging.define(schema, weigh.arrange(schema, settings))
        yield schema


@contextmanager
def weighed(database: Database, scratch: Schema, settings: Settings) -> Iterator[None]:
    with staged(database) as staging:
        staging.define(scratch, weigh.weigh(scratch, settings))
        yield
