"""Each feature through each interface, at three sizes, against the same scikit-learn pipeline."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
import duckdb
from contenders import Sqlnb
from features import FEATURES
from interfaces import Interfaces, Jobs
from measuring import print_header, print_row, print_setup, ratio, seconds

import sqlnb

# A corpus without a hierarchy gets one: its labels, grouped by a hash.
WITH_PARENT = "SELECT id, label, text, CAST(hash(label) % 2 AS VARCHAR) AS parent FROM {}"
SAMPLE = "FROM {} ORDER BY hash(id) LIMIT 1000"


def ratios(peer: float, jobs: Jobs, everywhere: bool) -> dict[str, object]:
    times = {name: seconds(job) for name, job in jobs.items() if everywhere or name == "table"}
    cells = {name: ratio(peer, time) for name, time in times.items()}
    return {"scikit-learn, s": peer, "table, s": times["table"], **cells}


def measure(interfaces: Interfaces, feature: str, everywhere: bool) -> tuple[dict, dict]:
    """A row of the table of fits, and one of the table of predictions."""
    con, (options, make_peer) = interfaces.con, FEATURES[feature]
    peer, ours = make_peer(con, interfaces.folder), Sqlnb(con)
    fits = ratios(seconds(peer.fit), interfaces.fits(options), everywhere)
    peer_time, peer_labels = seconds(peer.predict), peer.labels()
    predictions = ratios(peer_time, interfaces.predictions(options), everywhere)
    return fits, predictions | {"same label": f"{(ours.labels() == peer_labels).mean():.2%}"}


def report(title: str, corpus: str, size: float | None, features: list[str], everywhere: bool):
    with TemporaryDirectory() as folder, duckdb.connect() as con:
        corpora.load(con, corpus, size)
        corpora.reshape(con, WITH_PARENT)
        if size == 0:
            corpora.reshape(con, SAMPLE)
        interfaces = Interfaces(con, Path(folder))
        results = [measure(interfaces, feature, everywhere) for feature in features]
    for job, rows in zip(("Fit", "Predict"), zip(*results, strict=True), strict=True):
        # Not every feature has every interface.
        columns = list(max(rows, key=len))
        print_header(["feature", *columns], f"{job}, {title}:")
        for feature, row in zip(features, rows, strict=True):
            print_row([feature, *(row.get(column, "") for column in columns)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", nargs="*", default=list(FEATURES), help=" | ".join(FEATURES))
    parser.add_argument("--corpus", default="ag_news_10k")
    parser.add_argument("--size", type=float, default=200, help="MB of text in the large run")
    parser.add_argument("--full", action="store_true", help="all of the large run; about an hour")
    arguments = parser.parse_args()
    corpus, size, features = arguments.corpus, arguments.size, arguments.features
    print_setup("duckdb", "scikit-learn")
    # The first fit of a process also reads the SQL files.
    sqlnb.fit(duckdb.connect(), sqlnb.SAMPLE_TICKETS, text="body", label="team")
    report("1,000 rows", corpus, 0, features, everywhere=True)
    report("own size", corpus, None, features, everywhere=True)
    report(
        f"{size:g} MB", corpus, size, features if arguments.full else features[:1], everywhere=True
    )
    if not arguments.full:
        report(f"{size / 4:g} MB", corpus, size / 4, features, everywhere=False)


if __name__ == "__main__":
    main()
