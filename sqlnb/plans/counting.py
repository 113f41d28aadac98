"""The first stage: from documents to counts."""

from dataclasses import dataclass
from functools import partial

from sqlnb import syntax
from sqlnb.options import Options
from sqlnb.plans.tokenizing import FastTokenizer, Tokenizer
from sqlnb.rendering import Function, Renderer
from sqlnb.syntax import Sql


@dataclass(frozen=True)
class Counter:
    """The plain pipeline, which goes through (doc, term, count)."""

    renderer: Renderer
    options: Options

    @property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.renderer, self.options)

    def occurrences(self, documents: Sql) -> Sql:
        return self._unnested(documents, self.tokenizer.terms)

    def doc_terms(self, documents: Sql) -> Sql:
        return self.renderer.query("count/doc_terms", occurrences=self.occurrences(documents))

    def class_counts(self, documents: Sql) -> Sql:
        return self.renderer.query("count/class_counts", documents=documents)

    def counts(self, documents: Sql, doc_terms: Sql) -> Sql:
        """All that a model stores, in the shape of count/counts.sql."""
        return self.renderer.query(
            "count/counts",
            class_counts=self.class_counts(documents),
            term_counts=self.term_counts(documents, doc_terms),
        )

    def term_counts(self, documents: Sql, doc_terms: Sql) -> Sql:
        vocabulary = self.renderer.query(
            "weigh/vocabulary",
            observed_terms=self.renderer.query("count/frequencies", doc_terms=doc_terms),
            observed_classes=self.class_counts(documents),
        )
        values = self.term_values(doc_terms, vocabulary)
        return self.renderer.query("count/term_counts", documents=documents, term_values=values)

    def term_values(self, doc_terms: Sql, vocabulary: Sql) -> Sql:
        return self.renderer.query("count/term_values", doc_terms=doc_terms, vocabulary=vocabulary)

    def _unnested(self, documents: Sql, terms: Function) -> Sql:
        return self.renderer.query("count/occurrences", documents=documents, terms=terms)


class FastCounter(Counter):
    """The same counts, by DuckDB's quickest route for the options."""

    @property
    def tokenizer(self) -> FastTokenizer:
        return FastTokenizer(self.renderer, self.options)

    @property
    def can_skip_doc_terms(self) -> bool:
        """Whether direct_counts gives all that the options need."""
        options = self.options
        if options.is_binary:
            # max_terms goes by repeats, unless the weighting itself is binary.
            return options.weighting == "binary" or options.max_terms is None
        return not (options.is_tfidf or options.prunes_by_documents)

    def direct_counts(self, documents: Sql) -> Sql:
        """term_counts, without a row per document and term in between."""
        count = partial(self.renderer.query, "duckdb/count_parts", documents=documents)
        if self.options.is_binary:
            return count(
                parts=lambda text: syntax.call("list_distinct", self.tokenizer.terms(text))
            )
        if not self.options.terms_lie_within_words:
            return count(parts=self.tokenizer.terms)
        split = self.renderer.table_function("duckdb/split_counts", "counts", "parts")
        words = count(parts=lambda text: syntax.call("string_split", text, " "))
        if not self._terms_are_costly:
            return split(words, self.tokenizer.terms)
        tokens = split(words, self.tokenizer.tokens)
        return split(tokens, lambda token: self.tokenizer.terms_of(syntax.value([token])))

    def occurrences(self, documents: Sql) -> Sql:
        if not (self._terms_are_costly and self.options.terms_lie_within_words):
            return super().occurrences(documents)
        return self.renderer.query(
            "duckdb/occurrences_by_word",
            documents=documents,
            tokens=self.tokenizer.tokens,
            terms_of=self.tokenizer.terms_of,
        )

    def terms_to_score(self, documents: Sql, *, with_leftovers: bool) -> Sql:
        """(doc, term, count) rows. Only TF-IDF gets the repeats of a term added up."""
        tokenizer = self.tokenizer
        terms = tokenizer.terms_and_leftovers if with_leftovers else tokenizer.terms
        if self._terms_are_costly:
            rows = self.occurrences(documents)
        elif self.options.is_binary:
            return self._unnested(documents, lambda text: syntax.call("list_distinct", terms(text)))
        else:
            rows = self._unnested(documents, terms)
        if self.options.is_tfidf or self.options.is_binary:
            return self.renderer.query("count/doc_terms", occurrences=rows)
        return rows

    @property
    def _terms_are_costly(self) -> bool:
        return bool(self.options.stem or self.options.char_ngrams)
