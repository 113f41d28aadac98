"""Models change, move and go on every engine without a reader or a writer losing anything."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from harness import assert_same, everywhere, in_warehouses, on

import sqlnb


def assert_same_predictions(model, expected):
    assert_same(model.predict("holdout"), expected.predict("holdout"), "id")


@pytest.mark.slow
@everywhere
def test_update_forget_and_drop(engine, reference):
    model = engine.fit("SELECT * FROM train WHERE id < 300", id="id", name="Changing")
    result = model.predict("holdout")
    for found in (model, expected := reference.fit("FROM train WHERE id < 300", id="id")):
        found.update("SELECT id, 'app' AS team, body FROM train WHERE id BETWEEN 290 AND 400")
        found.forget([1, 2, 3])
    assert_same(result, expected.predict("holdout"), "id")
    with pytest.raises(sqlnb.SourceError, match='"1"'):
        model.forget([1])
    with pytest.raises(sqlnb.ExistsError):
        engine.fit(name="changing", replace=False)
    assert "changing" in set(sqlnb.models(engine.con).df()["name"].str.lower())
    assert sqlnb.load(engine.con, "CHANGING").classify("card").label

    model.drop()
    with pytest.raises(sqlnb.ModelError):
        sqlnb.load(engine.con, "changing")
    engine.sql("CREATE SCHEMA changing")
    engine.sql("CREATE TABLE changing.v202401011200_backup AS SELECT 1 AS one")
    with pytest.raises(sqlnb.ExistsError, match="not a model"):
        engine.fit(name="changing")
    engine.sql("DROP SCHEMA changing CASCADE")


@everywhere
def test_predictions_go_into_a_table_all_or_nothing(engine):
    model = engine.model
    engine.sql("DROP TABLE IF EXISTS routed")
    first = "SELECT * FROM holdout WHERE id < 100"
    model.predict(first, into="routed")
    with pytest.raises(sqlnb.ExistsError):
        model.predict(first, into="routed")
    with pytest.raises(sqlnb.ExistsError, match="part of a model"):
        model.predict(first, into="shared.classes", replace=True)
    written = model.predict("holdout", into="routed", append=True, id="id")
    assert_same(written, whole := model.predict("holdout").df(), "id")
    failing = "SELECT body, CAST(team AS INTEGER) AS number FROM holdout"
    with pytest.raises(sqlnb.DatabaseError):
        model.predict(failing, into="routed", replace=True)
    assert_same(written, whole, "id")
    again = model.predict("routed", into="routed", replace=True, prefix="again_").df()
    assert len(again) == len(whole)
    assert again["again_predicted_label"].equals(again["predicted_label"])


@in_warehouses
def test_a_model_travels_there_and_back(engine, reference):
    tuned = reference.fit(id="id", ngrams=(1, 2), stop_words=["it's", "${x}", "\\"]).calibrate(
        "train"
    )
    there = tuned.copy_to(engine.con, "m", replace=True)
    assert_same_predictions(there, tuned)
    assert_same_predictions(there.copy_to(reference.con, "back").forget([1]), tuned.forget([1]))


@in_warehouses
def test_a_warehouse_scores_nbsvm_but_cannot_train_it(engine, reference):
    solved = reference.fit(variant="nbsvm", id="id", char_ngrams=None).calibrate("holdout")
    there = solved.copy_to(engine.con, "m", replace=True)
    assert_same_predictions(there, solved)
    assert_same(there.top_terms(1), solved.top_terms(1), "label")
    for call in (lambda: engine.fit(variant="nbsvm"), lambda: there.forget([1])):
        with pytest.raises(sqlnb.OptionError, match="nbsvm works only in DuckDB"):
            call()
    assert_same_predictions(there, solved)


@on("spark")
def test_a_model_goes_from_postgres_to_classic_spark(engine, postgres_engine, spark_server):
    session, _ = spark_server
    original = postgres_engine.fit(variant="complement")
    model = original.copy_to(session, replace=True)
    predictions = model.predict(session.table("holdout")).to_spark().toPandas()
    assert_same(predictions, original.predict("holdout").df().astype({"known_terms": float}), "id")
    fitted = sqlnb.fit(
        session,
        session.table("train"),
        text="body",
        label="team",
        name="m",
        replace=True,
        variant="complement",
    )
    assert_same_predictions(fitted, original)
    assert not [table for table in session.catalog.listTables() if table.isTemporary]


@everywhere
def test_a_reader_sees_the_old_model_or_the_new(engine):
    """The two models have no label and no word in common, so a mix of them gives neither answer."""
    engine.load("old", pd.DataFrame({"body": ["aa", "bb"], "team": ["a", "b"]}))
    engine.load("new", pd.DataFrame({"body": ["cc", "dd", "ee"], "team": ["c", "d", "e"]}))
    engine.fit("old")
    is_done, reader = threading.Event(), engine.another_connection()

    def read():
        seen = set()
        while True:
            was_done = is_done.is_set()
            seen.update(engine.sql("SELECT m.predict('bb ee')", reader))
            if was_done:
                return seen

    with ThreadPoolExecutor(1) as pool:
        assert engine.sql("SELECT m.predict('bb ee')", reader) == [("b",)]
        reading = pool.submit(read)
        try:
            engine.fit("new")
        finally:
            is_done.set()
        assert {("e",)} <= reading.result() <= {("b",), ("e",)}


@everywhere
def test_concurrent_updates_both_count_or_one_fails(engine):
    engine.fit("SELECT * FROM train WHERE id BETWEEN 1 AND 50")
    ((before,),) = engine.sql("SELECT sum(documents) FROM m.classes")

    def update(con):
        try:
            sqlnb.load(con, "m").update("SELECT 'app' AS team, 'it crashed' AS body")
        except sqlnb.DatabaseError as error:
            assert "Run it again" in str(error)  # noqa: PT017
            return 0
        return 1

    with ThreadPoolExecutor(2) as pool:
        successes = sum(pool.map(update, [engine.another_connection() for _ in range(2)]))
    assert successes >= 1
    assert engine.sql("SELECT sum(documents) FROM m.classes") == [(before + successes,)]


@in_warehouses
def test_what_an_engine_cannot_do_is_refused_by_name(engine, reference, tmp_path):
    model = engine.model
    hierarchy = {"source": "SELECT *, 'all' AS top FROM train", "label": ["top", "team"]}
    counts = {"doc": "id", "term": "body", "count": "id"}
    hierarchies = [
        ("hierarchy", lambda: engine.fit(**hierarchy)),
        ("hierarchy", lambda: reference.fit(**hierarchy).copy_to(engine.con, "other")),
    ]
    for name, call in [
        *(hierarchies if engine.name == "postgres" else []),
        ("counts", lambda: sqlnb.fit_counts(engine.con, "train", label="team", **counts)),
        ("predict_counts", lambda: model.predict_counts("train", **counts)),
        ("suspect_labels", lambda: model.suspect_labels("train")),
        ("report", lambda: model.report("train", tmp_path / "report.html")),
    ]:
        with pytest.raises(sqlnb.OptionError, match=f"{name}.* only in DuckDB"):
            call()


@on("postgres")
def test_an_open_transaction_keeps_its_model_and_its_settings(engine):
    import psycopg

    engine.fit("SELECT * FROM train WHERE team IN ('app', 'payments')")
    engine.sql(
        "CREATE VIEW mine AS SELECT m.predict('where is my parcel'), count(*) FROM m.classes"
    )
    with psycopg.connect(engine.url) as other:
        sqlnb.load(other, "m").predict("holdout").df()
        assert other.info.transaction_status == psycopg.pq.TransactionStatus.IDLE
        other.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        before = engine.sql("SELECT * FROM mine", other)
        engine.fit()
        assert engine.sql("SELECT * FROM mine", other) == before != engine.sql("SELECT * FROM mine")
        other.rollback()

        other.execute("SELECT 1")
        with pytest.raises(sqlnb.SourceError):
            sqlnb.fit(other, "SELECT nothing", text="body", label="team")
        sqlnb.fit(other, "train", text="body", label="team", name="undone")
        assert engine.sql("SHOW enable_nestloop", other) == [("on",)]
        assert not engine.sql(
            "SELECT FROM pg_class WHERE relnamespace = pg_my_temp_schema()", other
        )
        other.rollback()
    with pytest.raises(sqlnb.ModelError):
        sqlnb.load(engine.con, "undone")
    with pytest.raises(sqlnb.DatabaseError, match="view mine depends"):
        sqlnb.load(engine.con, "m").drop()
    engine.sql("DROP VIEW mine")


@on("postgres")
def test_a_snapshot_never_scores_old_counts_with_new_options(engine):
    engine.fit()
    with engine.another_connection() as other, other.transaction():
        other.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        engine.fit(ngrams=(2, 2))
        with pytest.raises(Exception, match="Run it again"), other.transaction():
            engine.sql("SELECT m.predict('card charged')", other)
