"""Writing predictions to a table that exists loses neither values nor what the table has."""

import logging

import pytest
from harness import everywhere, on

import sqlnb

ADDED = "predicted_label TEXT, probability REAL, margin FLOAT8, known_terms BIGINT"
# A value, the type of the column that it goes to, and whether it stays the same there.
VALUES = [
    ("CAST(5.75 AS FLOAT8)", "INTEGER", False),
    ("CAST('2024-01-02 10:30:00' AS TIMESTAMP)", "DATE", False),
    ("9007199254740993", "FLOAT8", False),
    ("CAST(5.755 AS FLOAT8)", "DECIMAL(9,2)", False),
    ("'007'", "INTEGER", False),
    ("'seven'", "INTEGER", False),
    ("CAST(5 AS FLOAT8)", "INTEGER", True),
    ("'7'", "BIGINT", True),
]


@pytest.fixture
def model(engine):
    yield engine.model
    engine.sql("DROP TABLE IF EXISTS filed")


def make(engine, columns, value=None):
    def spelled(sql):
        if engine.name != "spark":
            return sql
        return sql.replace("FLOAT8", "DOUBLE").replace("TEXT", "STRING")

    engine.sql("DROP TABLE IF EXISTS filed")
    engine.sql(spelled(f"CREATE TABLE filed ({columns}, body TEXT, {ADDED})"))
    return spelled(f"SELECT {value} AS amount, 'card' AS body")


@everywhere
def test_appended_values_come_back_exactly_or_are_refused(engine, model, caplog):
    caplog.set_level(logging.INFO, "sqlnb")
    for value, stored, fits in VALUES[::6] if engine.name == "spark" else VALUES:
        source = make(engine, f"amount {stored}", value)
        if fits:
            model.predict(source, into="filed", append=True)
            assert caplog.messages[-1] == 'Added 1 row to table "filed".'
        else:
            with pytest.raises(sqlnb.SourceError, match=r'Column "amount".*does not fit'):
                model.predict(source, into="filed", append=True)
        assert engine.sql("SELECT amount FROM filed") in ([[(5,)], [(7,)]] if fits else [[]])


@on("duckdb")
def test_an_id_is_not_taken_for_one_that_it_rounds_to(engine, model):
    day = make(engine, "amount DATE", "DATE '2024-01-02'")
    model.predict(day, into="filed", append=True, id="amount")
    later = "SELECT TIMESTAMP '2024-01-02 10:30:00' AS amount, 'card' AS body"
    with pytest.raises(sqlnb.SourceError, match="10:30"):
        model.predict(later, into="filed", append=True, id="amount")


@on("duckdb", "postgres")
def test_replace_keeps_what_a_table_has_or_is_refused(engine, model):
    source = make(engine, "amount INTEGER PRIMARY KEY, note TEXT DEFAULT 'new'", 1)
    model.predict(source, into="filed", replace=True)
    model.predict("SELECT amount + 1 AS amount, body FROM filed", into="filed", replace=True)
    with pytest.raises(sqlnb.ExistsError, match=r'no column "extra".*keys'):
        model.predict("SELECT 1 AS extra, 'card' AS body", into="filed", replace=True)
    with pytest.raises(sqlnb.DatabaseError, match=r"(?i)duplicate key"):
        model.predict(f"{source} UNION ALL {source}", into="filed", replace=True)
    assert engine.sql("SELECT amount, note FROM filed") == [(2, "new")]


@everywhere
def test_replace_can_read_the_table_that_it_refills(engine, model):
    model.predict("SELECT 1 AS id, 'card' AS body", into="filed")
    model.predict("SELECT id + 1 AS id, body FROM filed", into="filed", replace=True)
    assert engine.sql("SELECT id FROM filed") == [(2,)]
