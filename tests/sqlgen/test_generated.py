"""SQL that sqlnb prints is part of the product."""

import re
import subprocess
import sys

import duckdb
import pytest

import sqlnb
from sqlnb import scripts
from sqlnb.sqlgen.translation import readable, translate


def training(**arguments):
    return scripts.training("train", text="body", label="team", name="m", **arguments)


@pytest.fixture(scope="module")
def script():
    return training()


def test_the_script_is_short_and_the_same_each_time(script):
    assert script == training()
    assert len(script.encode()) <= 165_000
    assert 'TABLE "m"."term_weights"' in "\n".join(script.splitlines()[:390])


def test_it_has_no_dead_branch_and_no_statement_repeats_the_tokenizer(script):
    assert not re.search(
        r"(?i)\b(WHEN|WHERE|AND|OR|ON) \(?(TRUE|FALSE|NULL)\b",
        re.sub(r"WHERE FALSE\s*\) AS stored", "", script),
    )
    assert max(statement.count("nfc_normalize(") for statement in script.lower().split("\n; ")) == 1


def test_a_refused_script_leaves_the_model_whole_in_duckdbs_client(tmp_path, script):
    pytest.importorskip("duckdb_cli")
    path = tmp_path / "shop.duckdb"
    with duckdb.connect(path) as con:
        con.execute("CREATE TABLE train AS FROM (VALUES ('card', 'a'), ('app', 'b')) v(body, team)")
        sqlnb.fit(con, "train", text="body", label="team", name="m")
    client = [sys.executable, "-m", "duckdb_cli", path]
    done = subprocess.run(client, input=script, encoding="utf-8", capture_output=True)
    assert "already exists" in done.stderr
    with duckdb.connect(path) as con:
        assert con.sql("SELECT m.predict('app')").fetchall() == [("b",)]


def test_it_runs_inside_a_transaction_of_the_callers(con, script):
    con.begin()
    con.execute(script)
    assert sqlnb.load(con, "m").classify("my parcel is late").label == "delivery"
    con.rollback()
    assert sqlnb.models(con).fetchall() == []


def test_a_client_that_goes_on_after_a_failed_check_keeps_the_old_model(con):
    retraining = training(replace=True)
    con.execute(retraining)
    before = sqlnb.load(con, "m").calibrate("holdout").classify("my parcel is late")
    con.execute("DELETE FROM train")
    failures = []
    for statement in con.extract_statements(retraining):
        try:
            con.execute(statement)
        except duckdb.Error as error:
            failures.append(str(error))
    assert "No row has both" in failures[0]
    counts = con.sql("SELECT count(*) FROM m.classes, m.calibration WHERE is_calibrated").fetchall()
    assert counts == [(len(before.probabilities),)]


def test_two_models_of_one_script_are_never_mixed_up(con, script):
    con.execute(script)
    con.execute("ATTACH ':memory:' AS other; USE other")
    con.execute("CREATE TABLE train AS SELECT body, 'all' AS team FROM memory.holdout")
    con.execute(script)
    con.execute("USE memory")
    with pytest.raises(duckdb.Error, match="catalog :="):
        con.sql("SELECT other.m.predict('parcel')").fetchall()
    assert con.sql("SELECT other.m.predict('parcel', catalog := 'other')").fetchall() == [("all",)]


def test_syntax_that_cannot_be_translated_is_an_error():
    with pytest.raises(sqlnb.OptionError, match="PostgreSQL's SQL: PIVOT"):
        translate("SELECT * FROM t PIVOT (sum(a) FOR b IN (1, 2))", "postgres")


def test_lists_mean_the_same_under_any_version_of_sqlglot(con):
    query = "SELECT [(SELECT 7) + 1, 9][2]"
    assert con.sql(readable(query, "duckdb")).fetchall() == [(9,)]
    assert translate(query, "postgres").endswith("[2]")
