"""sqlnb inside PostgreSQL, beside fetching the rows for scikit-learn. See docs/benchmarks.md."""

import argparse
import pickle
import sys
from pathlib import Path
from statistics import geometric_mean

import corpora
import duckdb
import pandas as pd
from measuring import print_header, print_row, print_setup, seconds
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import sqlnb

sys.path.append(str(Path(__file__).parents[1] / "tests" / "engines"))
import servers

JOBS = ["fit: sqlnb", "scikit-learn", "ratio", "predict: sqlnb", "scikit-learn", "ratio"]
COLUMNS = ["settings", "corpus", *JOBS, "same label"]
SETTINGS = {
    "default": {},
    "tuned": {"shared_buffers": "2GB", "work_mem": "256MB", "max_wal_size": "8GB"},
}


class Sqlnb:
    def __init__(self, con):
        self.con = con

    def fit(self) -> None:
        sqlnb.fit(self.con, "train", text="text", label="label")

    def predict(self) -> None:
        sqlnb.load(self.con).predict("test", into="ours")


class ScikitLearn:
    """Fetches only the columns that it needs, and sends back only the id and the two new ones."""

    def __init__(self, con):
        self.con, self.stored = con, b""

    def fit(self) -> None:
        texts, labels = zip(
            *self.con.execute("SELECT text, label FROM train").fetchall(), strict=True
        )
        codes, names = pd.factorize(pd.Series(labels), sort=True)
        model = make_pipeline(CountVectorizer(), MultinomialNB()).fit(texts, codes)
        self.stored = pickle.dumps((model, names))

    def predict(self) -> None:
        model, names = pickle.loads(self.stored)
        ids, texts = zip(*self.con.execute("SELECT id, text FROM test").fetchall(), strict=True)
        found = model.predict_proba(texts)
        rows = zip(
            ids, names[found.argmax(axis=1)].tolist(), found.max(axis=1).tolist(), strict=True
        )
        self.con.execute(
            "CREATE TEMPORARY TABLE sent (id bigint, predicted_label text, probability float8)"
        )
        copy(self.con, "sent", rows)
        self.con.execute(
            """ANALYZE sent;
               CREATE TABLE theirs AS SELECT * FROM test JOIN sent USING (id); DROP TABLE sent"""
        )


def copy(con, table: str, rows) -> None:
    with con.cursor().copy(f"COPY {table} FROM STDIN") as channel:
        for row in rows:
            channel.write_row(row)


def load(con, corpus: str, size: float | None) -> None:
    """With no size, a few rows."""
    for split in corpora.SPLITS:
        con.execute(
            f"DROP TABLE IF EXISTS {split}; CREATE TABLE {split} (id bigint, text text, label text)"
        )
        with duckdb.connect() as local:
            rows = corpora.copies(local, corpus, split, size)
            rows = rows if size else rows.order("hash(id)").limit(200)
            copy(con, split, rows.project("id, replace(text, chr(0), ' '), label").fetchall())
        con.execute(f"VACUUM ANALYZE {split}")


def measure(con) -> tuple[list[float], float]:
    """Each job makes a new model or table, and starts with nothing of another's left to write."""
    ours, theirs, times = Sqlnb(con), ScikitLearn(con), []
    for job in (ours.fit, theirs.fit, ours.predict, theirs.predict):
        con.execute("CHECKPOINT")
        times.append(seconds(job))
    same = "avg((ours.predicted_label = theirs.predicted_label)::int)"
    ((agreement,),) = con.execute(f"SELECT {same} FROM ours JOIN theirs USING (id)").fetchall()
    con.execute("DROP TABLE ours, theirs")
    sqlnb.load(con).drop()
    return times, agreement


def run(con, settings: str, names: list[str], size: float) -> None:
    # Both sides first load their libraries on a small table.
    load(con, names[0], None)
    measure(con)
    ratios = []
    for corpus in names:
        load(con, corpus, size)
        times, agreement = measure(con)
        jobs = times[:2], times[2:]
        cells = [cell for ours, theirs in jobs for cell in (ours, theirs, f"{theirs / ours:.2f}×")]
        print_row([settings, corpus, *cells, f"{agreement:.2%}"])
        ratios.append([theirs / ours for ours, theirs in jobs])
    fit, predict = (f"{geometric_mean(job):.2f}×" for job in zip(*ratios, strict=True))
    print_row([settings, "geometric mean", "", "", fit, "", "", predict, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=["imdb", "ag_news_10k"])
    parser.add_argument("--size", type=float, default=200, help="MB of text")
    parser.add_argument("--settings", nargs="+", choices=SETTINGS, default=list(SETTINGS))
    arguments = parser.parse_args()
    print_setup("psycopg", "scikit-learn")
    for settings in arguments.settings:
        with servers.postgres(**SETTINGS[settings]) as url, sqlnb.connect(url) as con:
            if settings == arguments.settings[0]:
                version = con.info.parameter_status("server_version").split()[0]
                print_header(COLUMNS, f"PostgreSQL {version}, {arguments.size:g} MB, seconds:")
            run(con, settings, arguments.corpora, arguments.size)


if __name__ == "__main__":
    main()
