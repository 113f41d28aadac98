"""Why one text gets its label."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from sqlnb.display import Displayable
from sqlnb.display.spans import Span, by_word, shade
from sqlnb.engines import calls, catalog
from sqlnb.engines.database import Database
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.tasks.predict import one_text

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Explanation(Displayable):
    """Why `label` beats `runner_up`: `baseline` and all contributions add up to `margin`."""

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


def explain(database: Database, schema: Schema, text: str | None) -> Explanation:
    one_text.check_text(text)
    with database.transaction():
        options = catalog.read_settings(database, schema).options
        scores = one_text.scores(database, schema, text)
        explaining = partial(calls.macro, database, schema, "explain")
        terms = calls.rows_for_text(database, explaining, text)
    prediction = one_text.prediction_of(scores)
    pull = sum(term["contribution"] for term in terms)
    winner, *rivals = scores
    runner_up = rivals[0] if rivals and text is not None else {}
    margin = winner["log_score"] - runner_up["log_score"] if runner_up else None
    return Explanation(
        label=prediction.label,
        probability=prediction.probability,
        runner_up=runner_up.get("class_label"),
        margin=margin,
        baseline=None if margin is None else margin - pull,
        known_terms=prediction.known_terms,
        terms=terms,
        path=prediction.path,
        runner_up_path=runner_up.get("class_path"),
        text=text,
        options=dict(vars(options)),
    )
