import oracle
import pytest
from sklearn import metrics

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
