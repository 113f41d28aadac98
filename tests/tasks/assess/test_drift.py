"""Drift is seen where it was planted and not elsewhere, and segments have their own true figures."""

import json
import random

import duckdb
import pandas as pd
import pytest
from typer.testing import CliRunner

import sqlnb
from sqlnb import charts
from sqlnb.cli import app

WORDS = [f"w{number}" for number in range(400)]


def texts(size, seed, *, cats=0.5, length=12, extra=""):
    """Common words are shared, and each label prefers its own half of the words."""
    chance, rows = random.Random(seed), []
    for _ in range(size):
        is_cat = chance.random() < cats
        weights = [(3 if number % 2 == is_cat else 1) / (number + 5) for number in range(400)]
        words = " ".join(chance.choices(WORDS, weights, k=length))
        rows.append({"text": f"{words} {extra}", "label": "cat" if is_cat else "dog"})
    return pd.DataFrame(rows)


@pytest.fixture(scope="module")
def week():
    days = [
        texts(300, 1),
        texts(300, 2, length=11, extra="outage"),
        texts(300, 3, cats=0.95),
        texts(300, 4, length=5),
        texts(5, 5, extra="outage"),
    ]
    with duckdb.connect() as con:
        con.from_df(texts(2000, 0)).create("train")
        con.from_df(pd.concat(rows.assign(day=day) for day, rows in enumerate(days))).create("week")
        con.execute(
            "UPDATE week SET day = NULL WHERE day = 4; INSERT INTO week VALUES (NULL, 'cat', 0)"
        )
        yield con, sqlnb.fit(con, "train", text="text", label="label").calibrate("train")


def test_each_planted_change_is_named(week):
    con, model = week
    result = model.drift("week", by="day")
    usual, outage, cats, short, few = rows = list(result.df().itertuples())
    assert [row.documents for row in rows] == [300] * 4 + [5]
    assert (usual.drifted, usual.signals, pd.isna(few.drifted)) == (False, "", True)
    assert (outage.unknown_share, list(outage.new_terms)) == (pytest.approx(1 / 12), ["outage"])
    assert outage.signals == "unknown terms"
    assert "labels" in cats.signals
    assert all(signal in short.signals for signal in ("length", "accuracy"))
    predicted = model.predict("FROM week WHERE day = 2").df()
    held_out = model.cross_validate("train").per_class.df().predicted[0] / 2000
    assert cats.label_shift == pytest.approx((predicted.predicted_label == "cat").mean() - held_out)
    assert cats.expected_accuracy == pytest.approx(predicted.probability.mean())
    by_macro = con.sql("FROM model.drift('week', text, by_column := day)").df()
    pd.testing.assert_frame_equal(by_macro.rename(columns={"segment": "day"}), result.df())
    assert len(charts.drift(result).to_dict()["vconcat"]) == 3


def test_a_plain_model_goes_by_its_terms_and_says_so(week, caplog):
    model = sqlnb.fit(week[0], "train", text="text", label="label", name="plain")
    found = model.drift("FROM week WHERE day < 4", by="day % 4").df()
    assert (list(found.segment), list(found.drifted)) == ([0, 1, 2, 3], [False, True, True, True])
    assert found.expected_accuracy.isna().all()
    assert "by the terms alone" in caplog.text
    assert model.drift("FROM week WHERE day = 0").columns[0] == "documents"


def test_the_baseline_comes_with_tuning_and_travels_with_the_model(con):
    pinned = {"variant": "multinomial", "alpha": 1, "weighting": "count", "ngrams": (1, 1)}
    model = sqlnb.tune(con, "train", text="body", label="team", char_ngrams=None, **pinned)
    baseline = model.settings.baseline
    predicted = model.cross_validate("train").per_class.df().set_index("label").predicted
    assert baseline.guesses == predicted.to_dict()
    (usual,) = (
        con.sql("SELECT usual_accuracy FROM model.drift('holdout', body)").df().usual_accuracy
    )
    assert usual == baseline.accuracy
    model.export("exported")
    assert sqlnb.restore(con, "exported", name="restored").settings.baseline == baseline
    assert model.reweigh(alpha=2).settings.baseline is None


def test_each_segment_has_the_figures_of_its_own_rows(week):
    con, model = week
    evaluation = model.evaluate("week", by="day")
    found = evaluation.segments.df()
    for row, condition in ((found.iloc[3], "= 3"), (found.iloc[4], "IS NULL")):
        alone = model.evaluate(f"FROM week WHERE day {condition}")
        for figure in ("documents", "accuracy", "accuracy_low", "macro_f1"):
            assert row[figure] == pytest.approx(getattr(alone, figure))
    by_macro = con.sql("FROM model.segments('week', text, label, day)").df()
    pd.testing.assert_frame_equal(by_macro.rename(columns={"segment": "day"}), found)
    assert "Segments" in str(evaluation)
    assert "<th>day</th>" in evaluation._repr_html_()
    as_text = model.evaluate("FROM week WHERE day < 3", by="CAST(day + 8 AS VARCHAR)")
    assert list(as_text.segments.df().segment) == ["8", "9", "10"]
    assert len(charts.segments(evaluation).to_dict()["layer"]) == 3


@pytest.mark.parametrize(
    ("source", "by", "message"),
    [
        ("week", "dai", 'Did you mean "day"'),
        ("week", "day +", "neither a column"),
        ("week", "count(*)", "for one row"),
        ("week", ["day"], "one column"),
        ("FROM week WHERE text IS NULL", None, "no row with a text"),
    ],
)
def test_what_cannot_be_measured_is_refused(week, source, by, message):
    with pytest.raises(sqlnb.SqlnbError, match=message):
        week[1].drift(source, by=by)


def test_the_commands_print_json(tmp_path):
    def run(*arguments):
        tail = [str(sqlnb.SAMPLE_TICKETS), "--db", str(tmp_path / "models.duckdb"), "--json"]
        return json.loads(CliRunner().invoke(app, [*arguments, *tail]).stdout)

    run("train", "--text", "body", "--label", "department")
    assert (
        min(row["precision_low"] for row in run("choose-thresholds", "--precision", "0.6")) >= 0.6
    )
    assert [row["documents"] for row in run("drift", "--by", "id::INT % 2")] == [210, 210]
    assert len(run("evaluate", "--by", "team")["segments"]) == 8
