"""How long one text waits, and what one huge row costs each interface."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import corpora
import duckdb
from interfaces import Interfaces
from measuring import print_header, print_row, print_setup, run_command, seconds

import sqlnb

HUGE_ROWS = {
    "none": "'card'",
    "a document of 10 MB": "(SELECT left(string_agg(text, ' '), 10000000) FROM train, range(5))",
    "a word of 1 MB": "repeat('abcdefghij', 100000)",
}


def one_text(folder: Path) -> None:
    file = folder / "news.duckdb"
    with sqlnb.connect(file) as con:
        corpora.load(con, "20newsgroups")
        model = sqlnb.fit(con, "train", text="text", label="label")
        posts = (
            "SELECT text FROM test WHERE strlen(text) = length(text) ORDER BY hash(id) LIMIT 100"
        )
        texts = [text for (text,) in con.sql(posts).fetchall()]
        lines = [text[-200:] for text in texts]
        title = f"A model of {len(con.table('model.vocabulary')):,} terms and 20 classes:"
        print_header(["call", "median ms"], title)
        for name, call, given in (
            ("`classify`, 200 characters", model.classify, lines),
            ("`classify`, 200 characters beyond ASCII", model.classify, [f"{t} é" for t in lines]),
            ("`classify`, a whole post", model.classify, texts),
            ("`explain`, 200 characters", model.explain, lines[:20]),
        ):
            times = [seconds(partial(call, text), collect=False) for text in given]
            print_row([name, 1000 * median(times)])
    for arguments in (["classify", lines[0], "--db", file], ["--help"]):
        times = [seconds(partial(run_command, *arguments)) for _ in range(7)]
        print_row([f"`sqlnb {arguments[0]}`, a whole process", 1000 * median(times)])


def huge_row(folder: Path, text: str) -> dict[str, float]:
    with duckdb.connect() as con:
        corpora.load(con, "ag_news_10k")
        for split in reversed(corpora.SPLITS):
            con.execute(f"UPDATE {split} SET text = {text} WHERE id = 100")
        interfaces = Interfaces(con, folder)
        times = {f"fit: {name}": seconds(job) for name, job in interfaces.fits({}).items()}
        jobs = {f"predict: {name}": job for name, job in interfaces.predictions({}).items()}
        ((row,),) = con.sql("SELECT text FROM test WHERE id = 100").fetchall()
        model = sqlnb.load(con)
        jobs |= {
            f"`{call.__name__}`": partial(call, row) for call in (model.classify, model.explain)
        }
        return times | {name: seconds(job) for name, job in jobs.items()}


def main() -> None:
    print_setup("duckdb")
    with TemporaryDirectory() as name:
        one_text(Path(name))
        columns = [huge_row(Path(name), text) for text in HUGE_ROWS.values()]
    print_header(["interface", *HUGE_ROWS], "With one huge row among ag_news_10k's, seconds:")
    for interface in columns[0]:
        print_row([interface, *(column[interface] for column in columns)])


if __name__ == "__main__":
    main()
