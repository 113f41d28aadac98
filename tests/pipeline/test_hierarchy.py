import duckdb
import numpy as np
import oracle
import pytest
from sklearn.metrics import f1_score

import sqlnb

LEVELS = ["realm", "department", "team"]


@pytest.fixture(autouse=True)
def realms(con):
    for table in ("train", "holdout"):
        con.execute(
            f"CREATE OR REPLACE TABLE {table} AS SELECT *, department < 't' AS realm FROM {table}"
        )


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("variant", ["multinomial", "complement", "bernoulli"])
def test_a_leafs_probability_is_the_product_along_its_path(con, fit, weights, variant):
    train, test = (con.table(name).df() for name in ("train", "holdout"))
    vectorizer = oracle.vectorizer_for({}).fit(train.body)
    expected = np.ones((len(test), 8))
    for position, (_, leaf) in enumerate(
        train.groupby("team").head(1).sort_values("team").iterrows()
    ):
        rows = train
        for level in LEVELS:
            node = oracle.classifier_for({"variant": variant})
            node.fit(vectorizer.transform(rows.body), rows[level])
            shares = node.predict_proba(vectorizer.transform(test.body))
            expected[:, position] *= shares[:, list(node.classes_).index(leaf[level])]
            rows = rows[rows[level] == leaf[level]]
    model = fit(label=LEVELS, variant=variant, tokenizer="sklearn")
    oracle.assert_close(oracle.matrix(model.scores("holdout"), 8, "probability"), expected)
    scalar = con.sql("SELECT m.probability(body, 'account') AS p FROM holdout")
    oracle.assert_close(oracle.column(scalar, "p"), expected[:, 0])


def test_predictions_stop_at_the_deepest_level_that_is_sure_enough(fit, weights):
    model = fit(label=["department", "team"])
    scores = model.scores("holdout").project("id, class_path.department, probability").df()
    departments = scores.groupby(["id", "department"]).probability.sum()
    depths = set()
    gated = model.predict("holdout", min_probability=0.95).df()
    for row, full in zip(
        gated.itertuples(), model.predict("holdout").df().itertuples(), strict=True
    ):
        sure = (departments[row.id, full.predicted_department] >= 0.95, full.probability >= 0.95)
        assert (row.predicted_department == full.predicted_department) == sure[0]
        assert (row.predicted_team == row.predicted_label == full.predicted_label) == sure[1]
        depths.add(sum(sure))
    assert depths == {0, 1, 2}


def test_levels_keep_their_types(fit):
    model = fit(label=LEVELS)
    assert model.classify("parcel").path == {
        "realm": True,
        "department": "shipping",
        "team": "delivery",
    }
    assert oracle.column(model.predict("SELECT 'parcel' AS body"), "predicted_realm") == [True]


def test_evaluation_reports_each_level(con, fit):
    model = fit(label=LEVELS)
    rows, levels = model.predict("holdout").df(), model.evaluate("holdout").levels.fetchall()
    pairs = [(level, rows[level], rows[f"predicted_{level}"]) for level in LEVELS]
    assert levels == [
        pytest.approx(
            (level, (actual == predicted).mean(), f1_score(actual, predicted, average="macro"))
        )
        for level, actual, predicted in pairs
    ]
    assert con.sql("SELECT accuracy FROM m.evaluate('holdout', body, team)").fetchall() == [
        levels[2][1:2]
    ]


def test_one_label_under_two_parents_is_two_classes(con, fit):
    con.execute(
        """CREATE TABLE t AS FROM (VALUES ('aa', 'x', 'other'), ('bb', 'y', 'other'), ('cc', 'y', 'own'))
           v(body, parent, label)"""
    )
    model = fit("t", label=["parent", "label"])
    assert model.predict("t").columns[-2:] == ["known_terms", "predicted_parent"]
    assert set(model.classify("aa").probabilities) == {("x", "other"), ("y", "other"), ("y", "own")}
    assert model.evaluate("SELECT 'aa aa' body, 'y' parent, 'other' AS label").accuracy == 0
    with pytest.raises(duckdb.Error, match="parent_columns"):
        con.sql("FROM m.evaluate('t', body, label)").fetchall()


def test_norm_is_refused(fit):
    with pytest.raises(sqlnb.OptionError, match="hierarchy"):
        fit(label=LEVELS, variant="complement", norm=True)


def test_levels_of_another_type_meet_the_models(fit):
    model, rows = (
        fit(label=LEVELS),
        "SELECT * REPLACE (upper(realm::VARCHAR) AS realm) FROM holdout",
    )
    assert model.evaluate(rows).accuracy == model.evaluate("holdout").accuracy
