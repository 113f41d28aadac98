"""Scores each document within its own row. With no join and no groups, the rows can stream."""

from dataclasses import dataclass

from sqlnb.pipeline.context import renderer_for
from sqlnb.pipeline.count import FastCounter
from sqlnb.pipeline.score import Size, ignores_leftovers, log_scores
from sqlnb.pipeline.tokenize import AsciiTokenizer, Tokenizer
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# Up to this many known terms, a text's repeats are added one by one.
LONGEST_UNCOUNTED = 1000
_PARAMETER = Sql("$1")


@dataclass(frozen=True)
class RowScorer:
    renderer: Renderer
    settings: Settings
    counter: FastCounter
    size: Size

    def lookups(self) -> Sql:
        """The model as a single value, in a list."""
        renderer = self._renderer
        return renderer.query(
            "engines/duckdb/lookup",
            terms=renderer.inputs["model"](
                "dense_weights" if self.size.fits_dense else "vocabulary"
            ),
            hash_table=renderer.table_function("engines/duckdb/hash_table", "entries"),
        )

    def text_values(self, lookup: Sql, text: Sql) -> Sql:
        tokenizer = self.counter.tokenizer
        always_counts = self.settings.options.is_tfidf or not self.size.fits_dense
        return self._renderer.expression(
            "engines/duckdb/text_values",
            lookup=lookup,
            text=text,
            terms=tokenizer.terms_and_leftovers
            if ignores_leftovers(self.settings)
            else tokenizer.terms,
            longest_uncounted=0 if always_counts else LONGEST_UNCOUNTED,
        )

    def text_scores(self, lookup: Sql, text_values: Sql) -> Sql:
        renderer = self._renderer
        weight = renderer.function("engines/duckdb/lookup_weight", "lookup", "number", "node")
        return renderer.expression(
            "engines/duckdb/text_scores",
            lookup=lookup,
            text_values=text_values,
            weight=weight,
            log_scores=log_scores(renderer, self.settings),
        )

    def decisions(self, documents: Sql) -> Sql:
        """As DenseScorer.decisions, and so only for a model that fits dense weights."""
        renderer = self._renderer
        scores = renderer.query(
            "engines/duckdb/row_scores",
            documents=documents,
            lookups=self.lookups(),
            text_values=self.text_values,
            text_scores=self.text_scores,
        )
        shares = renderer.query("fast/dense_shares", scores=scores)
        return renderer.query("fast/decisions", shares=shares)

    @property
    def _renderer(self) -> Renderer:
        return self.renderer.given(
            **(self.size.columns() if self.size.fits_dense else {}),
            dense=self.size.fits_dense,
            hash_get=self.renderer.function("engines/duckdb/hash_get", "table", "key"),
        )


@dataclass(frozen=True)
class TextQueries:
    """Each takes one parameter: the first two a text, and the last its terms."""

    terms: Sql
    ascii_terms: Sql
    scores: Sql


def text_queries(schema: Schema, settings: Settings, size: Size) -> TextQueries:
    renderer = renderer_for(schema, settings).given(**size.columns())

    def terms_by(kind: type[Tokenizer]) -> Sql:
        terms = kind(renderer, settings.options).terms(syntax.cast(_PARAMETER, "VARCHAR"))
        return statements.select(syntax.aliased({"terms": terms}))

    scores = renderer.query(
        "engines/duckdb/indexed_scores",
        terms=syntax.cast(_PARAMETER, "VARCHAR[]"),
        log_scores=log_scores(renderer, settings),
    )
    return TextQueries(terms_by(Tokenizer), terms_by(AsciiTokenizer), scores)
