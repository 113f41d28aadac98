"""Each variant and feature beside the same scikit-learn pipeline, at 200 MB."""

import argparse
import pickle
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
import duckdb
import numpy as np
import pandas as pd
import snowballstemmer
from contenders import ScikitLearn, Sqlnb
from measuring import print_header, print_row, print_setup, seconds
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB
from sklearn.pipeline import make_pipeline, make_union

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


def pipeline(vectorizer, classifier=None):
    steps = make_pipeline(vectorizer, classifier or MultinomialNB())
    return lambda con, folder: ScikitLearn(con, folder, steps)


CHARACTERS = CountVectorizer(analyzer="char_wb", ngram_range=(3, 5), preprocessor=spaced_tokens)
CASES = {
    "complement": ({"variant": "complement"}, pipeline(CountVectorizer(), ComplementNB())),
    "bernoulli": ({"variant": "bernoulli"}, pipeline(CountVectorizer(), BernoulliNB())),
    "binary": ({"weighting": "binary"}, pipeline(CountVectorizer(binary=True))),
    "tfidf": ({"weighting": "tfidf"}, pipeline(TfidfVectorizer())),
    "row weights": ({"weight": "id"}, ScikitLearnWeighted),
    "bigrams": ({"ngrams": (1, 2)}, pipeline(CountVectorizer(ngram_range=(1, 2)))),
    "char_ngrams": ({"char_ngrams": (3, 5)}, pipeline(make_union(CountVectorizer(), CHARACTERS))),
    "stop_words": ({"stop_words": "english"}, pipeline(CountVectorizer(stop_words="english"))),
    "stem": ({"stem": "porter"}, pipeline(CountVectorizer(analyzer=stems))),
    "min_df, max_df": (
        {"min_df": 0.0002, "max_df": 0.5},
        pipeline(CountVectorizer(min_df=0.0002, max_df=0.5)),
    ),
    "max_terms": ({"max_terms": 10_000}, pipeline(CountVectorizer(max_features=10_000))),
    "hierarchy": ({"label": ["parent", "label"]}, ScikitLearnTree),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, help=" | ".join(CASES))
    parser.add_argument("--corpus", default="ag_news_10k")
    parser.add_argument("--hierarchy-corpus", default="20newsgroups")
    arguments = parser.parse_args()
    print_setup("duckdb", "scikit-learn")
    jobs = ("fit: sqlnb", "scikit-learn", "ratio", "predict: sqlnb", "scikit-learn", "ratio")
    print_header(["case", *jobs, "same label"])
    for case in arguments.cases:
        options, make_peer = CASES[case]
        corpus = arguments.hierarchy_corpus if case == "hierarchy" else arguments.corpus
        with TemporaryDirectory() as folder, duckdb.connect() as con:
            corpora.load(con, corpus, corpora.LARGE)
            times, labels = [], []
            for contender in (Sqlnb(con, **options), make_peer(con, Path(folder))):
                times.append((seconds(contender.fit), seconds(contender.predict)))
                labels.append(contender.labels())
        cells = [
            cell
            for ours, theirs in zip(*times, strict=True)
            for cell in (ours, theirs, f"{theirs / ours:.1f}×")
        ]
        print_row([case, *cells, f"{(labels[0] == labels[1]).mean():.2%}"])


if __name__ == "__main__":
    main()
