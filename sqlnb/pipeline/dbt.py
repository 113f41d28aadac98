"""Writes the generated files of the dbt package from those of sql/."""

import re
import textwrap
from hashlib import sha256

from sqlnb.pipeline import late, single
from sqlnb.resources import ENGLISH_STOP_WORDS, SQL_FOLDER
from sqlnb.spec import checks, limits, variants
from sqlnb.spec.options import Options
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import dialects, jinja, syntax
from sqlnb.sqlgen.renderer import Late
from sqlnb.sqlgen.syntax import Sql

FOLDER = SQL_FOLDER.parent / "dbt" / "macros" / "generated"
_HEAD = "{{# Do not edit: python -m sqlnb.pipeline.library writes this from sql/. {} #}}\n\n"


def write() -> None:
    (FOLDER / "options.sql").write_text(_HEAD.format("") + options(), "utf-8")
    for engine in dialects.NAMES:
        macros = jinja.macros(_statements(engine), engine)
        (FOLDER / f"{engine}.sql").write_text(_HEAD.format(digest(engine)) + macros, "utf-8")


def digest(engine: str) -> str:
    """Of what a file is made from, less the layout and quoting that versions of sqlglot differ in."""
    sql = re.sub(r'(?s)/\*.*?\*/|list_value|[\s"()\[\]]', "", "".join(_statements(engine).values()))
    spellings = dialects.dialect(engine).functions
    return sha256(f"{sql.lower()}{spellings}".encode()).hexdigest()[:16]


def _statements(engine: str) -> dict[str, str]:
    """dbt/macros/sqlnb.sql checks and quotes what takes the place of each `__name__`."""
    model, text, label = Sql("__model__"), Sql("__text__"), Sql("__label__")
    source = Sql("(SELECT * FROM __source__)")
    columns = Columns(text=(Sql("__text_name__"),), label=(Sql("__label_name__"),))
    given = {name: syntax.value(f"__{name}__") for name in late.TRAINING_OPTIONS} | {
        name: Sql(f"__{name}__") for name in ("min_ngrams", "max_ngrams", "stop_list")
    }
    # What "symbols" folds beyond that is in no token of "words".
    folding = late.scorer(engine).given(symbols=True, version_2=True)
    threshold, otherwise = Sql("__min_probability__"), Sql("__otherwise__")
    found = {
        "train": single.train(
            engine, source, text, label, columns, given, calibrate=Late("__calibrate__")
        ),
        "predict": single.predict(engine, model, source, text, threshold, otherwise),
        "evaluate": single.evaluate(engine, model, source, text, label),
        "check": single.check(engine, model),
        "fold": folding.expression("tokenize/fold", text=text),
        "lines": syntax.call("string_split", syntax.cast(text, "VARCHAR"), Sql("chr(10)")),
    }
    # Under one name for their documents, the statements that score have more in common.
    return {
        name: re.sub(r"\b_(predict|evaluate|check)_documents\b", "_nb_documents", sql)
        for name, sql in found.items()
    }


def options() -> str:
    allowed = {
        "variant": list(late.VARIANTS),
        "binary_variants": list(variants.having("is_binary")),
        "tokenizer": list(late.TOKENIZERS),
        "weighting": list(Options.choices("weighting")),
        "alpha": [checks.MIN_ALPHA, checks.MAX_ALPHA],
        "max_ngram": limits.MAX_NGRAM,
        "english": ENGLISH_STOP_WORDS.read_text("utf-8").split(),
    }
    lines = (
        textwrap.fill(f"  {item[0]!r}: {item[1]},", 120, subsequent_indent="    ")
        for item in allowed.items()
    )
    return "{% macro options() %}{{ return({\n" + "\n".join(lines) + "\n}) }}{% endmacro %}\n"
