"""What `tune` gains in accuracy and calibration, how long it takes, and what suspects are worth."""

import argparse
from functools import partial
from statistics import mean

import corpora
import duckdb
from features import spaced_tokens
from measuring import print_header, print_row, print_setup, seconds
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB
from sklearn.pipeline import Pipeline, make_union

import sqlnb
from sqlnb.tasks.assess.tuning import ALPHAS, candidates

CORPORA = """20newsgroups ag_news_10k banking77 clinc150 imdb ohsumed reuters_r8 rt_polarity
sms_spam trec""".split()  # noqa: SIM905
CLASSIFIERS = {"multinomial": MultinomialNB, "complement": ComplementNB, "bernoulli": BernoulliNB}
TRAINING = {"source": "train", "text": "text", "label": "label", "replace": True}


def accuracy(con) -> None:
    """Each test split is scored once by the default model, and once by the tuned one."""
    print_header(["corpus", "default", "tuned", "ECE: default", "tuned", "seconds", "chosen"])
    rows = []
    for corpus in CORPORA:
        corpora.load(con, corpus)
        default = sqlnb.fit(con, **TRAINING).evaluate("test")
        took = seconds(partial(sqlnb.tune, con, **TRAINING))
        model = sqlnb.load(con)
        tuned, options = model.evaluate("test"), model.settings.options
        rows.append([default.accuracy, tuned.accuracy, default.ece, tuned.ece])
        chosen = [options.variant, options.weighting, f"alpha {options.alpha}"]
        chosen += ["bigrams"] * (options.ngrams[1] > 1) + ["characters"] * bool(options.char_ngrams)
        print_row([corpus, *formatted(*rows[-1]), f"{took:.1f}", ", ".join(chosen)])
    print_row(["mean", *formatted(*map(mean, zip(*rows, strict=True))), "", ""])


def formatted(default: float, tuned: float, *errors: float) -> list[str]:
    return [f"{100 * default:.1f}", f"{100 * tuned:.1f}", *(f"{error:.3f}" for error in errors)]


def vectorizer(options):
    words = CountVectorizer(ngram_range=options.ngrams, binary=options.is_binary)
    if not options.char_ngrams:
        return words
    characters = CountVectorizer(
        analyzer="char_wb",
        ngram_range=options.char_ngrams,
        preprocessor=spaced_tokens,
        binary=options.is_binary,
    )
    return make_union(words, characters)


def speed(con) -> None:
    print_header(["corpus", "tune", "GridSearchCV", "ratio"])
    grid = [
        {
            "terms": [vectorizer(options)],
            "model": [CLASSIFIERS[options.variant]()],
            "model__alpha": ALPHAS,
        }
        for options in candidates({})
    ]
    search = GridSearchCV(
        Pipeline([("terms", None), ("model", MultinomialNB())]), grid, cv=5, n_jobs=-1
    )
    for corpus in ("sms_spam", "trec", "rt_polarity"):
        corpora.load(con, corpus)
        rows = con.table("train").fetchnumpy()
        ours = seconds(partial(sqlnb.tune, con, **TRAINING))
        theirs = seconds(partial(search.fit, rows["text"], rows["label"]))
        print_row([corpus, ours, theirs, f"{theirs / ours:.1f}×"])


def suspects(con) -> None:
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
    parts = {part.__name__: part for part in (accuracy, speed, suspects)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=" | ".join(parts))
    print_setup("duckdb", "scikit-learn")
    for name in parser.parse_args().parts:
        with duckdb.connect() as connection:
            parts[name](connection)
