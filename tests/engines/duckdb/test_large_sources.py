"""Sources that do not fit in memory."""

from contextlib import suppress

import duckdb
import oracle
import pyarrow.parquet
import pytest

import sqlnb
from sqlnb.data import output
from sqlnb.engines.duckdb import sizing
from sqlnb.engines.duckdb.adapter import DuckDB
from sqlnb.sqlgen import statements

ROWS = 300_000


@pytest.fixture
def all_is_large(monkeypatch):
    monkeypatch.setattr(sizing, "HELD_SHARE", 0)


@pytest.fixture(scope="module")
def wide_file(tmp_path_factory):
    """300 MB once it is read."""
    path = str(tmp_path_factory.mktemp("large") / "wide.parquet")
    duckdb.sql(
        f"""SELECT range AS id, ['app', 'card'][range % 2 + 1] AS team,
                   concat(team, ' ', repeat('z', 1000), range % 100) AS body FROM range({ROWS})"""
    ).to_parquet(path, row_group_size=10_000)
    return path


@pytest.fixture
def small_memory(con):
    con.execute("SET threads = 2; SET memory_limit = '150MB'; SET temp_directory = ''")


def test_fits_more_than_fits_in_memory(fit, wide_file, small_memory):
    assert oracle.column(fit(wide_file).classes, "documents") == [ROWS // 2] * 2


def test_predicts_more_than_fits_in_memory(con, fit, wide_file, small_memory, tmp_path):
    written = str(tmp_path / "predictions.csv")
    fit().predict(wide_file).project("id, predicted_label, body[:4]").to_csv(written)
    assert oracle.column(con.read_csv(written), "id") == list(range(ROWS))


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "source",
    ["big", "FROM big ORDER BY id DESC", "FROM big WHERE id > 7", "FROM big WHERE id % 3 = 0"],
    ids=ascii,
)
def test_streaming_keeps_the_order(con, fit, all_is_large, source):
    con.execute("SET threads = 4")
    con.execute(f"CREATE TABLE big AS SELECT hash(range) AS id, 'card' AS body FROM range({ROWS})")
    fit().predict(source).create("done")
    ids = con.table("done").fetchnumpy()["id"]
    assert (ids == con.sql(source if " " in source else "FROM big").fetchnumpy()["id"]).all()


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ({}, {}),
        ({"weighting": "tfidf"}, {"min_probability": {"app": 0.5}, "otherwise": "?", "top_k": 2}),
        ({"label": ["department", "team"]}, {"min_probability": 0.5}),
    ],
    ids=str,
)
def test_a_large_text_file_streams_in_order(con, fit, all_is_large, tmp_path, options, arguments):
    path = str(tmp_path / "big.csv")
    con.execute("SET threads = 4")
    con.sql(f"SELECT range AS id, repeat('!', 99) AS body FROM range({ROWS})").to_csv(path)
    result = fit(**options).predict(path, **arguments)
    assert "predict_stream" in result.sql_query()
    assert oracle.column(result.project("id::INTEGER AS id"), "id") == list(range(ROWS))


def test_any_model_streams_a_source_that_the_planner_takes_for_one_row(con, fit, weights):
    fit()
    con.execute("SET threads = 1")
    con.execute(
        f"""CREATE VIEW endless AS SELECT if(n < 100000, 'parcel', error('read too far')) AS body
            FROM (SELECT unnest(range({ROWS})) AS n)"""
    )
    first = con.sql("SELECT predicted_label FROM m.predict_stream('endless', body) LIMIT 1")
    assert first.fetchall() == [("delivery",)]


def test_a_large_model_says_that_it_does_not_stream(fit, all_is_large, monkeypatch, caplog):
    model = fit()
    assert "predict_stream" in model.predict("train").sql_query()
    monkeypatch.setattr(sizing, "LARGEST_LOOKUP", 1000)
    assert "predict_stream" not in model.predict("train").sql_query()
    assert "too large to stream" in caplog.text


def test_streaming_keeps_columns_and_their_types(con, fit, weights, monkeypatch):
    con.execute(
        """CREATE TABLE odd AS SELECT body, {'a': [id]} AS doc, 'x'::ENUM('x') AS text,
           NULL::DATE AS lookup FROM holdout UNION ALL BY NAME SELECT NULL AS body"""
    )
    model, arguments = fit(), {"min_probability": 0.9, "otherwise": "unsure", "prefix": "nb_"}
    held = model.predict("odd", **arguments)
    monkeypatch.setattr(sizing, "HELD_SHARE", 0)
    streamed = model.predict("odd", **arguments)
    assert (streamed.columns, streamed.types) == (held.columns, held.types)
    rounded = (
        "* REPLACE (round(nb_probability, 9) AS nb_probability, round(nb_margin, 9) AS nb_margin)"
    )
    assert streamed.project(rounded).fetchall() == held.project(rounded).fetchall()


@pytest.fixture
def written_in_batches(monkeypatch):
    """The statements that have added rows to a table, with room for only part of `train`."""
    inserts, insert = [], statements.insert
    monkeypatch.setattr(sizing._Extent, "rows_that_fit", lambda *_: 200)
    monkeypatch.setattr(
        statements, "insert", lambda *given: inserts.append(given) or insert(*given)
    )
    return inserts


@pytest.mark.parametrize("source", ["train", "train.parquet"])
def test_batches_give_what_one_query_does(
    con, fit, written_in_batches, tmp_path, monkeypatch, source
):
    monkeypatch.chdir(tmp_path)
    con.table("train").to_parquet("train.parquet", row_group_size=100)
    model, shown = fit(), "id, body, predicted_label, round(probability, 9)"
    expected = con.sql(f"SELECT {shown} FROM m.predict_table('train', body)").fetchall()
    assert model.predict(source, into="done").project(shown).fetchall() == expected
    assert len(written_in_batches) == 2
    assert model.predict(source, into="done", append=True).project(shown).fetchall() == expected * 2


@pytest.mark.parametrize("source", ["train", "train.csv"])
def test_a_function_gets_the_rows_of_all_batches(
    con, fit, written_in_batches, tmp_path, monkeypatch, source
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sizing, "LARGEST_LOOKUP", 0)
    con.table("train").to_csv("train.csv")
    model, found = fit(), []
    shown = "* REPLACE (round(probability, 9) AS probability, round(margin, 9) AS margin)"
    whole = model.predict(source, into=lambda rows: found.extend(rows.project(shown).fetchall()))
    assert len(written_in_batches) == 2
    assert found == whole.project(shown).fetchall()
    assert con.sql("FROM duckdb_tables() WHERE temporary").fetchall() == []


def test_a_file_that_changes_between_two_readings_is_an_error(
    con, fit, written_in_batches, tmp_path
):
    path = str(tmp_path / "train.parquet")
    con.table("train").to_parquet(path)

    def read(rows):
        con.table("train").order("id DESC").to_parquet(path)
        rows.fetchall()

    with pytest.raises(duckdb.Error, match="changed while it was read"):
        fit().predict(path, into=read)


def test_long_rows_are_written_in_short_row_groups(con, tmp_path):
    rows = con.sql("SELECT repeat('z', 5000) || range AS body FROM range(20000)")
    output.write(DuckDB(con), rows, tmp_path / "long.parquet", replace=False, raw=False)
    assert pyarrow.parquet.read_metadata(tmp_path / "long.parquet").num_row_groups > 1


def test_a_large_table_can_replace_itself(con, fit, written_in_batches):
    ids = oracle.column(con.table("train"), "id")
    assert oracle.column(fit().predict("train", into="train", replace=True), "id") == ids


@pytest.mark.parametrize("is_in_transaction", [False, True])
def test_a_failure_in_a_late_batch_writes_nothing(con, fit, written_in_batches, is_in_transaction):
    model = fit()
    model.predict("FROM train LIMIT 0", into="done")
    con.execute("CREATE UNIQUE INDEX ids ON done (id); INSERT INTO done (id) VALUES (419)")
    if is_in_transaction:
        con.begin()
    with pytest.raises(sqlnb.DatabaseError, match="419"):
        model.predict("train", into="done", append=True)
    if is_in_transaction:
        with suppress(duckdb.Error):
            con.commit()
    assert oracle.column(con.table("done"), "id") == [419]


def test_a_large_view_is_read_once(con, fit, all_is_large):
    seen = []
    con.create_function(
        "see", lambda text: seen.append(text) or text, ["VARCHAR"], "VARCHAR", side_effects=True
    )
    con.execute("CREATE VIEW watched AS SELECT team, see(body) AS body FROM train")
    fit("watched").predict("watched", into="done")
    assert len(seen) == 2 * 336


def test_a_failure_while_streaming_writes_nothing(con, fit, all_is_large):
    broken = f"SELECT if(range = {ROWS - 1}, error('bad row'), 'card') AS body FROM range({ROWS})"
    with pytest.raises(sqlnb.DatabaseError, match="bad row"):
        fit().predict(broken, into="done")
    assert ("done",) not in con.sql("SHOW TABLES").fetchall()


def test_works_with_no_memory_limit(con, fit):
    con.execute("SET memory_limit = '-1'")
    assert fit().predict("holdout").shape[0] == 84
