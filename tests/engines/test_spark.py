"""Spark as it is run: with other settings, partitioned tables and older versions."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from harness import assert_same, on

import sqlnb

ROWS = """SELECT * FROM (VALUES (1, 'Card card', 7), (2, 'crash', 8), (3, 'zyxsecret', 8))
          AS listed(Id, Body, Team)"""


@contextmanager
def settings(session, values):
    before = {name: session.conf.get(f"spark.sql.{name}") for name in values}
    for name, value in values.items():
        session.conf.set(f"spark.sql.{name}", value)
    try:
        yield
    finally:
        for name, value in before.items():
            session.conf.set(f"spark.sql.{name}", value)


@on("spark", "plain_spark")
def test_other_settings_give_the_same_answers_and_forget_leaves_no_word(engine, reference):
    # The other tests turn these off to be quick.
    usual = ["adaptive.enabled", "codegen.wholeStage", "constraintPropagation.enabled"]
    others = {"ansi.enabled": False, "caseSensitive": True} | dict.fromkeys(usual, True)
    with settings(engine.con, others):
        model, expected = (found.fit(ROWS, id="id").forget([3]) for found in (engine, reference))
        assert_same(model.predict(ROWS), expected.predict(ROWS), "Id")
        assert engine.sql("SELECT m.predict('CARD')") == [(7,)]
        with pytest.raises(sqlnb.SqlnbError, match=r"7\.5"):
            model.update("SELECT 4 AS Id, 'card' AS Body, 7.5 AS Team")
    tables = [
        engine.con.table(f"m.{row[1]}")
        for row in engine.sql("SHOW TABLES IN m")
        if "term" in row[1] or "vocab" in row[1]
    ]
    terms = {row["term"] for table in tables for row in table.select("term").collect()}
    assert terms == {"card", "crash"}

    escaping = {"parser.escapedStringLiterals": True}
    with settings(engine.con, escaping), pytest.raises(sqlnb.OptionError, match="escapedString"):
        model.classify("card")


@on("spark")
def test_a_partitioned_table_is_refilled_or_left_alone(engine):
    model = engine.model
    rows = model.predict("SELECT 'card' AS body, 1 AS day").to_spark()
    rows.write.partitionBy("day").saveAsTable("parted")
    with pytest.raises(sqlnb.SqlnbError, match="partitions"):
        model.predict("holdout", into="parted", replace=True)
    with settings(engine.con, {"sources.partitionOverwriteMode": "dynamic"}):
        model.predict("SELECT 'crash' AS body, 2 AS day", into="parted", replace=True)
    assert engine.sql("SHOW PARTITIONS parted") == [("day=2",)]
    assert engine.sql("SELECT body FROM parted") == [("crash",)]


def test_spark_3_is_refused_by_name(pyspark):
    from sqlnb.engines.spark.adapter import Spark

    with pytest.raises(sqlnb.OptionError, match=r"4\.0 or later.* 3\.5\.1"):
        Spark(SimpleNamespace(version="3.5.1"))
