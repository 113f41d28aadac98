"""The macros of a model's schema, which Python calls too.

Each is written out in full, because one that called another would find it in the caller's
database. DuckDB puts an argument in place of every column with its parameter's name, so no file
of sql/ has a column named like a parameter here.
"""

from collections.abc import Callable, Sequence

from sqlnb.engines.duckdb.row_scoring import RowScorer
from sqlnb.pipeline import figures
from sqlnb.pipeline.context import renderer_for
from sqlnb.pipeline.count import FastCounter
from sqlnb.pipeline.score import Scorer, Size, one_text, scorer_for
from sqlnb.spec.schema import SCALAR_MACROS, Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Each, Renderer
from sqlnb.sqlgen.syntax import Sql

_SOURCE, _DOCUMENT = Sql("source_table"), Sql("document_text")
_TEXT, _LABEL, _ID = Sql("text_column"), Sql("label_column"), Sql("id_column")
_TERM, _COUNT, _WANTED = Sql("term_column"), Sql("count_column"), Sql("wanted_label")
_PREDICT_OPTIONS = ("min_probability", "min_probabilities", "otherwise", "top_k")


def prediction_columns(columns: Columns) -> list[str]:
    """What a prediction adds to a row, apart from `candidates`."""
    return ["predicted_label", "probability", "margin", "known_terms", *level_columns(columns)]


def score_columns(columns: Columns) -> list[str]:
    return [
        "class_label",
        "log_score",
        "probability",
        *(["class_path"] if columns.is_hierarchy else []),
    ]


def level_columns(columns: Columns) -> dict[str, str]:
    """The levels of a hierarchy by output column. A last one called "label" has its own already."""
    levels = columns.label if columns.is_hierarchy else ()
    return {f"predicted_{level}": level for level in levels if level.lower() != "label"}


class Macros:
    def __init__(self, schema: Schema, settings: Settings, size: Size) -> None:
        self._schema, self._settings, self._size = schema, settings, size
        renderer = renderer_for(schema, settings).given(model=self._table)
        self._renderer = renderer.given(
            source=_SOURCE,
            model_is_ours=self._model_is_ours(renderer),
            check_quotes=renderer.table_function("engines/duckdb/macros/check_quotes", "arguments"),
        )
        self._counter = FastCounter(self._renderer, settings.options)

    def definitions(self) -> list[Sql]:
        evaluating = ("parent_columns", "catalog")
        predicting = (*_PREDICT_OPTIONS, "catalog")
        return [
            self._define("tokenize", [_DOCUMENT], [], self._tokenize()),
            self._define("predict", [_DOCUMENT], ["catalog"], self._scalar("predict")),
            self._define(
                "probability", [_DOCUMENT, _WANTED], ["catalog"], self._scalar("probability")
            ),
            self._define("doc_terms", [_SOURCE, _ID, _TEXT], ["catalog"], self._doc_terms()),
            self._define(
                "scores", [_DOCUMENT], ["catalog"], self._one_text("engines/duckdb/macros/scores")
            ),
            self._define(
                "explain", [_DOCUMENT], ["catalog"], self._one_text("engines/duckdb/macros/explain")
            ),
            self._define("predict_table", [_SOURCE, _TEXT], predicting, self._predict_table()),
            self._define("predict_stream", [_SOURCE, _TEXT], predicting, self._predict_stream()),
            self._define(
                "predict_counts", [_SOURCE, _ID, _TERM, _COUNT], predicting, self._predict_counts()
            ),
            self._define("scores_table", [_SOURCE, _TEXT], ["catalog"], self._scores_table()),
            self._define(
                "evaluate",
                [_SOURCE, _TEXT, _LABEL],
                (*evaluating, "details"),
                self._evaluate("assess/evaluate/evaluation"),
            ),
            self._define(
                "confusion",
                [_SOURCE, _TEXT, _LABEL],
                evaluating,
                self._evaluate("assess/evaluate/confusion"),
            ),
        ]

    def _define(self, name: str, required: list[Sql], optional: Sequence[str], body: Sql) -> Sql:
        parameters = [*required, *(f"{option} := NULL" for option in optional)]
        return statements.create_macro(
            self._schema.member(name), parameters, body, is_table=name not in SCALAR_MACROS
        )

    def _table(self, name: str) -> Sql:
        table = str(self._schema.relative_member(name))
        return Renderer().expression(
            "engines/duckdb/macros/table", catalog=Sql("catalog"), table=table
        )

    def _model_is_ours(self, renderer: Renderer) -> Sql:
        message = (
            f'This macro belongs to another model "{self._schema.name}" than the one in the '
            "current database. Pass catalog := 'its_database', or USE that database."
        )
        return renderer.query(
            "engines/duckdb/macros/check_model",
            model_id=self._settings.model_id,
            wrong_model=message,
        )

    def _scorer(self, renderer: Renderer) -> Scorer:
        return scorer_for(renderer, self._settings, self._size)

    def _row_scorer(self, renderer: Renderer) -> RowScorer:
        return RowScorer(renderer, self._settings, self._counter, self._size)

    def _tokenize(self) -> Sql:
        text, terms = syntax.cast(_DOCUMENT, "VARCHAR"), self._counter.tokenizer.terms
        return self._renderer.expression("engines/duckdb/macros/tokenize", text=text, terms=terms)

    def _doc_terms(self) -> Sql:
        return self._renderer.query(
            "engines/duckdb/macros/doc_terms",
            doc=_ID,
            text=_TEXT,
            occurrences=self._counter.occurrences,
            doc_terms=self._renderer.table_function("count/doc_terms", "occurrences"),
        )

    def _scalar(self, name: str) -> Sql:
        scorer = self._row_scorer(self._renderer)
        result = self._renderer.function(
            f"engines/duckdb/macros/{name}",
            "lookup",
            text=_DOCUMENT,
            label=_WANTED,
            text_values=scorer.text_values,
            text_scores=scorer.text_scores,
            winner=self._renderer.function("fast/winner", "log_scores"),
        )
        return self._renderer.expression(
            "engines/duckdb/macros/scalar", lookups=scorer.lookups(), result=result
        )

    def _one_text(self, file: str) -> Sql:
        """For one document the sparse weights are quicker: no table of them has to be built."""
        return one_text(Scorer(self._renderer, self._settings, self._counter), file, _DOCUMENT)

    def _predicting(self, scorer: Callable[[Renderer], Scorer | RowScorer]) -> Renderer:
        """A renderer that knows the arguments of a prediction, and how to make one."""
        thresholds = syntax.cast(Sql("min_probabilities"), "MAP(VARCHAR, DOUBLE)")
        entries = self._renderer.query(
            "engines/duckdb/unpack", packed=syntax.call("map_entries", thresholds)
        )
        columns = self._settings.columns
        levels = [
            {"column": syntax.name(column), "level": level, "depth": columns.label.index(level) + 1}
            for column, level in level_columns(columns).items()
        ]
        renderer = self._renderer.given(
            min_probability=syntax.cast(Sql("min_probability"), "DOUBLE"),
            otherwise=Sql("otherwise"),
            top_k=Sql("top_k"),
            thresholds=thresholds,
            given_thresholds=self._renderer.query(
                "weigh/given", numbers=entries, labels=self._table("leaves")
            ),
            each_level_column=Each(levels, alias="column"),
        )
        decisions = scorer(renderer).decisions
        return renderer.given(
            arguments_are_valid=renderer.query("engines/duckdb/macros/check_arguments"),
            predictions=lambda *tables: renderer.query(
                "score/predictions", decisions=decisions(*tables)
            ),
        )

    def _over_table(self, renderer: Renderer, file: str, added: list[str]) -> Sql:
        check_clashes = renderer.table_function(
            "engines/duckdb/macros/check_clashes",
            "numbered",
            added=[column.lower() for column in added],
        )
        documents = renderer.table_function(
            "engines/duckdb/macros/documents", "numbered", text=_TEXT, check_clashes=check_clashes
        )
        return renderer.query(file, documents=documents)

    def _predict_table(self) -> Sql:
        added = prediction_columns(self._settings.columns)
        return self._over_table(
            self._predicting(self._scorer), "engines/duckdb/macros/predict_table", added
        )

    def _predict_stream(self) -> Sql:
        # Within a row, sparse weights would be looked up for every class and not only where stored.
        if not self._size.fits_dense:
            return self._predict_table()
        added = prediction_columns(self._settings.columns)
        return self._over_table(
            self._predicting(self._row_scorer), "engines/duckdb/macros/predict_stream", added
        )

    def _scores_table(self) -> Sql:
        renderer = self._renderer.given(
            arguments_are_valid=True, probabilities=self._scorer(self._renderer).probabilities
        )
        return self._over_table(
            renderer, "engines/duckdb/macros/scores_table", score_columns(self._settings.columns)
        )

    def _predict_counts(self) -> Sql:
        summed = self._renderer.table_function("count/summed_counts", "counts")
        return self._predicting(self._scorer).query(
            "engines/duckdb/macros/predict_counts",
            doc=_ID,
            term=_TERM,
            count=_COUNT,
            summed_counts=summed,
            is_bad_count=self._renderer.function("count/is_bad_count", "count"),
        )

    def _evaluate(self, file: str) -> Sql:
        renderer = self._renderer
        scorer = self._scorer(renderer)

        def report(examples: Sql, actuals: Sql, documents: Sql) -> Sql:
            return figures.renderer_for(scorer, documents).query(
                file,
                examples=examples,
                decisions=scorer.decisions(documents),
                labels=renderer.query("assess/evaluate/labels", actuals=actuals),
                details=Sql("details"),
            )

        return renderer.query(
            "engines/duckdb/macros/evaluate",
            text=_TEXT,
            label=_LABEL,
            parents=Sql("parent_columns"),
            actuals=renderer.table_function("assess/evaluate/actuals", "examples"),
            report=report,
        )
