"""What a model's own training rows can tell: its accuracy, its calibration and its bad labels."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlnb.data.conversion import label_casts
from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Result
from sqlnb.engines.staging import Staging, staged_transaction
from sqlnb.errors import ModelError, SourceError, listing
from sqlnb.pipeline import figures, weigh
from sqlnb.pipeline.score import Scorer
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import evaluation, held_out
from sqlnb.tasks.assess.calibration import CALIBRATION_TEXTS, fit_calibration
from sqlnb.tasks.assess.evaluation import Evaluation
from sqlnb.tasks.assess.held_out import Corpus
from sqlnb.tasks.train import storage
from sqlnb.tasks.train.batches import note_skipped

log = logging.getLogger("sqlnb")

# New rows repeat some old ones by chance. Past this share they are not new rows.
_MOST_SEEN = 1 / 3
_SUSPECT_COLUMNS = ("suggested_label", "suggested_probability", "label_probability")


@dataclass(frozen=True)
class Rows:
    """A staged source, and how its counts compare with a model's."""

    staging: Staging
    scorer: Scorer
    corpus: Corpus
    is_within: bool
    covers: bool
    matched: float

    def note_skipped(self) -> None:
        given, used = map(
            self.staging.database.count, (self.corpus.examples, self.corpus.documents)
        )
        note_skipped(given - used, used)

    def held_out_scores(self, scored: Corpus, folds: int | None = None, seed: int = 0) -> Sql:
        alphas = [self.scorer.settings.options.alpha]
        scores = held_out.scores(
            self.staging, self.scorer, self.corpus, scored, alphas, folds=folds, seed=seed
        )
        return held_out.judged(self.staging, self.scorer, scores, scored)

    def unseen_scores(self, scored: Corpus) -> Sql:
        originals = scored.originals()
        scores = self.scorer.scores(originals.documents, originals.doc_terms)
        return held_out.judged(self.staging, self.scorer, scores, scored)


def cross_validate(
    source: Source, schema: Schema, columns: Columns, folds: int | None, seed: int
) -> Evaluation:
    with staged_rows(source, schema, columns) as rows:
        _check_are_training_rows(rows, source, schema)
        scores, renderer = rows.held_out_scores(rows.corpus, folds, seed), rows.scorer.renderer
        return evaluation.assess(
            source,
            rows.staging,
            figures.renderer_for(rows.scorer, rows.corpus.documents),
            rows.corpus.examples,
            held_out.decide(scores, schema.member("calibration"), renderer),
            schema.member("leaves"),
        )


def suspect_labels(source: Source, schema: Schema, columns: Columns, n: int) -> Result:
    source.database.require_duckdb("suspect_labels")
    if clashes := [column for column in source.types if column.lower() in _SUSPECT_COLUMNS]:
        raise SourceError(f"Rename the column {listing(clashes)}: suspect_labels adds its own.")
    whole_row = syntax.call(
        "struct_pack", **{column: syntax.name(column) for column in source.types}
    )
    with staged_rows(source, schema, columns, source_row=whole_row) as rows:
        _check_are_training_rows(rows, source, schema)
        scores, renderer = rows.held_out_scores(rows.corpus), rows.scorer.renderer
        # Without a calibration, the longest documents would top the list.
        calibration = fit_calibration(source.database, renderer, scores).to_query()
        decisions = held_out.decide(scores, calibration, renderer)
        query = renderer.query(
            "assess/held_out/suspects", decisions=decisions, examples=rows.corpus.examples, n=n
        )
        rows.note_skipped()
        return source.database.snapshot(query)


def calibrate(source: Source, schema: Schema, columns: Columns) -> None:
    database = source.database
    with staged_rows(source, schema, columns) as rows:
        settings = catalog.writable_settings(database, schema)
        is_exact = rows.covers or held_out.can_leave_one_out(settings)
        if rows.is_within and is_exact:
            scores = rows.held_out_scores(rows.corpus.sample(CALIBRATION_TEXTS))
        else:
            scores = rows.unseen_scores(unseen_part(rows, source).sample(CALIBRATION_TEXTS))
        calibration = fit_calibration(database, rows.scorer.renderer, scores)
        if not calibration.is_calibrated:
            raise SourceError(
                "There is nothing to calibrate: no row has two classes to choose from."
            )
        rows.note_skipped()
        tables = {"calibration": calibration.to_query()}
        storage.write(database, schema, settings.revised(), settings, tables)


@contextmanager
def staged_rows(source: Source, schema: Schema, columns: Columns, **extra: Sql) -> Iterator[Rows]:
    with staged_transaction(source.database) as staging:
        settings = catalog.read_settings(source.database, schema)
        if not settings.columns.text:
            raise ModelError(f'Model "{schema.name}" was trained on counts, and this needs text.')
        scorer, casts = (
            held_out.plain_scorer(schema, settings),
            label_casts(source, schema, columns),
        )
        corpus = held_out.read_corpus(staging, scorer, source, columns, casts, share=1, **extra)
        counts = scorer.counter.counts(corpus.documents, corpus.doc_terms)
        comparison = source.database.row(
            scorer.renderer.query(
                "assess/held_out/compare", counts=counts, learned=weigh.stored_counts(schema)
            )
        )
        yield Rows(staging, scorer, corpus, **comparison)


def _check_are_training_rows(rows: Rows, source: Source, schema: Schema) -> None:
    if not rows.is_within:
        raise SourceError(
            f'Model "{schema.name}" was not trained on all the rows of {source.description}. '
            "Pass its training rows, or use evaluate for new ones."
        )
    if not rows.covers:
        raise SourceError(
            f'Model "{schema.name}" was trained on rows that {source.description} lacks. '
            "Pass all its training rows, or use evaluate for new ones."
        )


def unseen_part(rows: Rows, source: Source) -> Corpus:
    """The rows that the model has not evidently seen. A mix of old and new ones is refused."""
    corpus, scorer, database = rows.corpus, rows.scorer, rows.staging.database
    unseen = rows.staging.table(
        scorer.renderer.query(
            "assess/held_out/unseen", documents=corpus.documents, doc_terms=corpus.doc_terms
        )
    )
    given, kept = database.count(corpus.documents), database.count(unseen)
    if rows.is_within or rows.covers or max(rows.matched, 1 - kept / given) > _MOST_SEEN:
        raise SourceError(
            f"The model was trained on rows of {source.description}, but not on exactly those. "
            "Pass its training rows, or rows that it has not seen, not both."
        )
    if kept < given:
        log.warning(
            f"Left out {given - kept:,} of {given:,} rows that the model seems to have seen."
        )
    return corpus.part(unseen)
