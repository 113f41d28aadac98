"""Scores many sets of options on held-out documents, from one tokenization."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from sqlnb.data.sources import Source
from sqlnb.engines.staging import Staging, staged
from sqlnb.pipeline import renderer_for
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Calibration, Settings
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import held_out
from sqlnb.tasks.assess.calibration import CALIBRATION_TEXTS, fit_calibration
from sqlnb.tasks.assess.corpus import Corpus, read_corpus
from sqlnb.tasks.assess.held_out import HeldOut
from sqlnb.tasks.train import labels, storage
from sqlnb.tasks.train.batches import select_examples

# The search learns from a sample of about this size at most.
MAX_BYTES, MAX_DOCUMENTS = 24_000_000, 200_000
# A round's size is given in (term, class) pairs, so that long documents and many classes take about
# as long as short ones and few. It scores this many texts even so.
_MIN_TEXTS = 400


@dataclass(frozen=True)
class Trial:
    options: Options
    accuracy: float
    macro_f1: float
    documents: int


class Search:
    """`widest` has every term that any candidate has. Narrower ones select from its terms."""

    def __init__(
        self,
        staging: Staging,
        source: Source,
        schema: Schema,
        widest: Settings,
        alphas: Sequence[float],
    ) -> None:
        self._staging, self._schema, self._widest, self._alphas = staging, schema, widest, alphas
        self._database = staging.database
        self._renderer, columns = renderer_for(schema, widest), widest.columns
        examples = select_examples(self._renderer, widest, source, columns, {}, numbered=False)
        class_counts = self._renderer.query("count/class_counts", documents=examples)
        labels.check_are_classes(self._database, class_counts, columns)
        size = self._database.row(self._renderer.query("assess/held_out/size", examples=examples))
        share = 1 / max(1, size["bytes"] / MAX_BYTES, size["documents"] / MAX_DOCUMENTS)
        share = max(share, 10 * _MIN_TEXTS / max(size["texts"], 1))
        self._corpus = read_corpus(
            staging, self._renderer, widest, source, columns, {}, share=share
        )
        self._counts: dict[bool, Sql] = {}
        self._tokens = None
        if widest.options.pattern:
            single = replace(widest.options, ngrams=(1, 1), char_ngrams=None)
            doc_terms = renderer_for(schema, self._settings(single)).table_function(
                "count/doc_terms"
            )
            self._tokens = staging.table(doc_terms(self._corpus.documents))
        if share >= 1:
            storage.check_counts(
                self._database, schema, widest, self._widest_counts(widest.options)
            )

    def round(
        self, candidates: Sequence[Options], cells: int, on_candidate: Callable[[], None]
    ) -> list[Trial]:
        """Try each candidate with each alpha, all on the same documents."""
        trials: list[Trial] = []
        with staged(self._database) as staging:
            scored = self._sample(staging, candidates, cells)
            for _, group in groupby(candidates, key=_counting_options):
                first, *others = group
                counts = self._select(self._widest_counts(first), first)
                with held_out.scratch_model(self._database, self._settings(first), counts) as model:
                    for options in (first, *others):
                        trials += self._try(model, options, scored)
                        on_candidate()
        return trials

    def has_more_than(self, documents: int) -> bool:
        return self._database.count(self._corpus.documents) > documents

    def calibration(self, model: Schema, options: Options, cells: int) -> Calibration:
        """For a model whose training rows include the search's."""
        held = self._held_out(self._staging, model, options)
        scored = self._sample(self._staging, [options], cells, most=CALIBRATION_TEXTS)
        scores = held.scores(self._narrow(scored, options), [options.alpha])
        return fit_calibration(self._database, held.renderer, held.judged(scores, scored))

    def _try(self, model: Schema, options: Options, scored: Corpus) -> Iterator[Trial]:
        with staged(self._database) as staging:
            held = self._held_out(staging, model, options)
            query = held.renderer.query
            scores = held.scores(self._narrow(scored, options), self._alphas)
            winners = query("assess/tune/winners", scores=scores)
            decisions = held.judged(winners, scored, len(self._alphas))
            pairs = query("assess/tune/alpha_pairs", decisions=decisions, alphas=len(self._alphas))
            rows = self._database.rows(
                query(
                    "assess/evaluate/metrics", tallies=query("assess/evaluate/tallies", pairs=pairs)
                )
            )
        for row in sorted(rows, key=lambda row: row["part"]):
            yield Trial(replace(options, alpha=self._alphas[row.pop("part")]), **row)

    def _held_out(self, staging: Staging, model: Schema, options: Options) -> HeldOut:
        return HeldOut(staging, model, self._settings(options), self._narrow(self._corpus, options))

    def _sample(
        self, staging: Staging, candidates: Sequence[Options], cells: int, most: int = MAX_DOCUMENTS
    ) -> Corpus:
        corpus = self._narrow(self._corpus, widest_of(candidates))
        per_text = self._database.value(
            self._renderer.query("assess/tune/work", **vars(corpus), alphas=len(self._alphas))
        )
        return corpus.sample(min(most, max(_MIN_TEXTS, round(cells / per_text)))).stored(staging)

    def _widest_counts(self, options: Options) -> Sql:
        if options.is_binary not in self._counts:
            counts = self._corpus.counts(renderer_for(self._schema, self._settings(options)))
            self._counts[options.is_binary] = self._staging.table(counts)
        return self._counts[options.is_binary]

    def _narrow(self, corpus: Corpus, options: Options) -> Corpus:
        return replace(corpus, doc_terms=self._select(corpus.doc_terms, options))

    def _select(self, rows: Sql, options: Options) -> Sql:
        return self._renderer.query(
            "assess/tune/select_terms",
            widest=rows,
            tokens=self._tokens,
            has_characters=options.char_ngrams is not None,
            has_phrases=options.ngrams == self._widest.options.ngrams,
        )

    def _settings(self, options: Options) -> Settings:
        return replace(self._widest, options=options)


def widest_of(candidates: Sequence[Options]) -> Options:
    return replace(
        candidates[0],
        ngrams=max(options.ngrams for options in candidates),
        char_ngrams=max(options.char_ngrams or () for options in candidates) or None,
    )


def _counting_options(options: Options) -> object:
    """What two candidates must agree on to share a scratch model."""
    return options.ngrams, options.char_ngrams, options.is_binary
