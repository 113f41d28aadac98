"""A model's macros as plain queries, for the engines whose functions cannot take a table."""

from functools import partial

from sqlnb.pipeline.context import numbers_by_label, renderer_for
from sqlnb.pipeline.count import FastCounter
from sqlnb.pipeline.score import Scorer, Size, one_text, scorer_for
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql


class Inline:
    """Each public method takes the arguments of the macro with its name. Given the model's size,
    it may use a column per class. Without, the SQL holds for any model with the same options."""

    def __init__(self, schema: Schema, settings: Settings, size: Size | None = None) -> None:
        self._schema, self._settings, self._size = schema, settings, size
        self._stored = renderer_for(schema, settings)
        self.renderer = self._stored.given(model=self._table, model_is_ours=self._model_is_ours())
        self._plain = Scorer(self.renderer, settings, FastCounter(self.renderer, settings.options))

    @property
    def scorer(self) -> Scorer:
        return scorer_for(self.renderer, self._settings, self._size) if self._size else self._plain

    def tokenize(self, text: Sql) -> Sql:
        terms = self._plain.counter.tokenizer.terms
        return self.renderer.expression("engines/duckdb/macros/tokenize", text=text, terms=terms)

    def scores(self, text: object) -> Sql:
        return one_text(self._plain, "engines/duckdb/macros/scores", text)

    def explain(self, text: object) -> Sql:
        return one_text(self._plain, "engines/duckdb/macros/explain", text)

    def prediction(self, text: Sql) -> Sql:
        def report(documents: Sql) -> Sql:
            predictions = self._predictions(self._plain.decisions(documents), self.renderer)
            return self.renderer.query("engines/postgres/prediction", predictions=predictions)

        return self.renderer.query("engines/duckdb/macros/one_text", text=text, report=report)

    def doc_terms(self, source: str, doc: Sql, text: Sql) -> Sql:
        documents = statements.select(syntax.aliased({"doc": doc, "text": text}), Sql(source))
        return self.renderer.query(
            "count/doc_terms", occurrences=self._plain.counter.occurrences(documents)
        )

    def scores_table(self, source: str, text: Sql) -> Sql:
        return self._over_table(source, text).query(
            "engines/warehouse/scores_table", probabilities=self._plain.probabilities
        )

    def predict_table(
        self, source: str, text: Sql, top_k: int | None = None, **bars: object
    ) -> Sql:
        renderer = self.renderer.given(top_k=top_k)
        # Only the plain pipeline can rank without lists of structs.
        scorer = Scorer(renderer, self._settings, self._plain.counter) if top_k else self.scorer
        return self._over_table(source, text).query(
            "engines/warehouse/predict_table",
            predictions=lambda rows: self._predictions(scorer.decisions(rows), renderer, **bars),
        )

    def _predictions(
        self,
        decisions: Sql,
        renderer: Renderer,
        min_probability: object = None,
        min_probabilities: object = None,
        otherwise: object = None,
    ) -> Sql:
        return renderer.query(
            "score/predictions",
            decisions=decisions,
            given_thresholds=numbers_by_label(renderer, min_probabilities, self._table("leaves")),
            min_probability=min_probability,
            otherwise=otherwise,
            each_level_column=Each([]),
        )

    def _over_table(self, source: str, text: Sql) -> Renderer:
        documents = self.renderer.table_function(
            "engines/warehouse/documents", "numbered", text=text
        )
        return self.renderer.given(source=Sql(source), documents=documents)

    def _table(self, name: str) -> Sql:
        """These two are derived on the way, so that no stored table changes shape with the classes."""
        derive = partial(self._stored.given(model=self._table).definitions, f"fast/{name}")
        if name == "arrays":
            return derive()[0].query
        if name == "dense_weights" and self._size:
            return syntax.call("broadcast", derive(**self._size.columns())[0].query)
        return self._schema.member(name)

    def _model_is_ours(self) -> object:
        """A version's tables never change, so it needs no check."""
        if self._schema.version:
            return True
        return self._stored.query(
            "engines/warehouse/check_model",
            options_id=self._settings.options_id,
            nodes=self._size and self._size.nodes,
        )
