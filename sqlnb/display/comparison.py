"""What the HTML and the plain text of a comparison both say."""

from collections.abc import Iterator
from typing import Any

from sqlnb.display.figures import records
from sqlnb.display.wording import Names, counted, percent, signed
from sqlnb.errors import listing, quoted

_VERDICTS = {
    "better": "{candidate} is better than {current}.",
    "worse": "{candidate} is worse than {current}.",
    "unclear": "These rows do not show whether {candidate} or {current} is better.",
    "too few changes": "{candidate} and {current} differ on too few rows to tell which is better.",
}


def verdict(comparison: Any) -> str:
    names = {"current": quoted(comparison.current), "candidate": quoted(comparison.candidate)}
    return _VERDICTS[comparison.verdict].format(**names)


def points(share: float) -> str:
    return signed(100 * share)


def p_value(value: float) -> str:
    return "p < 0.0001" if value < 0.0001 else f"p = {value:.2g}"


def sentences(comparison: Any) -> Iterator[str]:
    yield (
        f"Accuracy goes from {percent(comparison.current_accuracy)} to "
        f"{percent(comparison.candidate_accuracy)} on {counted(comparison.documents, 'row')}: "
        f"{points(comparison.gain)} points (95% interval {points(comparison.gain_low)} to "
        f"{points(comparison.gain_high)}, {p_value(comparison.p_value)}). The label changes on "
        f"{counted(comparison.changes, 'row')}: {comparison.fixed:,} fixed, "
        f"{comparison.broken:,} broken."
    )
    for name in comparison.flattered:
        yield (
            f"{quoted(name)} was trained on these rows, or on many of them, so the figures flatter "
            "it. Compare on rows that neither model has seen."
        )
    for name, labels in (
        (comparison.candidate, comparison.added_labels),
        (comparison.current, comparison.dropped_labels),
    ):
        if labels:
            yield f"Only {quoted(name)} has {listing(labels)}. The other is wrong on all such rows."


def moved_classes(comparison: Any, n: int) -> list[dict[str, Any]]:
    """Up to `n` classes with a fixed or broken row. Those that lose the most rows come first."""
    rows = records(comparison.per_class)
    names = Names(row["label"] for row in rows)
    moved = [row for row in rows if row["fixed"] or row["broken"]]
    moved.sort(key=lambda row: row["fixed"] - row["broken"])
    return [row | {"label": names(row["label"], row.get("parents"))} for row in moved[:n]]


def broken_rows(comparison: Any, n: int) -> list[dict[str, Any]]:
    """Up to `n` of the candidate's surest new errors."""
    rows = records(comparison.changed.limit(min(n, comparison.broken)))
    return [{name: row[name] for name in ("text", "actual", "candidate_label")} for row in rows]


def paragraphs(comparison: Any) -> Iterator[str | list[dict[str, Any]]]:
    """For display/terminal.py."""
    yield verdict(comparison)
    yield from sentences(comparison)
    shown = ("label", "support", "fixed", "broken", "current_recall", "candidate_recall")
    classes = [{name: row[name] for name in shown} for row in moved_classes(comparison, 10)]
    for title, rows in (
        ("Classes that changed, the greatest loss first", classes),
        ("Most confident new errors", broken_rows(comparison, 5)),
    ):
        if rows:
            yield from (title, rows)
