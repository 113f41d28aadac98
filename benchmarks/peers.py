"""The test accuracy of a linear SVM and of fastText, to set beside that of `tune`."""

from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import corpora
import duckdb
import fasttext
from features import spaced_tokens
from measuring import print_header, print_row
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC
from tune import CORPORA


def svm(train, test) -> float:
    model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC())
    return model.fit(train.text, train.label).score(test.text, test.label)


def fast_text(train, test) -> float:
    numbers = {label: number for number, label in enumerate({*train.label, *test.label})}
    with TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("train", "test")]
        # Rows come grouped by label, which stochastic gradient descent cannot learn from.
        for file, rows in zip(files, (train.sample(frac=1, random_state=0), test), strict=True):
            lines = (
                f"__label__{numbers[r.label]} {spaced_tokens(r.text)}\n" for r in rows.itertuples()
            )
            file.write_text("".join(lines), encoding="utf-8")
        model = fasttext.train_supervised(
            str(files[0]), lr=0.5, epoch=25, wordNgrams=2, dim=50, thread=1, verbose=0
        )
        return model.test(str(files[1]))[1]


if __name__ == "__main__":
    print_header(["corpus", "fastText", "linear SVM"])
    results = []
    with duckdb.connect() as con:
        for corpus in CORPORA:
            corpora.load(con, corpus)
            splits = [con.table(split).df() for split in ("train", "test")]
            results.append([100 * peer(*splits) for peer in (fast_text, svm)])
            print_row([corpus, *(f"{accuracy:.1f}" for accuracy in results[-1])])
    print_row(["mean", *(f"{mean(column):.1f}" for column in zip(*results, strict=True))])
