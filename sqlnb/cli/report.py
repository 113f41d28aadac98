"""The command that writes a report."""

from pathlib import Path
from typing import Annotated

import sqlnb
from sqlnb.cli import flags
from sqlnb.cli.flags import DEFAULT_DB, DEFAULT_NAME, flag
from sqlnb.cli.lazy import running
from sqlnb.errors import quoted


@flags.reads_files
def report(
    source: flags.Source,
    db: flags.Db = DEFAULT_DB,
    name: flags.Name = DEFAULT_NAME,
    text: flags.Text = None,
    label: flags.Label = None,
    output: Annotated[Path, flag("The file to write (report.html).", metavar="FILE")] = Path(
        "report.html"
    ),
    replace: Annotated[
        bool, flag("Overwrite an HTML file that is no report.", "--replace")
    ] = False,
) -> None:
    """Write an HTML report on a model, from its training rows or from new ones.

    \b
    Examples:
      sqlnb report tickets.csv
      sqlnb report holdout.csv --output router.html
    """
    with running.opened(db, "read") as con, running.progress(con, "Measuring"):
        sqlnb.load(con, name).report(source, output, text=text, label=label, replace=replace)
    running.note(f"Wrote the report to {quoted(output)}.")
