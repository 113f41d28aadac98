"""The third stage: from documents to scores and decisions.

A table of documents has the columns `doc`, `text` and `actual`, the true class if it is known.
"""

from dataclasses import dataclass

from sqlnb.plans.counting import Counter, FastCounter
from sqlnb.rendering import Each, Function, Renderer
from sqlnb.settings import Settings
from sqlnb.syntax import Sql

# Dense weights take a cell per term and node, and scoring with them one per document and node.
MAX_DENSE_NODES = 256
MAX_DENSE_CELLS = 32_000_000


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

    def _shares(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        node_scores = self.renderer.query(
            "score/node_scores",
            documents=documents,
            term_values=self.term_values(documents, doc_terms),
        )
        shape = "score/hierarchy" if self.settings.columns.is_hierarchy else "score/flat"
        scores = self.renderer.query(shape, node_scores=node_scores)
        return self.renderer.query("score/shares", scores=scores)


@dataclass(frozen=True)
class DenseScorer(Scorer):
    """The same answers from a row per document, with a column of weights per node."""

    counter: FastCounter
    nodes: int

    def probabilities(self, documents: Sql) -> Sql:
        return self._lists.query("duckdb/probabilities", scores=self._scores(documents))

    def decisions(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        return self._lists.query("duckdb/decisions", scores=self._scores(documents, doc_terms))

    @property
    def _lists(self) -> Renderer:
        return self.renderer.given(**list_functions(self.renderer, self.settings))

    def _scores(self, documents: Sql, doc_terms: Sql | None = None) -> Sql:
        options = self.settings.options
        # Leftovers would count as unknown terms, and a user's own terms may be anything.
        with_leftovers = options.unknown == "ignore" and bool(self.settings.columns.text)
        weights = self.renderer.inputs["model"]("dense_weights")
        return self._lists.query(
            "duckdb/dense_scores",
            documents=documents,
            doc_terms=doc_terms
            or self.counter.terms_to_score(documents, with_leftovers=with_leftovers),
            values_are_one=options.is_binary or not (doc_terms or options.is_tfidf),
            weights=self.renderer.query("duckdb/build_side", unpacked=weights),
            **dense_columns(self.nodes),
        )


def fits_dense(nodes: int, terms: int) -> bool:
    return nodes <= MAX_DENSE_NODES and nodes * terms <= MAX_DENSE_CELLS


def dense_columns(nodes: int) -> dict[str, Each]:
    scopes = [{"node": node, "lift": Sql(f"lift_{node}")} for node in range(1, nodes + 1)]
    return {"each_node": Each(scopes), "each_node_column": Each(scopes, alias="lift")}


def list_functions(renderer: Renderer, settings: Settings) -> dict[str, Function]:
    """What turns a document's list of node scores into a decision."""
    hierarchy = renderer.function(
        "duckdb/hierarchy", "node_scores", "parents", "families", "routes"
    )
    return {
        "class_scores": hierarchy if settings.columns.is_hierarchy else lambda scores, *_: scores,
        "winner": renderer.function("duckdb/winner", "log_scores"),
        "shares": renderer.function("duckdb/shares", "log_scores", "best", "heat"),
    }
