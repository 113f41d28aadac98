"""What a model's own training rows can tell: its accuracy, its calibration and its bad labels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlnb.data.conversion import label_casts
from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Result
from sqlnb.engines.staging import staged_transaction
from sqlnb.engines.store import Change
from sqlnb.engines.traits import Feature
from sqlnb.errors import ModelError, SourceError, listing, log
from sqlnb.pipeline import renderer_for
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Calibration, Columns, Settings
from sqlnb.sqlgen import syntax
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.baseline import baseline_of
from sqlnb.tasks.assess.calibration import CALIBRATION_TEXTS, fit_calibration
from sqlnb.tasks.assess.corpus import Corpus, Overlap, read_corpus, sample_share, unseen
from sqlnb.tasks.assess.evaluation import Decided, Evaluation, measure
from sqlnb.tasks.assess.held_out import HeldOut, can_leave_one_out, decide
from sqlnb.tasks.train import storage
from sqlnb.tasks.train.batches import note_skipped

_SUSPECT_COLUMNS = ("suggested_label", "suggested_probability", "label_probability")


@dataclass(frozen=True)
class StagedRows(HeldOut):
    """A staged source, which a model may or may not have learned."""

    source: Source
    overlap: Overlap

    @property
    def can_be_held_out(self) -> bool:
        """Folds need all the training rows, and leave-one-out any of them."""
        return self.overlap.is_within and (self.overlap.covers or can_leave_one_out(self.settings))

    def note_skipped(self) -> None:
        given, used = map(
            self.staging.database.count, (self.corpus.examples, self.corpus.documents)
        )
        note_skipped(given - used, used)

    def held_out_scores(self, scored: Corpus, folds: int | None = None, seed: int = 0) -> Sql:
        return self.judged(self.scores(scored, [self.settings.options.alpha], folds, seed), scored)

    def unseen_scores(self, scored: Corpus) -> Sql:
        return self.judged(scored.scores(self.renderer), scored)

    def honest_scores(self, texts: int | None = None) -> Sql:
        """The scores of all the texts or of so many, none by a model that has learned it."""
        corpus = self.corpus if self.can_be_held_out else self.unseen_part()
        scored = corpus.sample(texts) if texts else corpus
        return self.held_out_scores(scored) if self.can_be_held_out else self.unseen_scores(scored)

    def calibration(self, scores: Sql) -> Calibration:
        found = fit_calibration(self.staging.database, self.renderer, scores)
        if not found.is_calibrated:
            is_listed = self.settings.columns.multi_label
            missing = (
                "a label that the model can give or leave out"
                if is_listed
                else "two classes to choose from"
            )
            raise SourceError(f"There is nothing to calibrate: no row has {missing}.")
        return found

    def unseen_part(self) -> Corpus:
        """The rows that the model has not evidently seen. A mix of old and new ones is refused."""
        new = unseen(self.staging, self.renderer, self.corpus)
        given, kept = map(self.staging.database.count, (self.corpus.documents, new.documents))
        if self.overlap.is_within or self.overlap.is_large(1 - kept / given):
            raise SourceError(
                f"The model was trained on rows of {self.source.description}, but not on exactly "
                "those. Pass its training rows, or rows that it has not seen, not both."
            )
        if kept < given:
            log.warning(
                f"Left out {given - kept:,} of {given:,} rows that the model seems to have seen."
            )
        return new

    def check_are_training_rows(self) -> None:
        model, source = f'Model "{self.schema.name}"', self.source.description
        if not self.overlap.is_within:
            raise SourceError(
                f"{model} was not trained on all the rows of {source}. "
                "Pass its training rows, or use evaluate for new ones."
            )
        if not self.overlap.covers:
            raise SourceError(
                f"{model} was trained on rows that {source} lacks. "
                "Pass all its training rows, or use evaluate for new ones."
            )


def cross_validate(
    source: Source, schema: Schema, columns: Columns, folds: int | None, seed: int
) -> Evaluation:
    with staged_rows(source, schema, columns) as rows:
        rows.check_are_training_rows()
        scores = rows.held_out_scores(rows.corpus, folds, seed)
        decisions = decide(rows.renderer, scores, rows.stored_calibration())
        corpus, labels = rows.corpus, schema.member("leaves")
        decided = Decided(corpus.examples, corpus.documents, decisions, labels)
        return measure(source, rows.staging, rows.renderer, decided)


def suspect_labels(source: Source, schema: Schema, columns: Columns, n: int) -> Result:
    source.database.traits.require(Feature.SUSPECT_LABELS)
    if clashes := [column for column in source.types if column.lower() in _SUSPECT_COLUMNS]:
        raise SourceError(f"Rename the column {listing(clashes)}: suspect_labels adds its own.")
    whole_row = syntax.call(
        "struct_pack", **{column: syntax.name(column) for column in source.types}
    )
    with staged_rows(source, schema, columns, source_row=whole_row) as rows:
        rows.check_are_training_rows()
        scores, renderer = rows.held_out_scores(rows.corpus), rows.renderer
        # Without a calibration, the longest documents would top the list.
        calibration = fit_calibration(source.database, renderer, scores).to_query()
        decisions = decide(renderer, scores, calibration)
        query = renderer.query(
            "assess/held_out/suspects", decisions=decisions, examples=rows.corpus.examples, n=n
        )
        rows.note_skipped()
        return source.database.snapshot(query)


def calibrate(source: Source, schema: Schema, columns: Columns) -> None:
    database = source.database
    with staged_rows(source, schema, columns) as rows:
        settings = catalog.writable_settings(database, schema)
        calibration = rows.calibration(scores := rows.honest_scores(CALIBRATION_TEXTS))
        baseline = baseline_of(database, rows.renderer, scores, calibration)
        rows.note_skipped()
        change = Change({"calibration": calibration.to_query()})
        storage.write(database, schema, settings.recalibrated(baseline=baseline), settings, change)


@contextmanager
def sampled_rows(source: Source, schema: Schema, columns: Columns) -> Iterator[StagedRows]:
    """A sample of a large source, unless these are training rows that folds need all of."""
    settings = _text_settings(source, schema)
    renderer = renderer_for(schema, settings)
    if (share := sample_share(renderer, settings, source, columns)) < 1:
        with staged_rows(source, schema, columns, share) as rows:
            if rows.can_be_held_out or not rows.overlap.is_within:
                log.info(f"Using a random {share:.1%} of the rows.")
                yield rows
                return
    with staged_rows(source, schema, columns) as rows:
        yield rows


@contextmanager
def staged_rows(
    source: Source, schema: Schema, columns: Columns, share: float = 1, **extra: Sql
) -> Iterator[StagedRows]:
    with staged_transaction(source.database) as staging:
        settings = _text_settings(source, schema)
        renderer, casts = renderer_for(schema, settings), label_casts(source, schema, columns)
        corpus = read_corpus(
            staging, renderer, settings, source, columns, casts, share=share, **extra
        )
        yield StagedRows(
            staging, schema, settings, corpus, source, Overlap.of(staging, renderer, corpus)
        )


def _text_settings(source: Source, schema: Schema) -> Settings:
    settings = catalog.read_settings(source.database, schema)
    if not settings.columns.text:
        raise ModelError(f'Model "{schema.name}" was trained on counts, and this needs text.')
    return settings
