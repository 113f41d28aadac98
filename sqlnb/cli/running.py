"""What surrounds every command: its database, its progress bar, and its notes and errors."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Literal

import typer
from duckdb import DuckDBPyConnection
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

import sqlnb
from sqlnb import files
from sqlnb.cli.printing import printable
from sqlnb.options import Options

_ARGUMENTS = "text label name id weight replace append into prefix otherwise min_probability top_k"
_KEYWORDS = "|".join([*_ARGUMENTS.split(), *(option.name for option in fields(Options))])
_KEYWORD_ARGUMENT = re.compile(rf"""(?<![\w"])({_KEYWORDS})=(True|"[^"]*"|'[^']*'|\d[\d.]*\b)?""")
_POLL_SECONDS = 0.2


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def note(message: str) -> None:
    typer.echo("\n".join(map(printable, message.splitlines())), err=True)


@contextmanager
def reporting() -> Iterator[None]:
    """Print sqlnb's notes and errors to stderr, in the words of the command line."""
    log, notes = logging.getLogger("sqlnb"), _Notes()
    log.addHandler(notes)
    try:
        yield
    except sqlnb.SqlnbError as error:
        note(f"Error: {_KEYWORD_ARGUMENT.sub(_as_flag, str(error))}")
        raise typer.Exit(1) from error
    finally:
        log.removeHandler(notes)


@contextmanager
def opened(path: Path, mode: Literal["read", "write", "create"]) -> Iterator[DuckDBPyConnection]:
    """A command's database. One that was created for a command that fails is removed again."""
    with reporting():
        is_new = not path.exists()
        if is_new and mode != "create":
            raise sqlnb.ModelError(f'There is no database "{path}". Pass --db, or train a model.')
        # DuckDB would open a data file as a view in a database that vanishes on exit.
        if files.is_path(str(path)):
            raise sqlnb.OptionError(f'--db is a DuckDB file, such as models.duckdb, not "{path}".')
        con = sqlnb.connect(path.absolute(), read_only=mode == "read")
        try:
            with con:
                con.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false")
                yield con
        except BaseException:
            if is_new:
                path.unlink(missing_ok=True)
            raise


@contextmanager
def progress(con: DuckDBPyConnection, description: str) -> Iterator[None]:
    """On a terminal, show how far the running query is, once it has taken a moment."""
    console, done = Console(stderr=True), threading.Event()

    def watch() -> None:
        if done.wait(2 * _POLL_SECONDS) or not console.is_terminal:
            return
        columns = (*Progress.get_default_columns()[:-1], TimeElapsedColumn())
        with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(description, total=None)
            while not done.wait(_POLL_SECONDS):
                # DuckDB has no estimate for some queries, and then the bar only pulses.
                if (percent := con.query_progress()) >= 1:
                    bar.update(task, total=100, completed=min(percent, 99))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _as_flag(match: re.Match[str]) -> str:
    keyword, value = match.groups()
    flag = "--" + keyword.replace("_", "-")
    return flag if value in (None, "True") else f"{flag} {value}"
