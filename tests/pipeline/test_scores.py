"""Scores against scikit-learn, against figures worked out here, and against identities."""

from math import log

import numpy as np
import oracle
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.special import softmax

import sqlnb
from sqlnb.pipeline import size

WORDS = ["red", "green", "blue", "the", "of", "Été", "x", "42", "red,", "BLUE!", "ΟΔΟΣ"]
texts = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
rows = st.lists(
    st.tuples(texts, st.sampled_from("abc"), st.floats(0.25, 4)), min_size=4, max_size=12
)
features = st.fixed_dictionaries(
    {"alpha": st.floats(0.001, 10)},
    optional={
        "ngrams": st.sampled_from([(1, 2), (2, 2), (1, 3)]),
        "stop_words": st.sampled_from(["english", ["red"]]),
        "min_df": st.sampled_from([2, 0.2]),
        "max_df": st.sampled_from([5, 0.8]),
    },
)
FAMILY = [
    {},
    {"prior": "uniform", "weighting": "binary"},
    {"weighting": "tfidf"},
    {"variant": "complement"},
    {"variant": "complement", "norm": True, "weighting": "tfidf", "sublinear_tf": True},
    {"variant": "bernoulli"},
]


@pytest.fixture
def pets(fit):
    examples = {"body": ["cat cat purr", "cat nap", "dog bark nap"], "team": ["cat", "cat", "dog"]}
    return lambda **options: fit(pd.DataFrame(examples), **options)


def test_example_worked_out_here(con, pets, weights):
    # Five terms. The class cat has 5 occurrences and 2 of 3 documents; dog has 3 and 1.
    cat = log(2 / 3) + log((3 + 1) / (5 + 5)) + log((1 + 1) / (5 + 5))
    dog = log(1 / 3) + log((0 + 1) / (3 + 5)) + log((1 + 1) / (3 + 5))
    model = pets()
    assert model.classify("Cat nap, fish").log_scores == pytest.approx({"cat": cat, "dog": dog})
    (row,) = model.predict("SELECT 'Cat nap, fish' AS body").fetchall()
    assert row[1:] == pytest.approx(("cat", softmax([cat, dog])[0], cat - dog, 2))
    counts = con.sql("SELECT term, count FROM m.term_counts WHERE label = 'cat'").fetchall()
    assert dict(counts) == {"cat": 3, "purr": 1, "nap": 1}


def test_smoothing_charges_each_unknown_term(con, pets, weights):
    model = pets(unknown="smooth", alpha=2)
    cat = log(2 / 3) + log(3 / 15) + 2 * log(2 / 15)
    dog = log(1 / 3) + log(3 / 13) + 2 * log(2 / 13)
    scores = model.scores("SELECT 'nap, a fish fish' AS body")
    oracle.assert_close(oracle.matrix(scores, 2), [[cat, dog]])
    ((probability,),) = con.sql("SELECT m.probability('nap, a fish fish', 'cat')").fetchall()
    assert probability == pytest.approx(softmax([cat, dog])[0])


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("member", FAMILY, ids=str)
@settings(max_examples=7)
@given(
    rows=rows,
    tests=st.lists(texts, min_size=1, max_size=4),
    features=features,
    dense_nodes=st.sampled_from([size.MAX_DENSE_NODES, 0]),
)
def test_generated_data_equals_scikit_learn(
    con, fit, monkeypatch, member, rows, tests, features, dense_nodes
):
    monkeypatch.setattr(size, "MAX_DENSE_NODES", dense_nodes)
    options, train = member | features, pd.DataFrame(rows, columns=["body", "team", "w"])
    try:
        with np.errstate(invalid="ignore"):
            classes, expected = oracle.log_scores(options, train.body, train.team, tests, train.w)
    except ValueError:
        with pytest.raises(sqlnb.SourceError, match="term"):
            fit(train, tokenizer="sklearn", **options)
        return
    # With norm, scikit-learn divides by 0 or by rounding where the vocabulary is one term.
    assume(not options.get("norm") or len(oracle.vectorizer_for(options).fit(train.body).idf_) > 1)
    model = fit(train, weight="w", tokenizer="sklearn", **options)
    test = pd.DataFrame({"body": tests})
    oracle.assert_close(oracle.matrix(model.scores(test), len(classes)), expected)
    scalar = con.sql("SELECT m.probability(body, ?) AS p FROM test", params=[classes[0]])
    oracle.assert_close(oracle.column(scalar, "p"), softmax(expected, axis=1)[:, 0])


@pytest.mark.parametrize(
    "options", [{}, {"weighting": "binary"}, {"variant": "bernoulli"}], ids=str
)
def test_max_terms_keeps_what_scikit_learn_keeps(con, fit, options):
    train, test = (con.table(name).df() for name in ("train", "holdout"))
    totals = np.sort(oracle.vectorizer_for(options).fit_transform(train.body).sum(axis=0).A1)
    # A cut between equally common terms falls anywhere in scikit-learn.
    options = options | {"max_terms": int((totals >= 5).sum())}
    _, expected = oracle.log_scores(options, train.body, train.team, test.body)
    oracle.assert_close(oracle.matrix(fit(**options).scores("holdout"), 8), expected)


def test_given_priors(pets):
    options = {"prior": {"cat": 0.1, "dog": 0.9}}
    assert pets(**options).classify("").probabilities == pytest.approx(options["prior"])
    assert pets(variant="complement", **options).classify("").label == "dog"
    assert pets(variant="complement").classify("").log_scores == {"cat": 0, "dog": 0}


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "options",
    [*FAMILY, {"unknown": "smooth", "stem": "porter"}, {"label": ["department", "team"]}],
    ids=str,
)
def test_contributions_and_baseline_add_up_to_the_gap(fit, options):
    model, text = fit(**options), "charged twice, twice! where is my refund, zyzzyva?"
    best, second, *_ = model.classify(text).log_scores.items()
    explanation = model.explain(text)
    terms = explanation.df()
    assert (explanation.label, explanation.runner_up) == (best[0], second[0])
    assert explanation.baseline + terms.contribution.sum() == pytest.approx(best[1] - second[1])
    assert terms.set_index("term")["count"]["twice"] == 2
    if "label" not in options:
        empty = model.classify("").log_scores
        assert explanation.baseline == pytest.approx(empty[best[0]] - empty[second[0]], abs=1e-9)


@pytest.mark.parametrize("variant", ["multinomial", "bernoulli"])
def test_contributions_in_a_hierarchy_are_those_of_the_classifier_where_the_ways_part(fit, variant):
    model = fit(label=["department", "team"], variant=variant)
    flat = fit(label="department", name="flat", variant=variant)
    text = "password, password: parcel parcel courier"
    explanation = model.explain(text)
    sides = explanation.path["department"], explanation.runner_up_path["department"]
    assert sides[0] != sides[1]
    empty = flat.classify("").log_scores
    for term in explanation.terms:
        alone = flat.classify(f"{term['term']} " * term["count"]).log_scores
        pulls = [alone[side] - empty[side] for side in sides]
        assert term["contribution"] == pytest.approx(pulls[0] - pulls[1])
    assert len(explanation.terms) == 3


@pytest.mark.parametrize("variant", ["multinomial", "complement", "bernoulli"])
def test_likelihoods_equal_scikit_learn(con, fit, variant):
    train, options = con.table("train").df(), {"variant": variant, "alpha": 0.5}
    counts = oracle.vectorizer_for({}).fit_transform(train.body)
    expected = oracle.classifier_for(options).fit(counts, train.team).feature_log_prob_
    fit(tokenizer="sklearn", **options)
    ours = con.sql("FROM m.likelihoods ORDER BY label, term")
    sign = -1 if variant == "complement" else 1
    oracle.assert_close(oracle.matrix(ours, counts.shape[1], "log_probability"), sign * expected)
    oracle.assert_close(
        oracle.matrix(ours, counts.shape[1], "probability"), np.exp(sign * expected)
    )


def test_top_terms_set_a_class_apart(fit):
    top = fit().top_terms(3).df()
    assert list(top["rank"]) == [1, 2, 3] * 8
    assert "password" in set(top[top.label == "account"].term)
    assert not {"the", "my", "and"} & set(top.term)


def test_many_classes_are_scored_from_sparse_weights(con, fit):
    con.execute(
        """CREATE TABLE many AS SELECT range AS team, format('a{0} b{0} all', range) AS body
           FROM range(400), (VALUES (1), (2))"""
    )
    model = fit("many")
    assert ("dense_weights",) not in con.sql("SELECT table_name FROM duckdb_tables()").fetchall()
    assert model.evaluate("many").accuracy == 1
    assert con.sql("FROM many WHERE m.predict(body) <> team").fetchall() == []
