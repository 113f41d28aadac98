"""The stored SQL, and the ways in which DuckDB could make it give a wrong answer."""

import os
import shutil
import subprocess
import sys

import duckdb
import oracle
import pytest

import sqlnb

TEXT = "'my card was charged twice'"
# Each takes further arguments at its {}.
SCORING_CALLS = [
    f"SELECT {{0}}.predict({TEXT}{{1}})",
    f"SELECT round({{0}}.probability({TEXT}, 'payments'{{1}}), 9)",
    f"SELECT class_label FROM {{0}}.scores({TEXT}{{1}})",
    f"SELECT term, count FROM {{0}}.explain({TEXT}{{1}})",
    "SELECT id, predicted_label FROM {0}.predict_table('holdout', body{1})",
    "SELECT id, predicted_label FROM {0}.predict_stream('holdout', body{1})",
    "SELECT id, round(log_score, 6) FROM {0}.scores_table('holdout', body{1})",
    "SELECT predicted_label FROM {0}.predict_counts('holdout', id, team, 1{1})",
    "SELECT accuracy FROM {0}.evaluate('holdout', body, team{1})",
    "FROM {0}.confusion('holdout', body, team{1})",
]
READS = [
    "SELECT label, documents FROM {0}.classes",
    "SELECT count(*) FROM {0}.term_counts",
    "SELECT count(*) FROM {0}.likelihoods",
    "SELECT label, term FROM {0}.top_terms WHERE rank = 1",
    "SELECT format_version, alpha FROM {0}.settings",
    f"SELECT {{0}}.tokenize({TEXT})",
    "FROM {0}.doc_terms('holdout', id, body) ORDER BY ALL LIMIT 9",
]


def answers(con, model, arguments="", queries=SCORING_CALLS + READS):
    return [con.sql(query.format(model, arguments)).fetchall() for query in queries]


@pytest.fixture
def stored(con, fit, tmp_path):
    """A file with the model `m` and the table `holdout`."""
    path = tmp_path / "stored.duckdb"
    with sqlnb.connect(path) as file:
        fit(stem="porter").copy_to(file)
        file.from_df(con.table("holdout").df()).create("holdout")
    return path


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("python", [sys.executable, os.environ.get("SQLNB_OTHER_PYTHON")])
def test_a_read_only_file_works_without_sqlnb(con, stored, python):
    if not python:
        pytest.skip("SQLNB_OTHER_PYTHON does not name a Python with another DuckDB version")
    script = """import duckdb, sys
con = duckdb.connect(sys.argv[1], read_only=True, config={"autoload_known_extensions": False})
print([con.sql(query).fetchall() for query in sys.argv[2:]])"""
    queries = [query.format("m", "") for query in SCORING_CALLS + READS]
    printed = subprocess.check_output([python, "-I", "-c", script, stored, *queries], text=True)
    assert printed.strip() == str(answers(con, "m"))


def test_a_model_in_an_attached_file(con, fit, stored):
    expected = answers(con, "m")
    fit(label="department")
    con.execute(f"""ATTACH '{stored}' AS "o'ther" (READ_ONLY)""")
    assert answers(con, '"o\'ther".m', ", catalog := 'o''ther'") == expected
    assert sqlnb.load(con, "o'ther.m").classify("charged twice").label == "payments"
    con.execute('USE "o\'ther"')
    assert answers(con, "m") == expected


def test_a_macro_never_scores_with_another_models_tables(con, fit, stored):
    fit(alpha=50)
    con.execute(f"ATTACH '{stored}' AS other")
    for query in SCORING_CALLS:
        with pytest.raises(duckdb.Error, match="belongs to another model"):
            con.sql(query.format("other.m", "")).fetchall()


def test_a_backup_does_not_score_with_the_updated_original(stored, tmp_path):
    shutil.copy(stored, tmp_path / "backup.duckdb")
    with duckdb.connect(stored) as con:
        sqlnb.load(con, "m").update("holdout")
        con.execute(f"ATTACH '{tmp_path / 'backup.duckdb'}'")
        with pytest.raises(duckdb.Error, match="belongs to another model"):
            con.sql("SELECT backup.m.predict('card')").fetchall()


@pytest.mark.slow_after(1)
def test_no_macro_captures_a_column_of_the_caller(con, fit, weights):
    expected = oracle.column(fit().predict("holdout").filter("predicted_label = 'app'"), "id")
    names = "text term label doc count class entry lookup catalog top_k document_text text_column"
    for name in names.split():
        con.execute(f"CREATE OR REPLACE VIEW v AS SELECT id, body AS {name} FROM holdout")
        for query in (
            f"FROM v WHERE m.predict({name}) = 'app'",
            f"FROM m.predict_table('v', {name}) WHERE predicted_label = 'app'",
            f"FROM m.predict_stream('v', {name}) WHERE predicted_label = 'app'",
        ):
            assert oracle.column(con.sql(query), "id") == expected, query


@pytest.mark.parametrize("name", ["text", "term", "label", "doc"])
def test_macros_for_one_text_take_a_column_in_a_lateral_join(trained, default_model, name):
    expected = oracle.column(default_model.predict("FROM holdout LIMIT 5"), "predicted_label")
    query = f"""SELECT arg_max(class_label, log_score) AS best
                FROM (SELECT id, body AS {name} FROM holdout LIMIT 5), m.scores({name})
                GROUP BY id ORDER BY id"""
    assert oracle.column(trained.sql(query), "best") == expected


@pytest.mark.slow
def test_a_table_named_like_a_cte_is_still_the_users(con, fit):
    model = fit()
    queries = [query for query in SCORING_CALLS + READS if "holdout" in query]
    expected = answers(con, "m", queries=queries)
    names = ["numbered", "documents", "arguments", "examples", "source", "terms"]
    for name in names:
        con.execute(f"CREATE TABLE {name} AS FROM holdout")
        renamed = [query.replace("holdout", name) for query in queries]
        assert answers(con, "m", queries=renamed) == expected, name
    every = " UNION ALL ".join(f"FROM {name}" for name in names)
    assert model.predict(every).shape[0] == 84 * len(names)
    assert sum(oracle.column(fit(every).classes, "documents")) == 84 * len(names)


def test_a_model_cannot_be_named_like_its_database(tmp_path):
    con = duckdb.connect(tmp_path / "spam.duckdb")
    with pytest.raises(sqlnb.OptionError, match='name="Spam_model"'):
        sqlnb.fit(con, sqlnb.SAMPLE_TICKETS, text="body", label="team", name="Spam")


def test_predict_table_is_right_on_a_view_that_changes_between_reads(con, fit, weights):
    fit()
    con.execute(
        """CREATE VIEW v AS SELECT DISTINCT range, if(random() < 0.5, 'password', 'parcel') AS body
           FROM range(150000)"""
    )
    pairs = con.sql(
        "SELECT body, predicted_label, count(*) FROM m.predict_table('v', body) GROUP BY ALL"
    )
    assert {row[:2] for row in pairs.fetchall()} == {
        ("password", "account"),
        ("parcel", "delivery"),
    }


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("FROM m.predict_table('scored', body)", 'already has a column "Probability"'),
        (
            "WITH t AS (SELECT 2 sqlnb_doc, 'a' b) FROM m.predict_table('t', b)",
            "already has a column",
        ),
        ("FROM m.scores_table('scored', body)", 'already has a column "Probability"'),
        ("FROM m.predict_table('holdout', 'body')", "without single quotes"),
        ("FROM m.doc_terms('holdout', id, 'body')", "without single quotes"),
        ("FROM m.evaluate('holdout', body, 'team')", "without single quotes"),
        ("FROM m.confusion('holdout', 'body', team)", "without single quotes"),
        ("FROM m.predict_table('holdout', doc)", "doc"),
        ("FROM m.predict_table('holdout', body, min_probability := 80)", "between 0 and 1"),
        (
            "FROM m.predict_table('holdout', body, min_probabilities := MAP {'x': 1})",
            'no label "x"',
        ),
        ("FROM m.predict_table('holdout', body, top_k := 0)", "top_k"),
        ("FROM m.predict_table('holdout', body, otherwise := 'x')", "Pass min_probability"),
        ("FROM m.predict_stream('scored', body)", 'already has a column "Probability"'),
        ("FROM m.predict_stream('holdout', 'body')", "without single quotes"),
        ("SELECT m.probability('card', 'paymints')", 'no label "paymints"'),
    ],
)
def test_mistakes_are_errors_and_not_wrong_answers(trained, query, message):
    con = trained.cursor()
    con.execute("CREATE TEMP VIEW scored AS SELECT body, 1 AS Probability FROM holdout")
    with pytest.raises(duckdb.Error, match=message):
        con.sql(query).fetchall()


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("variant", ["multinomial", "complement", "bernoulli"])
@pytest.mark.parametrize("alpha", [1e-100, 1e100])
def test_no_score_is_nan_infinite_or_decimal(fit, variant, alpha):
    model = fit("SELECT *, id % 3 / 10 AS w FROM train", variant=variant, alpha=alpha, weight="w")
    scores = model.scores("holdout")
    assert scores.types[-2:] == ["DOUBLE", "DOUBLE"]
    assert scores.filter("NOT isfinite(log_score + probability)").fetchall() == []


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", [{}, {"ngrams": (1, 2), "char_ngrams": (3, 3)}], ids=str)
def test_scalar_macros_score_a_long_document_in_little_memory(con, fit, options):
    """A cost that is quadratic in a document's length would need a hundred gigabytes here."""
    model = fit(**options)
    con.execute("CREATE TABLE long AS SELECT repeat('my card was charged twice ', 30000) AS body")
    con.execute("SET memory_limit = '500MB'; SET temp_directory = ''")
    query = "SELECT m.predict(body), m.probability(body, 'payments') FROM long"
    assert con.sql(query).fetchall() == [("payments", 1)]
    streamed = con.sql("SELECT predicted_label FROM m.predict_stream('long', body)")
    assert streamed.fetchall() == [("payments",)]
    assert model.classify(oracle.column(con.table("long"), "body")[0]).label == "payments"


@pytest.mark.slow
def test_scalar_macros_on_a_vocabulary_that_takes_several_threads_to_read(con, fit, weights):
    con.execute(
        "CREATE TABLE wide AS SELECT 'w' || range AS body, hash(range) % 2 AS team FROM range(260000)"
    )
    fit("wide")
    assert con.sql("FROM wide WHERE m.predict(body) <> team").fetchall() == []
