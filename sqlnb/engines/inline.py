"""A model's macros as plain queries, for the engines whose functions cannot take a table."""

from functools import partial

from sqlnb.pipeline import numbers_by_label, renderer_for
from sqlnb.pipeline.size import Size
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# The column that holds what `Database.row_key` gives.
ROW_KEY = "sqlnb_key"
# The model's functions that the workers of a parallel plan call.
WORKERS_CALL = ("tokenize", "sqlnb_terms")


class Inline:
    """Each public method takes the arguments of the macro with its name. Given the model's size,
    it may use a column per class. Without, the SQL holds for any model with the same options."""

    def __init__(self, schema: Schema, settings: Settings, size: Size | None = None) -> None:
        self._schema = schema
        self.renderer = renderer_for(schema, settings, size).given(model=self._table)

    def tokenize(self, text: object) -> Sql:
        return self.renderer.expression("tokenize/checked", text=text)

    def scores(self, text: object) -> Sql:
        return self.renderer.query("score/scores", text=text)

    def explain(self, text: object, wanted_label: object = None) -> Sql:
        file = "score/explain" if wanted_label is None else "multi_label/explain"
        return self.renderer.query(file, text=text, label=wanted_label)

    def doc_terms(self, source: str, doc: Sql, text: Sql) -> Sql:
        documents = statements.select(syntax.aliased({"doc": doc, "text": text}), Sql(source))
        # The twin counts within each row, and several rows may have one id.
        by_id = self.renderer.using({"count/doc_terms": None})
        return by_id.query("count/doc_terms", documents=documents)

    def scores_table(self, source: str, text: Sql) -> Sql:
        return self.renderer.query("engine/scores_table", source=Sql(source), text=text)

    def predict_table(
        self,
        source: str,
        text: Sql,
        top_k: int | None = None,
        min_probability: object = None,
        min_probabilities: object = None,
        otherwise: object = None,
        is_keyed: bool = False,
    ) -> Sql:
        """If `is_keyed`, the source has the column ROW_KEY."""
        # Only the reference can rank without lists of structs.
        renderer = self.renderer.given(dense=False) if top_k else self.renderer
        return (self._in_parallel(renderer) if is_keyed else renderer).query(
            "engine/predict_by_key" if is_keyed else "engine/predict_table",
            source=Sql(source),
            text=text,
            top_k=top_k,
            min_probability=min_probability,
            min_probabilities=numbers_by_label(min_probabilities),
            otherwise=otherwise,
        )

    def explain_table(self, source: str, text: Sql, n: int, **deciding: object) -> Sql:
        return self.renderer.query(
            "engine/explain_table",
            source=Sql(source),
            text=text,
            n=n,
            min_probability=deciding.get("min_probability"),
            min_probabilities=numbers_by_label(deciding.get("min_probabilities")),
            otherwise=deciding.get("otherwise"),
        )

    def _in_parallel(self, renderer: Renderer) -> Renderer:
        """With calls of the model's functions for the steps that take a subquery on each row."""
        tokenize, terms = (partial(syntax.call, self._schema.member(f)) for f in WORKERS_CALL)

        def to_score(plain: Renderer, documents: Sql) -> Sql:
            if plain.options["tfidf"] or plain.options["terms_are_costly"]:
                return plain.query("count/fast/terms_to_score", documents=documents)
            return plain.query("engine/terms_to_score", documents=documents, text_terms=terms)

        def terms_of_text(plain: Renderer, text: Sql) -> Sql:
            """The function gives all of the model's terms, and a caller may want only the words."""
            if plain.options["char_ngrams"] != renderer.options["char_ngrams"]:
                return plain.expression("tokenize/fast/terms", text=text)
            return tokenize(text)

        return renderer.using(
            {
                "count/fast/terms_to_score": to_score,
                "tokenize/terms": terms_of_text,
                # Its twin numbers the rows.
                "count/doc_terms": None,
            }
        )

    def _table(self, name: str) -> Sql:
        """These two are derived on the way, so that no stored table changes shape with the classes."""
        if name not in ("arrays", "dense_weights"):
            return self._schema.member(name)
        (derived,) = self.renderer.definitions(f"weigh/fast/{name}")
        return derived.query if name == "arrays" else syntax.call("broadcast", derived.query)
