"""Other models of the same rows: smaller ones, ones with other options, and a linear SVM.

Each learns from one half of the texts and is scored on the other, and then the halves swap.
"""

from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from sqlnb.data.sources import Source
from sqlnb.pipeline import renderer_for
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Calibration, Columns
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import held_out
from sqlnb.tasks.assess.corpus import Corpus
from sqlnb.tasks.assess.report.scored_rows import ScoredRows, score_rows

if TYPE_CHECKING:
    import pandas as pd

# The sample that is scored: no more texts than this, nor (doc, term) rows than that.
_MOST_TEXTS, _MOST_CELLS = 10_000, 3_000_000
_CURVE_PARTS = (8, 4, 2)
# Usual winners of `tune`, as (variant, alpha).
_ALTERNATIVES = (("multinomial", 0.1), ("complement", 1.0))
# An SVM is a dense row of weights per class.
_MOST_SVM_CLASSES = 300


@dataclass(frozen=True)
class Outcome:
    """How well a model that has learned so many documents does."""

    documents: int
    scored: int
    accuracy: float
    accuracy_low: float
    accuracy_high: float

    @property
    def noise(self) -> float:
        return (self.accuracy_high - self.accuracy_low) / 2


@dataclass(frozen=True)
class Rivals:
    own: Outcome
    # By variant and alpha.
    alternatives: dict[tuple[str, float], float]
    svm: float | None


def learning_curve(source: Source, schema: Schema, columns: Columns) -> "pd.DataFrame":
    import pandas as pd  # Importing it takes longer than most calls do.

    with score_rows(source, schema, columns) as scored:
        scored.rows.note_skipped()
        others, decisions = Experiments(scored), scored.decisions(Calibration().to_query())
        return pd.DataFrame(others.curve(others.own_outcome(decisions)))


class Experiments:
    def __init__(self, scored: ScoredRows) -> None:
        self._scored, self._database = scored, scored.database
        self._staging, self._settings = scored.rows.staging, scored.rows.settings
        corpus = scored.corpus
        texts = self._database.count(corpus.originals().documents)
        cells = max(self._database.count(corpus.doc_terms), 1)
        size = min(_MOST_TEXTS, max(2, _MOST_CELLS * texts // cells))
        self._sample = corpus.sample(size).stored(self._staging) if size < texts else corpus
        self._outcomes: dict[tuple[Corpus, int, str], Outcome | None] = {}

    def own_outcome(self, decisions: Sql) -> Outcome:
        """The model's own outcome on the sample."""
        hits = self._scored.query("own_hits", decisions=decisions, documents=self._sample.documents)
        return self._outcome(self._scored.learned_documents, hits)

    def curve(self, own: Outcome) -> list[Outcome]:
        """Outcomes by the number of documents learned, with the model's own among them."""
        options, corpus = self._settings.options, self._scored.corpus
        smaller = filter(None, (self._try(corpus, parts, options) for parts in _CURVE_PARTS))
        return sorted([*smaller, own], key=lambda outcome: outcome.documents)

    def rivals(self, classes: int) -> Rivals | None:
        """None if there are too few rows to learn from each half."""
        options = self._settings.options
        if not (own := self._try(self._sample, 2, options)):
            return None
        alternatives = {
            (variant, alpha): outcome.accuracy
            for variant, alpha in _ALTERNATIVES
            if (variant, alpha) != (options.variant, options.alpha)
            and (outcome := self._try(self._sample, 2, _with(options, variant, alpha)))
        }
        has_svm = (
            not options.traits.is_solved and classes <= _MOST_SVM_CLASSES and find_spec("sklearn")
        )
        return Rivals(own, alternatives, self._svm() if has_svm else None)

    def _try(self, corpus: Corpus, parts: int, options: Options) -> Outcome | None:
        """Learn from one of so many parts of a corpus. None if that leaves nothing to learn."""
        key = (corpus, parts, repr(options))
        if key not in self._outcomes:
            learned = [self._part(corpus, parts, half, to_learn=True) for half in (0, 1)]
            hits = [self._hits(options, part, 1 - half) for half, part in enumerate(learned)]
            size = sum(self._database.count(part.documents) for part in learned) // 2
            tables = [statements.select_all(table) for table in hits if table]
            is_whole = len(tables) == len(hits)
            self._outcomes[key] = (
                self._outcome(size, statements.union_all(tables)) if is_whole else None
            )
        return self._outcomes[key]

    def _hits(self, options: Options, learned: Corpus, half: int) -> Sql | None:
        database, settings = self._database, replace(self._settings, options=options)
        scored = self._part(self._sample, 2, half, to_learn=False)
        counts = learned.counts(renderer_for(self._scored.rows.schema, settings))
        with held_out.scratch_model(database, settings, counts) as schema:
            if not database.count(schema.member("vocabulary")):
                return None
            renderer = renderer_for(schema, settings)
            with held_out.weighed(database, schema, settings, learned):
                scores = self._staging.table(scored.scores(renderer))
            hits = self._scored.query(
                "hits",
                decisions=held_out.decide(renderer, scores, Calibration().to_query()),
                documents=scored.documents,
                leaves=schema.member("leaves"),
            )
            return self._staging.table(hits)

    def _part(self, corpus: Corpus, parts: int, part: int, *, to_learn: bool) -> Corpus:
        documents = self._scored.query(
            "part",
            documents=corpus.documents,
            parts=parts,
            part=part,
            to_learn=to_learn,
        )
        return corpus.part(documents)

    def _outcome(self, documents: int, hits: Sql) -> Outcome:
        query = self._scored.query("accuracy", hits=hits)
        return Outcome(documents, **self._database.row(query))

    def _svm(self) -> float | None:
        from sqlnb.tasks.assess.report import svm

        cells, targets = (
            self._database.local.result(self._scored.query(file, **vars(self._sample))).df()
            for file in ("matrix", "targets")
        )
        return svm.accuracy(cells, targets)


def _with(options: Options, variant: str, alpha: float) -> Options:
    """The same terms under another variant, without the options that only one variant takes."""
    weighting = "binary" if options.is_binary else options.weighting
    usual = {name: getattr(Options, name) for name in ("prior", "norm", "unknown", "cost")}
    return replace(options, variant=variant, alpha=alpha, weighting=weighting, **usual)
