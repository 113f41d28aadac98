"""sqlnb with default options beside scikit-learn and ClickHouse. See docs/benchmarks.md."""

import argparse
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import corpora
from contenders import ClickHouse, ScikitLearn, Sqlnb
from measuring import print_header, print_row, print_setup, seconds
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import sqlnb


@dataclass(frozen=True)
class Input:
    corpus: str
    text: str | None = None
    # What gives scikit-learn like tokens. ClickHouse runs only where its own are enough.
    vectorizer: dict = field(default_factory=dict)


HEADLINE = {name: Input(name) for name in ("imdb", "20newsgroups", "ag_news_10k", "banking77")}
BEYOND_ASCII = {
    "goemotions": Input("multi_label/goemotions"),
    "imdb_strays": Input("imdb", corpora.WITH_STRAYS),
    "thucnews_zh": Input("thucnews_zh", vectorizer={"analyzer": "char", "ngram_range": (1, 2)}),
    "trec_hi": Input("trec_hi", vectorizer={"token_pattern": r"\w[\w\u0900-\u0963]+"}),
}
# The inputs of each table, and their MB of text.
TABLES = {"headline": (HEADLINE, 200), "beyond_ascii": (BEYOND_ASCII, 40), "own": (HEADLINE, None)}
PEERS = ("scikit-learn", "ClickHouse")
COLUMNS = [
    *("corpus", "rows", "terms"),
    *("fit: sqlnb", *PEERS, "predict: sqlnb", *PEERS, "same label: scikit-learn", "ClickHouse"),
]


def measure(name: str, given: Input, size: float | None, arguments) -> list[float | None]:
    """Prints a row, and gives each time over sqlnb's for the same job."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        con = sqlnb.connect(folder / "data.duckdb" if arguments.on_disk else ":memory:")
        corpora.load(con, given.corpus, size, given.text)
        steps = make_pipeline(CountVectorizer(**given.vectorizer), MultinomialNB())
        # scikit-learn's runs on large inputs are long, and so vary little.
        results = [
            run(Sqlnb(con), arguments.repeats),
            run(ScikitLearn(con, folder, steps), 1 if size else arguments.repeats),
        ]
        if not given.vectorizer:
            clickhouse = ClickHouse(con, folder, on_disk=arguments.on_disk)
            results.append(run(clickhouse, arguments.repeats))
            clickhouse.close()
        counts = [f"{len(con.table(table)):,}" for table in ("test", "model.vocabulary")]
        con.close()
    fits, predicts, (labels, *theirs) = zip(*results, strict=True)
    gap = [None] * (len(PEERS) - len(theirs))
    agreements = [f"{(peer == labels).mean():.2%}" for peer in theirs]
    cells = [name, *counts, *fits, *gap, *predicts, *gap, *agreements, *gap]
    print_row("" if cell is None else cell for cell in cells)
    return [time and time / times[0] for times in (fits, predicts) for time in (*times, *gap)]


def run(contender, repeats: int) -> tuple:
    return seconds(contender.fit, repeats), seconds(contender.predict, repeats), contender.labels()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES, help=" | ".join(TABLES))
    parser.add_argument("--only", nargs="+", choices=HEADLINE | BEYOND_ASCII, help="these inputs")
    parser.add_argument("--on-disk", action="store_true", help="keep tables in files, not memory")
    parser.add_argument("--repeats", type=int, default=2, help="runs per job; the best counts")
    parser.add_argument("--size", type=float, help="MB of text, in the place of each table's own")
    arguments = parser.parse_args()
    print_setup("duckdb", "scikit-learn", "chdb")
    for inputs, usual_size in map(TABLES.get, arguments.tables):
        if not (names := [name for name in inputs if name in (arguments.only or inputs)]):
            continue
        size = usual_size and (arguments.size or usual_size)
        print_header(COLUMNS, f"{size:g} MB, seconds:" if size else "Own size, seconds:")
        ratios = [measure(name, inputs[name], size, arguments) for name in names]
        columns = zip(*ratios, strict=True)
        means = (f"{geometric_mean(column):.2f}×" if all(column) else "" for column in columns)
        print_row(["time against sqlnb, geometric mean", "", "", *means, "", ""])


if __name__ == "__main__":
    main()
