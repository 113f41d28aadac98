import datetime
from decimal import Decimal

import duckdb
import oracle
import pandas as pd
import pytest

import sqlnb
from sqlnb.data import frames
from sqlnb.data.sources import open_source
from sqlnb.engines.duckdb.adapter import DuckDB


def written(extension, options=""):
    def write(con, folder):
        path = folder / f"it's [1].{extension}"
        quoted = str(path).replace("'", "''")
        con.execute(f"COPY train TO '{quoted}' {options}")
        return path

    return write


def glob(con, folder):
    con.sql("FROM train LIMIT 100").to_parquet(str(folder / "a.parquet"))
    con.sql("SELECT body, team FROM train OFFSET 100").to_parquet(str(folder / "b.parquet"))
    return str(folder / "*.parquet")


def named(statement, name):
    return lambda con, _: con.execute(statement) and name


SOURCES = {
    "qualified": lambda *_: "memory.main.TRAIN",
    "quoted": named('CREATE SCHEMA "a b"; CREATE VIEW "a b"."c""d" AS FROM train', '"a b"."c""d"'),
    "temporary": named("CREATE TEMP TABLE selection AS FROM train", "selection"),
    "attached": named("ATTACH ':memory:' AS other; CREATE TABLE other.t AS FROM train", "other.t"),
    "like a file": named("CREATE SCHEMA data; CREATE TABLE data.csv AS FROM train", "data.csv"),
    "query": lambda *_: "-- all\nWITH t AS (FROM train) SELECT * FROM t; -- of it",
    "relation": lambda con, _: con.table("tickets").filter("id % 5 <> 0"),
    "pandas": lambda con, _: con.table("train").df(),
    "polars": lambda con, _: con.table("train").pl(),
    "lazy polars": lambda con, _: con.table("train").pl().lazy(),
    "arrow": lambda con, _: con.table("train").to_arrow_table(),
    "csv": written("csv"),
    "gzipped csv": written("csv.gz"),
    "tsv": written("tsv", "(DELIMITER '\t')"),
    "parquet": written("parquet"),
    "json": written("json", "(ARRAY true)"),
    "json lines": written("jsonl", "(FORMAT json)"),
    "glob": glob,
}


def answers(con, model, source):
    return {
        "classes": model.classes.project("label, documents").order("ALL").fetchall(),
        "counts": con.sql("SELECT term, label, count FROM m.term_counts ORDER BY ALL").fetchall(),
        "labels": oracle.column(model.predict(source), "predicted_label"),
        "accuracy": model.evaluate(source).accuracy,
        "scores": model.scores(source).shape[0],
        "terms": model.doc_terms(source).order("ALL").fetchall(),
    }


@pytest.fixture(scope="module")
def expected_answers(trained, default_model):
    found = answers(trained, default_model, "train")
    assert (len(found["labels"]), found["scores"]) == (336, 336 * 8)
    return found


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("kind", ["query", "relation", "pandas", "csv"])
def test_every_route_gives_the_same_answers(con, fit, tmp_path, expected_answers, kind):
    source = SOURCES[kind](con, tmp_path)
    assert answers(con, fit(source), source) == expected_answers


@pytest.mark.parametrize("kind", SOURCES)
def test_every_kind_of_source_gives_the_same_rows(con, tmp_path, kind):
    source = open_source(DuckDB(con), SOURCES[kind](con, tmp_path))
    rows = source.database.result(f"SELECT body, team FROM {source.sql}").fetchall()
    assert rows == con.sql("SELECT body, team FROM train").fetchall()


def test_the_values_of_a_data_frame_come_back_exactly(default_model):
    day = datetime.datetime(2024, 1, 5)
    usual_and_odd = [
        (1, 2.6),
        (1, 2**70 + 1),
        (Decimal("1.5"), Decimal("2.675")),
        ([1], [2.6]),
        (day.date(), day.replace(hour=9)),
        (None, "text"),
        (0.5, 2**53 + 1),
        (pd.Period("2024-01"), pd.Period("2024-02")),
        (2, True),
    ]
    columns = ([usual] * 1501 + [odd] + [usual] * 1499 for usual, odd in usual_and_odd)
    frame = pd.DataFrame({f"c{n}": pd.Series(c, dtype=object) for n, c in enumerate(columns)})
    frame = frame.assign(month=pd.Period("2024-03"), band=pd.cut([1] * 3001, [0, 2]), body="card")
    *_, row = default_model.predict(frame).fetchall()[:1502]
    assert list(row[:6]) == [odd for _, odd in usual_and_odd[:6]]
    assert row[6:11] == (str(2**53 + 1), "2024-02", "True", "2024-03", "(0, 2]")
    assert frame["c0"].dtype == object


def test_a_relation_of_another_connection_keeps_its_values(con):
    relation = duckdb.connect().sql(
        "SELECT 1234567890123456.789 a, DATE '2024-01-05' b, ['x, y', NULL] c, NULL::INT d"
    )
    reader, rows = frames.read_relation(DuckDB(con), relation)
    assert reader.result(f"FROM {rows}").fetchall() == relation.fetchall()


@pytest.mark.parametrize(("old", "new"), [("1", "1.0"), ("True", "TRUE"), ("fee", "Fee")])
def test_a_label_in_another_spelling_is_refused_with_both(fit, old, new):
    model = fit(pd.DataFrame({"body": ["aa", "bb"], "team": [old, "other"]}))
    for call in (model.update, model.evaluate):
        with pytest.raises(sqlnb.SourceError, match=f'"{new}" where the model has "{old}"'):
            call(pd.DataFrame({"body": ["aa"], "team": [new]}))
    assert model.classes.shape[0] == 2


def test_results_over_data_frames_stay_apart_and_leave_nothing_behind(con, fit):
    model = fit()
    first, second = (model.predict(pd.DataFrame({"body": [text]})) for text in ("parcel", "card"))
    assert (oracle.column(first, "body"), oracle.column(second, "body")) == (["parcel"], ["card"])
    assert con.sql("FROM (SHOW ALL TABLES) WHERE temporary").fetchall() == []


def test_a_locked_down_connection_trains_on_its_tables(con, fit):
    con.execute("SET enable_external_access = false; SET lock_configuration = true")
    assert fit().evaluate("FROM holdout").documents == 84


def test_cells_of_a_csv_file_stay_as_typed(fit, tmp_path):
    (tmp_path / "t.csv").write_text("id,body,team\n007,aa,1.1\n008,bb,1.10\n")
    result = fit(tmp_path / "t.csv").predict(tmp_path / "t.csv").project("id, predicted_label")
    assert result.fetchall() == [("007", "1.1"), ("008", "1.10")]


def test_rows_without_a_label_or_text_are_skipped_and_counted(con, fit, caplog):
    fit(name="expected")
    con.execute(
        "INSERT INTO train (team, body) VALUES (NULL, 'aa'), ('', 'bb'), (E' \\t', 'cc'), ('new', NULL)"
    )
    model = fit()
    oracle.assert_same_model(con, "m", "expected")
    assert model.settings.skipped == model.evaluate("train").skipped == 4
    assert caplog.messages == ["Skipped 4 of 340 rows with no label or no text."] * 2


def test_a_source_that_differs_between_reads_is_read_once(con, fit):
    fit("SELECT 'aa' AS body, team FROM tickets WHERE random() < 0.5")
    mismatches = "FROM m.classes JOIN m.term_counts USING (label) WHERE count <> documents"
    assert con.sql(mismatches).fetchall() == []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("tikets", 'Did you mean "tickets"'),
        ("my card was charged twice", "use classify"),
        ("missing.csv", "No file matches"),
        ("SELECT 1; DROP TABLE train", "single SELECT"),
        ("WITH t AS (SELECT 1) DELETE FROM train", "single SELECT"),
        ("SELECT body FROM train", 'no label column "team".*Its columns are "body"'),
        ("SELECT nothing FROM train", "nothing"),
        ("SELECT body, [[team]] AS team FROM train", 'Column "team" .* lists of VARCHAR'),
        ("FROM train WHERE false", "has no rows"),
        ("SELECT body, NULL AS team FROM train", "no row with both"),
        ("SELECT '!' AS body, team FROM train", "No document has a term"),
        (["a text"], "Cannot read rows from the type list"),
        (pd.Series(["a text"]), "Cannot read rows from the type Series"),
        (duckdb.connect().sql("SELECT 'aa' body, 'b' team"), "(?i)connection"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else type(value).__name__,
)
def test_a_bad_source_is_refused_with_the_cause(con, fit, source, message):
    with pytest.raises(sqlnb.SqlnbError, match=message):
        fit(source)
    assert con.table("train").shape[0] == 336
    assert sqlnb.models(con).fetchall() == []


def test_a_stream_that_can_be_read_only_once_is_refused(con, fit):
    stream = con.table("holdout").to_arrow_table().to_reader()
    with pytest.raises(sqlnb.SourceError, match="RecordBatchReader"):
        fit().predict(stream, into="done", append=True, id="id")
