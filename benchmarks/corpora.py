"""Finds the public corpora, and makes tables of a given size from them."""

import os
import sys
from pathlib import Path

LARGE = 200_000_000


def path(corpus: str) -> str:
    folder = os.environ.get("SQLNB_CORPORA")
    if not folder:
        sys.exit("Set SQLNB_CORPORA to the folder that datasets/README.md describes.")
    return str(Path(folder, f"{corpus}.parquet"))


def load(con, corpus: str, size: int | None = None) -> None:
    """Make the tables `train` and `test`, each repeated to about `size` bytes of text."""
    con.execute("SET enable_progress_bar = false")
    for split in ("train", "test"):
        given = {"path": path(corpus), "split": split}
        rows = "SELECT * FROM read_parquet($path) WHERE split = $split"
        ((natural,),) = con.execute(f"SELECT sum(strlen(text)) FROM ({rows})", given).fetchall()
        con.execute(
            f"""
            CREATE OR REPLACE TABLE {split} AS
            SELECT row_number() OVER () AS id, *
            FROM (SELECT * EXCLUDE (id, split, copy) FROM range($copies) copies(copy), ({rows})
                  ORDER BY copy, id)
            """,
            given | {"copies": round(size / natural) if size else 1},
        )
    con.execute("CHECKPOINT")
