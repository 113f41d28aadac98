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

COLUMNS = ["corpus", "fit: sqlnb", "scikit-learn", "predict: sqlnb", "scikit-learn", "same label"]
SETTINGS = {"shared_buffers": "2GB", "work_mem": "256MB", "max_wal_size": "8GB"}


class Sqlnb:
    def __init__(self, con):
        self.con = con

    def fit(self) -> None:
        sqlnb.fit(self.con, "train", text="text", label="label", replace=True)

    def predict(self) -> None:
        sqlnb.load(self.con).predict("test", into="ours", replace=True)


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
            """ANALYZE sent; DROP TABLE IF EXISTS theirs;
               CREATE TABLE theirs AS SELECT * FROM test JOIN sent USING (id); DROP TABLE sent"""
        )


def copy(con, table: str, rows) -> None:
    with con.cursor().copy(f"COPY {table} FROM STDIN") as channel:
        for row in rows:
            channel.write_row(row)


def load(con, corpus: str, size: float) -> None:
    for split in corpora.SPLITS:
        con.execute(
            f"DROP TABLE IF EXISTS {split}; CREATE TABLE {split} (id bigint, text text, label text)"
        )
        with duckdb.connect() as local:
            rows = corpora.copies(local, corpus, split, size)
            copy(con, split, rows.project("id, replace(text, chr(0), ' '), label").fetchall())
        con.execute(f"VACUUM ANALYZE {split}")
    con.execute("CHECKPOINT")


def measure(con, corpus: str) -> list[float]:
    contenders = Sqlnb(con), ScikitLearn(con)
    times = [seconds(contender.fit) for contender in contenders]
    times += [seconds(contender.predict) for contender in contenders]
    same = "avg((ours.predicted_label = theirs.predicted_label)::int)"
    ((agreement,),) = con.execute(f"SELECT {same} FROM ours JOIN theirs USING (id)").fetchall()
    print_row([corpus, *times, f"{agreement:.2%}"])
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=["imdb", "ag_news_10k"])
    parser.add_argument("--size", type=float, default=200, help="MB of text")
    arguments = parser.parse_args()
    print_setup("psycopg", "scikit-learn")
    with servers.postgres(**SETTINGS) as url, sqlnb.connect(url) as con:
        version = con.info.parameter_status("server_version").split()[0]
        print_header(COLUMNS, f"PostgreSQL {version}, {arguments.size:g} MB, seconds:")
        results = []
        for corpus in arguments.corpora:
            load(con, corpus, arguments.size)
            results.append(measure(con, corpus))
    fit, predict = (geometric_mean(row[i + 1] / row[i] for row in results) for i in (0, 2))
    print_row(["time against sqlnb, geometric mean", "", f"{fit:.2f}×", "", f"{predict:.2f}×", ""])


if __name__ == "__main__":
    main()
