"""An evaluation's tables, arranged for people: classes by name, and no more than fit a page."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

from sqlnb.display.wording import Names
from sqlnb.engines.database import Result


def records(result: Result) -> list[dict[str, Any]]:
    return [dict(zip(result.columns, row, strict=True)) for row in result.fetchall()]


@dataclass(frozen=True)
class Matrix:
    """A confusion matrix of some classes. The last column sums any that are left out."""

    rows: list[str]
    columns: list[str]
    counts: Counter[tuple[str, str]]
    left_out: int

    def cells(self, actual: str) -> Iterator[tuple[str, int, float]]:
        """Each predicted class, with its count and its share of the row."""
        counts = [self.counts[actual, predicted] for predicted in self.columns]
        total = sum(counts) or 1
        return zip(self.columns, counts, (count / total for count in counts), strict=True)


@dataclass(frozen=True)
class Cut:
    """What a `min_probability` does to some rows."""

    threshold: float
    rows: int
    kept: int
    wrong: int

    @property
    def coverage(self) -> float:
        return self.kept / self.rows

    @property
    def accuracy(self) -> float:
        return 1 - self.wrong / self.kept


@dataclass(frozen=True)
class Band:
    """The rows whose winner's probability is from `low` up to `high`."""

    low: float
    high: float
    rows: int
    accuracy: float


class Figures:
    def __init__(self, evaluation: Any) -> None:
        self._evaluation = evaluation
        classes = records(evaluation.per_class)
        self._names = Names(row["label"] for row in classes)
        self.classes = {self._name(row): row for row in classes}
        self._confusion = Counter(
            {
                (
                    self._names(row["actual"], row.get("actual_parents")),
                    self._names(row["predicted"], row.get("predicted_parents")),
                ): row["count"]
                # Where a text has several labels, none is taken for another.
                for row in ([] if evaluation.multi_label else records(evaluation.confusion))
            }
        )

    @property
    def mistakes(self) -> list[tuple[str, str, int]]:
        """Actual class, predicted class and count, the commonest first."""
        pairs = self._confusion.most_common()
        return [(actual, guess, count) for (actual, guess), count in pairs if actual != guess]

    def matrix(self, size: int) -> Matrix:
        """All classes if they fit, or else those in the commonest mistakes, pair by pair."""
        rows = list(self.classes)
        if len(rows) <= size:
            return Matrix(rows, rows, self._confusion, left_out=0)
        confused = chain.from_iterable(mistake[:2] for mistake in self.mistakes)
        rows = list(dict.fromkeys([*confused, *rows]))[:size]
        left_out = len(self.classes) - size
        rest = f"(the other {left_out:,})"
        counts: Counter[tuple[str, str]] = Counter()
        for (actual, predicted), count in self._confusion.items():
            counts[actual, predicted if predicted in rows else rest] += count
        return Matrix(rows, [*rows, rest], counts, left_out)

    def cuts_by_class(self) -> dict[str, list[Cut]]:
        """For the rows that have each class as their best guess, the lowest threshold first."""
        cuts = defaultdict(list)
        for row in records(self._evaluation.thresholds):
            rows = self.classes[self._name(row)]["predicted"]
            kept = round(row["coverage"] * rows)
            cuts[self._name(row)].append(Cut(row["threshold"], rows, kept, row["false_positives"]))
        return dict(cuts)

    def cuts(self) -> list[Cut]:
        """The same for one threshold on all classes."""
        return [
            Cut(
                threshold=cuts[0].threshold,
                rows=self._evaluation.documents,
                kept=sum(cut.kept for cut in cuts),
                wrong=sum(cut.wrong for cut in cuts),
            )
            for cuts in zip(*self.cuts_by_class().values(), strict=True)
        ]

    def bands(self) -> list[Band]:
        """The rows between each threshold and the next, where there are any."""
        return [
            Band(low.threshold, high.threshold, rows, 1 - (low.wrong - high.wrong) / rows)
            for low, high in pairwise([*self.cuts(), Cut(1, rows=0, kept=0, wrong=0)])
            if (rows := low.kept - high.kept)
        ]

    def _name(self, row: dict[str, Any]) -> str:
        return self._names(row["label"], row.get("parents"))
