"""The command line against each engine, and the SQL that it prints, run with no sqlnb."""

import io
import socket
import traceback

import pandas as pd
import pytest
import servers
from harness import assert_same, everywhere, in_warehouses, on
from typer.testing import CliRunner

import sqlnb
from sqlnb.cli import app

TRAIN = ["train", "--text", "body", "--label", "team"]


def run(*arguments, exit_code=0):
    result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result


def printed(engine, command, *arguments):
    return run(
        "sql", command, *arguments, "--dialect", engine.name, "--name", "plain"
    ).stdout.strip()


@pytest.mark.slow
@everywhere
def test_printed_sql_trains_and_predicts(engine, reference):
    engine.run_script(printed(engine, "train", *TRAIN, "--id", "id", "--ngrams", "1", "2"))
    expected = reference.fit(ngrams=(1, 2), id="id")
    thresholds = ["--min-probability", "app=0.99", "--otherwise", "triage"]
    engine.sql(
        f"CREATE VIEW sorted AS {printed(engine, 'predict', 'holdout', '--text', 'body', *thresholds)}"
    )

    def assert_view_follows(model):
        rows = model.predict("holdout", min_probability={"app": 0.99}, otherwise="triage")
        found = engine.sql("SELECT * FROM sorted")
        assert_same(
            *(pd.DataFrame(both, columns=rows.columns) for both in (found, rows.fetchall())), "id"
        )

    assert_view_follows(expected)
    model = sqlnb.load(engine.con, "plain")
    assert model.settings.skipped == expected.settings.skipped == 2
    assert_same(model.forget([1]).predict("holdout"), expected.forget([1]).predict("holdout"), "id")

    some = "SELECT * FROM train WHERE id < 200"
    script = printed(engine, "train", some, *TRAIN[1:], "--replace", "--variant", "complement")
    engine.run_script(script)
    engine.run_script(script)
    assert_view_follows(reference.fit(some, variant="complement"))
    engine.sql("DROP VIEW sorted")
    model.drop()


@everywhere
def test_a_script_stops_before_it_stores_an_empty_model(engine):
    script = printed(engine, "train", "SELECT * FROM train WHERE false", *TRAIN[1:])
    with pytest.raises(Exception, match="No row has both"):
        engine.run_script(script)

    with pytest.raises(sqlnb.ModelError):
        sqlnb.load(engine.con, "plain")


@in_warehouses
def test_commands_take_a_url(engine, reference):
    db = ["--db", engine.url, "--name", "m"]
    trained = run("train", str(sqlnb.SAMPLE_TICKETS), *TRAIN[1:], "--replace", *db)
    predicted = run("predict", "SELECT id, body FROM holdout WHERE id > 0", *db)
    expected = reference.fit(sqlnb.SAMPLE_TICKETS).predict(
        "SELECT id, body FROM holdout WHERE id > 0"
    )
    assert_same(pd.read_csv(io.StringIO(predicted.stdout)), expected, "id")
    outputs = [trained, run("models", *db[:2]), run("classify", "card", *db)]
    outputs.append(run("classify", "card", *db[:2], "--name", "nothing", exit_code=1))
    stored = str(engine.sql("SELECT * FROM m.settings"))
    assert servers.PASSWORD not in stored + "".join(result.output for result in outputs)


@on("postgres")
@pytest.mark.parametrize(
    "address",
    [
        "postgresql://analyst:zq81wk@{place}/postgres",
        "postgresql://analyst:zq81wk%ZZ@{place}/postgres",
        "postgresql://analyst@{place}/postgres?password=zq81wk",
        "postgresql://analyst@{place}/postgres?password=x&zq81wk",
        "postgresql+psycopg://analyst:zq81wk@{place}/postgres",
        "postgresql://analyst:!zq81wk%$$@{place}/postgres",
        "host=127.0.0.1 password=zq81wk",
    ],
)
def test_no_message_quotes_a_password(engine, address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    address = address.format(place=f"127.0.0.1:{engine.con.info.port}")
    assert "zq81wk" not in run("train", *TRAIN, "--db", address, exit_code=1).output
    with pytest.raises(sqlnb.SqlnbError) as raised:
        sqlnb.connect(address)
    assert "zq81wk" not in "".join(traceback.format_exception(raised.value))
    assert not list(tmp_path.iterdir())


def test_a_spark_server_that_is_not_there_is_named(pyspark):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"sc://127.0.0.1:{silent.getsockname()[1]}"
        assert "refused" in run("models", "--db", url, exit_code=1).output


@on("duckdb", "postgres")
def test_a_script_replaces_only_a_model(engine):
    engine.sql("CREATE SCHEMA plain; CREATE TABLE plain.trials AS SELECT 1 AS mine")
    with pytest.raises(Exception, match="not a model"):
        engine.run_script(printed(engine, "train", *TRAIN, "--replace"))
    assert engine.sql("SELECT mine FROM plain.trials") == [(1,)]
    engine.sql("DROP SCHEMA plain CASCADE")


@on("postgres")
def test_a_script_does_not_round_labels_to_the_old_type(engine):
    source = "SELECT body, id % 2 {} AS team FROM train"
    engine.fit(source.format(""), name="plain")
    with pytest.raises(RuntimeError, match="another type of label"):
        engine.run_script(printed(engine, "train", source.format("+ 0.4"), *TRAIN[1:], "--replace"))
    sqlnb.load(engine.con, "plain").drop()
