"""What an update costs against a refit, and the memory that 10,000 classes take."""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import corpora
import duckdb
from measuring import print_header, print_row, print_setup, seconds

import sqlnb
from sqlnb.spec.variants import having


def updates() -> None:
    print_header(["model of 1,000,000 rows", "refit", "add 1,000 rows", "share"])
    with duckdb.connect() as con:
        corpora.load(con, "ag_news_10k")
        con.execute(
            """CREATE TABLE million AS
               SELECT row_number() OVER () AS id, label, text FROM range(100), train"""
        )
        for title, id in (("without ids", None), ("with ids", "id")):
            fit = partial(
                sqlnb.fit, con, "million", text="text", label="label", id=id, replace=True
            )
            refit = seconds(fit, 3)
            batches = (
                f"SELECT -id AS id, label, text FROM test LIMIT 1000 OFFSET {start}"
                for start in range(0, 3000, 1000)
            )
            update = min(seconds(partial(sqlnb.load(con).update, batch)) for batch in batches)
            print_row([title, refit, update, f"{update / refit:.0%}"])


def many_classes(variant: str) -> list[object]:
    """Runs in a process of its own, so that the peak is this model's."""
    con = duckdb.connect()
    con.execute("SET enable_progress_bar = false")
    con.execute(
        """CREATE TABLE documents AS
           SELECT class AS label, string_agg(format('w{}_{}', class, word), ' ') AS text
           FROM range(10000) classes(class), range(10) words(word), range(2) copies(copy)
           GROUP BY class, copy"""
    )
    fit = seconds(lambda: sqlnb.fit(con, "documents", text="text", label="label", variant=variant))
    predict = seconds(lambda: sqlnb.load(con).predict("documents", into="predictions"))
    (right,) = con.sql("FROM predictions WHERE predicted_label = label").shape[:1]
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    return [variant, fit, predict, f"{right:,}", f"{peak / 1e6:.0f} MB"]


if __name__ == "__main__":
    print_setup("duckdb")
    print_header(["10,000 classes", "fit", "predict 20,000 rows", "right", "peak memory"])
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for row in pool.map(many_classes, having("can_leave_one_out")):
            print_row(row)
    updates()
