"""Every engine makes DuckDB's tokens of any text."""

import pandas as pd
import pytest
from harness import in_warehouses
from pipeline.test_tokenizers import ANY_TEXTS

from sqlnb.pipeline import renderer_for
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns, Settings
from sqlnb.sqlgen.syntax import Sql
from sqlnb.sqlgen.translation import translate

OPTIONS = [
    Options(),
    Options(tokenizer_version=1),
    Options(tokenizer="symbols", ngrams=(1, 2), markers=True),
]


def query(engine):
    def terms(options):
        settings = Settings(options=options, columns=Columns(label=("",)), source="")
        renderer = renderer_for(Schema("", "m", engine), settings)
        return renderer.expression("tokenize/terms", text=Sql("body"))

    return f"SELECT body, {', '.join(map(terms, OPTIONS))} FROM typed ORDER BY id"


@pytest.mark.slow
@in_warehouses
def test_tokens(engine, reference):
    # PostgreSQL cannot hold a NUL.
    texts = [text.replace("\0", "") for text in ANY_TEXTS[:1000]] + ["＂＇＼＄｛a_1｝", "it's \\"]
    for found in (engine, reference):
        found.load("typed", pd.DataFrame({"id": range(len(texts)), "body": texts}))
    assert engine.sql(translate(query(engine.name), engine.name)) == reference.sql(query("duckdb"))
