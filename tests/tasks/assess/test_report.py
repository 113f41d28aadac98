"""A report's figures are the held-out ones, and its verdicts follow from the data."""

import random
from copy import copy
from dataclasses import replace

import duckdb
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from typer.testing import CliRunner

import sqlnb
from sqlnb import charts
from sqlnb.cli import app
from sqlnb.tasks.assess.report import findings, page, verdicts
from sqlnb.tasks.assess.report.experiments import Outcome, Rivals


def measure(model, source):
    rows, columns = model._old_or_new(source, None, None)
    return findings.gather(rows, model._schema, columns)


def planted(size, seed):
    """Each class has its own words, but some cats say "bark"."""
    chance = random.Random(seed)
    words = {"cat": ["purr", "meow", "claw"], "dog": ["bark", "bone", "wag"]}
    labels = chance.choices(list(words), k=size)
    texts = [
        " ".join([*chance.choices(words[x], k=3), f"w{seed}x{i}"]) for i, x in enumerate(labels)
    ]
    rows = pd.DataFrame({"text": texts, "label": labels})
    rows.loc[:2] = [[f"bark bark bark w{seed}y{i}", "cat"] for i in range(3)]
    return rows


@pytest.fixture(scope="module")
def pets():
    with duckdb.connect() as con:
        model = sqlnb.fit(con, planted(600, 0), text="text", label="label")
        yield model, measure(model, planted(600, 0))


def test_planted_faults_are_found(pets):
    _, found = pets
    assert (found.method, found.evaluation.accuracy) == ("leave-one-out", 597 / 600)
    assert [(row["actual"], row["count"], row["terms"]) for row in found.mistakes] == [
        ("cat", 3, ["bark"])
    ]
    assert [row["doc"] for row in found.suspects] == [1, 2, 3]
    assert verdicts.labels(found).answer.startswith("Check 3 rows")
    assert verdicts.more_data(found).answer.startswith("Not much")
    assert verdicts.tool(found).answer.startswith("No: a linear SVM")


def test_a_target_shows_the_thresholds_that_would_be_chosen(pets, tmp_path):
    model, rows = pets[0].copy_to(duckdb.connect()), planted(600, 0)
    written = model.report(rows, tmp_path / "report.html", precision=0.95).read_text()
    chosen = model.choose_thresholds(rows, precision=0.95).df()
    assert "choose_thresholds(precision=0.95) keeps 100" in written
    assert all(f">{threshold:g}<" in written for threshold in chosen.threshold)
    assert "The 95% interval is 98.5% to 99.8%." in written


def test_a_small_class_that_is_missed_makes_the_confusions_matter(pets):
    _, found = pets
    figures = copy(found.figures)
    figures.classes = figures.classes | {"bird": {"support": 2, "recall": 0}}
    assert verdicts.confusion(found).mood == "good"
    assert verdicts.confusion(replace(found, figures=figures)).mood == "act"


def test_rows_that_the_model_has_learned_do_not_flatter_it(pets):
    model, _ = pets
    new = planted(100, 1)
    new.loc[99, "label"] = "bird"
    found = measure(model, pd.concat([new, planted(600, 0).tail(10)]))
    assert (found.method, found.seen, found.with_new_label) == ("new rows", 10, 1)
    assert found.evaluation.accuracy == model.evaluate(new).accuracy < found.accuracy_with_seen
    assert ("bird", 1) in [(row["actual"], row["count"]) for row in found.mistakes]
    with pytest.raises(sqlnb.SourceError, match="not both"):
        measure(model, pd.concat([new, planted(600, 0)]))


def outcome(documents, accuracy, noise=0.01):
    return Outcome(documents, 1000, accuracy, accuracy - noise, accuracy + noise)


@pytest.mark.parametrize(
    ("curve", "own", "method", "expected"),
    [
        ([outcome(500, 0.7), outcome(1000, 0.8)], 1, "k-fold", "Yes: each doubling"),
        ([outcome(250, 0.7), outcome(1000, 0.8)], 1, "new rows", "Probably"),
        ([outcome(500, 0.9), outcome(1000, 0.8)], 1, "new rows", "Yes, these rows would"),
        ([outcome(50, 0.75), outcome(100, 0.8, 0.08)], 1, "k-fold", "There are too few"),
        ([outcome(500, 0.78), outcome(1000, 0.8, 0.025)], 1, "k-fold", "There are too few"),
        ([outcome(4, 0.8)], 0, "k-fold", "There are too few"),
    ],
)
def test_the_verdict_on_more_data(pets, curve, own, method, expected):
    found = replace(pets[1], curve=curve, own=curve[own], method=method)
    assert verdicts.more_data(found).answer.startswith(expected)


@pytest.mark.parametrize(
    ("other", "svm", "expected"),
    [
        (0.8, 0.9, "Perhaps: a linear SVM is 10.0 points ahead"),
        (0.9, 0.9, "Its options are the first thing to change: others gain 10.0"),
        (0.8, 0.81, "No: a linear SVM is only 1.0"),
        (0.8, 0.824, "A linear SVM is 2.4 points ahead, which may be chance"),
        (0.8, None, "It beats guessing, but"),
    ],
)
def test_the_verdict_on_the_tool(pets, other, svm, expected):
    rivals = Rivals(outcome(500, 0.8, 0.025), {("complement", 1): other}, svm)
    assert verdicts.tool(replace(pets[1], rivals=rivals)).answer.startswith(expected)
    small = replace(rivals, own=outcome(150, 0.8, 0.025))
    assert verdicts.tool(replace(pets[1], rivals=small)).answer.startswith("Unclear")


@pytest.mark.slow
def test_nbsvm_meets_no_other_svm(con):
    rows = planted(200, 0)
    options = {"variant": "nbsvm", "char_ngrams": None, "cost": 0.5}
    model = sqlnb.fit(con, rows, text="text", label="label", **options)
    found = measure(model, rows)
    assert (found.method, found.rivals.svm) == ("k-fold", None)
    assert found.evaluation.accuracy > 0.95
    assert "This model is a linear SVM" in page.render(found)


def test_the_recommended_threshold_is_the_lowest_that_halves_the_errors(fit):
    model = fit(alpha=0.1, stop_words="english")
    rows = model.predict("holdout").df()
    wrong, found = rows.team != rows.predicted_label, measure(model, "holdout")
    cut, cuts = verdicts.recommended_cut(found), found.figures.cuts()
    lower = cuts[cuts.index(cut) - 1]
    rates = [wrong[rows.probability >= at.threshold].mean() for at in (cut, lower)]
    assert rates[0] <= wrong.mean() / 2 < rates[1]
    assert f"{1 - rates[0]:.1%} of those are right" in verdicts.threshold(found).answer
    for best_ece, is_advised in ((0.01, True), (found.evaluation.ece, False)):
        reasons = verdicts.threshold(replace(found, best_ece=best_ece)).reasons
        assert ("Calibrating" in reasons) == is_advised


def test_labels_drawn_by_lot_are_not_learnable(con, fit):
    con.execute("CREATE TABLE noise AS SELECT body, md5(body) < '8' AS team FROM tickets")
    found = measure(fit("noise"), "noise")
    assert (verdicts.quality(found).mood, verdicts.tool(found).mood) == ("bad", "bad")
    assert verdicts.recommended_cut(found) is None
    assert verdicts.labels(found).mood == "unsure"
    flat = [outcome(500, 0.5), outcome(1000, 0.5)]
    assert verdicts.more_data(replace(found, curve=flat, own=flat[1])).mood == "unsure"


def test_the_learning_curve_is_that_of_real_smaller_models(con, fit):
    model = fit("tickets")
    curve = model.learning_curve("tickets")
    rows = con.sql("SELECT *, md5_number_lower(body) % 4 AS part FROM tickets").df()
    hits = 0
    for part in (0, 1):
        learned, scored = rows[rows.part == part], rows[rows.part % 2 != part]
        theirs = make_pipeline(CountVectorizer(), MultinomialNB()).fit(learned.body, learned.team)
        hits += (theirs.predict(scored.body) == scored.team).sum()
    assert curve.accuracy[1] == pytest.approx(hits / 420, abs=1.5 / 420)  # One tie may differ.
    assert (curve.documents[3], curve.accuracy[3]) == (
        420,
        model.cross_validate("tickets").accuracy,
    )
    assert charts.learning_curve(curve).to_dict()["datasets"]


def test_only_true_overwrites_another_page(default_model, tmp_path):
    (path := tmp_path / "notes.html").write_text("mine")
    with pytest.raises(sqlnb.OptionError, match="True or False"):
        default_model.report("holdout", path, replace="no")
    assert path.read_text() == "mine"


def test_the_command_reads_only_and_spares_other_files(tmp_path, monkeypatch):
    """On four rows, a pruned hierarchy and no charts, which leaves most sections with nothing."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(page, "find_spec", lambda name: None)
    (tmp_path / "rows.csv").write_text("t,a,b\naa b1,x,p\naa b2,x,p\ncc d1,y,p\ncc d2,y,p\n")
    (tmp_path / "notes.html").write_text("mine")

    def run(command):
        return CliRunner().invoke(app, command.split(), catch_exceptions=False)

    run("train rows.csv --text t --label a --label b --max-terms 9")
    before = (tmp_path / "sqlnb.duckdb").read_bytes()
    assert 'extra "plot"' in run("report rows.csv").stderr
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "5-fold" in report
    assert "y › p" in report
    assert "--replace" in run("report rows.csv --output notes.html").stderr
    # An earlier report may be replaced, but not by one that fails.
    monkeypatch.setattr(page, "render", lambda found: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run("report rows.csv")
    assert (tmp_path / "report.html").read_text("utf-8") == report
    assert (tmp_path / "notes.html").read_text() == "mine"
    assert (tmp_path / "sqlnb.duckdb").read_bytes() == before
    assert len(list(tmp_path.iterdir())) == 4
