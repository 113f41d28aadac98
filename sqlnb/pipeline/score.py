"""The third stage: from documents to scores and decisions.

A table of documents has the columns `doc`, `text` and `actual`, the true class if it is known.
"""

from dataclasses import dataclass

from sqlnb.pipeline.count import Counter, FastCounter
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen.renderer import Each, Function, Renderer
from sqlnb.sqlgen.syntax import Sql

# Dense weights take a cell per term and node, and scoring with them one per document and node.
MAX_DENSE_NODES = 256
MAX_DENSE_CELLS = 32_000_000
# Fewer terms are as quick to scan. An index on more would hold memory that DuckDB cannot spill.
INDEXED_TERMS = range(10_000, 1_000_000)


@dataclass(frozen=True)
class Scorer:
    """The plain pipeline: a row per document and class, from sparse weights."""

    renderer: Renderer
    settings: Settings
    counter: Counter

    def term_values(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        vocabulary = self.renderer.inputs["model"]("vocabulary")
        return self.counter.term_values(doc_terms or self.counter.doc_terms(documents), vocabulary)

    def probabilities(self, documents: Sql) -> Sql:
        return self.renderer.query("score/probabilities", shares=self._shares(documents))

    def decisions(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        shares = self._shares(documents, doc_terms)
        decide = self.renderer.table_function("score/decisions", "shares")
        if self.settings.columns.is_hierarchy:
            return self.renderer.query("score/with_levels", shares=shares, decisions=decide)
        return decide(shares)

    def contributions(self, documents: Sql, rivals: Sql) -> Sql:
        return self.renderer.query(
            "score/contributions",
            term_values=self.term_values(documents),
            rivals=rivals,
            weights=self.renderer.table_function("weigh/weights", "pairs"),
        )

    def scores(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        """A row per document and class, with its log score."""
        term_values = self.term_values(documents, doc_terms)
        return self.by_class(
            self.renderer.query("score/node_scores", documents=documents, term_values=term_values)
        )

    def by_class(self, node_scores: Sql) -> Sql:
        shape = "score/hierarchy" if self.settings.columns.is_hierarchy else "score/flat"
        return self.renderer.query(shape, node_scores=node_scores)

    def _shares(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        calibration = self.renderer.inputs["model"]("calibration")
        scores = self.scores(documents, doc_terms)
        return self.renderer.query("score/shares", scores=scores, calibration=calibration)


@dataclass(frozen=True)
class Size:
    nodes: int
    classes: int
    terms: int

    @classmethod
    def unknown(cls) -> "Size":
        """Too large for anything that depends on the size."""
        return cls(MAX_DENSE_NODES + 1, 0, 0)

    @property
    def fits_dense(self) -> bool:
        return self.nodes <= MAX_DENSE_NODES and self.nodes * self.terms <= MAX_DENSE_CELLS

    @property
    def is_indexed(self) -> bool:
        return self.fits_dense and self.terms in INDEXED_TERMS

    @property
    def column_names(self) -> list[str]:
        return [f"column_{number}" for number in range(1, self.nodes + 1)]

    def columns(self) -> dict[str, Each]:
        """The inputs that repeat an expression for the `$column` of each node, or of each class."""
        scopes = [
            {"node": number, "class": number, "column": Sql(column), "column_name": column}
            for number, column in enumerate(self.column_names, start=1)
        ]
        return {
            "each_node": Each(scopes),
            "each_node_column": Each(scopes, alias="column"),
            "each_class": Each(scopes[: self.classes]),
            "each_class_column": Each(scopes[: self.classes], alias="column"),
            "sum_over_classes": Each(scopes[: self.classes], separator=" + "),
        }


@dataclass(frozen=True)
class DenseScorer(Scorer):
    """The same answers from a row per document, with a column per class."""

    counter: FastCounter

    def probabilities(self, documents: Sql) -> Sql:
        return self.renderer.query("fast/probabilities", shares=self._shares(documents))

    def decisions(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        return self.renderer.query("fast/decisions", shares=self._shares(documents, doc_terms))

    def _shares(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        options = self.settings.options
        scores = self.renderer.query(
            "fast/dense_scores",
            documents=documents,
            doc_terms=doc_terms
            or self.counter.terms_to_score(
                documents, with_leftovers=ignores_leftovers(self.settings)
            ),
            values_are_one=options.is_binary or not (doc_terms or options.is_tfidf),
            weights=self.renderer.inputs["model"]("dense_weights"),
        )
        if self.settings.columns.is_hierarchy:
            scores = self.renderer.query(
                "fast/dense_hierarchy",
                node_scores=scores,
                class_scores=class_scores(self.renderer, self.settings),
            )
        return self.renderer.query("fast/dense_shares", scores=scores)


def scorer_for(renderer: Renderer, settings: Settings, size: Size) -> Scorer:
    counter = FastCounter(renderer, settings.options)
    if size.fits_dense:
        return DenseScorer(renderer.given(**size.columns()), settings, counter)
    return Scorer(renderer, settings, counter)


def ignores_leftovers(settings: Settings) -> bool:
    """Not if they would count as unknown terms, nor if a user's own terms may be anything."""
    return settings.options.unknown == "ignore" and bool(settings.columns.text)


def class_scores(renderer: Renderer, settings: Settings) -> Function:
    """From a list of a document's log scores by node to one by class."""
    if settings.columns.is_hierarchy:
        return renderer.function("fast/hierarchy", "node_scores", "parents", "families", "routes")
    return lambda node_scores, *_: node_scores


def log_scores(renderer: Renderer, settings: Settings) -> Function:
    parameters = ("arrays", "sums", "unknown_terms")
    return renderer.function(
        "fast/log_scores", *parameters, class_scores=class_scores(renderer, settings)
    )


def one_text(scorer: Scorer, file: str, text: object) -> Sql:
    """engines/duckdb/macros/scores.sql or macros/explain.sql."""

    def report(documents: Sql) -> Sql:
        return scorer.renderer.query(
            file,
            probabilities=scorer.probabilities(documents),
            documents=documents,
            contributions=scorer.contributions,
        )

    return scorer.renderer.query("engines/duckdb/macros/one_text", text=text, report=report)
