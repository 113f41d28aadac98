"""What scikit-learn answers, and ways to compare with it."""

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB


def vectorizer_for(options):
    arguments = {
        "ngram_range": options.get("ngrams", (1, 1)),
        "stop_words": options.get("stop_words"),
        "min_df": options.get("min_df", 1),
        "max_df": options.get("max_df", 1.0),
        "max_features": options.get("max_terms"),
    }
    if options.get("weighting") == "tfidf":
        return TfidfVectorizer(sublinear_tf=options.get("sublinear_tf", False), **arguments)
    return CountVectorizer(binary=options.get("weighting") == "binary", **arguments)


def classifier_for(options):
    prior, alpha = options.get("prior"), options.get("alpha", 1.0)
    if options.get("variant") == "complement":
        return ComplementNB(alpha=alpha, norm=options.get("norm", False))
    given = [prior[label] for label in sorted(prior)] if isinstance(prior, dict) else None
    kind = BernoulliNB if options.get("variant") == "bernoulli" else MultinomialNB
    return kind(alpha=alpha, fit_prior=prior != "uniform", class_prior=given)


def log_scores(options, texts, labels, test_texts, weights=None):
    """The classes, and a row of joint log probabilities per test text."""
    vectorizer = vectorizer_for(options)
    model = classifier_for(options).fit(vectorizer.fit_transform(texts), labels, weights)
    return model.classes_, model.predict_joint_log_proba(vectorizer.transform(test_texts))


def matrix(scores, classes, column="log_score"):
    """A result of `scores` as a row per document."""
    return scores.project(column).fetchnumpy()[column].reshape(-1, classes)


def column(result, name):
    return [value for (value,) in result.project(f'"{name}"').fetchall()]


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-9, atol=1e-12)


def assert_same_winners(labels, classes, scores):
    """Equal labels, except that rounding may break an exact tie either way in scikit-learn."""
    tied = scores >= scores.max(axis=1, keepdims=True) - 1e-11 * np.abs(scores).max(axis=1)[:, None]
    assert list(labels) == list(classes[tied.argmax(axis=1)])


def assert_same_rows(actual, expected):
    """Equal results in any order, with floats compared to 1e-9."""
    frames = [result.order("ALL").df() for result in (actual, expected)]
    assert len(frames[1]) > 0
    pd.testing.assert_frame_equal(*frames, rtol=1e-9, atol=1e-12)


def assert_same_model(con, one, other):
    for columns in (
        "label, documents, prior FROM {}.classes",
        "term, label, count FROM {}.term_counts",
        "term, label, log_probability FROM {}.likelihoods",
        "node, bias FROM {}.node_weights",
    ):
        assert_same_rows(*(con.sql(f"SELECT {columns.format(name)}") for name in (one, other)))


def split(corpora, name):
    """The training and test rows of a corpus."""
    rows = pd.read_parquet(corpora / f"{name}.parquet")
    return rows[rows.split == "train"], rows[rows.split == "test"]
