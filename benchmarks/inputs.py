"""Default options on inputs unlike the headline's, against scikit-learn."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
import duckdb
from contenders import ScikitLearn, Sqlnb
from measuring import print_header, print_row, print_setup, ratio, seconds


@dataclass(frozen=True)
class Input:
    corpus: str
    text: str = corpora.REPEATED
    shape: str = "FROM {}"


JOINED = (
    "SELECT min(id) AS id, label, string_agg(text, ' ') AS text FROM {} GROUP BY label, id // 500"
)
INPUTS = {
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
        peer = ScikitLearn(con, Path(folder))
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
