"""Fits and predicts more text than fits in memory. Each job is a process of its own."""

import argparse
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
import duckdb
from measuring import command, print_header, print_row, print_setup, ratio

PREAMBLE = """import sqlnb, sys
con = sqlnb.connect("data.duckdb")
con.execute(f"SET enable_progress_bar = false; SET memory_limit = '{sys.argv[1]}'")
"""
NBSVM = "`fit`, nbsvm"
PYTHON_JOBS = {
    "`fit`": "sqlnb.fit(con, 'text.parquet', text='text', label='label')",
    NBSVM: "sqlnb.fit(con, 'text.parquet', text='text', label='label', variant='nbsvm', name='svm')",
    "`predict(into=)`": "sqlnb.load(con).predict('text.parquet', into='predictions')",
    "`predict().to_parquet()`": "sqlnb.load(con).predict('text.parquet').to_parquet('out.parquet')",
}
COMMANDS = {
    "`sqlnb train`": "train text.parquet --text text --label label --replace",
    "`sqlnb predict --output`": "predict text.parquet --output out.parquet --replace",
    "`sqlnb predict --into`": "predict text.parquet --into predictions --replace",
    "`sqlnb predict`, to stdout": "predict text.parquet",
}
GROWING, FIXED, LONG = "short, growing vocabulary", "short, fixed vocabulary", "long"
# One job for each route that a source can take.
USUAL_JOBS = {
    GROWING: ["`fit`", "`predict(into=)`", "`sqlnb predict --output`"],
    FIXED: ["`fit`", "`predict().to_parquet()`"],
    LONG: ["`fit`", "`predict(into=)`", "`sqlnb predict --output`"],
}


def rows_of(con, corpus: str, kind: str, size: float):
    if kind != LONG:
        text = corpora.GROWING if kind == GROWING else corpora.REPEATED
        return corpora.copies(con, corpus, "train", size, text)
    # Like e-mails: 5 KB on average, and one in a thousand of 200 KB.
    sizes = "SELECT avg(strlen(text)) + 1 FROM read_parquet(?)"
    ((average,),) = con.execute(sizes, [corpora.path(corpus)]).fetchall()
    length = "if(hash(id) % 1000 = 0, 200000, 1000 + hash(id) % 7600)"
    repeats = f"CAST({length} / {average} AS BIGINT) + 1"
    rows = corpora.copies(con, corpus, "train", size * average / 5000, corpora.GROWING)
    return rows.project(f"* REPLACE (repeat(text || ' ', {repeats}) AS text)")


def jobs(limit: str) -> dict[str, list[str]]:
    flags = ["--db", "data.duckdb", "--memory-limit", limit]
    return {
        **{
            name: [sys.executable, "-c", PREAMBLE + code, limit]
            for name, code in PYTHON_JOBS.items()
        },
        **{name: command(*words.split(), *flags) for name, words in COMMANDS.items()},
    }


def measure(arguments: list[str], folder: Path) -> tuple[float, int, int]:
    """A process's seconds, and the peaks of its memory and of what DuckDB spilled, in bytes."""
    start, spilled = time.perf_counter(), 0
    notes = folder / "notes.txt"
    with notes.open("w") as stderr:
        process = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL, stderr=stderr)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(FileNotFoundError):
            sizes = (file.stat().st_size for file in folder.glob("data.duckdb.tmp/*"))
            spilled = max(spilled, sum(sizes))
        time.sleep(0.05)
    _, status, usage = ended
    if status:
        sys.exit(notes.read_text())
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss * unit, spilled


def run(arguments: argparse.Namespace, kind: str, size: float) -> dict[str, tuple]:
    with TemporaryDirectory() as name:
        # A process starts with the peak memory of its parent, so this one has to stay small.
        with duckdb.connect(config={"memory_limit": "200MB"}) as con:
            rows, file = rows_of(con, arguments.corpus, kind, size), Path(name, "text.parquet")
            corpora.to_parquet(rows, file, 4096 if kind == LONG else 122_880)
        return {
            job: measure(words, Path(name))
            for job, words in jobs(arguments.limit).items()
            if (job == NBSVM) == arguments.nbsvm
            if arguments.all or arguments.nbsvm or job in USUAL_JOBS[kind]
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", default="ag_news_10k")
    parser.add_argument("--size", type=float, default=5000, help="MB of text")
    parser.add_argument("--limit", default="1GB", help="DuckDB's memory_limit")
    parser.add_argument("--all", action="store_true", help="each job on all rows; about an hour")
    parser.add_argument("--long", action="store_true", help="only the long rows")
    parser.add_argument("--nbsvm", action="store_true", help="only train nbsvm; try --size 500")
    arguments = parser.parse_args()
    print_setup("duckdb")
    sizes = (arguments.size / 10, arguments.size)
    columns = [
        "job",
        "rows",
        *(f"{size:,g} MB, s" for size in sizes),
        "ratio",
        "peak memory",
        "spilled",
    ]
    print_header(columns, f"From Parquet, with a memory limit of {arguments.limit}:")
    for kind in [GROWING] if arguments.nbsvm else [LONG] if arguments.long else USUAL_JOBS:
        tenth, whole = (run(arguments, kind, size) for size in sizes)
        for job, (taken, *peaks) in whole.items():
            times = [tenth[job][0], taken, ratio(taken, tenth[job][0])]
            print_row([job, kind, *times, *(f"{peak / corpora.MB:,.0f} MB" for peak in peaks)])


if __name__ == "__main__":
    main()
