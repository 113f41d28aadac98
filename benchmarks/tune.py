"""What `tune` and nbsvm gain and cost beside their rivals, and what suspects are worth."""

import argparse
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import geometric_mean, mean
from tempfile import TemporaryDirectory

import corpora
import duckdb
from analyzer import WORDS, svm_vectorizer, terms
from measuring import print_header, print_row, print_setup, ratio, seconds
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.naive_bayes import ComplementNB, MultinomialNB
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import LinearSVC

import sqlnb

TRAINING = {"source": "train", "text": "text", "label": "label", "replace": True}


def svm_pipeline(classifier):
    return make_pipeline(svm_vectorizer(), classifier)


def svm(train, test, _) -> float:
    """LinearSVC on nbsvm's terms, with C chosen by cross-validation."""
    folds = KFold(3, shuffle=True, random_state=0)
    search = GridSearchCV(LinearSVC(random_state=0), {"C": [0.3, 1, 3]}, cv=folds, n_jobs=-1)
    return svm_pipeline(search).fit(train.text, train.label).score(test.text, test.label)


def fast_text(train, test, allowed: float) -> float:
    """fastText's autotune has `tune`'s time on a fifth held out. In so short a time it can end far
    behind the usual settings, so those compete too. The better on that fifth learns all rows."""
    import fasttext

    numbers = {label: number for number, label in enumerate({*train.label, *test.label})}
    # Rows come grouped by label, which stochastic gradient descent cannot learn from.
    train, fifth = train.sample(frac=1, random_state=0), len(train) // 5
    parts = {"all": train, "held": train[:fifth], "rest": train[fifth:], "test": test}
    with TemporaryDirectory() as folder:
        files = {name: str(Path(folder, name)) for name in parts}
        for name, rows in parts.items():
            spaced = (" ".join(terms(text, pairs=False, sizes=())) for text in rows.text)
            lines = map("__label__{} {}\n".format, rows.label.map(numbers), spaced)
            Path(files[name]).write_text("".join(lines), encoding="utf-8")
        learn = partial(fasttext.train_supervised, verbose=0, thread=os.cpu_count())
        usual = {"lr": 0.7, "epoch": 25, "dim": 50, "wordNgrams": 2, "bucket": 500_000}
        autotune = {"autotuneValidationFile": files["held"], "autotuneDuration": round(allowed) + 1}
        bar = learn(files["rest"], **usual).test(files["held"])[1]
        # It fails if it has no time for a whole trial, or if its learning rate is too high.
        with suppress(RuntimeError):
            tuned = learn(files["rest"], **autotune)
            if tuned.test(files["held"])[1] > bar:
                found = {
                    name: getattr(tuned.f.getArgs(), name) for name in (*usual, "minn", "maxn")
                }
                return learn(files["all"], **found).test(files["test"])[1]
        return learn(files["all"], **usual).test(files["test"])[1]


RIVALS = {"svm": svm, "fasttext": fast_text}


def each_corpus(con, arguments, usual):
    for corpus in arguments.corpus or usual:
        corpora.load(con, corpus)
        if arguments.validation:
            con.execute("CREATE OR REPLACE TABLE test AS FROM train WHERE hash(text) % 5 = 0")
            con.execute("DELETE FROM train WHERE hash(text) % 5 = 0")
        yield corpus, con.table("train").df(), con.table("test").df()


def accuracy(con, arguments) -> None:
    """Each test split is scored once by the default model, by the tuned one and by each rival."""
    names = ["default", "tuned", *arguments.rivals]
    print_header(["corpus", *names, "ECE: default", "tuned", "seconds", "chosen"])

    def formatted(figures: list[float]) -> list[str]:
        return [f"{100 * x:.1f}" for x in figures[:-2]] + [f"{x:.3f}" for x in figures[-2:]]

    rows = []
    for corpus, train, test in each_corpus(con, arguments, corpora.TEN):
        default = sqlnb.fit(con, **TRAINING).evaluate("test")
        took = seconds(partial(sqlnb.tune, con, **TRAINING))
        model = sqlnb.load(con)
        tuned, options = model.evaluate("test"), model.settings.options
        rivals = [RIVALS[name](train, test, took) for name in arguments.rivals]
        rows.append([default.accuracy, tuned.accuracy, *rivals, default.ece, tuned.ece])
        print_row(
            [corpus, *formatted(rows[-1]), f"{took:.1f}", f"{options.variant}, {options.tokenizer}"]
        )
    print_row(["mean", *formatted(list(map(mean, zip(*rows, strict=True)))), "", ""])


def linear(con, arguments) -> None:
    """The seconds of nbsvm with the options that `tune` gives it, and of LinearSVC on the same terms."""
    print_header(
        ["corpus", "fit: nbsvm", "LinearSVC", "ratio", "predict: nbsvm", "LinearSVC", "ratio"]
    )
    # The first fit of a process parses the SQL files, as its first import loads scikit-learn.
    sqlnb.fit(con, sqlnb.SAMPLE_TICKETS, text="body", label="team", variant="nbsvm", name="first")
    ratios = []
    for corpus, train, test in each_corpus(con, arguments, ["ag_news_10k", "imdb", "20newsgroups"]):
        peer = svm_pipeline(LinearSVC(random_state=0))
        fit = partial(sqlnb.fit, con, variant="nbsvm", **TRAINING)
        fits = seconds(fit), seconds(partial(peer.fit, train.text, train.label))
        predict = partial(sqlnb.load(con).predict, "test", into=f"labels_{corpus}")
        times = fits, (seconds(predict), seconds(partial(peer.predict, test.text)))
        ratios.append([theirs / ours for ours, theirs in times])
        print_row([corpus, *(x for pair in times for x in (*pair, ratio(*reversed(pair))))])
    fit, predict = (f"{geometric_mean(column):.1f}×" for column in zip(*ratios, strict=True))
    print_row(["geometric mean", "", "", fit, "", "", predict])


def grid(con, arguments) -> None:
    """`tune` among the variants of Naive Bayes, and GridSearchCV with its vectorizers cached."""
    print_header(["corpus", "tune", "GridSearchCV", "ratio"])
    words = partial(terms, pattern=WORDS, sizes=())
    analyzers = (
        partial(words, pairs=False),
        words,
        partial(terms, sizes=()),
        partial(words, sizes=(3, 4, 5)),
    )
    candidates = {
        "terms__analyzer": analyzers,
        "terms__binary": [False, True],
        "model": [MultinomialNB(), ComplementNB()],
        "model__alpha": [0.01, 0.03, 0.1, 0.3, 1, 3],
    }
    for corpus, train, _ in each_corpus(con, arguments, ["sms_spam", "trec", "rt_polarity"]):
        ours = seconds(partial(sqlnb.tune, con, variant=["multinomial", "complement"], **TRAINING))
        with TemporaryDirectory() as folder:
            steps = Pipeline(
                [("terms", CountVectorizer()), ("model", MultinomialNB())], memory=folder
            )
            search = GridSearchCV(steps, candidates, cv=5, n_jobs=-1)
            theirs = seconds(partial(search.fit, train.text, train.label))
        print_row([corpus, ours, theirs, ratio(theirs, ours)])


def suspects(con, _) -> None:
    corpora.load(con, "ag_news_10k")
    con.execute(
        """CREATE OR REPLACE TABLE train AS
           WITH labels AS (SELECT list(DISTINCT label) AS labels FROM train),
           drawn AS (SELECT *, row_number() OVER (ORDER BY md5(id::VARCHAR)) AS draw FROM train)
           SELECT text, draw <= 0.05 * count(*) OVER () AS is_flipped,
                  if(is_flipped,
                     list_sort(list_filter(labels, lambda other: other <> label))[1 + draw % 3],
                     label) AS label
           FROM drawn, labels"""
    )
    top = sqlnb.fit(con, **TRAINING).suspect_labels("train", n=500).df()
    print(f"\n{top.is_flipped.sum()} of the top {len(top)} suspects are flipped rows.")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (accuracy, linear, grid, suspects)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=" | ".join(parts))
    parser.add_argument("--corpus", nargs="+", help="in the place of each part's own")
    parser.add_argument("--rivals", nargs="+", default=[], choices=RIVALS, help="for accuracy")
    parser.add_argument(
        "--validation", action="store_true", help="test on a fifth of the training rows"
    )
    given = parser.parse_args()
    print_setup("duckdb", "scikit-learn")
    for name in given.parts:
        with duckdb.connect() as connection:
            parts[name](connection, given)
