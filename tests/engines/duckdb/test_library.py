"""The macros of sql/library.sql give what Python gives."""

import duckdb
import oracle
import pandas as pd
import pytest

import sqlnb
from sqlnb.pipeline import library
from sqlnb.resources import LIBRARY
from sqlnb.sqlgen import syntax

slow = pytest.mark.slow
ODD = "SELECT -1, 'x', 'app', unnest(['', NULL, 'İ ΟΔΟΣ Größe 東京都 🙂 a'])"


@pytest.fixture(scope="module")
def con():
    with duckdb.connect() as connection:
        tickets = connection.read_csv(str(sqlnb.SAMPLE_TICKETS))
        tickets.filter("id % 5 <> 0").create("train")
        tickets.filter("id % 5 = 0").create("holdout")
        sqlnb.install(connection)
        connection.execute(f"INSERT INTO train {ODD}; INSERT INTO holdout {ODD}")
        connection.execute("CREATE TABLE router AS FROM sqlnb_train('train', body, team)")
        yield connection


def train(con, source="train", text="body", label="team", **options):
    call = syntax.call("sqlnb_train", source, *map(syntax.name, (text, label)), **options)
    con.execute(f"CREATE OR REPLACE TABLE trained AS FROM {call}")


def predict(con, table, arguments=""):
    return con.sql(f"FROM sqlnb_predict('{table}', 'holdout', body{arguments})")


def test_the_checked_in_file_is_current():
    # Versions of sqlglot break lines differently.
    found, expected = ("".join(sql.split()) for sql in (LIBRARY.read_text("utf-8"), library.text()))
    assert found == expected, "Run python -m sqlnb.pipeline.library"


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "complement", "alpha": 0.3, "ngrams": [1, 3], "weighting": "tfidf"},
        *(
            pytest.param(options, marks=slow)
            for options in [
                {},
                {"variant": "bernoulli", "stop_words": ["The", "GRÖSSE"], "tokenizer": "symbols"},
                {"weighting": "binary", "stop_words": "english", "tokenizer": "sklearn"},
                {"ngrams": [2, 2], "tokenizer": "whitespace", "alpha": 2},
            ]
        ),
    ],
    ids=str,
)
def test_training_in_sql_equals_fit(con, fit, options):
    train(con, calibrate=False, **options)
    expected = fit(**options).predict("holdout")
    oracle.assert_same_rows(predict(con, "trained"), expected)
    restored = sqlnb.restore(con, "trained", replace=True)
    oracle.assert_same_rows(restored.predict("holdout"), expected)


@slow
@pytest.mark.parametrize(
    "options",
    [
        {"variant": "nbsvm"},
        {"variant": "complement", "norm": True, "stem": "porter", "min_df": 2},
        {"unknown": "smooth", "pattern": r"\pL+", "prior": "uniform", "char_ngrams": (1, 3)},
        {"tokenizer_version": 1, "weighting": "tfidf", "sublinear_tf": True},
    ],
    ids=str,
)
def test_any_exported_model_is_scored_and_explained(con, fit, options):
    model = fit(**options).calibrate("holdout")
    model.export("exported", replace=True)
    oracle.assert_same_rows(predict(con, "exported"), model.predict("holdout"))
    assert con.sql("SELECT passed FROM sqlnb_check('exported')").fetchall() == [(True,)]
    ((text, reasons),) = con.sql(
        "SELECT body, reasons FROM sqlnb_explain('exported', 'holdout', body, n := 999) LIMIT 1"
    ).fetchall()
    expected = con.execute("SELECT term, contribution FROM m.explain(?)", [text]).fetchall()
    assert dict(map(dict.values, reasons)) == pytest.approx(dict(expected))


def test_the_calls_give_the_columns_of_a_restored_models_macros(con):
    assert sqlnb.restore(con, "router", name="back").describe().is_calibrated
    arguments = ", min_probability := 0.8, otherwise := 'triage', top_k := 2"
    for call, macro in [
        (
            f"predict('router', 'holdout', body{arguments})",
            f"predict_table('holdout', body{arguments})",
        ),
        ("evaluate('router', 'holdout', body, team)", "evaluate('holdout', body, team)"),
    ]:
        oracle.assert_same_rows(con.sql(f"FROM sqlnb_{call}"), con.sql(f"FROM back.{macro}"))
    explained = con.sql("FROM sqlnb_explain('router', 'holdout', body, n := 2)").df()
    first = explained.iloc[0]
    assert list(explained)[-3:] == ["known_terms", "runner_up", "reasons"]
    scores = con.execute("SELECT class_label FROM back.scores(?)", [first.body]).fetchall()
    assert [(first.predicted_label,), (first.runner_up,)] == scores[:2]
    terms = con.execute("SELECT term FROM back.explain(?)", [first.body]).fetchall()
    assert [(reason["term"],) for reason in first.reasons] == terms[:2]
    con.execute("DROP SCHEMA back CASCADE")


@slow
@pytest.mark.parametrize("variant", ["multinomial", "complement", "bernoulli"])
def test_probabilities_say_how_often_the_model_is_right(con, variant):
    train(con, variant=variant)
    ((gap,),) = con.sql(
        """SELECT avg(probability) - avg((predicted_label = team)::INT)
           FROM sqlnb_predict('trained', 'holdout', body)"""
    ).fetchall()
    assert abs(gap) < 0.08


def changed(setting, column, value):
    new = f"if(name = '{setting}', {value}, {column}) AS {column}"
    return (
        f"WITH o AS (SELECT * REPLACE ({new}) FROM router) FROM sqlnb_predict('o', 'holdout', body)"
    )


def without(condition, call):
    return f"WITH o AS (FROM router WHERE ({condition}) IS NOT true) FROM sqlnb_{call}"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("FROM sqlnb_predict('holdout', 'train', body)", "not one sqlnb model"),
        (changed("format_version", "value", 99), "newer format"),
        ("FROM sqlnb_train('train', 'body', team)", "without single quotes"),
        ("FROM sqlnb_train('train', body, nullif(team, team))", "nothing to train on"),
        ("FROM sqlnb_train('train', team, body)", "swapped"),
        (
            without("term = 'card'", "predict('o', 'holdout', body)"),
            "rows of the model are missing",
        ),
        *(
            pytest.param(*case, marks=slow)
            for case in [
                ("FROM sqlnb_evaluate('train', 'holdout', body, team)", "not one sqlnb model"),
                ("FROM sqlnb_explain('train', 'holdout', body)", "not one sqlnb model"),
                (without("kind = 'bias'", "explain('o', 'holdout', body)"), "missing"),
                (without("kind = 'lift'", "evaluate('o', 'holdout', body, team)"), "missing"),
                ("FROM sqlnb_predict('router', 'holdout', body, otherwise := 'x')", "threshold"),
                ("FROM sqlnb_train('train', body, team, ngrams := 2)", "ngrams must"),
                ("FROM sqlnb_train('train', body, team, ngrams := (1, 2))", "ngrams must"),
                ("FROM sqlnb_check('router')", "no probes"),
                (changed("tokenizer", "text", "'runes'"), "tokenizer runes"),
                (changed("text_column", "name", "'label_column'"), "hierarchy"),
                ("FROM sqlnb_predict('router', 'holdout', 'body')", "without single quotes"),
                ("FROM sqlnb_predict('router', 'holdout', body, min_probability := 80)", "0 and 1"),
                ("FROM sqlnb_evaluate('router', 'holdout', NULL, team)", "No row has both"),
                ("FROM sqlnb_train('train', body, team, variant := 'nbsvm')", "no variant nbsvm"),
                ("FROM sqlnb_train('train', body, team, alpha := 0)", "alpha must"),
                ("FROM sqlnb_train('train', body, team, ngrams := [2, 1])", "ngrams must"),
                ("FROM sqlnb_train('train', body, team, stop_words := 'dutch')", "stop_words must"),
            ]
        ),
    ],
)
def test_mistakes_are_named(con, query, message):
    with pytest.raises(duckdb.InvalidInputException, match=message):
        con.execute(query).fetchall()


@slow
def test_a_probe_fails_where_text_is_folded_otherwise(con, fit):
    fit().export("exported", replace=True)
    con.execute("UPDATE exported SET text = 'whitespace' WHERE name = 'tokenizer'")
    assert con.sql("SELECT passed FROM sqlnb_check('exported')").fetchall() == [(False,)]


@slow
@pytest.mark.parametrize("options", ["", ", weighting := 'tfidf', stop_words := ['the']"])
def test_no_setting_and_no_name_of_a_column_changes_a_result(options):
    words = ["thé résumé", "resume the", "côte cote", "coté"] * 4
    rows = pd.DataFrame({"alpha": words, "text": ["Tea", "tea", "téa", "other"] * 4})
    rows = rows.assign(alpha=rows.alpha + [f" x{n % 3}" for n in range(16)], doc=1, label=2, n=3)
    settings = """SET integer_division = true; SET default_collation = 'nocase.noaccent';
                  SET default_order = 'DESC'; SET default_null_order = 'NULLS_FIRST';
                  SET preserve_insertion_order = false"""
    results = []
    for session, names in ((settings, ["alpha", "text"]), ("", ["body", "team"])):
        with duckdb.connect() as con:
            con.from_df(rows.set_axis([*names, *rows.columns[2:]], axis=1)).create("rows")
            con.execute(session)
            sqlnb.install(con)
            text, both = names[0], ", ".join(names)
            con.execute(f"CREATE TABLE m AS FROM sqlnb_train('rows', {both}{options})")
            sqlnb.restore(con, "m").export("exported")
            queries = [
                f"SELECT predicted_label, probability, runner_up FROM sqlnb_explain('m', 'rows', {text})",
                f"FROM sqlnb_evaluate('exported', 'rows', {both})",
                f"SELECT predicted_label, probability FROM model.predict_table('rows', {text})",
            ]
            results.append([con.sql(query).df() for query in queries])
    for found, expected in zip(*results, strict=True):
        pd.testing.assert_frame_equal(found, expected, rtol=1e-6)


@slow
@pytest.mark.parametrize("corpus", ["imdb", "20newsgroups", "banking77", "thucnews_zh"])
def test_scores_equal_fits_on_public_corpora(con, corpora, corpus):
    rows = f"FROM read_parquet('{corpora / corpus}.parquet') ORDER BY md5(text) LIMIT 100"
    con.execute(f"CREATE OR REPLACE TABLE corpus AS {rows}")
    train(con, "corpus", "text", "label", calibrate=False)
    model = sqlnb.fit(con, "corpus", text="text", label="label", replace=True)
    found = con.sql("FROM sqlnb_predict('trained', 'corpus', text)").df()
    pd.testing.assert_frame_equal(found, model.predict("corpus").df(), rtol=1e-9, atol=1e-9)
