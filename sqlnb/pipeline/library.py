"""Writes sql/library.sql, the macros of DuckDB, from the other files of sql/.

To bring it up to date: python -m sqlnb.pipeline.library
"""

import re
import textwrap
from collections.abc import Iterable, Mapping
from functools import partial

from sqlnb.pipeline import single
from sqlnb.resources import ENGLISH_STOP_WORDS, LIBRARY
from sqlnb.spec import checks, limits
from sqlnb.spec.options import Options
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements, syntax, templates
from sqlnb.sqlgen.renderer import Late, Renderer
from sqlnb.sqlgen.syntax import DIALECT, Sql
from sqlnb.sqlgen.translation import readable

_HEAD = """\
-- sqlnb's library: Naive Bayes as DuckDB macros, with a model as one ordinary table. See docs/table.md.
--   CREATE TABLE router AS FROM sqlnb_train('tickets', body, team);
--   FROM sqlnb_predict('router', 'inbox', body);
-- Do not edit it here: python -m sqlnb.pipeline.library writes it from the files of sql/."""
_TRAIN = """\
-- A model of the rows of a table or view: count the terms per class, weigh them, and calibrate.
--   CREATE TABLE pairs AS FROM sqlnb_train('tickets', body, team, variant := 'complement', ngrams := [1, 2]);"""

_RULES = ("symbols", "version_2")
_TERMS = ("tokenizer", "min_ngrams", "max_ngrams", "stop_list")
# The options of terms that only an exported model can have, with the values that training has.
_RARER = {"tokenizer_version": Options.tokenizer_version, "markers": 0} | dict.fromkeys(
    ["pattern", "stem", "min_char_ngrams", "max_char_ngrams"], "NULL"
)
# The files that become scalar macros, each with the options that it takes after its inputs.
_SCALARS = {
    "tokenize/fold": _RULES,
    "tokenize/lower": (),
    "tokenize/words": _RULES,
    "tokenize/fast/pieces": (*_RULES, "is_sklearn"),
    "tokenize/swap_suffix": (),
    "tokenize/porter": (),
    "library/ngrams": (),
    "count/is_blank": (),
    "count/names": (),
}
# The files that become table macros. They take the name of the model's table, then those of theirs.
_TABLES = ("library/doc_terms", "library/scores", "library/decisions")
_MODEL = Sql("model_table")


def text() -> str:
    return "\n\n".join([_HEAD, *_tokenizing(), _training(), *_scoring()]) + "\n"


def _tokenizing() -> Iterable[str]:
    renderer = _calling(single.scorer(DIALECT))
    for file, options in _SCALARS.items():
        inputs = {name: Late(name) for name in renderer.parameters(file)}
        if "each_size" in inputs:
            inputs["each_size"] = Late("sizes")
        late = {name: Late(name) for name in options} | {"token_pattern": Late("is_sklearn")}
        body = renderer.using({file: None}).given(**late).expression(file, **inputs)
        yield _macro(_about(file), _name(file), [*inputs.values(), *options], body)
    words = textwrap.wrap(" ".join(ENGLISH_STOP_WORDS.read_text("utf-8").split()), 110)
    inputs = {"stop_words": Late("stop_words"), "tokenizer": Late("tokenizer")}
    body = renderer.given(symbols=Sql("tokenizer = 'symbols'"), version_2=True).expression(
        file := "engine/library/stop_list", **inputs, english=syntax.call("concat_ws", " ", *words)
    )
    yield _macro(_about(file), _name(file), inputs, body)
    extras = {name: f"{name} := {value}" for name, value in _RARER.items()}
    body = renderer.expression(file := "library/terms", text=Sql("text"))
    yield _macro("-- The terms of a text.", _name(file), ["text", *_TERMS, *extras.values()], body)


def _training() -> str:
    defaults = Options()
    given = {name: Late(name) for name in single.TRAINING_OPTIONS}
    options: dict[str, Sql] = {
        **given,
        "min_ngrams": Sql("ngrams[1]"),
        "max_ngrams": Sql("ngrams[2]"),
        "stop_list": Sql("sqlnb_stop_list(stop_words, tokenizer)"),
    }
    arguments = Sql("_nb_arguments")
    names = (Sql(f"(SELECT list(column_name)[{n}] FROM (DESCRIBE FROM {arguments}))") for n in "12")
    columns = Columns(text=(next(names),), label=(next(names),))
    renderer, settings, stop_words = single.trainer(DIALECT, columns, options)
    terms = partial(_call_terms, [options[name] for name in _TERMS], {})
    renderer = _calling(renderer).using({"tokenize/terms": terms})
    labelled = renderer.given(
        variants=syntax.series(single.VARIANTS),
        variant_names=", ".join(single.VARIANTS),
        tokenizers=syntax.series(single.TOKENIZERS),
        tokenizer_names=", ".join(single.TOKENIZERS),
        min_alpha=Sql(checks.MIN_ALPHA),
        max_alpha=Sql(checks.MAX_ALPHA),
        max_ngram=limits.MAX_NGRAM,
    ).query("engine/library/labelled", arguments=arguments, **given)
    body = single.training(renderer, settings, stop_words, labelled, Late("calibrate"))
    first = (
        f"(WITH {arguments} AS (SELECT text_column, label_column FROM query_table(source_table)), "
    )
    optional = [
        f"{name} := {value if isinstance(value, float) else syntax.value(value)}"
        for name, value in (
            {name: getattr(defaults, name) for name in given} | {"calibrate": True}
        ).items()
    ]
    parameters = ["source_table", "text_column", "label_column", *optional]
    return _macro(_TRAIN, "sqlnb_train", parameters, body.replace("(WITH ", first, 1), "TABLE")


def _scoring() -> Iterable[str]:
    named = {name: Sql(name) for name in _RARER}
    renderer = _calling(single.scorer(DIALECT)).given(model=_model_table)
    renderer = renderer.using(
        {file: partial(_call_table, file, [_MODEL]) for file in _TABLES}
        | {"tokenize/terms": partial(_call_terms, list(map(Sql, _TERMS)), named)}
        | {"engine/check_model": lambda _: Sql("true")}
    )
    body = renderer.query(file := "engine/library/typed", model_table=_MODEL)
    yield _macro(_about(file), "sqlnb_rows", [_MODEL], body, "TABLE")
    rows = syntax.call("sqlnb_rows", _MODEL)
    for _, name, query, comment in renderer.definitions("library/read", rows=rows):
        yield _macro(f"--{comment.splitlines()[-1]}", f"sqlnb_{name}", [_MODEL], query, "TABLE")
    for file in (*_TABLES, "engine/macros/checked"):
        names = renderer.parameters(file)
        inputs = {n: Sql(n) if n == "top_k" else Sql(f"query_table({n}_table)") for n in names}
        first = [_MODEL] if file in _TABLES else []
        parameters = [*first, *(n if n == "top_k" else f"{n}_table" for n in names)]
        body = renderer.using({file: None}).query(file, **inputs)
        renderer = renderer.using({file: partial(_call_table, file, first)})
        yield _macro(_about(file), _name(file), parameters, body, "TABLE")

    def predict(documents: Sql) -> Sql:
        return syntax.call("sqlnb_predict", _MODEL, str(documents), Sql("text"), top_k=2)

    deciding = dict.fromkeys(["min_probability", "min_probabilities", "otherwise", "top_k"], "NULL")
    for name, optional in {"predict": deciding, "explain": {"n": "5"}, "evaluate": {}}.items():
        names = renderer.parameters(file := f"engine/library/sqlnb_{name}")
        body = renderer.query(file, **{n: Sql(n) for n in names} | {"predict": predict})
        parameters = [
            f"{n} := {optional[n]}" if n in optional else n for n in names if n != "predict"
        ]
        yield _macro(_about(file), f"sqlnb_{name}", [_MODEL, *parameters], body, "TABLE")
    body = renderer.query(file := "library/check", rows=rows)
    yield _macro(_about(file), _name(file), [_MODEL], body, "TABLE")


def _calling(renderer: Renderer) -> Renderer:
    """A renderer that calls the scalar macros in the place of their files."""

    def call(file: str, renderer: Renderer, **inputs: object) -> Sql:
        values = {**renderer.options, "is_sklearn": renderer.options["token_pattern"] is not None}
        return syntax.call(_name(file), *inputs.values(), *(values[n] for n in _SCALARS[file]))

    return renderer.using({file: partial(call, file) for file in _SCALARS})


def _call_terms(options: list[Sql], named: Mapping[str, Sql], _: Renderer, text: Sql) -> Sql:
    return syntax.call("sqlnb_terms", text, *options, **named)


def _call_table(file: str, first: list[Sql], _: Renderer, **inputs: Sql) -> Sql:
    """A macro takes a table by its name, so one that has none is given one."""
    unnamed, arguments = {}, []
    for name, given in inputs.items():
        if name == "top_k":
            arguments.append(syntax.value(given))
        elif passed := re.fullmatch(r"query_table\((\w+)\)", given):
            arguments.append(Sql(passed[1]))
        elif given.isidentifier():
            arguments.append(syntax.value(str(given)))
        else:
            unnamed[alias := f"_{_name(file)}_{name}"] = given
            arguments.append(syntax.value(alias))
    return statements.with_tables(unnamed, syntax.call(_name(file), *first, *arguments))


def _model_table(name: str) -> Sql:
    """What the files of sql/score/ and sql/assess/ read of a model, from its one table."""
    leaves = syntax.call("sqlnb_leaves", _MODEL)
    if name == "arrays":
        return statements.select(Sql("list(label ORDER BY class) AS labels"), leaves)
    return syntax.call(f"sqlnb_{name}", _MODEL)


def _name(file: str) -> str:
    return f"sqlnb_{file.rpartition('/')[2]}"


def _about(file: str) -> str:
    header = re.match(r"(--.*\n)+", templates.text(templates.locate(file, DIALECT)))
    assert header
    return re.sub(r"\n-- Takes: .*", "", header[0]).rstrip()


def _macro(about: str, name: str, parameters: Iterable[str], body: str, kind: str = "") -> str:
    head = f"CREATE OR REPLACE MACRO {name}({', '.join(parameters)}) AS {kind}".replace(
        " := ", ":="
    )
    head = textwrap.fill(head, 110, subsequent_indent="  ").replace(":=", " := ")
    lines = readable(re.sub(r"/\* .*? \*/(?=_nb_)", "", body, flags=re.DOTALL), DIALECT)
    # The parser would move a step's comment, so that is put back afterwards.
    for comment, step in re.findall(r"/\*( .*?) \*/(_nb_\w+)", body, flags=re.DOTALL):
        remark = "".join(f"--{line}\n" for line in comment.splitlines())
        lines = re.sub(rf"^(?={step} AS )", remark, lines, count=1, flags=re.MULTILINE)
    return f"{about}\n{head}\n{lines};"


if __name__ == "__main__":
    LIBRARY.write_text(text(), "utf-8")
