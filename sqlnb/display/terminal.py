"""The displays as plain text, with no colour and no control characters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from io import StringIO
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sqlnb.display import comparison, wording
from sqlnb.display.figures import Figures, records
from sqlnb.display.wording import counted, printable
from sqlnb.errors import listing

Rows = Sequence[Mapping[str, Any]]

LONGEST_LIST = 10
_WIDEST_CELL, _LONGEST_TEXT = 70, 2000
# A word is marked if it pulls at least this share as hard as the strongest.
_FAINTEST_PULL = 0.1


def table(rows: Rows, width: int | None = None) -> str:
    """Rows under their column names, folded at `width` if one is given."""
    if not rows:
        return ""
    columns = (
        Column(
            Text(printable(name)),
            justify="right" if isinstance(value, int | float) else "left",
            overflow="fold",
        )
        for name, value in rows[0].items()
    )
    grid = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        grid.add_row(*(Text(_cell(value)) for value in row.values()))
    page = StringIO()
    Console(file=page, width=width or 10_000, color_system=None, force_jupyter=False).print(grid)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def show(subject: object, width: int | None = None) -> str:
    """As in html.py, each kind of subject has the paragraphs and tables of its name."""
    parts = _PARTS[type(subject).__name__](subject)
    return "\n\n".join(
        printable(part) if isinstance(part, str) else table(part, width) for part in parts if part
    )


def _description(model: Any) -> Iterator[str | Rows]:
    yield (
        f'Model "{model.name}": {counted(len(model.classes), "class")}, '
        f"{counted(model.documents, 'document')}, {counted(model.terms, 'term')}, "
        f"{'calibrated' if model.is_calibrated else 'not calibrated'}."
    )
    if model.settings.columns.multi_label:
        yield wording.SEVERAL_LABELS
    yield ", ".join(wording.options(model.chosen_options))
    yield wording.state(model.settings)
    names = wording.Names(found.label for found in model.classes)
    yield [
        {
            "label": names(found.label, found.parents),
            "documents": found.documents,
            "top terms": list(map(wording.term, found.top_terms)),
        }
        for found in model.classes[:LONGEST_LIST]
    ]
    if len(model.classes) > LONGEST_LIST:
        yield f"These are the {LONGEST_LIST} largest. model.classes has them all."


def _explanation(explanation: Any) -> Iterator[str | Rows]:
    label = wording.class_name(explanation.label, explanation.path)
    if explanation.probability is None:
        yield "There is no text, so there is no label."
    elif explanation.margin is None:
        yield f"{label} is the model's only class."
    else:
        runner_up = wording.class_name(explanation.runner_up, explanation.runner_up_path)
        standing = "has a log score of" if explanation.multi_label else f"leads {runner_up} by"
        yield (
            f"{label} (probability {_cell(explanation.probability)}) {standing} "
            f"{_cell(explanation.margin)}{'.' if explanation.multi_label else ' in log score.'}"
        )
        if explanation.known_terms == 0:
            yield wording.nothing_known(explanation.multi_label)
        yield wording.shortened(" ".join(_marked(explanation).split()), _LONGEST_TEXT)
        baseline = {"term": "(baseline)", "count": None, "contribution": explanation.baseline}
        yield [*explanation.terms_by_word(10 * _LONGEST_TEXT), baseline]


def _marked(explanation: Any) -> str:
    # Runs of white space will shrink to one.
    spans = explanation.first_spans(10 * _LONGEST_TEXT)
    faintest = _FAINTEST_PULL * max((abs(span.pull) for span in spans), default=0)
    return "".join(
        f"{span.text}[{wording.signed(span.pull)}]" if abs(span.pull) > faintest else span.text
        for span in spans
    )


def _evaluation(evaluation: Any) -> Iterator[str | Rows]:
    rows = counted(evaluation.documents, "row")
    interval = f"(95% interval {evaluation.accuracy_low:.1%} to {evaluation.accuracy_high:.1%})"
    if evaluation.multi_label:
        yield (
            f"Micro F1 {evaluation.micro_f1:.3f} on {rows}. The whole list of labels is right "
            f"for {evaluation.accuracy:.1%} {interval}."
        )
    else:
        yield (
            f"Accuracy {evaluation.accuracy:.1%} on {rows} {interval}. Always guessing the "
            f"commonest label gets {evaluation.baseline:.1%}."
        )
    if evaluation.on_training_rows:
        yield wording.ON_TRAINING_ROWS
    if evaluation.never_predicted:
        yield f"Never predicted: {listing(evaluation.never_predicted)}"
    figures = {name: vars(evaluation)[name] for name in ("macro_f1", "log_loss", "ece", "roc_auc")}
    yield [{name: value for name, value in figures.items() if value is not None}]
    levels = records(evaluation.levels)
    mistakes = [
        {"actual": actual, "predicted": predicted, "count": count}
        for actual, predicted, count in Figures(evaluation).mistakes[:LONGEST_LIST]
    ]
    for title, listed in (
        ("Levels", levels if len(levels) > 1 else []),
        ("Segments", [] if evaluation.segments is None else records(evaluation.segments)),
        ("Classes", records(evaluation.per_class)),
        ("Commonest mistakes", mistakes),
        ("Most confident errors", records(evaluation.errors.limit(5))),
        ("At a threshold of 0.9", records(evaluation.thresholds.filter("threshold = 0.9"))),
    ):
        if listed:
            yield from (title, listed)


_PARTS: dict[str, Callable[[Any], Iterator[str | Rows]]] = {
    "Description": _description,
    "Explanation": _explanation,
    "Evaluation": _evaluation,
    "Comparison": comparison.paragraphs,
}


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.4f}"
        case list() | tuple():
            return ", ".join(map(_cell, value))
    return printable(wording.shortened(str(value), _WIDEST_CELL))
