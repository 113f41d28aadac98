import datetime
from decimal import Decimal

import duckdb
import oracle
import pandas as pd
import pytest

import sqlnb

ADDED = ["predicted_label", "probability", "margin", "known_terms"]


def test_adds_columns_to_each_row(con, fit, weights):
    result = fit().predict("holdout")
    assert isinstance(result, duckdb.DuckDBPyRelation)
    assert result.columns == [*con.table("holdout").columns, *ADDED]
    assert [row[:4] for row in result.fetchall()] == con.table("holdout").fetchall()


def test_keeps_the_order_of_a_large_input(con, fit):
    con.execute("CREATE TABLE big AS SELECT hash(range) AS id, 'card' AS body FROM range(300000)")
    ids = fit().predict("big").fetchnumpy()["id"]
    assert (ids == con.table("big").fetchnumpy()["id"]).all()


def test_null_predicts_null_and_text_with_no_known_term_gets_the_prior(con, fit, weights):
    model = fit()
    rows = "SELECT unnest([NULL, '', '?!', 'zyzzyva']) AS body"
    null, *others = model.predict(rows).fetchall()
    label, prior = model.classes.order("prior DESC").project("label, prior").fetchall()[0]
    assert null == (None,) * 5
    assert model.predict(rows, min_probability=0.01, otherwise="unsure").fetchall()[0] == null
    assert [(row[1], row[2], row[4]) for row in others] == [(label, pytest.approx(prior), 0)] * 3
    assert model.classify(None).label is None
    assert con.sql("SELECT m.predict(NULL), m.probability(NULL, 'app')").fetchall() == [
        (None, None)
    ]
    assert oracle.column(model.scores(rows), "log_score")[:8] == [None] * 8


def test_min_probability(fit, weights):
    model = fit()
    plain = model.predict("holdout").df()
    for threshold, is_unsure in [
        (0.9, plain.probability < 0.9),
        ({"app": 0.99}, (plain.probability < 0.99) & (plain.predicted_label == "app")),
    ]:
        gated = model.predict("holdout", min_probability=threshold, otherwise="?", top_k=1).df()
        assert 0 < is_unsure.sum() < len(plain)
        assert list(gated.predicted_label) == list(plain.predicted_label.mask(is_unsure, "?"))
        assert [best["label"] for (best,) in gated.candidates] == list(plain.predicted_label)


@pytest.mark.parametrize(("top_k", "length"), [(3, 3), (10**9, 8)])
def test_candidates_are_the_likeliest_labels(fit, weights, top_k, length):
    model = fit()
    (candidates,) = oracle.column(model.predict("SELECT 'refund' body", top_k=top_k), "candidates")
    expected = list(model.classify("refund").probabilities.items())[:length]
    assert [tuple(entry.values()) for entry in candidates] == list(map(pytest.approx, expected))


def test_a_clashing_column_needs_a_prefix(fit):
    model, rows = fit(), "SELECT 'card' AS body, 7 AS Probability"
    for method in (model.predict, model.scores):
        with pytest.raises(sqlnb.SourceError, match="prefix="):
            method(rows)
    result = model.predict(rows, prefix="nb_")
    assert result.columns == ["body", "Probability", *(f"nb_{name}" for name in ADDED)]
    assert result.fetchall()[0][:3] == ("card", 7, "payments")


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("sql_type", "first", "second"),
    [
        ("INTEGER", 2, 10),
        ("BOOLEAN", False, True),
        ("DECIMAL(4,2)", Decimal("1.50"), Decimal("10.00")),
        ("DATE", datetime.date(2020, 1, 2), datetime.date(2021, 1, 1)),
        ("VARCHAR", "Zebra", "apple"),
        ("VARCHAR COLLATE nocase", "Zebra", "apple"),
        ("ENUM('b', 'a')", "a", "b"),
    ],
)
def test_labels_keep_their_type_and_ties_go_to_the_first(
    con, fit, weights, sql_type, first, second
):
    con.execute(f"CREATE TABLE typed (body VARCHAR, team {sql_type})")
    con.execute("INSERT INTO typed VALUES ('bb', ?), ('aa', ?)", [second, first])
    model = fit("typed", prior={first: 0.5, second: 0.5})
    result = model.predict("SELECT unnest(['bb', 'aa bb']) AS body", min_probability={first: 0.1})
    assert result.types[1] == con.table("typed").types[1]
    assert oracle.column(result, "predicted_label") == [second, first]
    assert model.classify("aa bb").label == first
    assert con.execute("SELECT m.probability('aa bb', ?)", [second]).fetchall() == [(0.5,)]
    assert oracle.column(model.evaluate("typed").per_class, "label") == [first, second]
    assert model.copy_to(duckdb.connect()).classes.fetchall() == model.classes.fetchall()


@pytest.mark.parametrize("threads", [1, 4])
def test_ties_survive_the_order_of_a_float_sum(con, fit, weights, threads):
    con.execute(f"SET threads = {threads}")
    words = [f"w{number}" for number in range(40)]
    bodies = [
        " ".join(word for n, word in enumerate(order) for _ in range(n))
        for order in (words, words[::-1])
    ]
    model = fit(pd.DataFrame({"body": bodies, "team": ["b", "a"]}))
    con.from_df(
        pd.DataFrame({"body": [" ".join(words[n:] + words[:n]) for n in range(40)]})
    ).create("tied")
    assert set(model.predict("tied").project("predicted_label, margin").fetchall()) == {("a", 0)}
    assert set(con.sql("SELECT m.predict(body) FROM tied").fetchall()) == {("a",)}


def test_one_class_has_no_margin(fit, weights, caplog):
    model = fit("FROM train WHERE team = 'app'")
    assert "only one class" in caplog.text
    assert model.predict("SELECT 'crash' body").fetchall()[0][1:4] == ("app", 1, None)
    assert model.explain("crash").runner_up is None


def test_a_result_uses_the_model_as_it_is_when_read(fit):
    result = fit().predict(pd.DataFrame({"body": ["my card was charged twice"]}))
    assert oracle.column(result, "predicted_label") == ["payments"]
    fit(label="department", ngrams=(1, 2))
    assert oracle.column(result, "predicted_label") == ["billing"]


def test_into_writes_a_table_and_overwrites_only_if_told(con, fit):
    model = fit()
    written = model.predict("holdout", into='"Routed Mail"')
    oracle.assert_same_rows(con.table('"Routed Mail"'), model.predict("holdout"))
    assert written.shape == (84, 8)
    with pytest.raises(sqlnb.ExistsError, match="replace=True"):
        model.predict("train", into='"routed mail"')
    assert model.predict("train", into='"Routed Mail"', replace=True).shape == (336, 8)
    with pytest.raises(sqlnb.ExistsError, match="part of a model"):
        model.predict("train", into="m.Observed_Terms", replace=True)


def test_append_with_ids_adds_only_new_rows(fit):
    model = fit()
    for last in (3, 5, 5):
        done = model.predict(f"FROM tickets WHERE id <= {last}", into="done", append=True, id="id")
    assert oracle.column(done, "id") == [1, 2, 3, 4, 5]
    assert model.predict("FROM tickets LIMIT 1", into="done", append=True).shape[0] == 6


def test_append_with_ids_takes_the_first_row_of_an_id(fit):
    model = fit()
    for ids in ([2, 1, 2], [3, 1, 3, 4]):
        rows = pd.DataFrame({"id": ids, "position": range(len(ids)), "body": "card"})
        done = model.predict(rows, into="done", append=True, id="id")
    assert done.project("id, position").fetchall() == [(2, 0), (1, 1), (3, 0), (4, 3)]


@pytest.mark.parametrize("mode", ["replace", "append"])
def test_a_failed_write_leaves_the_table_as_it_was(con, fit, mode):
    model = fit()
    before = model.predict("holdout", into="done").fetchall()
    broken = "SELECT * REPLACE (if(id = 399, error('bad row'), body) AS body) FROM train"
    with pytest.raises(sqlnb.DatabaseError, match="bad row"):
        model.predict(broken, into="done", **{mode: True})
    assert con.table("done").fetchall() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"min_probability": 1.5}, "from 0 to 1"),
        ({"min_probability": {7: 0.5}}, 'no label "7"'),
        ({"min_probability": 0.5, "otherwise": "unsure"}, "does not fit"),
        ({"otherwise": 1}, "min_probability="),
        ({"top_k": 0}, "top_k"),
        ({"append": True}, "into="),
        ({"into": "t", "id": "id"}, "append=True"),
        ({"into": "t", "append": True, "replace": True}, "not both"),
        ({"into": "t; DROP TABLE train"}, "name of a table"),
        ({"text": "bdy"}, 'Did you mean "body"'),
    ],
    ids=str,
)
def test_bad_arguments_are_refused_at_once(fit, arguments, message):
    model = fit("SELECT body, id % 2 AS team FROM train")
    with pytest.raises(sqlnb.SqlnbError, match=message):
        model.predict("holdout", **arguments)


@pytest.mark.parametrize("text", [["a", "b"], 7, "lone \ud800 surrogate"], ids=ascii)
def test_classify_refuses_what_is_not_a_text(default_model, text):
    with pytest.raises(sqlnb.OptionError):
        default_model.classify(text)


def test_the_default_order_setting_changes_nothing(con, fit, weights):
    def predictions():
        return (
            fit()
            .predict("holdout", top_k=2)
            .project("id, predicted_label, candidates[2].label")
            .fetchall()
        )

    expected = predictions()
    con.execute("SET default_order = 'desc'")
    assert predictions() == expected


def test_append_matches_ids_of_another_type(fit):
    model = fit()
    model.predict("train", into="done")
    assert model.predict(sqlnb.SAMPLE_TICKETS, into="done", append=True, id="id").shape[0] == 420


def test_otherwise_may_lie_outside_an_enum(con, fit):
    model = fit(con.table("train").df().astype({"team": "category"}))
    result = model.predict("SELECT '' AS body", min_probability=0.9, otherwise="unsure")
    assert oracle.column(result, "predicted_label") == ["unsure"]


def test_classify_never_answers_from_an_earlier_model(con, fit):
    model, text = fit(), "my cards were charged twice"
    with con.cursor() as other:
        for changes in ({}, {"stem": "porter"}, {"label": "department"}, {"weighting": "tfidf"}):
            sqlnb.fit(
                other,
                "train",
                **{"text": "body", "label": "team"} | changes,
                name="m",
                replace=True,
            )
            expected = con.execute("SELECT class_label, log_score FROM m.scores($1)", [text])
            assert dict(expected.fetchall()) == pytest.approx(model.classify(text).log_scores)
    con.execute("BEGIN")
    model.drop()
    with pytest.raises(sqlnb.ModelError):
        model.classify(text)
    con.execute("ROLLBACK")
    assert model.classify(text).label == "payments"
