"""Finds the public corpora, and makes tables of a given size from them."""

import os
import sys
from pathlib import Path

MB = 1_000_000
SPLITS = ("train", "test")

# Ways to rewrite the text of each copy of a corpus.
REPEATED = "text"
# Long words get a suffix, so that the vocabulary grows with the square root of the size, as that
# of real text does.
GROWING = r"regexp_replace(text, '\w{9,}', '\0' || CAST(sqrt(25 * copy) AS INTEGER), 'g')"
FIRST_WORDS = "array_to_string(string_split(text, ' ')[:3], ' ')"


def path(corpus: str) -> str:
    folder = os.environ.get("SQLNB_CORPORA")
    if not folder:
        sys.exit("Set SQLNB_CORPORA to the folder that datasets/README.md describes.")
    return str(Path(folder, f"{corpus}.parquet"))


def copies(con, corpus: str, split: str, megabytes: float | None, text: str = REPEATED):
    """A split of a corpus, repeated to about that much text, with its rows numbered from 1."""
    con.execute("SET enable_progress_bar = false")
    con.execute(
        "CREATE OR REPLACE TEMPORARY TABLE original AS FROM read_parquet(?) WHERE split = ?",
        [path(corpus), split],
    )
    sizes = f"SELECT count(*), sum(strlen({text})) FROM (SELECT *, 1 AS copy FROM original)"
    ((rows, size),) = con.sql(sizes).fetchall()
    count = max(1, round(megabytes * MB / size)) if megabytes else 1
    return con.sql(
        f"""SELECT range + 1 AS id, * EXCLUDE (range, copy, id, split, position) REPLACE ({text} AS text)
            FROM (SELECT range, range // {rows} AS copy, range % {rows} + 1 AS position
                  FROM range({count * rows}))
            JOIN (SELECT *, row_number() OVER (ORDER BY id) AS position FROM original)
              USING (position)"""
    )


def load(con, corpus: str, megabytes: float | None = None, text: str = REPEATED) -> None:
    """Make the tables `train` and `test`."""
    # DuckDB would store each repeated text once, and work on it once.
    con.execute("SET disabled_compression_methods = 'dictionary,dict_fsst'")
    for split in SPLITS:
        con.execute(f"DROP TABLE IF EXISTS {split}")
        copies(con, corpus, split, megabytes, text).order("id").create(split)
    con.execute("CHECKPOINT")


def reshape(con, query: str) -> None:
    """Replace both tables with a query over each, in which {} stands for the table."""
    for split in SPLITS:
        con.execute(f"CREATE OR REPLACE TABLE {split} AS {query.format(split)}")


def to_parquet(rows, file: Path, rows_per_group: int = 122_880) -> None:
    """Write a relation with every copy of a text spelled out, as in `load`."""
    options = f"DICTIONARY_SIZE_LIMIT 0, ROW_GROUP_SIZE {rows_per_group}"
    rows.query("rows", f"COPY rows TO '{file}' ({options})")
