"""Which of a source's columns play the roles that a model's own columns did in training."""

from dataclasses import replace
from typing import Any

from sqlnb.data.sources import ColumnNames, Source
from sqlnb.errors import OptionError, SourceError, arg, quoted
from sqlnb.spec.settings import Columns

# What a caller passed as text= or label=. None stands for the model's own columns.
Given = ColumnNames | None


def text(source: Source, given: Given, stored: Columns) -> tuple[str, ...]:
    if given is None and not stored.text:
        raise OptionError(
            f"The model was trained on counts. Use predict_counts, or name a column with {arg('text')}."
        )
    return source.columns(stored.text if given is None else given, "text")


def label(source: Source, given: Given, stored: Columns) -> tuple[str, ...]:
    found = source.columns(stored.label if given is None else given, "label")
    if len(found) != len(stored.label):
        raise OptionError(
            f"{arg('label')} must name a column for each of {len(stored.label)} levels."
        )
    for column in filter(source.holds_lists, () if stored.multi_label else found):
        raise SourceError(
            f"Column {quoted(column)} of {source.description} holds several labels per text, and "
            "the model was trained on one. Choose one for each, or train on the lists."
        )
    return found


def columns(
    source: Source,
    stored: Columns,
    given_text: Given,
    given_label: Given,
    *others: str,
) -> Columns:
    """A source's columns for text, label and those of the other roles that the model has."""
    found = Columns(
        text=text(source, given_text, stored) if stored.text else (),
        label=label(source, given_label, stored),
        multi_label=stored.multi_label,
        label_separator=stored.label_separator,
    )
    named: dict[str, Any] = {r: source.optional_column(getattr(stored, r), r) for r in others}
    return replace(found, **named)


def of_any_rows(source: Source, stored: Columns, given_text: Given, given_label: Given) -> Columns:
    """The same for training rows or new ones. Only the first must have the model's weights."""
    is_weighted = (stored.weight or "").lower() in map(str.lower, source.types)
    return columns(source, stored, given_text, given_label, *(["weight"] if is_weighted else []))
