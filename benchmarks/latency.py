"""How long one text waits, and what one huge row costs each interface."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import corpora
import duckdb
from interfaces import Interfaces
from measuring import print_header, print_row, print_setup, run_command, seconds
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import sqlnb

HUGE_ROWS = {
    "none": "'card'",
    "a document of 10 MB": "(SELECT left(string_agg(text, ' '), 10000000) FROM train, range(5))",
    "a word of 1 MB": "repeat('abcdefghij', 100000)",
}


def median_ms(call, inputs: list) -> float:
    return 1000 * median(seconds(partial(call, given), collect=False) for given in inputs)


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
        rows = con.sql("SELECT text, label FROM train").fetchnumpy()
        peer = make_pipeline(CountVectorizer(), MultinomialNB()).fit(rows["text"], rows["label"])
        print_header(["call", "median ms", "scikit-learn"], title)
        for name, given in {
            "200 characters": lines,
            "200 characters with an accent": [f"{line} café" for line in lines],
            "200 characters with an emoji": [f"{line} 🙂" for line in lines],
            "a whole post": texts,
        }.items():
            theirs = median_ms(peer.predict_proba, [[text] for text in given])
            print_row([f"`classify`, {name}", median_ms(model.classify, given), theirs])
        print_row(["`explain`, 200 characters", median_ms(model.explain, lines[:20]), ""])
    for arguments in (["classify", lines[0], "--db", file], ["--help"]):
        times = [seconds(partial(run_command, *arguments)) for _ in range(7)]
        print_row([f"`sqlnb {arguments[0]}`, a whole process", 1000 * median(times), ""])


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
