"""What surrounds every command: its database, its progress bar, and its notes and errors."""

import logging
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import typer
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

import sqlnb
from sqlnb.data import files
from sqlnb.display.wording import printable
from sqlnb.engines import Connection, database_for
from sqlnb.engines.secrets import is_url, without_secrets
from sqlnb.errors import log, on_command_line, quoted
from sqlnb.sqlgen import syntax

Mode = Literal["read", "write", "create"]

_IN_MEMORY = ":memory:"
_POLL_SECONDS = 0.2


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


_NOTES = _Notes()


def note(message: str) -> None:
    typer.echo("\n".join(map(printable, message.splitlines())), err=True)


@contextmanager
def reporting() -> Iterator[None]:
    """Print sqlnb's notes and errors to stderr, in the words of the command line."""
    level, spelling = log.level, on_command_line.set(True)
    log.addHandler(_NOTES)
    log.setLevel(logging.INFO)
    try:
        yield
    except sqlnb.SqlnbError as error:
        note(f"Error: {error}")
        raise typer.Exit(1) from error
    finally:
        log.removeHandler(_NOTES)
        log.setLevel(level)
        on_command_line.reset(spelling)


@contextmanager
def opened(db: str, mode: Mode, memory_limit: str | None = None) -> Iterator[Connection]:
    """A command's database."""
    if not is_url(db):
        with _opened_file(local_path(db), mode, memory_limit) as con:
            yield con
        return
    with reporting(), warnings.catch_warnings():
        if memory_limit is not None:
            raise sqlnb.OptionError("--memory-limit is for a DuckDB file, not for a URL.")
        # PySpark warns of the version of pandas, and logs each error that is reported here anyway.
        warnings.filterwarnings("ignore", module="pyspark")
        logging.getLogger("SQLQueryContextLogger").disabled = True
        con = sqlnb.connect(db)
        try:
            yield con
        finally:
            (con.close if hasattr(con, "close") else con.stop)()


def named(db: str) -> str:
    return quoted(without_secrets(db))


def local_path(db: str) -> Path:
    return Path(os.path.expanduser(db))  # noqa: PTH111  Path raises on an unknown user.


@contextmanager
def _opened_file(path: Path, mode: Mode, memory_limit: str | None) -> Iterator[Connection]:
    """One that was created for a command that fails is removed again."""
    with reporting():
        is_in_memory = str(path) == _IN_MEMORY
        is_new = is_in_memory or not os.path.lexists(path)
        if is_new and mode != "create":
            raise sqlnb.ModelError(
                f"There is no database {quoted(path)}. Pass --db, or train a model."
            )
        # DuckDB would open a data file as a view in a database that vanishes on exit.
        if files.is_path(str(path)):
            raise sqlnb.OptionError(
                f"--db is a DuckDB file, such as models.duckdb, not {quoted(path)}."
            )
        con = sqlnb.connect(path if is_in_memory else path.absolute(), read_only=mode == "read")
        try:
            with con, database_for(con).errors():
                con.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false")
                if memory_limit is not None:
                    con.execute(f"SET memory_limit = {syntax.value(memory_limit)}")
                yield con
        except BaseException:
            if is_new and not is_in_memory:
                path.unlink(missing_ok=True)
                Path(f"{path}.wal").unlink(missing_ok=True)
            raise


@contextmanager
def progress(con: Connection, description: str) -> Iterator[None]:
    """On a terminal, show how far the running query is, once it has taken a moment."""
    console, done, database = Console(stderr=True), threading.Event(), database_for(con)

    def watch() -> None:
        if done.wait(2 * _POLL_SECONDS) or not console.is_terminal:
            return
        columns = (*Progress.get_default_columns()[:-1], TimeElapsedColumn())
        with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(description, total=None)
            while not done.wait(_POLL_SECONDS):
                # With no estimate, the bar only pulses.
                if (percent := database.progress()) >= 1:
                    bar.update(task, total=100, completed=min(percent, 99))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
