"""Default options on inputs unlike the headline's, against scikit-learn on like tokens."""

import argparse
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
import duckdb
from contenders import Sqlnb
from features import pipeline
from measuring import print_header, print_row, print_setup, ratio, seconds
from sklearn.feature_extraction.text import CountVectorizer


@dataclass(frozen=True)
class Input:
    corpus: str
    text: str = corpora.REPEATED
    shape: str = "FROM {}"
    vectorizer: dict = field(default_factory=dict)


JOINED = (
    "SELECT min(id) AS id, label, string_agg(text, ' ') AS text FROM {} GROUP BY label, id // 500"
)
INPUTS = {
    "Chinese": Input("thucnews_zh", vectorizer={"analyzer": "char", "ngram_range": (1, 2)}),
    "Hindi": Input("trec_hi", vectorizer={"token_pattern": r"\w[\w\u0900-\u0963]+"}),
    "150 classes": Input("clinc150"),
    "500 reviews a row": Input("imdb", shape=JOINED),
    "3 words a row": Input("ag_news_10k", corpora.FIRST_WORDS),
    "news, repeated": Input("ag_news_10k"),
    "news, growing": Input("ag_news_10k", corpora.GROWING),
}


def measure(given: Input, size: float) -> list[object]:
    with TemporaryDirectory() as folder, duckdb.connect() as con:
        corpora.load(con, given.corpus, size, given.text)
        corpora.reshape(con, given.shape)
        peer = pipeline(CountVectorizer(**given.vectorizer))(con, Path(folder))
        times, labels = [], []
        for contender, repeats in ((Sqlnb(con), 2), (peer, 1)):
            times.append((seconds(contender.fit, repeats), seconds(contender.predict)))
            labels.append(contender.labels())
        counts = [f"{len(con.table(table)):,}" for table in ("test", "model.vocabulary")]
    cells = [
        c for ours, theirs in zip(*times, strict=True) for c in (ours, theirs, ratio(theirs, ours))
    ]
    return [*counts, *cells, f"{(labels[0] == labels[1]).mean():.2%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="*", default=INPUTS, help=" | ".join(INPUTS))
    parser.add_argument("--size", type=float, default=30, help="MB of text")
    arguments = parser.parse_args()
    print_setup("duckdb", "scikit-learn")
    jobs = ("fit: sqlnb", "scikit-learn", "ratio", "predict: sqlnb", "scikit-learn", "ratio")
    print_header(
        ["input", "rows", "terms", *jobs, "same label"], f"{arguments.size:g} MB, seconds:"
    )
    for name in arguments.inputs:
        print_row([name, *measure(INPUTS[name], arguments.size)])


if __name__ == "__main__":
    main()
