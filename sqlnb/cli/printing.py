"""Results on stdout: tables for people, and JSON for programs."""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sqlnb.classifying import Prediction
from sqlnb.database import Result
from sqlnb.errors import listing
from sqlnb.evaluating import Evaluation
from sqlnb.explaining import Explanation

Rows = Sequence[Mapping[str, Any]]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_LIST, _WIDEST_CELL = 10, 70


def printable(text: str) -> str:
    """A user's text, with anything that would steer a terminal spelled out."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def records(result: Result) -> list[dict[str, Any]]:
    return [dict(zip(result.columns, row, strict=True)) for row in result.fetchall()]


def print_json(value: object) -> None:
    typer.echo(json.dumps(_with_text_keys(value), indent=2, default=str))


def print_line(text: str = "") -> None:
    typer.echo(printable(text))


def print_table(rows: Rows) -> None:
    if not rows:
        return
    columns = (
        Column(name, justify="right" if isinstance(value, int | float) else "left", overflow="fold")
        for name, value in rows[0].items()
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row.values()))
    # Only a terminal has an edge to fold at.
    Console(width=None if sys.stdout.isatty() else 1000).print(table)


def print_prediction(prediction: Prediction) -> None:
    rows = [{"label": label, "probability": p} for label, p in prediction.probabilities.items()]
    print_table(rows[:_LONGEST_LIST])


def print_explanation(explanation: Explanation) -> None:
    if explanation.margin is None:
        print_line(f"{explanation.label} is the model's only class.")
        return
    print_line(
        f"{explanation.label} (probability {_cell(explanation.probability)}) leads "
        f"{explanation.runner_up} by {_cell(explanation.margin)} in log score."
    )
    print_line()
    baseline = {"term": "(baseline)", "count": None, "contribution": explanation.baseline}
    print_table([*explanation.terms, baseline])


def evaluation_record(evaluation: Evaluation) -> dict[str, Any]:
    return {
        name: records(value) if isinstance(value, Result) else value
        for name, value in vars(evaluation).items()
    }


def print_evaluation(evaluation: Evaluation) -> None:
    found = evaluation_record(evaluation)
    print_line(
        f"Accuracy {evaluation.accuracy:.1%} on {evaluation.documents:,} rows (95% interval "
        f"{evaluation.accuracy_low:.1%} to {evaluation.accuracy_high:.1%}). Always guessing the "
        f"commonest label gets {evaluation.baseline:.1%}."
    )
    if evaluation.never_predicted:
        print_line(f"Never predicted: {listing(evaluation.never_predicted)}")
    figures = {name: found[name] for name in ("macro_f1", "log_loss", "ece", "roc_auc")}
    mistakes = [
        row
        for row in found["confusion"]
        if (row["actual"], row.get("actual_parents"))
        != (row["predicted"], row.get("predicted_parents"))
    ]
    mistakes.sort(key=lambda row: -row["count"])
    for title, rows in (
        ("Figures", [{name: value for name, value in figures.items() if value is not None}]),
        ("Levels", found["levels"] if len(found["levels"]) > 1 else []),
        ("Classes", found["per_class"]),
        ("Commonest mistakes", mistakes[:_LONGEST_LIST]),
        ("Most confident errors", found["errors"][:5]),
        (
            "Thresholds (--json has more)",
            [row for row in found["thresholds"] if row["threshold"] == 0.9],
        ),
    ):
        if rows:
            typer.secho(f"\n{title}", bold=True)
            print_table(rows)


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.4f}"
        case list() | tuple():
            return ", ".join(map(_cell, value))
    text = str(value)
    return printable(text if len(text) <= _WIDEST_CELL else f"{text[: _WIDEST_CELL - 1]}…")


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
