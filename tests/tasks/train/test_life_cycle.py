import duckdb
import oracle
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import sqlnb

ADDITIVE = [
    {},
    {"variant": "bernoulli", "min_df": 2, "ngrams": (1, 2)},
    {"variant": "complement", "weight": "id", "max_terms": 50, "label": ["department", "team"]},
]
WITH_IDS = [
    options | {"id": "id"} for options in (*ADDITIVE, {"weighting": "tfidf", "max_df": 0.5})
]


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", ADDITIVE + WITH_IDS, ids=str)
@settings(max_examples=2)
@given(cuts=st.sets(st.integers(10, 419), min_size=2, max_size=3))
def test_any_split_into_batches_equals_one_fit(con, fit, options, cuts):
    # In order of label, later batches bring new classes.
    rows = con.sql("FROM tickets ORDER BY team, id").df()
    starts = sorted(cuts)
    model = fit(rows[: starts[0]], **options)
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        model.update(rows[start:end])
    fit("tickets", name="whole", **options)
    oracle.assert_same_model(con, "m", "whole")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", WITH_IDS, ids=str)
@settings(max_examples=2)
@example(texts=["aa ab", "", "ab ab my"], team="new")
@given(
    texts=st.lists(st.text("ab ", max_size=12), min_size=1, max_size=5),
    team=st.sampled_from(["app", "new"]),
)
def test_update_then_forget_is_the_identity(con, fit, options, texts, team):
    # As weights, these ids would swamp the rest in any float sum that they were subtracted from.
    ids = [10**18 + number for number in range(len(texts))]
    batch = pd.DataFrame({"id": ids, "body": texts, "team": team, "department": "technical"})
    fit(**options).update(batch).forget(batch)
    fit(name="before", **options)
    oracle.assert_same_model(con, "m", "before")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", WITH_IDS, ids=str)
def test_a_corrected_row_replaces_the_old_one_and_a_retry_changes_nothing(con, fit, options):
    model = fit(**options)
    con.execute(
        "UPDATE train SET team = 'app', department = 'technical', body = 'brand new' WHERE id < 30"
    )
    con.execute("UPDATE train SET team = NULL WHERE id = 31")
    fit(name="fresh", **options)
    for _ in range(2):
        model.update("FROM train WHERE id < 40")
        oracle.assert_same_model(con, "m", "fresh")
    oracle.assert_same_rows(con.table("m.kept_terms"), con.table("fresh.kept_terms"))


def test_forgetting_empties_terms_and_classes(con, fit):
    fit(id="id").forget(oracle.column(con.sql("FROM train WHERE team = 'app'"), "id"))
    fit("FROM train WHERE team <> 'app'", name="fresh")
    oracle.assert_same_model(con, "m", "fresh")


def test_an_update_takes_text_for_typed_labels_and_ids(con, fit):
    rows = "SELECT id, body, length(team) AS team FROM {}"
    fit(rows.format("train"), id="id").update(
        f"SELECT COLUMNS(*)::VARCHAR FROM ({rows.format('tickets')})"
    )
    fit(rows.format("tickets"), name="fresh")
    oracle.assert_same_model(con, "m", "fresh")


def test_an_update_brings_a_new_category(fit):
    def frame(number, word):
        return pd.DataFrame({"id": [number], "body": [word], "team": pd.Categorical([word])})

    assert fit(frame(1, "aa"), id="id").update(frame(2, "bb")).classify("bb").label == "bb"


@pytest.mark.parametrize(
    ("options", "change", "message"),
    [
        ({}, lambda model: model.forget([1]), "id="),
        ({"weighting": "tfidf"}, lambda model: model.update("holdout"), "id="),
        ({"id": "id"}, lambda model: model.forget([1, 5]), 'id "5"'),
        ({"id": "id"}, lambda model: model.forget("SELECT 1.2 AS id"), "1.2"),
        ({"id": "id"}, lambda model: model.forget("train"), "no documents"),
        ({"id": "id"}, lambda model: model.update("FROM holdout, range(2)"), "several rows"),
        (
            {"id": "id"},
            lambda model: model.update("SELECT * REPLACE (NULL AS id) FROM holdout"),
            "NULL",
        ),
        (
            {"weight": "id"},
            lambda model: model.update("SELECT * REPLACE (-1 AS id) FROM holdout"),
            "negative",
        ),
        ({}, lambda model: model.reweigh(prior={"app": 1}), "no probability for"),
        ({}, lambda model: model.reweigh(alpha=0), "alpha"),
    ],
)
def test_a_refused_change_leaves_the_model_whole(con, fit, options, change, message):
    def contents():
        tables = ("settings", "observed_classes", "observed_terms", "term_weights", "node_weights")
        return [con.sql(f"FROM m.{table} ORDER BY ALL").fetchall() for table in tables]

    model, before = fit(**options), contents()
    with pytest.raises(sqlnb.SqlnbError, match=message):
        change(model)
    assert contents() == before


@pytest.mark.parametrize("weighting", ["count", "tfidf"])
def test_reweighing_needs_no_text(con, fit, weighting):
    model = fit(weighting=weighting, min_df=2)
    fit(name="fresh", weighting=weighting, min_df=2, alpha=0.2, prior="uniform")
    con.execute("DROP TABLE train")
    model.reweigh(alpha=0.2, prior="uniform")
    oracle.assert_same_model(con, "m", "fresh")


def test_reweighing_to_the_same_options_keeps_the_calibration(fit):
    model = fit().calibrate("train")
    before = model.settings
    assert model.reweigh().reweigh(alpha=1, prior="empirical").settings == before


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", WITH_IDS[2:], ids=str)
def test_a_copy_predicts_and_learns_like_the_original(con, fit, options):
    model, rows = fit(**options), con.table("holdout").df()
    copies = [model.copy_to(duckdb.connect()), model.copy_to(con, "twin")]
    with pytest.raises(sqlnb.ExistsError):
        model.copy_to(con)
    expected = model.update(rows).predict(rows)
    for copy in copies:
        oracle.assert_same_rows(copy.update(rows).predict(rows), expected)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", [{}, {"variant": "bernoulli"}, {"weighting": "tfidf"}], ids=str)
def test_ready_counts_give_the_same_model_and_predictions(con, fit, weights, options):
    model = fit(min_df=2, **options)
    counts = """SELECT doc AS d, upper(term) AS t, count AS n, team
                FROM m.doc_terms('{0}', id, body) JOIN {0} ON id = doc"""
    own = sqlnb.fit_counts(
        con, counts.format("train"), doc="d", term="t", count="n", label="team", min_df=2, **options
    )
    columns = "predicted_label, probability, margin, known_terms"
    oracle.assert_same_rows(
        own.predict_counts(counts.format("holdout")).project(f"doc AS id, {columns}"),
        model.predict("holdout").project(f"id, {columns}"),
    )


@pytest.mark.parametrize(
    ("rows", "message"),
    [("(1, 'a', 1, 'x'), (1, 'b', 1, 'y')", "several labels"), ("(1, 'a', -1, 'x')", "negative")],
)
def test_bad_counts_are_refused(con, rows, message):
    with pytest.raises(sqlnb.SqlnbError, match=message):
        sqlnb.fit_counts(
            con, f"FROM (VALUES {rows}) v(d, t, n, y)", doc="d", term="t", count="n", label="y"
        )


@pytest.mark.parametrize("sql_type", ["INTEGER", "VARCHAR"])
def test_whole_floats_from_pandas_meet_the_models_labels_and_ids(con, fit, sql_type):
    rows = f"SELECT id::{sql_type} AS id, body, length(team)::{sql_type} AS team FROM train"
    frame = con.sql(f"{rows} LIMIT 9").df().astype({"id": float, "team": float})
    assert fit(rows, id="id").update(frame).evaluate(frame).accuracy == 1
    fit(rows, name="fresh")
    oracle.assert_same_model(con, "m", "fresh")


def test_a_value_that_does_not_fit_leaves_the_users_transaction_usable(con, fit):
    model = fit(id="id")
    con.execute("BEGIN; CREATE TABLE mine AS SELECT 1")
    with pytest.raises(sqlnb.SourceError, match='"abc"'):
        model.forget(["abc"])
    con.commit()
    assert con.table("mine").fetchall() == [(1,)]


def test_fractions_are_counts_under_sublinear_tf(con):
    rows = "FROM (VALUES (1, 'a', 0.1, 'x'), (2, 'b', 2, 'y')) v(doc, term, count, y)"
    names = {name: name for name in ("doc", "term", "count")}
    model = sqlnb.fit_counts(con, rows, **names, label="y", weighting="tfidf", sublinear_tf=True)
    assert oracle.column(model.predict_counts(rows), "probability") == pytest.approx([2 / 3] * 2)
