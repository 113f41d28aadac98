"""Scores sets of options on held-out documents, from one sample of a source."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from sqlnb.data.sources import Source
from sqlnb.engines.staging import Staging, staged
from sqlnb.pipeline import renderer_for
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Baseline, Calibration, Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import held_out
from sqlnb.tasks.assess.baseline import baseline_of
from sqlnb.tasks.assess.calibration import CALIBRATION_TEXTS, fit_calibration
from sqlnb.tasks.assess.corpus import Corpus, read_corpus, room, sample_share, tokenized
from sqlnb.tasks.assess.held_out import DEFAULT_FOLDS, HeldOut
from sqlnb.tasks.train import storage

# A round's size is given in (term, class) pairs, so that long documents and many classes take about
# as long as short ones and few. It scores this many texts even so.
_MIN_TEXTS = 400
# Folds are added while they stay within these pairs, until so many documents show a clear lead.
_FOLD_CELLS, _FOLD_DOCUMENTS, _CLEAR_LEAD = 200_000_000, 1500, 2.5
# A pass takes as long to find a term as to add it to this many classes.
_CLASSES_PER_LOOKUP = 8


@dataclass(frozen=True)
class Trial:
    options: Options
    accuracy: float
    macro_f1: float
    micro_f1: float
    documents: int


@dataclass(frozen=True)
class Match:
    """Solved models, the best first, and then any rival, all tried on the same folds."""

    trials: list[Trial]
    # The first one's lead over the last in the metric, and the standard error of such a lead.
    lead: float
    noise: float
    # The first one's held-out scores, beside the true classes.
    scores: Sql


class Search:
    def __init__(
        self, staging: Staging, source: Source, schema: Schema, first: Settings, metric: str | None
    ) -> None:
        self._staging, self._schema, self._first, self._asked_for = staging, schema, first, metric
        self.metric = metric or ("micro_f1" if first.columns.multi_label else "accuracy")
        self._database = database = staging.database
        self._renderer = renderer = renderer_for(schema, first)
        self._room, share = room(database), sample_share(renderer, first, source, first.columns)
        self._sample = read_corpus(staging, renderer, first, source, first.columns, {}, share=share)
        self._corpora = {_terms_of(first.options): self._sample}
        self.documents = database.count(self._sample.documents)
        if share >= 1:
            storage.check_counts(database, schema, first, self._sample.counts(renderer))

    def round(
        self, candidates: Sequence[Options], alphas: Sequence[float], cells: int
    ) -> Iterator[list[Trial]]:
        """For each candidate, its trials with each alpha, all on the same documents."""
        texts = min((self._texts(one, len(alphas), cells) for one in candidates), default=0)
        for _, group in groupby(candidates, key=lambda one: (_terms_of(one), one.is_binary)):
            first, *others = group
            corpus, settings = self._corpus(first), self._settings(first)
            counts = corpus.counts(renderer_for(self._schema, settings))
            with (
                held_out.scratch_model(self._database, settings, counts) as model,
                staged(self._database) as staging,
            ):
                scored = self._held_out(staging, model, first).sample(texts).stored(staging)
                for options in (first, *others):
                    held = self._held_out(staging, model, options)
                    scores = held.scores(scored, alphas)
                    decisions = self._decisions(held, scores, scored, len(alphas))
                    yield self._trials(decisions, options, alphas)

    def match(self, candidates: Sequence[Options], classes: int) -> Match:
        """The standing after as many folds as it takes."""
        corpus = self._corpus(candidates[0])
        cells = self._database.count(corpus.doc_terms) * (classes + _CLASSES_PER_LOOKUP)
        folds = min(DEFAULT_FOLDS, max(1, _FOLD_CELLS // max(cells, 1)))
        # This model only numbers the classes.
        labels = replace(corpus, doc_terms=statements.where(corpus.doc_terms, Sql("false")))
        with held_out.scratch_model(
            self._database, self._first, labels.counts(self._renderer)
        ) as model:
            sides = [self._held_out(self._staging, model, options) for options in candidates]
            tables: list[list[Sql]] = [[] for _ in sides]
            for fold in range(folds):
                for side, own in zip(sides, tables, strict=True):
                    own += side.fold(
                        side.corpus, [side.settings.options.alpha], DEFAULT_FOLDS, fold, 0
                    )
                # A fold of a few texts can be empty.
                if not sum(map(self._database.count, tables[0])):
                    continue
                scores = [statements.union_all(map(statements.select_all, own)) for own in tables]
                found = self._standing(sides, scores)
                is_clear = abs(found.lead) >= _CLEAR_LEAD * found.noise
                if is_clear and found.trials[0].documents >= _FOLD_DOCUMENTS:
                    break
        return found

    def calibration(
        self, model: Schema, options: Options, cells: int, scores: Sql | None
    ) -> tuple[Calibration, Baseline | None]:
        """For a model whose training rows include the search's, from any `scores` of a match."""
        held = self._held_out(self._staging, model, options)
        learned = held.corpus.documents if scores else None
        if not scores:
            texts = min(CALIBRATION_TEXTS, self._texts(options, 1, cells))
            scored = held.sample(texts).stored(self._staging)
            scores = held.judged(held.scores(scored, [options.alpha]), scored)
        found = fit_calibration(self._database, held.renderer, scores, self._asked_for)
        return found, baseline_of(self._database, held.renderer, scores, found, learned)

    def _standing(self, sides: Sequence[HeldOut], scores: Sequence[Sql]) -> Match:
        decisions, trials = [], []
        for side, own in zip(sides, scores, strict=True):
            options = side.settings.options
            decisions.append(self._decisions(side, own, side.corpus))
            trials += self._trials(decisions[-1], options, [options.alpha])
        figures = [getattr(trial, self.metric) for trial in trials]
        order = sorted(
            range(len(sides)), key=lambda i: (not trials[i].options.traits.is_solved, -figures[i])
        )
        best, last = order[0], order[-1]
        noise = self._renderer.query(
            "assess/tune/noise", one=decisions[best], other=decisions[last]
        )
        return Match(
            [trials[i] for i in order],
            lead=figures[best] - figures[last],
            noise=self._database.value(noise),
            scores=sides[best].judged(scores[best], sides[best].corpus),
        )

    def _decisions(self, held: HeldOut, scores: Sql, scored: Corpus, alphas: int = 1) -> Sql:
        """With several labels per text there is no winner, and each alpha needs its own threshold."""
        query = held.renderer.query
        if not self._first.columns.multi_label:
            return held.judged(query("assess/tune/winners", scores=scores), scored, alphas)
        judged, outcomes = held.judged(scores, scored, alphas), []
        for position in range(alphas):
            own = statements.where(judged, Sql(f"doc % {alphas} = {position}"))
            fitted = fit_calibration(self._database, held.renderer, own, self._asked_for)
            outcomes.append(
                query("multi_label/outcomes", scores=own, calibration=fitted.to_query())
            )
        return held.staging.table(statements.union_all(outcomes))

    def _trials(self, decisions: Sql, options: Options, alphas: Sequence[float]) -> list[Trial]:
        query = self._renderer.query
        pairs = query("assess/tune/alpha_pairs", decisions=decisions, alphas=len(alphas))
        tallies = query("assess/evaluate/tallies", pairs=pairs)
        rows = self._database.rows(query("assess/evaluate/metrics", tallies=tallies))
        rows.sort(key=lambda row: row["part"])
        return [Trial(replace(options, alpha=alphas[row.pop("part")]), **row) for row in rows]

    def _texts(self, options: Options, alphas: int, cells: int) -> int:
        """How many texts can be scored with so many (term, class) pairs."""
        work = self._renderer.query(
            "assess/tune/work", **vars(self._corpus(options)), alphas=alphas
        )
        return max(_MIN_TEXTS, round(self._room * cells / float(self._database.value(work))))

    def _corpus(self, options: Options) -> Corpus:
        if (terms := _terms_of(options)) not in self._corpora:
            renderer, sample = renderer_for(self._schema, self._settings(options)), self._sample
            self._corpora[terms] = tokenized(
                self._staging, renderer, sample.examples, sample.documents
            )
        return self._corpora[terms]

    def _held_out(self, staging: Staging, model: Schema, options: Options) -> HeldOut:
        return HeldOut(staging, model, self._settings(options), self._corpus(options))

    def _settings(self, options: Options) -> Settings:
        return replace(self._first, options=options)


def _terms_of(options: Options) -> object:
    """What two candidates of one search must agree on to have the same terms."""
    return options.tokenizer, options.ngrams, options.markers, options.char_ngrams
