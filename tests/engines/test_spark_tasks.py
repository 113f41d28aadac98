"""DuckDB within Spark's tasks, and Spark SQL where that cannot be."""

import re
import subprocess
import sys

import pandas as pd
import pyarrow as pa
import pytest
from harness import assert_same, assert_same_evaluation, on

import sqlnb

COLUMNS = {
    "variant": """parse_json('{"a": 1}')""",
    "collated": "'a' COLLATE UTF8_LCASE",
    "nothing": "NULL",
    "nested": "map(1, array(named_struct('at', TIMESTAMP '0001-01-01 00:00:00.000001')))",
    "exact": "CAST('12345678901234567890.123456789012345678' AS DECIMAL(38, 18))",
    "span": "INTERVAL 3 DAYS",
    "bytes": "CAST(x'ff00' AS STRING)",
}
LEVELS = ["floor", "team"]
TRAIN, HOLDOUT = (
    f"SELECT *, if(team IN ('app', 'devices'), 1, 2) AS floor FROM {table}"
    for table in ("train", "holdout")
)


def with_columns(session, columns):
    listed = (f"{value} AS {name}" for name, value in columns.items())
    return session.table("holdout").selectExpr("*", *listed)


def as_text(rows):
    cells = (f"hex(CAST({name} AS STRING))" for name in rows.columns)
    return sorted(map(str, rows.selectExpr(*cells).collect()))


@on("spark")
def test_other_columns_come_back_unchanged(engine, reference, caplog):
    expected = reference.fit().predict("holdout").project("id, predicted_label, margin")
    # Arrow cannot carry the second kind.
    for columns, in_tasks in (COLUMNS, True), ({"months": "INTERVAL 3 MONTHS"}, False):
        given = with_columns(engine.con, columns)
        found = engine.model.predict(given).to_spark()
        assert found.select(*given.columns).dtypes == given.dtypes
        assert as_text(found.select(*given.columns)) == as_text(given)
        assert_same(found.select(*expected.columns).toPandas(), expected, "id")
        assert ("Using Spark SQL" not in caplog.text) == in_tasks


@on("spark")
def test_a_text_may_be_any_bytes_or_no_string(engine):
    rows = "SELECT 'card' || CAST(x'ff' AS STRING) || 'twice' AS body, 1e20 AS amount"
    for text, known in ("body", 2), (["body", "amount"], 2), ("amount", 0):
        found = engine.model.predict(rows, text=text).to_spark()
        assert found.select("known_terms").first() == (known,)


@on("spark")
def test_a_model_is_sent_once_and_scores_without_a_shuffle(engine, monkeypatch, capsys):
    engine.model.predict("holdout")
    monkeypatch.setattr(engine.con, "addArtifacts", pytest.fail)
    sqlnb.load(engine.con, "shared").predict("train", top_k=2).to_spark().explain()
    plan = capsys.readouterr().out
    assert "MapInArrow" in plan
    assert "Exchange" not in plan


@on("spark")
def test_counts_add_up_over_tasks_and_batches(engine, reference):
    source = engine.con.table("train").selectExpr("*", "abs(id) % 3 AS weight").repartition(3)
    engine.fit(source, weight="weight", min_df=2)
    reference.fit("SELECT *, abs(id) % 3 AS weight FROM train", weight="weight", min_df=2)
    query = "SELECT term, label, count FROM m.term_counts"
    assert_same(engine.frame(query), reference.frame(query), "term", "label")


@pytest.mark.parametrize("limit", [{"most_rows": 7}, {"most_bytes": 7 * 108}], ids=str)
def test_a_batch_is_bounded_whatever_spark_sends(pyspark, limit):
    from sqlnb.engines.spark.task import BATCH, Task

    rows = pa.table({"id": pa.array(range(50), pa.int32()), "text": ["x" * 100] * 50})
    parts = [*rows[:30].to_batches(), *rows[30:].to_batches(2)]
    query = f"SELECT (SELECT count(*) FROM {BATCH}) AS size FROM {BATCH}, range(2)"
    task = Task(query=query, reads=["text"], keeps=["id"], **limit)
    found = pa.Table.from_batches(task.run(iter(parts))).to_pydict()
    assert found["id"] == sorted([*range(50)] * 2)
    assert max(found["size"]) == 7


def test_a_task_needs_no_sqlnb(pyspark):
    from pyspark import cloudpickle

    from sqlnb.engines.spark.workers import Task

    worker = "import pickle, sys; sys.modules['sqlnb'] = None; pickle.load(sys.stdin.buffer)"
    sent = cloudpickle.dumps(Task(query="", reads=[]).run)
    subprocess.run([sys.executable, "-c", worker], input=sent, check=True)


@on("spark")
def test_workers_without_duckdb_use_spark_sql_and_say_so_once(engine, tmp_path, caplog):
    expected = engine.model.predict("holdout").df()
    (tmp_path / "duckdb.py").write_text("raise ImportError('There is no duckdb here.')")
    python = tmp_path / "python"
    python.write_text(
        f'#!/bin/sh\nPYTHONPATH="{tmp_path}:$PYTHONPATH" exec "{sys.executable}" "$@"'
    )
    python.chmod(0o700)
    caplog.clear()
    session = engine.another_connection()
    session.conf.set("spark.sql.execution.pyspark.python", str(python))
    assert_same(sqlnb.load(session, "shared").predict("holdout"), expected, "id")
    (message,) = (record.getMessage() for record in caplog.records if record.name == "sqlnb")
    assert re.fullmatch(r"Using Spark SQL.*There is no duckdb here\.\)\.", message)


@pytest.mark.slow
@on("spark", "plain_spark")
def test_a_hierarchy_is_trained_and_scored(engine, reference):
    model, expected = (found.fit(TRAIN, label=LEVELS) for found in (engine, reference))
    assert_same(*(found.predict(HOLDOUT, min_probability=0.9) for found in (model, expected)), "id")
    assert_same(*(found.scores(HOLDOUT) for found in (model, expected)), "id", "class_label")


@pytest.mark.slow
@on("spark")
def test_a_hierarchy_is_copied_and_used(engine, reference):
    expected = reference.fit(TRAIN, label=LEVELS)
    model = expected.copy_to(engine.con, "m", replace=True)
    calls = "SELECT id, m.predict(body), m.probability(body, 'app') FROM holdout"
    assert_same(*(pd.DataFrame(found.sql(calls)) for found in (engine, reference)), 0)
    explained = [found.explain("my card crashed") for found in (model, expected)]
    assert explained[0].path == explained[1].path
    assert_same(*(found.df() for found in explained), "term")
    assert_same_evaluation(*(found.evaluate(HOLDOUT) for found in (model, expected)))
    back = model.update(HOLDOUT).copy_to(reference.con, "back")
    assert_same(back.predict(TRAIN), expected.update(HOLDOUT).predict(TRAIN), "id")
