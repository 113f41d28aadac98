"""The macros of sql/library.sql: their speed beside scikit-learn, and their calibration."""

import argparse
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import corpora
import duckdb
from contenders import ScikitLearn
from measuring import print_header, print_row, print_setup, ratio, seconds

import sqlnb

TRAIN = "CREATE OR REPLACE TABLE router AS FROM sqlnb_train('train', text, label, calibrate := {})"
PREDICT = "CREATE OR REPLACE TABLE predictions AS FROM sqlnb_predict('router', 'test', text)"


def speed(con, size: float) -> None:
    columns = ["corpus", "sqlnb_train", "scikit-learn", "", "sqlnb_predict", "scikit-learn", ""]
    print_header(columns, f"{size:g} MB, seconds:")
    for corpus in ("imdb", "ag_news_10k"):
        corpora.load(con, corpus, size)
        with TemporaryDirectory() as folder:
            peer, cells = ScikitLearn(con, Path(folder)), []
            for query, job in ((TRAIN.format("true"), peer.fit), (PREDICT, peer.predict)):
                ours, theirs = seconds(lambda query=query: con.execute(query), 2), seconds(job)
                cells += [ours, theirs, ratio(theirs, ours)]
        print_row([corpus, *cells])


def answers(con, names: list[str]) -> None:
    print_header(["corpus", "calibration error", "uncalibrated margins: most off from fit's"])
    errors = []
    for corpus in names:
        corpora.load(con, corpus)
        sqlnb.fit(con, "train", text="text", label="label", replace=True)
        con.execute(f"{TRAIN.format('false')}; {PREDICT}")
        ((distance,),) = con.sql(
            """SELECT max(abs(ours.margin - fitted.margin))
               FROM predictions AS ours JOIN model.predict_table('test', text) AS fitted USING (id)"""
        ).fetchall()
        con.execute(TRAIN.format("true"))
        errors += (
            con.sql("SELECT ece FROM sqlnb_evaluate('router', 'test', text, label)")
            .df()
            .ece.tolist()
        )
        print_row([corpus, f"{errors[-1]:.3f}", f"{distance:.0e}"])
    print_row(["mean", f"{mean(errors):.3f}", ""])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=corpora.TEN, help="those to calibrate on")
    parser.add_argument("--size", type=float, default=200, help="MB of text to time, or 0")
    arguments = parser.parse_args()
    print_setup("duckdb", "scikit-learn")
    with duckdb.connect() as connection:
        sqlnb.install(connection)
        if arguments.size:
            speed(connection, arguments.size)
        answers(connection, arguments.corpora)
