"""Results as tables for people, and as JSON, CSV or a file for programs."""

import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import typer

from sqlnb.data import files, output
from sqlnb.display import Displayable, terminal
from sqlnb.display.figures import records
from sqlnb.display.wording import printable
from sqlnb.engines import Connection, database_for
from sqlnb.engines.database import Relation, Result
from sqlnb.errors import listing
from sqlnb.tasks.predict.one_text import Prediction
from sqlnb.tasks.predict.outlet import Reader


def print_json(value: object) -> None:
    typer.echo(json.dumps(_with_text_keys(value), indent=2, default=str))


def print_line(text: str = "") -> None:
    typer.echo(printable(text))


def print_table(rows: terminal.Rows) -> None:
    if rows:
        typer.echo(terminal.table(rows, _width()))


def print_rows(rows: Result, *, json: bool) -> None:
    (print_json if json else print_table)(records(rows))


def print_prediction(prediction: Prediction, *, multi_label: bool = False) -> None:
    """The likeliest labels, and those that are given where that is not just the first."""
    rows = [{"label": label, "probability": p} for label, p in prediction.probabilities.items()]
    if len(prediction.labels) != 1 or multi_label:
        print_line(f"Labels: {listing(prediction.labels) if prediction.labels else 'none'}")
    print_table(rows[: terminal.LONGEST_LIST])


def print_display(subject: Displayable, *, json: bool = False) -> None:
    if json:
        parts = vars(subject).items()
        print_json({name: records(v) if isinstance(v, Relation) else v for name, v in parts})
    else:
        typer.echo(terminal.show(subject, _width()))


def writing(
    con: Connection, path: Path, *, replace: bool, raw: bool
) -> AbstractContextManager[Reader]:
    return output.writing(database_for(con), path, replace=replace, raw=raw)


@contextmanager
def printing(con: Connection, suffix: str) -> Iterator[Reader]:
    """All the rows are written before any is printed, so that a failure prints none."""
    file, database = files.ScratchFile(), database_for(con)
    yield lambda rows: output.copy(*database.localized(rows), file.path, files.WRITERS[suffix])
    with Path(file.path).open("rb") as lines:
        if sys.stdout.isatty():
            for line in lines:
                print_line(line.decode().removesuffix("\n"))
        else:
            shutil.copyfileobj(lines, sys.stdout.buffer)
            sys.stdout.flush()


def _width() -> int | None:
    """Only a terminal has an edge to fold at."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def _with_text_keys(value: object) -> object:
    """JSON has no key for a label that is a date, or for a path."""
    if not isinstance(value, dict):
        return value
    return {
        key if isinstance(key, int | float) else _key(key): _with_text_keys(item)
        for key, item in value.items()
    }


def _key(key: object) -> str:
    return " > ".join(map(str, key)) if isinstance(key, tuple) else str(key)
