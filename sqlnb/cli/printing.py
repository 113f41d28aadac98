"""Relations on stdout: tables for people, and JSON for programs."""

import json
import shutil
import sys
from typing import Any

import typer

from sqlnb.display import terminal
from sqlnb.display.figures import records
from sqlnb.display.wording import printable
from sqlnb.engines.database import Relation
from sqlnb.tasks.assess.evaluation import Evaluation
from sqlnb.tasks.predict.explanation import Explanation
from sqlnb.tasks.predict.one_text import Prediction


def print_json(value: object) -> None:
    typer.echo(json.dumps(_with_text_keys(value), indent=2, default=str))


def print_line(text: str = "") -> None:
    typer.echo(printable(text))


def print_table(rows: terminal.Rows) -> None:
    if rows:
        typer.echo(terminal.table(rows, _width()))


def print_prediction(prediction: Prediction) -> None:
    rows = [{"label": label, "probability": p} for label, p in prediction.probabilities.items()]
    print_table(rows[: terminal.LONGEST_LIST])


def print_display(subject: Explanation | Evaluation) -> None:
    typer.echo(terminal.show(subject, _width()))


def evaluation_record(evaluation: Evaluation) -> dict[str, Any]:
    return {
        name: records(value) if isinstance(value, Relation) else value
        for name, value in vars(evaluation).items()
    }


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
