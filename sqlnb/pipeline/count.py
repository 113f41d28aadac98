"""The first stage: from documents to counts."""

from dataclasses import dataclass, replace
from functools import partial

from sqlnb.pipeline.tokenize import FastTokenizer, StemFinder, Tokenizer
from sqlnb.spec.options import Options
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Function, Renderer
from sqlnb.sqlgen.syntax import Sql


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
        values = self.term_values(doc_terms, self._vocabulary(documents, doc_terms))
        return self.renderer.query("count/term_counts", documents=documents, term_values=values)

    def term_values(self, doc_terms: Sql, vocabulary: Sql) -> Sql:
        return self.renderer.query("count/term_values", doc_terms=doc_terms, vocabulary=vocabulary)

    def _vocabulary(self, documents: Sql, doc_terms: Sql) -> Sql:
        return self.renderer.query(
            "weigh/vocabulary",
            observed_terms=self.renderer.query("count/frequencies", doc_terms=doc_terms),
            observed_classes=self.class_counts(documents),
        )

    def _unnested(self, documents: Sql, terms: Function) -> Sql:
        return self.renderer.query("count/occurrences", documents=documents, terms=terms)


class FastCounter(Counter):
    """The same counts, by DuckDB's quickest route for the options."""

    @property
    def tokenizer(self) -> FastTokenizer:
        return FastTokenizer(self.renderer, self.options)

    @property
    def can_count_directly(self) -> bool:
        """Whether direct_counts applies. The other options need a table of (doc, term, count)."""
        return not (self.options.is_tfidf or (self._terms_are_costly and self._needs_documents))

    def direct_counts(self, documents: Sql) -> Sql:
        """term_counts, with no table of (doc, term, count) in between."""
        options, tokenizer = self.options, self.tokenizer
        count = partial(self.renderer.query, "fast/count_parts", documents=documents)
        # max_terms goes by repeats, unless the weighting itself is binary.
        if options.weighting == "binary" or (options.is_binary and options.max_terms is None):
            return count(parts=self._distinct(tokenizer.terms))
        if self._needs_documents:
            doc_terms = self._histograms(documents, tokenizer.terms, Sql("label, weight"))
            return self.renderer.query("fast/term_counts", doc_terms=doc_terms)
        if options.pattern is not None:
            return self._count_terms(documents)
        split = self.renderer.table_function("fast/split_counts", "counts", "parts")
        words = count(parts=lambda text: syntax.call("string_split", text, " "))

        def by_token(terms_of: Function) -> Sql:
            tokens = split(words, tokenizer.tokens)
            return split(tokens, lambda token: terms_of(syntax.value([token])))

        if options.char_ngrams:
            word_counts = self._without_characters.direct_counts(documents)
            return statements.union_all([word_counts, by_token(tokenizer.characters_of)])
        if options.ngrams != (1, 1):
            return self._count_terms(documents)
        return by_token(tokenizer.terms_of) if options.stem else split(words, tokenizer.terms)

    def occurrences(self, documents: Sql) -> Sql:
        options, tokenizer = self.options, self.tokenizer
        by_word = self.renderer.table_function(
            "engine/occurrences_by_word", "terms_of", documents=documents, tokens=tokenizer.tokens
        )
        if options.pattern is None and options.char_ngrams:
            words = self._without_characters.occurrences(documents)
            return statements.union_all([words, by_word(tokenizer.characters_of)])
        if options.pattern is None and options.stem and options.ngrams == (1, 1):
            return by_word(tokenizer.terms_of)
        return self._unnested(*self._tokenizing(documents))

    def doc_terms(self, documents: Sql) -> Sql:
        if self._terms_are_costly:
            return super().doc_terms(documents)
        return self._histograms(documents, self.tokenizer.terms, Sql("doc"))

    def term_counts(self, documents: Sql, doc_terms: Sql) -> Sql:
        if not self.options.is_tfidf:
            return super().term_counts(documents, doc_terms)
        return self.renderer.query(
            "fast/tfidf_counts",
            documents=documents,
            doc_terms=doc_terms,
            vocabulary=self._vocabulary(documents, doc_terms),
            term_counts=self.renderer.table_function("fast/term_counts", "doc_terms"),
        )

    def terms_to_score(self, documents: Sql, *, with_leftovers: bool) -> Sql:
        """(doc, term, count) rows. Under plain counts, each occurrence keeps a row of its own."""
        options, tokenizer = self.options, self.tokenizer
        terms = tokenizer.terms_and_leftovers if with_leftovers else tokenizer.terms
        if self._terms_are_costly:
            is_grouped = options.is_tfidf or options.is_binary
            return self.doc_terms(documents) if is_grouped else self.occurrences(documents)
        if options.is_tfidf:
            return self._histograms(documents, terms, Sql("doc"))
        return self._unnested(documents, self._distinct(terms) if options.is_binary else terms)

    @property
    def _terms_are_costly(self) -> bool:
        return bool(self.options.stem or self.options.char_ngrams)

    @property
    def _without_characters(self) -> "FastCounter":
        options = replace(self.options, char_ngrams=None)
        return FastCounter(self.renderer.given(char_ngrams=None), options)

    @property
    def _needs_documents(self) -> bool:
        """Whether it matters which occurrences of a term are in the same document."""
        return self.options.is_binary or self.options.prunes_by_documents

    def _tokenizing(self, documents: Sql) -> tuple[Sql, Function]:
        """The rows to take terms from, and how to do so for each."""
        tokenizer = self.tokenizer
        if not (self.options.stem and self.renderer.engine == "duckdb"):
            return documents, tokenizer.terms
        with_stems = self.renderer.query(
            "engines/duckdb/with_stems",
            documents=documents,
            tokens=tokenizer.tokens,
            stem=tokenizer.stem,
            hash_table=self.renderer.table_function("engines/duckdb/hash_table", "entries"),
        )
        return with_stems, StemFinder(self.renderer, self.options).terms

    def _count_terms(self, documents: Sql) -> Sql:
        documents, terms = self._tokenizing(documents)
        return self.renderer.query("fast/count_parts", documents=documents, parts=terms)

    def _distinct(self, terms: Function) -> Function:
        return lambda text: self.renderer.expression("engine/distinct", terms=terms(text))

    def _histograms(self, documents: Sql, terms: Function, carried: Sql) -> Sql:
        return self.renderer.query(
            "engine/doc_terms", documents=documents, terms=terms, carried=carried
        )
