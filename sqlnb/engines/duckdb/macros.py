"""The macros of a model's schema, which Python calls too.

DuckDB looks up what a macro names in the caller's database, so each table and shared macro is
reached through query(), under the name of the model's database. It also puts an argument in the place
of every column with its parameter's name, so no file of sql/ has a column named like a parameter here.
"""

from collections.abc import Sequence
from functools import partial

from sqlnb.pipeline import renderer_for
from sqlnb.pipeline.count import grouped_doc_terms
from sqlnb.pipeline.size import Size
from sqlnb.spec.schema import SCALAR_MACROS, SHARED_MACROS, Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements, syntax
from sqlnb.sqlgen.renderer import Function, Renderer
from sqlnb.sqlgen.syntax import Sql

# Up to this many known terms, a text's repeats are added one by one.
LONGEST_UNCOUNTED = 1000

_CATALOG, _HOME, _DOCUMENT = Sql("catalog"), Sql("given_home"), Sql("document_text")
# The parameter behind each input of the files in macros/.
_TABLE = {"source": Sql("source_table"), "text": Sql("text_column")}
_LABELLED = _TABLE | {"label": Sql("label_column")}
_BY_ID = {"source": Sql("source_table"), "doc": Sql("id_column")}
_COUNTS = _BY_ID | {"term": Sql("term_column"), "count": Sql("count_column")}
_THRESHOLDS = {name: Sql(name) for name in ("min_probability", "min_probabilities", "otherwise")}
_DECIDING = _THRESHOLDS | {"top_k": Sql("top_k")}
_BY = {"segment": Sql("by_column")}
_PARENTS = {"parents": Sql("parent_columns")}
# The inputs of shared macros that are no tables. They are passed on as text.
_CONSTANTS = ("top_k", "otherwise")
# These check the model's id, which the public macro must pass: they may be another model's.
_CHECKING = (
    "engine/check_model",
    "engine/row/lookup",
    "engine/macros/checked",
    "engine/macros/evaluation",
)
_OF_ONE_LABEL = ("explain_table", "segments", "drift")
_DESCRIBED = ("arguments", "numbered")
_ID = Sql("given_id")


class Macros:
    def __init__(self, schema: Schema, settings: Settings, size: Size | None) -> None:
        self._schema, self._columns = schema, settings.columns
        self._is_dense = bool(size and size.fits_dense)
        self._called: list[str] = []
        self._plain = renderer_for(schema, settings, size).given(
            model_id=settings.model_id,
            is_scripted=size is None,
            wrong_model=(
                f'This macro belongs to another model "{schema.name}" than the one in the '
                "current database. Pass catalog := 'its_database', or USE that database."
                if size
                else f"Say which model \"{schema.name}\" you mean: pass catalog := 'its_database'."
            ),
            longest_uncounted=(
                LONGEST_UNCOUNTED if self._is_dense and not settings.options.is_tfidf else None
            ),
        )
        self._renderer = self._within(Renderer().expression("engine/macros/home", catalog=_CATALOG))

    def definitions(self) -> list[Sql]:
        public = self._public()
        # Each of these may call for more, which join the list.
        return [*reversed([self._shared(file) for file in self._called]), *public]

    def _public(self) -> list[Sql]:
        renderer, table = self._renderer, self._table_macro
        text = syntax.cast(_DOCUMENT, "VARCHAR")
        candidates = Sql("CASE WHEN top_k IS NOT NULL THEN 'candidates' END")
        predicted = [*map(str.lower, self._columns.added_by_predict), candidates]
        explained = list(map(str.lower, self._columns.added_by_explain))
        explaining: tuple[dict[str, Sql], str] = ({}, "score/explain")
        if self._columns.multi_label:
            explaining = ({"label": Sql("wanted_label")}, "multi_label/explain")
        return [
            self._define(
                "tokenize", [_DOCUMENT], renderer.expression("tokenize/checked", text=text)
            ),
            self._scalar("predict", text=_DOCUMENT),
            self._scalar("probability", text=_DOCUMENT, label=Sql("wanted_label")),
            self._doc_terms(),
            table("scores", {"text": _DOCUMENT}, file="score/scores"),
            table("explain", {"text": _DOCUMENT}, *explaining),
            table("predict_table", _TABLE, _DECIDING, added=predicted),
            table("predict_stream", _TABLE, _DECIDING, added=predicted),
            table("predict_counts", _COUNTS, _DECIDING),
            table("scores_table", _TABLE, added=self._columns.added_by_scores),
            table("explain_table", _TABLE, {"n": Sql("n")} | _THRESHOLDS, added=explained),
            table(
                "evaluate", _LABELLED, _PARENTS | {"catalog": _CATALOG, "details": Sql("details")}
            ),
            table("confusion", _LABELLED, _PARENTS),
            table("segments", _LABELLED | _BY, _PARENTS),
            table("drift", _TABLE, _BY),
        ]

    def _doc_terms(self) -> Sql:
        """It needs no catalog, and several rows may have one id."""
        inputs, renderer = (
            _BY_ID | _TABLE,
            self._plain.using({"count/doc_terms": grouped_doc_terms}),
        )
        body = renderer.query("engine/macros/doc_terms", **inputs)
        return self._define("doc_terms", list(inputs.values()), body, [_CATALOG])

    def _scalar(self, name: str, **inputs: Sql) -> Sql:
        def result(lookup: Sql) -> Sql:
            return self._renderer.expression(f"engine/macros/{name}", lookup=lookup, **inputs)

        body = self._renderer.expression("engine/macros/scalar", result=result)
        return self._define(name, list(inputs.values()), body, [_CATALOG])

    def _table_macro(
        self,
        name: str,
        required: dict[str, Sql],
        optional: dict[str, Sql] | None = None,
        file: str | None = None,
        **constants: object,
    ) -> Sql:
        optional = (optional or {}) | {"catalog": _CATALOG}
        inputs = required | optional | constants
        if self._columns.multi_label and name in _OF_ONE_LABEL:
            file, inputs = "multi_label/refused", {"name": name}
        body = self._renderer.query(file or f"engine/macros/{name}", **inputs)
        return self._define(name, list(required.values()), body, list(optional.values()))

    def _shared(self, file: str) -> Sql:
        names = {name: Sql(f"given_{name}") for name in self._plain.parameters(file)}
        inputs = {
            name: parameter if name in _CONSTANTS else syntax.call("query_table", parameter)
            for name, parameter in names.items()
        }
        ids = [_ID] if file in _CHECKING else []
        renderer = self._within(_HOME).given(model_id=_ID)
        renderer = renderer.using({file: self._plain.twins.get(file)})
        # DuckDB 1.5 does not look for a macro's parameters within DESCRIBE, so those tables get names.
        described = {n: Sql(f"sqlnb_described_{n}") for n in _DESCRIBED if n in inputs}
        ctes: dict[str, Sql] = {cte: inputs[name] for name, cte in described.items()}
        body = statements.with_tables(ctes, renderer.query(file, **inputs | described))
        return self._define(SHARED_MACROS[file], [*names.values(), *ids, _HOME], body)

    def _within(self, home: Sql) -> Renderer:
        """`home` is what goes before the model's name: its database and a dot, or nothing."""

        def table(name: str) -> Sql:
            member = str(self._schema.relative_member(name))
            return syntax.call("query", syntax.call("concat", "FROM ", home, member))

        shared = {file: partial(self._call_shared, file) for file in SHARED_MACROS}
        twins: dict[str, Function] = {**shared, "count/doc_terms": self._call_doc_terms}
        return self._plain.given(model=table, home=home).using(twins)

    def _call_doc_terms(self, renderer: Renderer, documents: Sql) -> Sql:
        name = documents if documents.isidentifier() else "sqlnb_texts"
        call = f"{self._schema.relative_member('doc_terms')}('{name}', doc, text)"
        query = syntax.call("query", syntax.call("concat", "FROM ", renderer.options["home"], call))
        return query if name == documents else statements.with_tables({name: documents}, query)

    def _call_shared(self, file: str, renderer: Renderer, **inputs: Sql) -> Sql:
        """A macro takes a table by its name, so one that has none is given one."""
        if file not in self._called:
            self._called.append(file)
        macro, unnamed, arguments = SHARED_MACROS[file], {}, []
        values = [renderer.options["home"]]
        for name, given in inputs.items():
            if given is None:
                arguments.append("NULL")
            elif name in _CONSTANTS:
                arguments.append(f"{{{len(values)}}}")
                values.append(renderer.expression("engine/macros/literal", value=given))
            elif given.isidentifier():
                arguments.append(f"'{given}'")
            else:
                unnamed[f"{macro}_{name}"] = given
                arguments.append(f"'{macro}_{name}'")
        if file in _CHECKING:
            arguments.append(f"'{{{len(values)}}}'")
            values.append(renderer.options["model_id"])
        member = self._schema.relative_member(macro).replace("{", "{{").replace("}", "}}")
        call = f"FROM {{0}}{member}({', '.join([*arguments, '$home${0}$home$'])})"
        rows = syntax.call("query", syntax.call("format", call, *values))
        # This one is called as a condition.
        is_value = file == "engine/check_model"
        return statements.select_all(rows) if is_value else statements.with_tables(unnamed, rows)

    def _define(
        self, name: str, required: Sequence[Sql], body: Sql, optional: Sequence[Sql] = ()
    ) -> Sql:
        parameters = [*required, *(f"{option} := NULL" for option in optional)]
        return statements.create_macro(
            self._schema.member(name), parameters, body, is_table=name not in SCALAR_MACROS
        )
