"""TextClassifier stands in for CountVectorizer and MultinomialNB."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import sqlnb
from sqlnb.sklearn import TextClassifier
from sqlnb.spec.options import Options

TICKETS = pd.read_csv(sqlnb.SAMPLE_TICKETS)
X, Y = TICKETS.body, TICKETS.team
NEW = ["charged twice", "", "the parcel never came", "charged twice"]


def test_its_parameters_are_the_options():
    defaults = TextClassifier().get_params()
    assert defaults.keys() == vars(Options()).keys()
    assert Options(**{name: one for name, one in defaults.items() if one != "auto"}) == Options()
    assert TextClassifier().get_params().keys() == vars(Options()).keys()
    assert is_classifier(TextClassifier())


@pytest.mark.parametrize("labels", [Y.tolist(), Y.str.len().to_numpy(), Y == "app"])
def test_it_gives_scikit_learns_answers(labels):
    weights = 1 + TICKETS.id % 3
    ours = TextClassifier(alpha=0.5).fit(X, labels, sample_weight=weights)
    theirs = make_pipeline(CountVectorizer(), MultinomialNB(alpha=0.5))
    theirs.fit(X, labels, multinomialnb__sample_weight=weights)
    np.testing.assert_array_equal(ours.classes_, theirs.classes_, strict=True)
    np.testing.assert_array_equal(ours.predict(NEW), theirs.predict(NEW), strict=True)
    np.testing.assert_allclose(ours.predict_proba(NEW), theirs.predict_proba(NEW))
    long = [*NEW, "charged twice " * 2000]
    assert not ours.predict_proba(long).all()
    np.testing.assert_allclose(
        ours.predict_log_proba(long), theirs.predict_log_proba(long), atol=1e-9
    )


def test_log_probabilities_follow_a_calibration():
    fitted = TextClassifier().fit(X, Y)
    fitted.model_.calibrate(pd.DataFrame({"text": X, "label": Y, "weight": 1.0}))
    np.testing.assert_allclose(np.exp(fitted.predict_log_proba(NEW)), fitted.predict_proba(NEW))


def test_a_bad_weight_is_a_value_error_in_any_batch():
    classifier = TextClassifier()
    for _ in range(2):
        with pytest.raises(ValueError, match="weights that are NULL, negative"):
            classifier.partial_fit(["cat", "dog"], ["a", "b"], sample_weight=[1, np.nan])
        classifier.fit(["cat", "dog"], ["a", "b"], sample_weight=2)


def test_it_works_in_pipelines_and_searches():
    theirs = make_pipeline(CountVectorizer(), MultinomialNB(alpha=0.1))
    expected = cross_val_score(theirs, X, Y, cv=2)
    np.testing.assert_allclose(cross_val_score(TextClassifier(alpha=0.1), X, Y, cv=2), expected)
    grid = {"textclassifier__alpha": [100, 0.1]}
    search = GridSearchCV(make_pipeline(TextClassifier()), grid, cv=2, refit=False)
    assert search.fit(TICKETS[["body"]], Y).best_score_ == pytest.approx(expected.mean())


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("weighting", ["count", "tfidf"])
def test_batches_across_a_pickle_equal_one_fit(weighting):
    first, late = TextClassifier(weighting=weighting), Y == "app"
    whole = clone(first).fit(X, Y)
    first.partial_fit(X[~late], Y[~late], classes=Y.unique())
    restored = pickle.loads(pickle.dumps(first)).partial_fit(X[late], Y[late])
    np.testing.assert_allclose(restored.predict_proba(NEW), whole.predict_proba(NEW))
    assert not first.predict_proba(NEW)[:, list(first.classes_).index("app")].any()


def test_threads_share_it_and_no_rows_give_no_labels():
    fitted = TextClassifier().fit(X, Y)
    with ThreadPoolExecutor(4) as pool:
        found = np.concatenate(list(pool.map(fitted.predict, ([text] for text in NEW))))
    np.testing.assert_array_equal(found, fitted.predict(NEW))
    assert (fitted.predict([]).shape, fitted.predict_proba([]).shape) == ((0,), (0, 8))


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        ("one text", ["a"], "not one text"),
        (["cat", None], ["a", "b"], "only strings"),
        (["cat", "half \ud83d"], ["a", "b"], "not valid Unicode"),
        ([["cat", "dog"]], ["a"], "one column"),
        (["cat", "dog"], ["a", " "], "missing or blank"),
        (["cat", "dog"], ["a"], "inconsistent numbers"),
        (["cat", "dog"], [0.5, 1.5], "continuous"),
        ([], [], "nothing to train on"),
        (["", "?"], ["a", "b"], "No document has a term"),
    ],
)
def test_bad_input_is_refused_and_leaves_it_unfitted(texts, labels, message):
    classifier = TextClassifier()
    with pytest.raises(ValueError, match=message):
        classifier.fit(texts, labels)
    with pytest.raises(NotFittedError):
        pickle.loads(pickle.dumps(classifier)).predict(NEW)
