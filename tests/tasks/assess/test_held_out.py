"""Cross-validation against really refitting, and what is built on it."""

import numpy as np
import oracle
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.metrics import brier_score_loss

import sqlnb


@pytest.fixture
def few(con):
    """Rows with copies, copies that disagree, a text with no term and a class of one."""
    con.execute(
        """CREATE TABLE few AS
           SELECT row_number() OVER () AS id, *, 1 + id % 3 / 2 AS w
           FROM (SELECT department, team, body FROM tickets WHERE id <= 7
                 UNION ALL SELECT department, team, body FROM tickets WHERE id <= 2
                 UNION ALL SELECT 'billing', 'refunds', body FROM tickets WHERE id = 3
                 UNION ALL VALUES ('billing', 'refunds', '?'), ('other', 'alone', 'my my order'))"""
    )
    return con.table("few").df()


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"weighting": "binary", "ngrams": (1, 2), "prior": "uniform", "alpha": 0.1},
        {"unknown": "smooth", "weight": "w", "id": "id"},
        {"variant": "complement", "weight": "w", "char_ngrams": (3, 3)},
        {"variant": "complement", "weighting": "binary", "label": ["department", "team"]},
        {"variant": "bernoulli", "alpha": 0.3},
        {"variant": "bernoulli", "label": ["department", "team"], "prior": "uniform", "id": "id"},
    ],
    ids=str,
)
def test_leave_one_out_equals_refitting(fit, few, options):
    refits = {
        text: fit(few[few.body != text], **options).classify(text) for text in few.body.unique()
    }
    predicted = [refits[text].label for text in few.body]
    own = [refits[row.body].probabilities.get(row.team, 0) for row in few.itertuples()]
    evaluation = fit("few", **options).cross_validate("few")
    assert evaluation.accuracy == pytest.approx((few.team == predicted).mean())
    assert evaluation.log_loss == pytest.approx(-np.log(np.maximum(own, 2.0**-52)).mean(), rel=1e-9)
    errors = evaluation.errors.df()
    assert list(errors.predicted) == [predicted[number - 1] for number in errors.row_number]


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", [{"min_df": 2}, {"weighting": "tfidf"}], ids=str)
def test_k_fold_equals_refitting(con, fit, options):
    fold = "md5_number_lower(concat('7 ', md5_number_lower(body))) % 3"
    parts = [
        fit(f"FROM train WHERE {fold} <> {k}", **options).evaluate(f"FROM train WHERE {fold} = {k}")
        for k in range(3)
    ]
    model = fit(**options)
    evaluation = model.cross_validate("train", folds=3, seed=7)
    for figure in ("accuracy", "log_loss"):
        expected = sum(getattr(part, figure) * part.documents for part in parts) / 336
        assert getattr(evaluation, figure) == pytest.approx(expected)
    assert model.cross_validate("train").log_loss != pytest.approx(evaluation.log_loss)
    assert con.sql("FROM (SHOW ALL TABLES) WHERE temporary").fetchall() == []


@pytest.mark.parametrize("options", [{}, {"min_df": 1, "max_df": 0.9}], ids=str)
def test_copies_do_not_flatter(fit, options):
    rows = "SELECT md5(range::VARCHAR) AS body, hash(range) % 2 AS team FROM range(200), range(5) r(copy)"
    assert fit(rows, **options).cross_validate(rows).accuracy < 0.6


@pytest.mark.parametrize(
    "rows",
    [
        "holdout",
        "tickets",
        "FROM train WHERE id > 1",
        "SELECT * REPLACE (if(id = 1, 'app', team) AS team) FROM train",
    ],
)
def test_other_rows_than_the_training_rows_are_noticed(default_model, rows):
    for method in (default_model.cross_validate, default_model.suspect_labels):
        with pytest.raises(sqlnb.SourceError, match="training rows"):
            method(rows)


def test_cross_validation_only_reads(fit, tmp_path):
    model = fit(sqlnb.SAMPLE_TICKETS, min_df=2)
    with sqlnb.connect(tmp_path / "file.duckdb") as file:
        model.copy_to(file)
    stored = sqlnb.load(sqlnb.connect(tmp_path / "file.duckdb", read_only=True), "m")
    assert (
        stored.cross_validate(sqlnb.SAMPLE_TICKETS).accuracy
        == model.cross_validate("tickets").accuracy
    )


def test_suspects_are_the_flipped_rows(con, fit):
    con.execute("UPDATE tickets SET team = 'devices' WHERE team = 'payments' AND id % 10 = 0")
    flipped = "FROM tickets WHERE team = 'devices' AND department = 'billing'"
    suspects = fit("tickets").suspect_labels("tickets", n=15).df()
    assert list(suspects.columns[:5]) == ["id", "department", "team", "body", "suggested_label"]
    assert suspects.label_probability.is_monotonic_increasing
    found = suspects[suspects.id.isin(con.sql(flipped).df().id)]
    assert len(found) >= 0.75 * con.sql(flipped).shape[0] > 0
    assert found.suggested_label.mode()[0] == "payments"


def test_calibration_fits_the_winners_and_every_interface_applies_it(con, fit, weights, caplog):
    model = fit("FROM train LIMIT 150", alpha=0.01)
    before = model.predict("holdout", min_probability=0).df()
    assert "not calibrated" in caplog.text
    scores = oracle.matrix(model.scores("holdout"), 8)
    truth = pd.Categorical(before.team).codes

    def log_probabilities(log_temperature, power, spread_power):
        heat = np.exp(log_temperature) * (1 + before.known_terms.to_numpy()[:, None]) ** power
        spread = scores.max(axis=1) - scores.mean(axis=1) + 0.001
        return log_softmax(scores / heat / spread[:, None] ** spread_power, axis=1)

    def loss(parameters):
        best = np.exp(log_probabilities(*parameters).max(axis=1))
        return brier_score_loss(scores.argmax(axis=1) == truth, best)

    model.calibrate("holdout")
    (stored,) = con.sql(
        "SELECT ln(temperature), length_power, spread_power FROM m.calibration"
    ).fetchall()
    assert loss(stored) == pytest.approx(minimize(loss, [1, 0, 0.3]).fun, rel=0.05)
    assert loss(stored) < loss([0, 0, 0])

    caplog.clear()
    after = model.predict("holdout", min_probability=0).df()
    assert caplog.text == ""
    assert list(after.predicted_label) == list(before.predicted_label)
    expected = np.exp(log_probabilities(*stored))
    oracle.assert_close(after.probability, expected.max(axis=1))
    scalar = con.sql("SELECT m.probability(body, 'account') AS p FROM holdout")
    oracle.assert_close(oracle.column(scalar, "p"), expected[:, 0])
    assert model.classify(before.body[0]).probability == pytest.approx(expected[0].max())


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "rows", ["train", "FROM train WHERE id % 2 = 0", "FROM tickets WHERE id % 5 = 0 OR id < 9"]
)
def test_calibration_is_not_fitted_on_scores_of_seen_rows(fit, rows):
    # The model is all but certain of its own rows, and a fit to those would sharpen it further.
    model = fit(alpha=0.01)
    uncalibrated = model.evaluate("holdout").log_loss
    assert model.calibrate(rows).evaluate("holdout").log_loss < 0.75 * uncalibrated


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({}, "tickets"),
        ({}, "FROM tickets WHERE id > 99"),
        ({}, "SELECT * REPLACE (if(id = 1, 'app', team) AS team) FROM train"),
        ({"min_df": 2}, "FROM train LIMIT 99"),
    ],
    ids=str,
)
def test_calibration_refuses_rows_that_it_cannot_hold_out(fit, options, rows):
    with pytest.raises(sqlnb.SourceError, match="not both"):
        fit(**options).calibrate(rows)


def test_weights_must_be_those_of_training_but_new_rows_need_none(fit):
    rows = (
        "SELECT *, if(row_number() OVER (PARTITION BY team ORDER BY id) = {}, 9, 1) AS w FROM train"
    )
    model = fit(rows.format(1), weight="w")
    with pytest.raises(sqlnb.SourceError, match="training rows"):
        model.cross_validate(rows.format(2))
    assert (
        model.evaluate("holdout").log_loss > model.calibrate("holdout").evaluate("holdout").log_loss
    )


def test_a_class_that_vanishes_when_held_out_has_no_probability(fit):
    rows = """FROM (VALUES ('aa', 'a', 1), ('aa bb', 'a', 1), ('bb', 'a', 1), ('xx', 'b', 1),
                           ('xx', 'b', 0)) v(body, team, w)"""
    assert fit(rows).cross_validate(rows).roc_auc == 0
    rows = rows.replace("('xx', 'b', 0)", "('yy', 'b', 0), ('zz', 'b', 0)")
    assert fit(rows, weight="w").cross_validate(rows, folds=9).documents == 6
