import numpy as np
import oracle
import pytest
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.calibration import calibration_curve

import sqlnb


def test_figures_equal_scikit_learn(con, fit, weights):
    model = fit("FROM train LIMIT 120")
    rows, evaluation = model.predict("holdout").df(), model.evaluate("holdout")
    actual, predicted = rows.team, rows.predicted_label
    probabilities = oracle.matrix(model.scores("holdout"), 8, "probability")
    expected = (
        metrics.accuracy_score(actual, predicted),
        metrics.f1_score(actual, predicted, average="macro"),
        metrics.log_loss(actual, probabilities),
    )
    assert (evaluation.accuracy, evaluation.macro_f1, evaluation.log_loss) == pytest.approx(
        expected
    )
    in_sql = con.sql("SELECT accuracy, macro_f1, log_loss FROM m.evaluate('holdout', body, team)")
    assert in_sql.fetchall() == [pytest.approx(expected)]
    oracle.assert_close(
        evaluation.per_class.df()[["precision", "recall", "f1", "support"]].T,
        metrics.precision_recall_fscore_support(actual, predicted, zero_division=0),
    )
    pairs = rows.groupby(["team", "predicted_label"]).size().reset_index()
    assert evaluation.confusion.fetchall() == list(pairs.itertuples(index=False, name=None))
    assert (
        con.sql("FROM m.confusion('holdout', body, team)").fetchall()
        == evaluation.confusion.fetchall()
    )


def test_labels_that_the_model_never_saw_are_errors(fit):
    model = fit("FROM train WHERE team <> 'app'")
    rows = "FROM holdout WHERE team IN ('app', 'returns')"
    predictions, evaluation = model.predict(rows).df(), model.evaluate(rows)
    pair = predictions.team, predictions.predicted_label
    assert evaluation.accuracy == pytest.approx(metrics.accuracy_score(*pair))
    assert evaluation.macro_f1 == pytest.approx(metrics.f1_score(*pair, average="macro"))
    assert evaluation.per_class.filter("label = 'app'").project("recall").fetchall() == [(0,)]


@pytest.mark.parametrize("sql_type", ["VARCHAR", "DOUBLE"])
def test_labels_of_another_type_meet_the_models(fit, sql_type):
    rows = "SELECT body, CAST(length(team) AS {}) AS team FROM train"
    model = fit(rows.format("INTEGER"))
    assert (
        model.evaluate(rows.format(sql_type)).accuracy
        == model.evaluate(rows.format("INTEGER")).accuracy
        > 0.9
    )


def test_awkward_labels_come_back_as_they_are(con, fit):
    labels = sorted([" a, b ", "NULL", "it's {x}", 'q"\\', "nul\0"])
    con.execute("CREATE TABLE odd AS SELECT unnest(?) AS team, md5(team) AS body", [labels])
    assert oracle.column(fit("odd").evaluate("odd").per_class, "label") == labels


def test_no_usable_row_is_refused(fit):
    with pytest.raises(sqlnb.SourceError, match="no row with both"):
        fit().evaluate("SELECT body, NULL AS team FROM holdout")


def test_calibration_error_baseline_and_interval(con, fit):
    model = fit("FROM train LIMIT 120")
    rows, evaluation = model.predict("holdout").df(), model.evaluate("holdout")
    is_right = rows.team == rows.predicted_label
    observed, claimed = calibration_curve(is_right, rows.probability, n_bins=15)
    sizes = np.histogram(rows.probability, bins=15, range=(0, 1))[0]
    assert evaluation.ece == pytest.approx(
        np.average(abs(observed - claimed), weights=sizes[sizes > 0])
    )
    commonest = con.sql("FROM train LIMIT 120").df().team.mode()[0]
    assert evaluation.baseline == pytest.approx((rows.team == commonest).mean())
    interval = binomtest(is_right.sum(), len(rows)).proportion_ci(method="wilson")
    assert (evaluation.accuracy_low, evaluation.accuracy_high) == pytest.approx(interval)
    assert evaluation.roc_auc is None


def test_roc_auc_for_two_classes(fit, weights):
    # Short texts make ties.
    rows = "SELECT left(body, 12) AS body, department = 'billing' AS team FROM {}"
    model, holdout = fit(rows.format("train")), rows.format("holdout")
    scores = model.scores(holdout).filter("class_label").df()
    expected = metrics.roc_auc_score(scores.team, scores.probability)
    assert model.evaluate(holdout).roc_auc == pytest.approx(expected)


def test_thresholds_say_what_min_probability_would_do(fit):
    model = fit("FROM train LIMIT 120")
    guesses = model.predict("holdout").df().predicted_label
    gated = model.predict("holdout", min_probability=0.7, otherwise="none").df()
    rows = model.evaluate("holdout").thresholds.filter("threshold = 0.7").df()
    assert len(rows) == 8
    for row in rows.itertuples():
        actual, kept = gated.team == row.label, gated.predicted_label == row.label
        assert (row.coverage, row.precision, row.recall, row.false_positives) == pytest.approx(
            (
                kept.sum() / (guesses == row.label).sum(),
                metrics.precision_score(actual, kept, zero_division=np.nan),
                metrics.recall_score(actual, kept),
                (kept & ~actual).sum(),
            ),
            nan_ok=True,
        )


def test_errors_come_with_their_causes_and_unused_classes_are_named(fit, weights):
    rows = """FROM (VALUES ('parcel', 'delivery'), ('parcel', 'app'), ('my password reset', 'app'))
              t(body, team)"""
    evaluation = fit().evaluate(rows)
    worst, other = evaluation.errors.project("row_number, actual, predicted, terms").fetchall()
    assert (worst[:3], worst[3][0]) == ((3, "app", "account"), "password")
    assert other == (2, "app", "delivery", ["parcel"])
    assert evaluation.never_predicted == [
        "app",
        "devices",
        "payments",
        "refunds",
        "returns",
        "subscriptions",
    ]
