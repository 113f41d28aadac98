"""How labels, numbers and users' text are spelled, in every display."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

SEVERAL_LABELS = "A text can have several labels, or none."
ON_TRAINING_ROWS = (
    "These rows, or many of them, are the model's training rows, so the figures flatter it. "
    "Evaluate on rows that it has not seen, or cross-validate."
)

# These steer a terminal, reorder what follows them, or are not allowed in SVG.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def printable(text: str, keep: str = "") -> str:
    """A user's text, with its control characters spelled out, but for those in `keep`."""
    return _CONTROL.sub(
        lambda match: match[0] if match[0] in keep else match[0].encode("unicode_escape").decode(),
        text,
    )


def nothing_known(multi_label: bool) -> str:
    outcome = "it gets no label" if multi_label else "the label is only a guess from the prior"
    return f"The model knows no term of this text, so {outcome}."


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def state(settings: Any) -> str:
    """A model's version and thresholds, as far as it has stored any."""
    version = f"Version {settings.version}." if settings.version else ""
    if settings.thresholds is None:
        return version
    labels = counted(len(settings.thresholds), "label")
    return f"{version} It assigns only the {labels} with a threshold, at or above that."


def percent(share: float) -> str:
    """Rounding never makes a share look like none or all."""
    if 0.9995 <= share < 1:
        return ">99.9%"
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def probability(value: float) -> str:
    return "over 0.99" if value >= 0.995 else f"{value:.2f}"


def counted(number: int, noun: str) -> str:
    plural = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{plural}"


def signed(number: float) -> str:
    return f"{0 if math.isclose(number, 0, abs_tol=1e-9) else number:+.2f}".replace("-", "−")


def term(name: str) -> str:
    """A character n-gram shows where it is cut out of a word: "C: car" is "car…"."""
    if not name.startswith("C:"):
        return printable(name)
    characters = name.removeprefix("C:")
    before, after = ("" if edge == " " else "…" for edge in (characters[:1], characters[-1:]))
    return printable(f"‹{before}{characters.strip(' ')}{after}›")


def options(chosen: Mapping[str, Any]) -> list[str]:
    """Options as they would be passed, with a long list of stop words or priors cut short."""
    return [shortened(f"{name}={value!r}", 60) for name, value in chosen.items()]


def source(description: str) -> str:
    """A file goes by its name alone: its folder or URL is not for those who get a report."""
    return shortened(
        re.sub(r'^file "(?:[^?]*[/\\])?([^?]*)(?:\?.*)?"$', r'file "\1"', description), 80
    )


def path(levels: Iterable[object]) -> str:
    return printable(" › ".join(map(str, levels)))


def class_name(label: object, levels: Mapping[str, object] | None) -> str:
    return path(levels.values() if levels else [label])


class Names:
    """Calls a class by its label, or by its whole path if another class has that label too."""

    def __init__(self, labels: Iterable[object]) -> None:
        self._uses = Counter(map(str, labels))

    def __call__(self, label: object, parents: Sequence[object] | None = None) -> str:
        return path([*(parents or ()), label] if self._uses[str(label)] > 1 else [label])
