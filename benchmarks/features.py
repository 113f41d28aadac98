"""Each variant and feature, as options of sqlnb and as the same scikit-learn pipeline."""

import pickle
from functools import cache

import numpy as np
import pandas as pd
import snowballstemmer
from analyzer import svm_vectorizer
from contenders import ScikitLearn
from scipy.special import softmax
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

TOKENIZE = CountVectorizer().build_analyzer()
# Without the cache, stemming would take nearly all of scikit-learn's time.
STEM = cache(snowballstemmer.stemmer("porter").stemWord)


def stems(text: str) -> list[str]:
    return list(map(STEM, TOKENIZE(text)))


def spaced_tokens(text: str) -> str:
    return " ".join(TOKENIZE(text))


class Tree:
    """A classifier per node of a two-level hierarchy, over one matrix of counts."""

    def fit(self, texts, parents, leaves):
        self.vectorizer = CountVectorizer()
        counts = self.vectorizer.fit_transform(texts)
        self.root = MultinomialNB().fit(counts, parents)
        groups = (parents == parent for parent in self.root.classes_)
        self.children = [MultinomialNB().fit(counts[rows], leaves[rows]) for rows in groups]
        return self

    def predict_proba(self, texts):
        counts = self.vectorizer.transform(texts)
        top = self.root.predict_proba(counts)
        parts = [top[:, [i]] * child.predict_proba(counts) for i, child in enumerate(self.children)]
        order = np.concatenate([child.classes_ for child in self.children]).argsort()
        return np.hstack(parts)[:, order]


class ScikitLearnTree(ScikitLearn):
    def fitted(self):
        rows = self.con.sql("SELECT text, parent, label FROM train").fetchnumpy()
        codes, labels = pd.factorize(rows["label"], sort=True)
        return Tree().fit(rows["text"], pd.factorize(rows["parent"])[0], codes), labels


class ScikitLearnWeighted(ScikitLearn):
    def fit(self) -> None:
        rows = self.con.sql("SELECT text, label, id FROM train").fetchnumpy()
        codes, labels = pd.factorize(rows["label"], sort=True)
        self.pipeline.fit(rows["text"], codes, multinomialnb__sample_weight=rows["id"])
        self.file.write_bytes(pickle.dumps((self.pipeline, labels)))


class ProbableSVC(LinearSVC):
    def predict_proba(self, values):
        scores = self.decision_function(values)
        return softmax(scores if scores.ndim > 1 else np.outer(scores, [-1, 1]), axis=1)


def pipeline(vectorizer, classifier=None):
    steps = make_pipeline(vectorizer, classifier or MultinomialNB())
    return lambda con, folder: ScikitLearn(con, folder, steps)


CHARACTERS = CountVectorizer(analyzer="char_wb", ngram_range=(3, 5), preprocessor=spaced_tokens)
FEATURES = {
    "default": ({}, ScikitLearn),
    "complement": ({"variant": "complement"}, pipeline(CountVectorizer(), ComplementNB())),
    "bernoulli": ({"variant": "bernoulli"}, pipeline(CountVectorizer(), BernoulliNB())),
    "binary": ({"weighting": "binary"}, pipeline(CountVectorizer(binary=True))),
    "tfidf": ({"weighting": "tfidf"}, pipeline(TfidfVectorizer())),
    "row weights": ({"weight": "id"}, ScikitLearnWeighted),
    "bigrams": ({"ngrams": (1, 2)}, pipeline(CountVectorizer(ngram_range=(1, 2)))),
    "char_ngrams": ({"char_ngrams": (3, 5)}, pipeline(make_union(CountVectorizer(), CHARACTERS))),
    "stop_words": ({"stop_words": "english"}, pipeline(CountVectorizer(stop_words="english"))),
    "stem": ({"stem": "porter"}, pipeline(CountVectorizer(analyzer=stems))),
    "stem, bigrams": (
        {"stem": "porter", "ngrams": (1, 2)},
        pipeline(CountVectorizer(tokenizer=stems, token_pattern=None, ngram_range=(1, 2))),
    ),
    "min_df, max_df": (
        {"min_df": 0.002, "max_df": 0.5},
        pipeline(CountVectorizer(min_df=0.002, max_df=0.5)),
    ),
    "max_terms": ({"max_terms": 10_000}, pipeline(CountVectorizer(max_features=10_000))),
    "nbsvm": ({"variant": "nbsvm"}, pipeline(svm_vectorizer(), ProbableSVC())),
    "hierarchy": ({"label": ["parent", "label"]}, ScikitLearnTree),
}
