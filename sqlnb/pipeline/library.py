"""Writes sql/library.sql, the macros of DuckDB, from the other files of sql/.

To bring it up to date: python -m sqlnb.pipeline.library
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import partial

from sqlnb.pipeline import dbt, late, single
from sqlnb.resources import ENGLISH_STOP_WORDS, LIBRARY, SQL_FOLDER
from sqlnb.spec import checks, limits
from sqlnb.spec.options import Options
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import layout, statements, syntax, templates
from sqlnb.sqlgen.renderer import Late, Renderer
from sqlnb.sqlgen.syntax import DIALECT, Sql
from sqlnb.sqlgen.translation import readable

_HEAD = """\
-- sqlnb's library: Naive Bayes as DuckDB macros, with a model as one ordinary table. See docs/table.md.
-- Read sqlnb_train and sqlnb_scores first. The tokenizer precedes them, as DuckDB needs it defined by then.
-- Do not edit it here: python -m sqlnb.pipeline.library writes it from the files of sql/."""
_TRAIN = """\
-- A model of the rows of a table or view: count the terms per class, weigh them, and calibrate.
--   CREATE TABLE router AS FROM sqlnb_train('tickets', body, team, variant := 'complement');"""

_RULES = ("symbols", "version_2")
# The files that become macros, each with the options that it takes after its inputs.
_SCALARS = {
    "tokenize/limited": (),
    "tokenize/fold": _RULES,
    "tokenize/lower": (),
    "tokenize/fence": _RULES,
    "tokenize/blank": _RULES,
    "tokenize/swap_suffix": (),
    "tokenize/porter": (),
    "library/ngrams": (),
    "count/is_blank": (),
    "count/names": (),
}
_TABLES = {
    "engine/macros/check_quotes": (),
    "weigh/vocabulary": (),
    "count/term_values": ("binary", "tfidf"),
    "library/weights": (),
}
_OF_MODEL = ("library/scores", "library/doc_terms", "library/decisions", "engine/macros/checked")
_TERMS = ("tokenizer", "min_ngrams", "max_ngrams", "stop_list")
# The options of terms that only an exported model can have, with the values that training has.
_RARER = {"tokenizer_version": Options.tokenizer_version, "markers": 0} | dict.fromkeys(
    ["pattern", "stem", "min_char_ngrams", "max_char_ngrams"], "NULL"
)
_MODEL = Sql("model_table")


def text() -> str:
    macros = _with_short_names("\n\n".join([*_tokenizing(), *_training(), *_scoring()]))
    return f"{_HEAD}\n\n{layout.packed(macros)}\n"


def _tokenizing() -> Iterator[str]:
    renderer = _calling(late.scorer(DIALECT))
    for file, options in _SCALARS.items():
        inputs = {name: Late(name) for name in renderer.parameters(file)}
        unbound = renderer.using({file: None}).given(**{name: Late(name) for name in options})
        yield _macro(file, [*inputs, *options], unbound.expression(file, **inputs))
    words = textwrap.wrap(" ".join(ENGLISH_STOP_WORDS.read_text("utf-8").split()), 112)
    inputs = {"stop_words": Late("stop_words"), "tokenizer": Late("tokenizer")}
    body = renderer.given(symbols=Sql("tokenizer = 'symbols'"), version_2=True).expression(
        file := "engine/library/stop_list", **inputs, english=syntax.call("concat_ws", " ", *words)
    )
    yield _macro(file, inputs, body)
    # A step per CTE: as lambdas within lambdas, they would take DuckDB half a second to plan.
    split = renderer.using({"tokenize/terms_of": lambda _, tokens: tokens})
    steps, tokens = split.steps("library/terms", text=Sql("text"))
    later, terms = renderer.steps("tokenize/terms_of", tokens=tokens)
    ctes, last = [], "query_table(documents_table)"
    for column, value in [*steps, *later, ("terms", terms)]:
        step = f"_with_{column.removeprefix('_terms_').removeprefix('of_')}"
        ctes.append(f"{step} AS (SELECT *, {value} AS {column} FROM {last})")
        last = step
    parameters = ["documents_table", *_TERMS, *(f"{n} := {value}" for n, value in _RARER.items())]
    about = (
        "-- Rows with a text, and its terms: tokens, less stop words, stemmed, and their n-grams."
    )
    yield _macro("terms", parameters, f"WITH {', '.join(ctes)} SELECT * FROM {last}", about)


def _training() -> Iterator[str]:
    given = {name: Late(name) for name in late.TRAINING_OPTIONS}
    # So that what is no list gets as far as the check, which names it.
    sizes = Sql("TRY_CAST(ngrams AS INTEGER[])")
    options: dict[str, Sql] = {
        **given,
        "min_ngrams": Sql(f"{sizes}[1]"),
        "max_ngrams": Sql(f"{sizes}[2]"),
        "stop_list": Sql("sqlnb_stop_list(stop_words, tokenizer)"),
    }
    arguments = late.step("arguments")
    text, label = (
        Sql(f"(SELECT list(column_name)[{n}] FROM (DESCRIBE {arguments}))") for n in "12"
    )
    columns = Columns(text=(text,), label=(label,))
    renderer, settings, stop_words = late.trainer(DIALECT, columns, options)
    renderer = _with_terms(
        _calling(renderer).given(alpha=given["alpha"]), map(options.__getitem__, _TERMS)
    )
    for file, passed in _TABLES.items():
        yield _table_macro(renderer, file, [], passed)
    labelled = renderer.given(
        variants=syntax.series(late.VARIANTS),
        variant_names=", ".join(late.VARIANTS),
        tokenizers=syntax.series(late.TOKENIZERS),
        tokenizer_names=", ".join(late.TOKENIZERS),
        min_alpha=Sql(checks.MIN_ALPHA),
        max_alpha=Sql(checks.MAX_ALPHA),
        max_ngram=limits.MAX_NGRAM,
    ).query("engine/library/labelled", arguments=arguments, **given | {"ngrams": sizes})
    body = single.training(renderer, settings, stop_words, labelled, Late("calibrate"))
    first = (
        f"(WITH {arguments} AS (SELECT text_column, label_column FROM query_table(source_table)), "
    )
    defaults = {name: syntax.value(getattr(Options, name)) for name in given}
    optional = defaults | {"alpha": Options.alpha, "calibrate": "true"}
    parameters = [
        "source_table",
        "text_column",
        "label_column",
        *map("{} := {}".format, optional, optional.values()),
    ]
    yield _macro("train", parameters, body.replace("(WITH ", first, 1), _TRAIN)


def _scoring() -> Iterator[str]:
    renderer = _calling(late.scorer(DIALECT)).given(
        model=lambda name: syntax.call(_name(name), _MODEL), has_lists=True
    )
    renderer = _with_terms(renderer, map(Sql, _TERMS), *(Sql(f"{n} := {n}") for n in _RARER)).using(
        {file: partial(_call_table, file, [_MODEL], ()) for file in _OF_MODEL}
        | {"engine/check_model": lambda _: Sql("true")}
    )
    yield _macro(
        file := "engine/library/calls/rows", [_MODEL], renderer.query(file, model_table=_MODEL)
    )
    rows = syntax.call("sqlnb_rows", _MODEL)
    for _, name, query, comment in renderer.definitions("library/read", rows=rows):
        yield _macro(name, [_MODEL], query, f"--{comment.splitlines()[-1]}")
    for file in _OF_MODEL:
        yield _table_macro(renderer, file, [_MODEL], ())

    def predict(documents: Sql) -> Sql:
        return syntax.call("sqlnb_predict", _MODEL, str(documents), Sql("text"), top_k=2)

    deciding = dict.fromkeys(["min_probability", "otherwise", "top_k"], "NULL")
    for name, optional in {"predict": deciding, "explain": {"n": "5"}, "evaluate": {}}.items():
        names = renderer.parameters(file := f"engine/library/calls/{name}")
        body = renderer.query(file, **{n: Sql(n) for n in names} | {"predict": predict})
        listed = [f"{n} := {optional[n]}" if n in optional else n for n in names if n != "predict"]
        yield _macro(file, [_MODEL, *listed], body)
    yield _macro(file := "library/check", [_MODEL], renderer.query(file, rows=rows))


def _calling(renderer: Renderer) -> Renderer:
    """A renderer that calls macros in the place of their files."""

    def call(file: str, renderer: Renderer, **inputs: object) -> Sql:
        passed = map(renderer.options.__getitem__, _SCALARS[file])
        return syntax.call(_name(file), *inputs.values(), *passed)

    return renderer.using(
        {file: partial(call, file) for file in _SCALARS}
        | {file: partial(_call_table, file, [], passed) for file, passed in _TABLES.items()}
    )


def _with_terms(renderer: Renderer, options: Iterable[Sql], *rarer: Sql) -> Renderer:
    """A renderer whose files find the terms of a text in the column that sqlnb_terms adds."""
    arguments = [*options, *rarer]

    def tokenized(file: str, renderer: Renderer, documents: Sql, **inputs: object) -> Sql:
        with_terms = syntax.call("sqlnb_terms", str(documents), *arguments)
        return renderer.query(file, documents=with_terms, **inputs)

    files = ("count/occurrences", "count/fast/part_counts", "engine/library/entries")
    twins = {file: partial(tokenized, file) for file in files}
    return renderer.using({**twins, "tokenize/terms": lambda _, text: Sql("terms")})


def _table_macro(renderer: Renderer, file: str, first: list[Sql], options: Iterable[str]) -> str:
    """A macro takes each table by its name."""
    names = {n: Sql(n if n == "top_k" else f"{n}_table") for n in renderer.parameters(file)}
    inputs = {n: p if n == "top_k" else syntax.call("query_table", p) for n, p in names.items()}
    flags = {name: Late(f"is_{name}") for name in options}
    # DuckDB 1.5 does not look for a macro's parameters within DESCRIBE, so there a table gets a name.
    described = re.findall(r"DESCRIBE SELECT \* FROM input\.(\w+)", _source(file))
    ctes = {f"_described_{name}": inputs[name] for name in described}
    inputs |= dict(zip(described, map(Sql, ctes), strict=True))
    body = renderer.using({file: None}).given(**flags).query(file, **inputs)
    body = statements.with_tables(ctes, body)
    return _macro(file, [*first, *names.values(), *flags.values()], body)


def _call_table(
    file: str, first: list[Sql], options: Iterable[str], renderer: Renderer, **inputs: Sql
) -> Sql:
    unnamed, arguments = {}, []
    for name in renderer.parameters(file):
        if (given := inputs[name]) is None or name == "top_k":
            arguments.append(syntax.value(given))
        elif passed := re.fullmatch(r"query_table\((\w+)\)", given):
            arguments.append(Sql(passed[1]))
        elif given.isidentifier():
            arguments.append(syntax.value(str(given)))
        else:
            unnamed[alias := f"_for_{file.rpartition('/')[2]}_{name}"] = given
            arguments.append(syntax.value(alias))
    call = syntax.call(_name(file), *first, *arguments, *map(renderer.options.get, options))
    # This one is called as a condition.
    return statements.with_tables(
        unnamed, statements.select_all(call) if "quotes" in file else call
    )


def _source(file: str) -> str:
    return templates.text(templates.locate(file, DIALECT))


def _name(file: str) -> str:
    return f"sqlnb_{file.rpartition('/')[2]}"


def _macro(file: str, parameters: Iterable[str], body: str, about: str = "") -> str:
    """The macro of a file, under the file's own header unless it is told what it is `about`."""
    about = about or re.split(r"\n(?!--)|\n-- Takes", _source(file))[0]
    lines = readable(re.sub(r"/\* .*? \*/(?=_nb_)", "", body, flags=re.DOTALL), DIALECT)
    # The parser would move a step's comment, so that is put back afterwards.
    for comment, step in re.findall(r"/\*( .*?) \*/(_nb_\w+)", body, flags=re.DOTALL):
        remark = "".join(f"--{line}\n" for line in comment.splitlines())
        lines = re.sub(rf"^(?={step} AS )", remark, lines, count=1, flags=re.MULTILINE)
    kind = " TABLE" if lines.startswith(("SELECT", "WITH")) else ""
    head = f"CREATE OR REPLACE MACRO {_name(file)}({', '.join(parameters)}) AS{kind}"
    head = textwrap.fill(head.replace(" := ", "~:=~"), 120, subsequent_indent="  ").replace(
        "~", " "
    )
    return f"{about.replace('$', '')}\n{head}\n{lines};"


def _with_short_names(sql: str) -> str:
    """A private name needs its file in it only where two files have that name."""
    files = sorted({path.stem for path in SQL_FOLDER.rglob("*.sql")}, key=len, reverse=True)
    private = re.compile(rf"\b_(?:{'|'.join(files)})(_\w+)")
    owners: dict[str, set[str]] = {}
    for found in private.finditer(sql):
        owners.setdefault(found[1], set()).add(found[0])
    return private.sub(lambda found: found[len(owners[found[1]]) == 1], sql)


if __name__ == "__main__":
    LIBRARY.write_text(text(), "utf-8")
    dbt.write()
