"""Every engine gives DuckDB's counts, scores and figures."""

from decimal import Decimal

import oracle
import pandas as pd
import pytest
from harness import assert_same, assert_same_evaluation, everywhere, in_warehouses, on

import sqlnb

COUNTS = "SELECT term, label, count FROM m.term_counts"
TEXT = "My CARD was charged twice, zzz! 我的卡 cafe\u0301 it's \\ ${env:HOME}"

# Within its tasks Spark runs DuckDB's own SQL, so what could differ there is its own.
in_own_sql = on("postgres", "plain_spark")
# Spark takes seconds per model, so each set tries several options at once.
OPTIONS = [
    {},
    {
        "variant": "complement",
        "norm": True,
        "weighting": "tfidf",
        "sublinear_tf": True,
        "min_df": 2,
    },
    {"variant": "bernoulli", "ngrams": (1, 3), "stop_words": "english", "max_terms": 300},
    {
        "stem": "porter",
        "char_ngrams": (3, 4),
        "tokenizer": "sklearn",
        "unknown": "smooth",
        "alpha": 0.1,
    },
    {"tokenizer": "whitespace", "weighting": "binary", "prior": "uniform", "max_df": 0.2},
    {"pattern": r"\b([a-z])[\w']*|\p{Han}|\d.", "stem": "porter", "ngrams": (1, 2)},
]


@in_own_sql
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_options(engine, reference, options):
    model, expected = engine.fit(**options), reference.fit(**options)
    counts = (pd.DataFrame(found.sql(COUNTS)) for found in (engine, reference))
    assert_same(*counts, 0, 1)
    assert model.settings.options == expected.settings.options
    predictions = expected.predict("holdout")
    assert_same(model.predict("holdout"), predictions, "id")
    assert_same(model.scores("holdout"), expected.scores("holdout"), "id", "class_label")

    calls = "SELECT id, m.tokenize(body), m.predict(body), m.probability(body, 'app') FROM holdout"
    called, wanted = (pd.DataFrame(found.sql(calls)) for found in (engine, reference))
    assert_same(called, wanted, 0)


@in_own_sql
@pytest.mark.parametrize("names", [["sms_spam", "trec_hi", "thucnews_zh"]], ids=["together"])
def test_corpora(engine, reference, corpora, names):
    train, test = (
        pd.concat(parts, ignore_index=True)[["text", "label"]].reset_index(names="id")
        for parts in zip(*(oracle.split(corpora, name) for name in names), strict=True)
    )
    test = test[:: len(names)]
    models = []
    for found in (engine, reference):
        found.load("corpus", train)
        models.append(found.fit("corpus", text="text", label="label"))
    assert sorted(engine.sql(COUNTS)) == sorted(reference.sql(COUNTS))
    scores = (model.scores(test).df().drop(columns="text") for model in models)
    assert_same(*scores, "id", "class_label")
    assert_same(*(model.predict(test) for model in models), "id")


@on("postgres")
def test_many_classes(engine, reference, corpora):
    test_corpora(engine, reference, corpora, ["banking77"])


@in_warehouses
def test_one_text_and_what_a_model_shows(engine, reference):
    prior = dict(reference.sql("SELECT DISTINCT team, 1.0::DOUBLE FROM train WHERE team <> ' '"))
    options = {"prior": {team: 1 / len(prior) for team in prior}, "weight": "weight"}
    source = "SELECT *, abs(id) % 3 AS weight FROM train"
    model, expected = engine.fit(source, **options), reference.fit(source, **options)
    prediction = model.classify(TEXT)
    assert list(prediction.log_scores) == list(expected.classify(TEXT).log_scores)
    assert prediction.log_scores == pytest.approx(expected.classify(TEXT).log_scores, rel=1e-9)
    assert model.classify(None).label is None
    assert_same(model.explain(TEXT).df(), expected.explain(TEXT).df(), "term")
    assert_same(model.classes, expected.classes, "label")
    assert_same(model.top_terms(3), expected.top_terms(3), "label", "rank")
    assert_same(
        *(found.doc_terms("holdout", id="id") for found in (model, expected)), "doc", "term"
    )
    assert "payments" in model._repr_html_()
    for query in (
        "SELECT class_label, log_score, probability FROM m.scores('card charged twice')",
        "SELECT label, probability, log_probability FROM m.likelihoods WHERE term = 'card'",
    ):
        assert_same(*(pd.DataFrame(found.sql(query)) for found in (engine, reference)), 0)
    with pytest.raises(Exception, match='no label "paymints"'):
        engine.sql("SELECT m.probability('card', 'paymints')")

    for arguments in (
        {"top_k": 2, "min_probability": 0.9, "otherwise": "triage", "prefix": "new_"},
        {"min_probability": {"app": 0.99}},
    ):
        assert_same(*(found.predict("holdout", **arguments) for found in (model, expected)), "id")


@everywhere
def test_labels_keep_their_type_and_ties_go_by_code_point(engine):
    ties = pd.DataFrame({"body": "same words", "word": ["a", "B"], "number": [10, 9]})
    engine.load("ties", ties)
    assert engine.fit("ties", label="word").predict("ties").df()["predicted_label"][0] == "B"
    model = engine.fit("ties", label="number")
    assert model.classify("same").label == 9
    assert engine.sql("SELECT m.predict('same'), m.probability('same', 10)") == [(9, 0.5)]
    model.update(pd.DataFrame({"body": ["same words"], "number": ["10"]}))
    assert model.classify("same").label == 10
    with pytest.raises(sqlnb.SqlnbError, match=r"9\.5"):
        model.update(pd.DataFrame({"body": ["same words"], "number": [9.5]}))


@in_warehouses
def test_evaluate(engine, reference):
    two = "SELECT * FROM train WHERE team IN ('app', 'payments')"
    evaluations = (found.fit(two).evaluate("holdout") for found in (engine, reference))
    assert_same_evaluation(*evaluations)


@in_warehouses
@pytest.mark.parametrize(
    ("options", "folds"), [({"variant": "bernoulli"}, None), ({"weighting": "tfidf"}, 2)], ids=str
)
def test_cross_validate(engine, reference, options, folds):
    models = (found.fit(**options) for found in (engine, reference))
    assert_same_evaluation(*(model.cross_validate("train", folds=folds) for model in models))


@in_warehouses
def test_tune(engine, reference):
    pinned = {"ngrams": (1, 1), "char_ngrams": None, "weighting": "count"}
    pinned |= {"tokenizer": "words", "markers": False, "text": "body", "label": "team", "name": "m"}
    model = sqlnb.tune(engine.con, "train", replace=True, **pinned)
    expected = sqlnb.tune(reference.con, "train", variant=["multinomial", "complement"], **pinned)
    assert_same(model.trials, expected.trials, "rank")
    probabilities = [found.classify(TEXT).probabilities for found in (model, expected)]
    assert probabilities[0] == pytest.approx(probabilities[1], rel=1e-6)


@on("postgres")
def test_a_rare_value_comes_back_unchanged(engine):
    source = """SELECT i, 'card' AS body, CASE WHEN i = 4998 THEN 1.2345 ELSE 1.5 END AS amount,
                       jsonb_build_object('a', CASE WHEN i = 4998 THEN 1.7 ELSE 1 END) AS extra,
                       CASE WHEN i = 4998 THEN 5000000000 ELSE 1 END AS big
                FROM generate_series(1, 5000) AS i"""
    rows = engine.model.predict(source).to_duckdb().filter("i = 4998")
    assert rows.project("amount, extra, big").fetchall() == [
        (Decimal("1.2345"), '{"a": 1.7}', 5 * 10**9)
    ]


@in_warehouses
@pytest.mark.parametrize("pattern", ["(?s)a.b", "(?m)a$", r"\Qa.b\E"])
def test_a_pattern_that_would_match_otherwise_is_refused(engine, pattern):
    with pytest.raises(sqlnb.OptionError, match="does not match as DuckDB does"):
        engine.fit(pattern=pattern)
