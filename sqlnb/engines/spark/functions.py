"""The SQL functions of a model in Spark, which score within a row from spark/lookup.sql."""

import hashlib
from functools import cached_property

from sqlnb.engines.inline import Inline
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.dialects import dialect
from sqlnb.sqlgen.syntax import Sql
from sqlnb.sqlgen.translation import translate

LOOKUP = "sqlnb_lookup_"
HELPERS = ("sqlnb_score_", "sqlnb_scored_", "sqlnb_pick_")

_TEXT, _LABEL = Sql("document_text"), Sql("wanted_label")


class SparkFunctions:
    """Spark replaces a function by dropping it first, so the functions name no state. They read
    one view, whose name changes only with their own SQL or with the type of the labels."""

    def __init__(self, state: Schema, settings: Settings, label_type: str) -> None:
        self._state, self._settings, self._label_type = state, settings, label_type
        self._inline = Inline(state, settings)
        self._renderer, self._types = self._inline.renderer, dialect("spark").statements

    @cached_property
    def shape(self) -> str:
        sql = f"{self._text_scores()} {self._label_type}"
        return hashlib.sha256(sql.encode()).hexdigest()[:12]

    def lookup(self) -> Sql:

        return self._renderer.query("engine/lookup", lookup_type=self._types["lookup_type"])

    def definitions(self) -> tuple[list[Sql], list[Sql], list[Sql]]:
        """Each group calls only those before it."""
        score, scored, pick = (self._name(helper + self.shape) for helper in HELPERS)
        labels, names, lookup = (
            statements.select(Sql(column), self._name(LOOKUP + self.shape))
            for column in ("labels", "names", "lookup")
        )
        text, of_text = f"{_TEXT} STRING", syntax.call(scored, _TEXT)
        renderer = self._renderer
        picked = syntax.call(pick, labels, lookup, _TEXT)
        # A lambda cannot hold a subquery, so the lookup reaches the lambdas as an argument.
        inner = [
            _function(score, f"lookup {self._types['lookup_type']}, {text}", self._text_scores()),
            *([self._picking(pick)] if self._settings.columns.multi_label else []),
        ]
        public = [
            _function(self._name("tokenize"), text, self._inline.tokenize(_TEXT)),
            _function(
                self._name("predict"),
                text,
                renderer.expression("engine/predict", labels=labels, scored=of_text, picked=picked),
            ),
            _function(
                self._name("probability"),
                f"{text}, {_LABEL} STRING",
                renderer.expression(
                    "engine/probability", names=names, label=_LABEL, scored=of_text
                ),
            ),
            _function(
                self._name("scores"),
                text,
                renderer.query("engine/scores", labels=labels, scored=of_text),
                " RETURNS TABLE",
            ),
            # Between them, these give all that `predict` does in Python for the price of one call.
            _function(self._name("decision"), text, of_text),
            _function(self._name("label_of"), "class BIGINT", Sql(f"{labels}[class]")),
        ]
        return inner, [_function(scored, text, syntax.call(score, lookup, _TEXT))], public

    def _picking(self, name: Sql) -> Sql:
        """It scores by itself: a function cannot take the result of one that has lambdas."""
        typed = translate(syntax.cast(None, self._label_type), "spark")
        label_type = typed.removeprefix("CAST(NULL AS ").removesuffix(")")
        parameters = f"labels ARRAY<{label_type}>, lookup {self._types['lookup_type']}"
        body = Sql(f"list_transform(({self._text_scores()}).classes, lambda class: labels[class])")
        return _function(name, f"{parameters}, {_TEXT} STRING", body)

    def _text_scores(self) -> Sql:
        return self._renderer.expression("engine/text_scores", lookup=Sql("lookup"), text=_TEXT)

    def _name(self, name: str) -> Sql:
        return syntax.name(self._state.name, name)


def _function(name: Sql, parameters: str, body: Sql, returns: str = "") -> Sql:
    return dialect("spark").statement(
        "function",
        name=translate(name, "spark"),
        parameters=parameters,
        returns=returns,
        body=translate(body, "spark", pretty=True),
    )
