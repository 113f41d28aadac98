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
VOCABULARIES = {"growing": corpora.GROWING, "fixed": corpora.REPEATED}
# One job for each route that a source can take.
USUAL_JOBS = {
    "growing": ["`fit`", "`predict(into=)`"],
    "fixed": ["`sqlnb train`", "`sqlnb predict --output`"],
}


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


def run(arguments: argparse.Namespace, vocabulary: str, size: float) -> dict[str, tuple]:
    with TemporaryDirectory() as name:
        # A process starts with the peak memory of its parent, so this one has to stay small.
        with duckdb.connect(config={"memory_limit": "200MB"}) as con:
            rows = corpora.copies(con, arguments.corpus, "train", size, VOCABULARIES[vocabulary])
            corpora.to_parquet(rows, Path(name, "text.parquet"))
        return {
            job: measure(words, Path(name))
            for job, words in jobs(arguments.limit).items()
            if (job == NBSVM) == arguments.nbsvm
            if arguments.all or arguments.nbsvm or job in USUAL_JOBS[vocabulary]
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", default="ag_news_10k")
    parser.add_argument("--size", type=float, default=5000, help="MB of text")
    parser.add_argument("--limit", default="1GB", help="DuckDB's memory_limit")
    parser.add_argument("--all", action="store_true", help="each job on both; about half an hour")
    parser.add_argument("--nbsvm", action="store_true", help="only train nbsvm; try --size 500")
    arguments = parser.parse_args()
    print_setup("duckdb")
    sizes = (arguments.size / 10, arguments.size)
    columns = [
        "job",
        "vocabulary",
        *(f"{size:,g} MB, s" for size in sizes),
        "ratio",
        "peak memory",
        "spilled",
    ]
    print_header(columns, f"From Parquet, with a memory limit of {arguments.limit}:")
    for vocabulary in ["growing"] if arguments.nbsvm else VOCABULARIES:
        tenth, whole = (run(arguments, vocabulary, size) for size in sizes)
        for job, (taken, *peaks) in whole.items():
            times = [tenth[job][0], taken, ratio(taken, tenth[job][0])]
            print_row(
                [job, vocabulary, *times, *(f"{peak / corpora.MB:,.0f} MB" for peak in peaks)]
            )


if __name__ == "__main__":
    main()
