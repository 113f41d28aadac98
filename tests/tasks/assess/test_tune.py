"""What `tune` tries, what it chooses, and what it says."""

import random

import oracle
import pandas as pd
import pytest

import sqlnb
from sqlnb.tasks.assess import corpus, search, tuning

BAYES = ["multinomial", "complement"]
WORDS = {"tokenizer": "words", "markers": False, "char_ngrams": None}
TRIED = ("variant", "weighting", "alpha", "tokenizer", "markers", "ngrams", "char_ngrams")


def tune(con, source="train", **arguments):
    return sqlnb.tune(con, source, **{"text": "body", "label": "team", "name": "tuned"} | arguments)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    ("metric", "pinned", "count"),
    [
        ("accuracy", {"variant": "bernoulli"}, 24),
        (
            "macro_f1",
            {"variant": BAYES, "ngrams": (1, 2), "label": ["department", "team"], **WORDS},
            24,
        ),
        (
            "accuracy",
            {"pattern": r"\w+ \w+", "variant": "complement", "alpha": 1, "char_ngrams": None},
            4,
        ),
        pytest.param(
            "accuracy",
            {"weighting": "tfidf", "alpha": 0.5, "variant": BAYES, **WORDS},
            4,
            marks=pytest.mark.slow,
        ),
    ],
    ids=str,
)
def test_trials_are_what_cross_validation_gives(con, fit, metric, pinned, count):
    con.execute("DELETE FROM train WHERE id > 120")
    model = tune(con, metric=metric, **pinned)
    trials = [dict(zip(model.trials.columns, row, strict=True)) for row in model.trials.fetchall()]
    assert len(trials) == count
    assert trials[0][metric] == max(trial[metric] for trial in trials)
    assert getattr(model.cross_validate("train"), metric) == pytest.approx(trials[0][metric])
    evaluation = fit(**pinned | {name: trials[-1][name] for name in TRIED}).cross_validate("train")
    assert (evaluation.accuracy, evaluation.macro_f1) == pytest.approx(
        (trials[-1]["accuracy"], trials[-1]["macro_f1"])
    )


def test_a_tuned_model_is_calibrated_and_still_learns(con, fit):
    model = tune(
        con, id="id", stem="porter", variant="multinomial,complement", ngrams=(1, 1), **WORDS
    )
    calibration = con.table("tuned.calibration").fetchall()
    model.update("holdout").forget([1, 2]).copy_to(con, "copy")
    assert con.table("copy.calibration").fetchall() == calibration
    assert (calibration[0][2], con.table("copy.trials").shape[0]) == (True, 24)
    fit("FROM tickets WHERE id > 2", **vars(model.settings.options))
    assert model.settings.options.stem == "porter"
    oracle.assert_same_model(con, "tuned", "m")


def test_with_little_memory_a_sample_is_searched_and_the_whole_is_trained(con, monkeypatch):
    con.execute("SET memory_limit = '750MB'")
    monkeypatch.setattr(corpus, "MAX_DOCUMENTS", 400)
    monkeypatch.setattr(corpus, "_FEWEST_TEXTS", 45)
    monkeypatch.setattr(search, "_MIN_TEXTS", 15)
    monkeypatch.setattr(tuning, "_HEAT_CELLS", 1)
    model = tune(con, variant="complement", **WORDS)
    documents = oracle.column(model.trials, "documents")
    assert (150 < documents[0] < 250, documents[-1], len(documents)) == (True, 15, 24)
    assert sum(oracle.column(model.classes, "documents")) == 336


def echoes(times):
    """One word tells the label. Some others, which always come together, agree with it 7 times in 10."""
    chance = random.Random(0)
    labels = chance.choices(["aa", "bb"], k=300)
    hints = [own if chance.random() < 0.7 else {"aa": "bb", "bb": "aa"}[own] for own in labels]
    texts = [
        " ".join([own, f"row{row}", *(f"{hint}{i}" for i in range(times))])
        for row, (own, hint) in enumerate(zip(labels, hints, strict=True))
    ]
    return pd.DataFrame({"body": texts, "team": labels})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("times", "variant", "note"),
    [(0, "multinomial", "not clearly better"), (12, "nbsvm", "cannot be updated without id=")],
)
def test_nbsvm_is_chosen_only_for_a_clear_gain(con, caplog, times, variant, note):
    caplog.set_level("INFO", "sqlnb")
    model = tune(con, echoes(times), ngrams=(1, 1), **WORDS)
    assert model.settings.options.variant == model.trials.fetchall()[0][1] == variant
    costs = set(model.trials.select("variant, cost").fetchall())
    assert costs == {("multinomial", None), ("complement", None), ("nbsvm", 1.0)}
    assert note in caplog.text
    assert model.classify(echoes(times)["body"][0]).probability > 0.95


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"metric": "auc"}, "macro_f1"),
        ({"alhpa": 1}, "alpha"),
        ({"variant": []}, "one or more"),
        ({"variant": ["complement", "svm"]}, "nbsvm"),
        ({"norm": True, "variant": "bernoulli"}, "complement"),
        ({"source": "FROM train LIMIT 1"}, "two different"),
    ],
    ids=str,
)
def test_a_bad_search_is_refused(con, arguments, message):
    with pytest.raises(sqlnb.SqlnbError, match=message):
        tune(con, **arguments)


@pytest.mark.slow
def test_naive_bayes_is_chosen_where_nbsvm_is_left_with_no_term(con):
    rows = "SELECT 'w' || i AS body, i % 2 AS team FROM range(60) t(i)"
    assert sqlnb.tune(con, rows, text="body", label="team").settings.options.variant != "nbsvm"
