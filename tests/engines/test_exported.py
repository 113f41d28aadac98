"""A model that was exported and restored is the same model."""

import duckdb
import oracle
import pytest
from formats import recipes
from harness import on

import sqlnb
from sqlnb import scripts

COLUMNS = [
    "kind",
    "name",
    "term",
    "class",
    "parent",
    "label",
    "text",
    "value",
    "documents",
    "occurrences",
]
slow = pytest.mark.slow


def assert_same(one, other, source="holdout"):
    oracle.assert_same_rows(one.predict(source), other.predict(source))
    assert one.settings.options == other.settings.options


@pytest.mark.parametrize(
    "arguments",
    [
        {"label": ["department", "team"], "variant": "complement", "stop_words": ["The", "my"]},
        pytest.param({"variant": "nbsvm"}, marks=slow),
        pytest.param({"prior": "uniform", "min_df": 2, "weighting": "tfidf"}, marks=slow),
    ],
    ids=str,
)
def test_a_model_comes_back_from_a_file(con, fit, tmp_path, arguments):
    model = fit(**arguments).calibrate("holdout")
    model.export(path := tmp_path / "model.parquet")
    assert con.read_parquet(str(path)).columns == COLUMNS
    assert_same(sqlnb.restore(con, path, name="back"), model)


def test_a_restored_model_keeps_no_documents_and_learns_on(con, fit):
    fit(id="id").export("exported")
    back = sqlnb.restore(con, "exported", name="back").update("holdout")
    assert back.settings.columns.id is None
    fit("tickets")
    terms = "SELECT * FROM {}.observed_terms ORDER BY ALL"
    assert con.sql(terms.format("back")).fetchall() == con.sql(terms.format("m")).fetchall()


@slow
@pytest.mark.parametrize(
    "label", ["length(team)::HUGEINT * (1::HUGEINT << 100)", "team::teams", "id % 2 = 0"]
)
def test_labels_keep_their_type(con, fit, tmp_path, label):
    con.execute("CREATE TYPE teams AS ENUM (SELECT DISTINCT team FROM tickets ORDER BY 1 DESC)")
    model = fit(f"SELECT body, {label} AS team FROM train")
    model.export(path := tmp_path / "model.parquet")
    back = sqlnb.restore(con, path, name="back")
    assert back.predict("holdout").types == model.predict("holdout").types
    assert_same(back, model)


@slow
def test_own_counts_and_trials_are_kept(con, default_model):
    con.from_df(default_model.doc_terms("train", id="id").df()).create("terms")
    counts = "FROM terms JOIN train ON id = doc"
    own = sqlnb.fit_counts(con, counts, doc="doc", term="term", count="count", label="team")
    tuned = sqlnb.tune(con, "train", text="body", label="team", name="t", variant="complement")
    for model in (own, tuned):
        model.export("exported", replace=True)
        back = sqlnb.restore(con, "exported", name="back", replace=True)
        assert back.settings.columns == model.settings.columns
        assert back.trials.fetchall() == model.trials.fetchall()
        oracle.assert_same_rows(back.predict_counts("terms"), model.predict_counts("terms"))


def test_what_is_no_model_is_refused_and_nothing_is_overwritten(con, fit, tmp_path):
    (model := fit()).export("exported")
    (path := tmp_path / "mine.parquet").write_text("mine")
    for target, message in [
        ("exported", "exists. Pass replace=True to"),
        (path, "exists. Pass replace=True to"),
        ("model.csv", "table's name or to a .parquet"),
    ]:
        with pytest.raises(sqlnb.SqlnbError, match=message):
            model.export(target)
    assert path.read_text() == "mine"
    for source, message in [
        ("train", "no model in .* no column"),
        ("FROM exported UNION ALL FROM exported", "settings of 2 models"),
        ("FROM exported WHERE kind <> 'bias'", "rows are missing"),
        ("FROM exported WHERE kind <> 'lift' OR term <> 'card'", "rows are missing"),
        ("SELECT * REPLACE (if(name = 'format_version', 99, value) AS value) FROM exported", "99"),
    ]:
        with pytest.raises(sqlnb.ModelError, match=message):
            sqlnb.restore(con, source, name="m", replace=True)
    # Labels may be changed in the table, also where that changes their order.
    con.execute("UPDATE exported SET label = reverse(label)")
    back = sqlnb.restore(con, "exported", name="back")
    assert back.classify("my card").label == model.classify("my card").label[::-1]


@slow
@pytest.mark.parametrize("name", recipes.NAMES["duckdb"])
def test_a_model_of_format_1(tmp_path, name):
    (path := tmp_path / "stored.duckdb").write_bytes(recipes.read("1/models.duckdb"))
    with duckdb.connect(path) as con:
        (model := sqlnb.load(con, name)).export("exported")
        found = recipes.python_answers(sqlnb.restore(con, "exported", name="back"))
        assert list(found) == [
            [label, pytest.approx(probability)]
            for label, probability in recipes.python_answers(model)
        ]


@slow
@on("postgres", "spark")
def test_a_model_moves_between_engines(engine, reference, tmp_path):
    model = reference.fit(variant="complement", stop_words=["the"])
    model.export(path := tmp_path / "model.parquet")
    there = sqlnb.restore(engine.con, path, name="moved", replace=True)
    there.export("exported", replace=True)
    sqlnb.restore(engine.con, "exported", name="moved", replace=True).export(path, replace=True)
    assert_same(sqlnb.restore(reference.con, path, name="back"), model)
    there.drop()


def test_statements_match_labels_by_value_and_replace_an_earlier_prediction(con):
    rows = "FROM (VALUES ('red fox', 1), ('blue sea', 2)) t(body, team)"
    con.execute(f"CREATE TABLE ints AS {rows}")
    con.execute("CREATE TABLE doubles AS SELECT body, team::DOUBLE team, 7 probability FROM ints")
    roles = {"text": "body", "label": "team", "table": "one"}
    con.execute(scripts.training("ints", **roles))
    found = con.sql(scripts.evaluation("doubles", **roles)).project("accuracy, accuracy_high")
    assert found.fetchall() == [(1, 1)]
    scored = con.sql(scripts.prediction("doubles", text="body", table="one")).df()
    assert list(scored.filter(like="probability")) == ["probability"]
    assert scored.probability.between(0.5, 1).all()
