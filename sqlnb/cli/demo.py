"""A first look at sqlnb, which writes no file."""

import shlex
from typing import Any

import typer

import sqlnb
from sqlnb.cli.lazy import printing, running

_MESSAGES = (
    "My card was charged twice for one order",
    "Tracking says delivered but there is no parcel",
    "I forgot my password and the reset email never comes",
    "The headphones will not pair since the firmware update",
)


def demo() -> None:
    """Train and measure a model on the sample tickets.

    \b
    Example:
      sqlnb demo
    """
    with running.reporting(), sqlnb.connect(":memory:") as con:
        tickets = con.read_csv(str(sqlnb.SAMPLE_TICKETS))
        training = tickets.filter("id % 5 <> 0")
        # The fewer options are left open, the quicker the search is.
        pinned: dict[str, Any] = {"variant": "complement", "stem": "porter", "char_ngrams": None}
        model = sqlnb.tune(con, training, text="body", label="team", **pinned)
        _heading("Tuned on four fifths of the sample tickets, and measured on the rest")
        printing.print_line("The tickets are model-written, so this is no measure of accuracy.")
        printing.print_line()
        printing.print_display(model.evaluate(tickets.filter("id % 5 = 0")))

        _heading("\nNew messages")
        found = {message: model.classify(message) for message in _MESSAGES}
        printing.print_table(
            [
                {"text": text, "label": p.label, "probability": p.probability}
                for text, p in found.items()
            ]
        )

        _heading(f"\nWhy: {_MESSAGES[0]}")
        printing.print_display(model.explain(_MESSAGES[0]))

    _heading("\nNext, store a model of your own")
    sample = shlex.quote(str(sqlnb.SAMPLE_TICKETS))
    printing.print_line(f"sqlnb train {sample} --text body --label team")
    printing.print_line(f'sqlnb classify "{_MESSAGES[0]}"')


def _heading(text: str) -> None:
    typer.secho(text, bold=True)
