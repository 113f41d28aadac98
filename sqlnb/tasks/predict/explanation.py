"""Why one text gets its label."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from sqlnb.display import Displayable
from sqlnb.display.spans import Span, by_word, shade
from sqlnb.engines import calls, catalog
from sqlnb.engines.database import Database
from sqlnb.errors import OptionError, arg, quoted, suggestion
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.tasks.predict import one_text

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Explanation(Displayable):
    """Why `label` beats `runner_up`: `baseline` and all contributions add up to `margin`.

    With several labels per text there is no runner-up, and the margin is the label's log score.
    """

    label: Any
    probability: float | None
    runner_up: Any
    margin: float | None
    baseline: float | None
    # With 0 the model knows nothing of the text, and the label is only the prior's.
    known_terms: int | None
    terms: list[dict[str, Any]] = field(repr=False)
    # In a hierarchy, each one's label at every level.
    path: dict[str, Any] | None = field(repr=False)
    runner_up_path: dict[str, Any] | None = field(repr=False)
    text: str | None = field(repr=False)
    # The model's options at the time, which say how the text became terms.
    options: dict[str, Any] = field(repr=False)
    multi_label: bool = field(default=False, repr=False)

    @cached_property
    def spans(self) -> list[Span]:
        """The text, cut into pieces whose pulls add up to the contributions."""
        return self.first_spans(len(self.text or ""))

    def first_spans(self, characters: int) -> list[Span]:
        """The spans of the text's start, which is all that a display has room for."""
        shares = {term["term"]: term["contribution"] / term["count"] for term in self.terms}
        return shade((self.text or "")[:characters], Options(**self.options), shares)

    def terms_by_word(self, characters: int) -> list[dict[str, Any]]:
        """`terms`, with the character n-grams of the text's start added to their words."""
        return by_word((self.text or "")[:characters], Options(**self.options), self.terms)

    def df(self) -> "pd.DataFrame":
        """A row per term, the strongest first: `term`, `count` and `contribution`."""
        import pandas as pd  # Importing it takes longer than most calls do.

        return pd.DataFrame(self.terms, columns=["term", "count", "contribution"])


def explain(
    database: Database, schema: Schema, text: str | None, label: object = None
) -> Explanation:
    one_text.check_text(text)
    with database.transaction():
        settings = catalog.read_settings(database, schema)
        scores = one_text.scores(database, schema, text)
        explaining = partial(calls.macro, database, schema, "explain")
        if is_multi_label := settings.columns.multi_label:
            scores = [_named(scores, label, schema)]
            explaining = partial(explaining, wanted_label=str(scores[0]["class_label"]))
        elif label is not None:
            raise OptionError(
                f"{arg('label')} is for a model with several labels per text. This one explains "
                "its winner."
            )
        terms = calls.rows_for_text(database, explaining, text)
    pull = sum(term["contribution"] for term in terms)
    winner, *rivals = scores
    runner_up = rivals[0] if rivals and text is not None else {}
    margin = winner["log_score"] - runner_up["log_score"] if runner_up else None
    if is_multi_label:
        margin = winner["log_score"]
    return Explanation(
        label=None if text is None else winner["class_label"],
        probability=winner["probability"],
        runner_up=runner_up.get("class_label"),
        margin=margin,
        baseline=None if margin is None else margin - pull,
        known_terms=None if text is None else winner["known_terms"],
        terms=terms,
        path=None if text is None else winner.get("class_path"),
        runner_up_path=runner_up.get("class_path"),
        text=text,
        options=dict(vars(settings.options)),
        multi_label=is_multi_label,
    )


def _named(scores: one_text.Rows, label: object, schema: Schema) -> dict[str, Any]:
    """The row of a label, or else of the likeliest."""
    by_label = {str(row["class_label"]): row for row in scores}
    if label is not None and str(label) not in by_label:
        raise OptionError(
            f'Model "{schema.name}" has no label {quoted(label)}.{suggestion(str(label), by_label)}'
        )
    return scores[0] if label is None else by_label[str(label)]
