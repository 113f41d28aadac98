"""What a notebook and a terminal show, and the data behind the charts."""

import re
import subprocess
import sys

import duckdb
import numpy as np
import pandas as pd
import pytest

import sqlnb
from sqlnb import charts
from sqlnb.display import wording
from sqlnb.display.figures import Figures

HOSTILE = "<img src=x onerror=alert(1)>\"'{{7*7}}[bold]\x1b[2J\u202e"


@pytest.fixture(scope="module")
def sample():
    """A model, its evaluation, and its predictions of the same rows."""
    tickets = pd.read_csv(sqlnb.SAMPLE_TICKETS)
    with duckdb.connect() as con:
        model = sqlnb.fit(con, tickets[tickets.id % 2 == 0], text="body", label="team")
        holdout = tickets[tickets.id % 2 == 1]
        rows = model.predict(holdout).df()
        yield model, model.evaluate(holdout), rows.assign(right=rows.team == rows.predicted_label)


def values(chart):
    """The rows of each data set of a chart. Making the dict also validates it."""
    return [pd.DataFrame(rows) for rows in chart.to_dict()["datasets"].values()]


def test_each_display_has_a_plain_twin(sample):
    model, evaluation, _ = sample
    best = model.top_terms(1).df().term.tolist()
    for subject, expected in (
        (model, ["8 classes", "210 documents", "alpha=1.0", *best]),
        (model.explain("CHARGED twice"), ["payments", "CHARGED"]),
        (model.explain(None), ["no text"]),
        (evaluation, [f"{evaluation.accuracy:.1%}", f"{evaluation.baseline:.1%}", "refunds"]),
    ):
        for shown in (str(subject), subject._repr_html_()):
            assert [part for part in expected if part not in shown] == []


def test_text_stays_text_and_a_shared_label_shows_its_parent(fit):
    rows = pd.DataFrame(
        {"body": [HOSTILE, "cat purr"], "top": [HOSTILE, "pets"], "team": ["other", "other"]}
    )
    model = fit(rows, label=["top", "team"], tokenizer="whitespace", name="<img>")
    explanation = model.explain(f"cat purr purr cat {HOSTILE}")
    assert explanation.runner_up_path == {"top": HOSTILE, "team": "other"}
    for subject in (model, explanation, model.evaluate(rows)):
        assert "<img" not in subject._repr_html_()
        assert "&lt;img src=x" in subject._repr_html_()
        assert "{{7*7}}[bold]" in str(subject)
        for shown in (str(subject), subject._repr_html_()):
            assert not re.search("[\x1b\u202e]", shown)
            assert "pets › other" in shown or subject not in (model, explanation)
    assert Figures(model.evaluate(rows)).matrix(2).counts["pets › other", "pets › other"] == 1
    model.drop()
    assert "no model" in str(model)


def test_a_matrix_of_some_classes_keeps_the_worst_pair_and_whole_rows(sample):
    _, evaluation, rows = sample
    (cells,) = values(charts.confusion(evaluation, classes=3))
    counts = rows.groupby(["team", "predicted_label"]).size()
    shown = cells.set_index(["actual", "predicted"]).rows
    first, second = cells.actual.unique()[:2]
    assert (
        shown[first, second] == rows[~rows.right].groupby(["team", "predicted_label"]).size().max()
    )
    assert shown[first, first] == counts[first, first]
    assert shown[first].sum() == counts[first].sum()
    assert shown[first].index[-1] == "(the other 5)"


@pytest.mark.parametrize("label", [None, "refunds"])
def test_thresholds_are_what_predict_would_keep(sample, label):
    _, evaluation, rows = sample
    rows = rows[rows.predicted_label == label] if label else rows
    (points,) = values(charts.thresholds(evaluation, label=label))
    kept = rows.probability >= 0.7
    assert points[points.min_probability == "0.7"].share.tolist() == pytest.approx(
        [rows.right[kept].mean(), kept.mean()]
    )


def test_reliability_bands_hold_each_row_once(sample):
    _, evaluation, rows = sample
    (bands,) = values(charts.reliability(evaluation))
    expected = rows.right.groupby(np.digitize(rows.probability, bands.low)).agg(["size", "mean"])
    np.testing.assert_allclose(bands[["rows", "accuracy"]], expected)


def test_top_terms_has_a_panel_per_label(sample):
    model, *_ = sample
    (panel,) = values(charts.top_terms(model, n=3, labels=["app"]))
    assert panel.term.tolist() == model.top_terms(3).df().query("label == 'app'").term.tolist()
    with pytest.raises(sqlnb.OptionError, match='Did you mean "refunds"'):
        charts.top_terms(model, labels=["refund"])


@pytest.mark.parametrize(
    ("spell", "given", "expected"),
    [
        (wording.percent, 0.99996, ">99.9%"),
        (wording.percent, 1, "100.0%"),
        (wording.term, "C: car", "‹car…›"),
        (wording.source, 'file "/home/ann/a.csv"', 'file "a.csv"'),
        (wording.source, 'file "https://ann:pw@example.com/a.csv?key=b/c"', 'file "a.csv"'),
        (wording.source, 'table "a/b"', 'table "a/b"'),
    ],
)
def test_wording(spell, given, expected):
    assert spell(given) == expected


def test_importing_sqlnb_loads_no_display_library_and_a_missing_extra_is_named():
    script = """if True:
        import sys, sqlnb
        print(sorted({"altair", "jinja2", "pandas", "sklearn"} & set(sys.modules)))
        sys.modules["altair"] = None
        try:
            import sqlnb.charts
        except sqlnb.SqlnbError as error:
            print(error)
    """
    loaded, error = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert loaded == "[]"
    assert 'extra "plot"' in error


def test_a_model_shows_where_it_leaves_its_variants_defaults(fit):
    model = fit("FROM train LIMIT 30", variant="nbsvm", char_ngrams=None)
    assert "char_ngrams=None" in str(model)
