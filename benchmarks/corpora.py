"""Finds the public corpora, and makes tables of a given size from them."""

import os
import sys
from pathlib import Path

MB = 1_000_000
SPLITS = ("train", "test")
# The corpora that mean accuracy and calibration error are taken over.
TEN = ["20newsgroups", "ag_news_10k", "banking77", "clinc150", "imdb"]
TEN += ["ohsumed", "reuters_r8", "rt_polarity", "sms_spam", "trec"]

# Ways to rewrite the text of each copy of a corpus.
REPEATED = "text"
# Long words get a suffix, so that the vocabulary grows with the square root of the size, as that
# of real text does. In Chinese it is a character, which makes a new pair.
STAGE = "CAST(sqrt(25 * copy) AS INTEGER)"
GROWING = f"replace(replace(marked, '<#>', CAST({STAGE} AS VARCHAR)), '<@>', chr(19968 + {STAGE}))"
# Where those suffixes go is found once, and not for each copy.
MARKED = (
    r"regexp_replace(regexp_replace(text, '[\wऀ-ॣ]{9,}', '\0<#>', 'g'), '[一-龥]{9,}', '\0<@>', 'g')"
)
# Each copy also ends in its own pair of common words, so that no row repeats.
DISTINCT = f"{GROWING} || ending"
# A fifth of the rows get an accent, an emoji, a sign, and a soft hyphen or a decomposed letter.
WITH_STRAYS = f"""CASE WHEN position % 5 > 0 THEN {DISTINCT} ELSE regexp_replace(
    regexp_replace({DISTINCT}, ', ', ' café 😍, '), 'e ', 'e' || chr([173, 769][1 + position % 2]) || '™ '
) END"""
FIRST_WORDS = "array_to_string(string_split(text, ' ')[:3], ' ')"


def path(corpus: str) -> str:
    folder = os.environ.get("SQLNB_CORPORA")
    if not folder:
        sys.exit("Set SQLNB_CORPORA to the folder that datasets/README.md describes.")
    return str(Path(folder, f"{corpus}.parquet"))


def copies(con, corpus: str, split: str, megabytes: float | None, text: str | None = None):
    """A split of a corpus, grown to about that much text, with its rows numbered from 1.

    A row with several labels keeps its first. A split that is grown first loses its own repeats.
    """
    text = text or (DISTINCT if megabytes else REPEATED)
    con.execute("SET enable_progress_bar = false")
    label = "label[1]" if corpus.startswith("multi_label/") else "label"
    con.execute(
        f"""CREATE OR REPLACE TEMPORARY TABLE original AS
            SELECT * REPLACE ({label} AS label), {MARKED if megabytes else "text"} AS marked
            FROM read_parquet(?) WHERE split = ?
            QUALIFY ? OR row_number() OVER (PARTITION BY text ORDER BY id) = 1 ORDER BY id""",
        [path(corpus), split, not megabytes],
    )
    con.execute(
        """CREATE OR REPLACE TEMPORARY TABLE endings AS
           WITH words AS (SELECT unnest(string_split(text, ' ')) AS word FROM (FROM original LIMIT 1000)),
           common AS (SELECT word FROM words WHERE strlen(word) BETWEEN 1 AND 12
                      GROUP BY word ORDER BY count(*) DESC, word LIMIT 200)
           SELECT row_number() OVER (ORDER BY md5(a.word || ' ' || b.word)) - 1 AS copy,
                  concat(' ', a.word, ' ', b.word) AS ending
           FROM common AS a, common AS b"""
    )
    first = "(SELECT *, id AS position FROM original), (FROM endings WHERE copy = 1)"
    sizes = f"SELECT count(*), sum(strlen({text})) FROM {first}"
    ((rows, size),) = con.sql(sizes).fetchall()
    count = max(1, round(megabytes * MB / size)) if megabytes else 1
    return con.sql(
        f"""SELECT range + 1 AS id, * EXCLUDE (range, copy, id, split, position, ending, marked)
              REPLACE ({text} AS text)
            FROM (SELECT range, range // {rows} AS copy, range % {rows} + 1 AS position
                  FROM range({count * rows}))
            JOIN (SELECT *, row_number() OVER (ORDER BY id) AS position FROM original)
              USING (position)
            LEFT JOIN endings USING (copy)"""
    )


def load(con, corpus: str, megabytes: float | None = None, text: str | None = None) -> None:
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
