"""The commands that keep a model trustworthy while it runs."""

from typing import Annotated

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import printing, running


@flags.reads_files
def choose_thresholds(
    source: flags.Source,
    precision: Annotated[
        float, flag("The share of each label's rows that must be right.", metavar="NUMBER")
    ],
    confidence: flags.Confidence = 0.9,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Store a threshold per label that keeps a precision, from training rows or unseen ones.

    \b
    Example:
      sqlnb choose-thresholds tickets.csv --precision 0.9
    """
    with running.opened(db, "write", memory_limit) as con:
        with running.progress(con, "Choosing thresholds"):
            chosen = sqlnb.load(con, name).choose_thresholds(
                source, precision=precision, confidence=confidence, text=text, label=label
            )
        printing.print_rows(chosen, json=json)
