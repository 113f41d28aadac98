"""The commands that keep a model trustworthy while it runs."""

from typing import Annotated

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import printing, running
from sqlnb.errors import quoted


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
    """Store a threshold per label for a target precision. Pass training rows or new ones.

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


@flags.reads_files
def drift(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    by: flags.By = None,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Show whether new rows resemble the training rows. They need no labels.

    \b
    Example:
      sqlnb drift inbox.csv --by "CAST(received_at AS DATE)"
    """
    with running.opened(db, "read", memory_limit) as con:
        with running.progress(con, "Measuring"):
            found = sqlnb.load(con, name).drift(source, text=text, by=by)
        printing.print_rows(found, json=json)


@flags.reads_files
def compare(
    source: flags.Source,
    candidate: Annotated[str, flag("The new model.", metavar="NAME")],
    current: Annotated[str, flag("The model in use (model).", metavar="NAME")] = DEFAULT_NAME,
    db: flags.Db = DEFAULT_DB,
    text: flags.Text = None,
    label: flags.Label = None,
    id: Annotated[str | None, flag("Name the changed rows by this.", metavar="COLUMN")] = None,
    fail_if_worse: Annotated[
        bool, flag("Exit with 1 if the candidate is significantly worse.", "--fail-if-worse")
    ] = False,
    json: flags.Json = False,
    memory_limit: flags.MemoryLimit = None,
) -> None:
    """Test which of two models is more accurate. Pass labelled rows that neither has seen.

    \b
    Example:
      sqlnb compare holdout.csv --current router --candidate retrained --fail-if-worse
    """
    with running.opened(db, "read", memory_limit) as con:
        models = sqlnb.load(con, current), sqlnb.load(con, candidate)
        with running.progress(con, "Comparing"):
            found = sqlnb.compare(*models, source, text=text, label=label, id=id)
        printing.print_display(found, json=json)
        if fail_if_worse and found.verdict == "worse":
            raise sqlnb.ModelError(f"Model {quoted(candidate)} is worse than {quoted(current)}.")
