"""Chosen thresholds keep their promise, and every way to predict applies them."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest, norm

import sqlnb
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess.thresholds import Target


def choose(probability, is_right, precision):
    """Each row of the two arrays has the guesses of one label."""
    labels = np.arange(len(probability)).repeat(probability.shape[1])
    guesses = pd.DataFrame(
        {"label": labels, "probability": probability.ravel(), "is_right": is_right.ravel()}
    )
    leaves = Sql("(SELECT DISTINCT label, label AS class FROM guesses)")
    with duckdb.connect() as con:
        con.register("guesses", guesses)
        query = Target(precision).query(Renderer({"model": lambda _: leaves}), Sql("guesses"))
        return con.sql(query).df()


def test_a_label_just_short_of_the_precision_passes_by_luck_no_oftener_than_the_confidence_allows():
    chance = np.random.default_rng(0)
    probability = chance.uniform(0.8, 1, (300, 400))
    found = choose(probability, chance.random(probability.shape) < 0.895, 0.9)
    assert found.threshold.notna().mean() <= 0.1
    assert (found.coverage[found.threshold.isna()] == 0).all()


def test_the_threshold_is_the_lowest_whose_bound_meets_the_precision():
    probability = np.linspace(0.99, 0, 100).round(2)[None] + 0.00001
    (row,) = choose(probability, probability > 0.2, 0.9).itertuples()
    # 100 rows are 3 tries, and at a third of the risk the 80 right ones carry 2 wrong ones but not 3.
    assert (row.threshold, row.precision, row.coverage) == (0.18, 80 / 82, 0.82)
    tests = [binomtest(80, n, alternative="greater") for n in (82, 83)]
    low, lower = (test.proportion_ci(norm.cdf(1.96), "wilsoncc").low for test in tests)
    assert row.precision_low == pytest.approx(low, abs=0.001)
    assert lower < 0.9


@pytest.fixture(scope="module")
def chosen():
    """A model with thresholds, and the labels that those must give."""
    with duckdb.connect() as con:
        con.read_csv(str(sqlnb.SAMPLE_TICKETS)).create("tickets")
        con.execute("CREATE TABLE train AS FROM tickets WHERE id % 5 <> 0")
        con.execute("CREATE TABLE holdout AS FROM tickets WHERE id % 5 = 0")
        con.execute("INSERT INTO holdout (id, body) VALUES (1000, 'zzz'), (1001, NULL)")
        model = sqlnb.fit(con, "train", text="body", label="department", name="m")
        table = model.choose_thresholds("train", precision=0.75).df().set_index("label")
        free = model.predict("holdout", min_probability=0).df()
        passes = free.probability >= free.predicted_label.map(table.threshold)
        assert 0 < table.threshold.isna().sum() < len(table)
        assert 0 < passes.sum() < free.predicted_label.map(table.threshold).notna().sum()
        yield (
            con,
            model,
            [x if ok else None for x, ok in zip(free.predicted_label, passes, strict=True)],
        )


def labels(rows):
    return [label for (label,) in rows.select("predicted_label").fetchall()]


def test_every_way_to_predict_applies_them(chosen):
    con, model, expected = chosen
    assert labels(model.predict("holdout")) == expected
    for query in (
        "FROM m.predict_stream('holdout', body)",
        "SELECT m.predict(body) AS predicted_label FROM holdout",
    ):
        assert labels(con.sql(query)) == expected
    texts = [body for (body,) in con.sql("SELECT body FROM holdout").fetchall()]
    assert [model.classify(text).label for text in texts] == expected
    held = texts[expected.index(None)]
    assert sqlnb.load(con, "m").classify(held).label is None
    assert model.explain(held).label is not None
    routed = labels(model.predict("holdout", otherwise="triage"))
    assert routed == [label or "triage" for label in expected[:-1]] + [None]


def test_copies_exports_and_the_library_have_them(chosen):
    con, model, expected = chosen
    model.export("exported")
    for other in (model.copy_to(con, "copied"), sqlnb.restore(con, "exported", name="restored")):
        assert labels(other.predict("holdout")) == expected
        assert (other.settings.thresholds, other.version) == (
            model.settings.thresholds,
            model.version,
        )
    sqlnb.install(con)
    assert labels(con.sql("FROM sqlnb_predict('exported', 'holdout', body)")) == expected
    free = con.sql("FROM sqlnb_predict('exported', 'holdout', body, min_probability := 0)")
    assert labels(free) == labels(model.predict("holdout", min_probability=0))


def test_they_outlast_an_update_and_go_with_the_calibration(chosen, caplog):
    con, model, _ = chosen
    model = model.copy_to(con, "changed").update(
        "SELECT 'zebra zebra' AS body, 'zoo' AS department"
    )
    assert (bool(model.settings.thresholds), model.settings.baseline) == (True, None)
    assert "zoo" not in labels(model.predict("SELECT repeat('zebra ', 50) AS body"))
    model.reweigh(alpha=0.5)
    assert "thresholds are gone" in caplog.text
    assert labels(model.predict("SELECT repeat('zebra ', 50) AS body")) == ["zoo"]


def test_too_few_rows_promise_nothing_and_change_nothing(fit):
    before = (model := fit()).settings
    with pytest.raises(sqlnb.SourceError, match="too few"):
        model.choose_thresholds("holdout", precision=0.99)
    assert model.settings == before


@pytest.mark.parametrize("wrong", [{"precision": 90}, {"precision": 1}, {"confidence": 0.1}])
def test_a_target_out_of_range_is_refused(default_model, wrong):
    with pytest.raises(sqlnb.OptionError, match="must be a number above"):
        default_model.choose_thresholds("train", **{"precision": 0.9} | wrong)
