"""sqlnb with default options beside scikit-learn and ClickHouse. See docs/benchmarks.md."""

import argparse
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import corpora
from contenders import ClickHouse, ScikitLearn, Sqlnb
from measuring import print_header, print_row, print_setup, seconds

import sqlnb

CORPORA = ["imdb", "20newsgroups", "ag_news_10k", "banking77"]
COLUMNS = [
    "corpus",
    *("fit: sqlnb", "scikit-learn", "ClickHouse"),
    *("predict: sqlnb", "floor", "scikit-learn", "ClickHouse"),
    *("same label: scikit-learn", "ClickHouse"),
]


def measure(corpus: str, size: float | None, arguments: argparse.Namespace) -> list[list[float]]:
    """The seconds to fit and to predict, ours first. Prints them as a row."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        con = sqlnb.connect(folder / "data.duckdb" if arguments.on_disk else ":memory:")
        corpora.load(con, corpus, size)
        ours = Sqlnb(con)
        clickhouse = ClickHouse(con, folder, on_disk=arguments.on_disk)
        fits = [seconds(ours.fit, arguments.repeats)]
        predicts = [seconds(job, arguments.repeats) for job in (ours.predict, ours.floor)]
        labels, agreements = ours.labels(), []
        # A run of ten seconds or more varies little.
        slow_repeats = 1 if size else arguments.repeats
        for peer, repeats in (
            (ScikitLearn(con, folder), slow_repeats),
            (clickhouse, arguments.repeats),
        ):
            fits.append(seconds(peer.fit, repeats))
            predicts.append(seconds(peer.predict, repeats))
            agreements.append(f"{(peer.labels() == labels).mean():.2%}")
        clickhouse.close()
        con.close()
    print_row([corpus, *fits, *predicts, *agreements])
    return [fits, predicts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    parser.add_argument("--on-disk", action="store_true", help="keep tables in files, not memory")
    parser.add_argument("--repeats", type=int, default=2, help="runs per job; the best counts")
    parser.add_argument("--size", type=float, default=200, help="MB of text in the large run")
    arguments = parser.parse_args()
    print_setup("duckdb", "scikit-learn", "chdb")
    for title, size in ((f"{arguments.size:g} MB", arguments.size), ("Own size", None)):
        print_header(COLUMNS, f"{title}, seconds:")
        results = [measure(corpus, size, arguments) for corpus in arguments.corpora]
        ratios = [[time / times[0] for times in jobs for time in times] for jobs in results]
        means = (f"{geometric_mean(column):.2f}×" for column in zip(*ratios, strict=True))
        print_row(["time against sqlnb, geometric mean", *means, "", ""])


if __name__ == "__main__":
    main()
