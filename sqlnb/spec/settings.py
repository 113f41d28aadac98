"""A model's small tables: its options and origin, its calibration, and the trials of its tuning."""

import hashlib
import json
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from typing import Any, Self

from sqlnb.errors import OptionError
from sqlnb.spec.options import Options
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql

FORMAT_VERSION = 2

_OPTIONS = {option.name: option.metadata for option in fields(Options)}
# An option that can be of several kinds is stored as a word, or else in JSON. So the table has the
# same columns in every model and every engine.
_MIXED_OPTIONS = [name for name, about in _OPTIONS.items() if about["is_mixed"]]
_TYPES = {
    **{name: about["sql_type"] for name, about in _OPTIONS.items()},
    "format_version": "INTEGER",
    **dict.fromkeys(["label_column", "text_column"], "VARCHAR[]"),
    "multi_label": "BOOLEAN",
    "skipped": "BIGINT",
    "trained_at": "TIMESTAMP",
    "target_precision": "DOUBLE",
}
_CALIBRATION_TYPES = {
    "is_calibrated": "BOOLEAN",
    "labels": "VARCHAR[]",
    **dict.fromkeys(["slopes", "shifts"], "DOUBLE[]"),
}
_TRIAL_TYPES = {
    "rank": "INTEGER",
    **dict.fromkeys(["variant", "weighting"], "VARCHAR"),
    **dict.fromkeys(["ngrams", "char_ngrams"], "INTEGER[]"),
    **dict.fromkeys(["alpha", "accuracy", "macro_f1"], "DOUBLE"),
    "documents": "BIGINT",
    "tokenizer": "VARCHAR",
    "markers": "BOOLEAN",
    **dict.fromkeys(["cost", "micro_f1"], "DOUBLE"),
}
# The fields of Columns that name no column, and are stored under their own names.
_LABEL_FORM = ("multi_label", "label_separator")


@dataclass(frozen=True, kw_only=True)
class Columns:
    """The columns that a model was trained on: text, or else a user's own counts."""

    label: tuple[str, ...]
    text: tuple[str, ...] = ()
    id: str | None = None
    weight: str | None = None
    doc: str | None = None
    term: str | None = None
    count: str | None = None
    # Whether the label is a list, and what parts its items where a source has them in one text.
    multi_label: bool = False
    label_separator: str | None = None

    def refuse_multi_label(self, what: str) -> None:
        if self.multi_label:
            raise OptionError(f"{what} does not work with several labels per text.")

    @property
    def is_hierarchy(self) -> bool:
        return len(self.label) > 1

    @property
    def predicted_levels(self) -> dict[str, str]:
        """The levels of a hierarchy by output column. A last one called "label" has its own already."""
        levels = self.label if self.is_hierarchy else ()
        return {f"predicted_{level}": level for level in levels if level.lower() != "label"}

    @property
    def added_by_predict(self) -> list[str]:
        """The columns that a prediction adds to a row, apart from `candidates`."""
        if self.multi_label:
            return ["predicted_labels", "probabilities", "known_terms"]
        return ["predicted_label", "probability", "margin", "known_terms", *self.predicted_levels]

    @property
    def added_by_explain(self) -> list[str]:
        return [*self.added_by_predict, "runner_up", "reasons"]

    @property
    def added_by_scores(self) -> list[str]:
        return ["class_label", "log_score", "probability", *["class_path"] * self.is_hierarchy]


@dataclass(frozen=True)
class Baseline:
    """What a calibrated model made of held-out rows. Drift is measured against it."""

    # By label, as text: the rows that had it as their best guess.
    guesses: Mapping[str, int]
    # The mean probability of those guesses.
    accuracy: float


def _stored_name(role: str) -> str:
    return role if role in _LABEL_FORM else f"{role}_column"


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]


def _new_id() -> str:
    return uuid.uuid4().hex


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


@dataclass(frozen=True, kw_only=True)
class Settings:
    options: Options
    columns: Columns
    source: str
    # The rows that the last fit or update could not use.
    skipped: int = 0
    trained_at: datetime = field(default_factory=_now)
    # By label, as text. Where there are any, a label that has none is never assigned.
    thresholds: Mapping[str, float] | None = None
    target_precision: float | None = None
    baseline: Baseline | None = None
    # Tells its answers from those of other models. A store works it out if there is none.
    version: str | None = None
    # Tells this state of the model from every other, copies of its file included.
    model_id: str = field(default_factory=_new_id)
    # The same for all models whose views and functions have the same SQL.
    options_id: str = ""
    format_version: int = FORMAT_VERSION

    def __post_init__(self) -> None:
        options_id = self.options_id or digest(
            FORMAT_VERSION, self.options, self.thresholds, self.columns.multi_label
        )
        object.__setattr__(self, "options_id", options_id)

    def revised(self, **changes: Any) -> Self:
        return replace(self, trained_at=_now(), **changes).copied(version=None)

    def recalibrated(self, **changes: Any) -> Self:
        """Thresholds and a baseline hold only for the probabilities that they came from."""
        return self.revised(
            **dict.fromkeys(["thresholds", "target_precision", "baseline"]) | changes
        )

    def copied(self, version: str | None) -> Self:
        return replace(
            self, version=version, model_id=_new_id(), options_id="", format_version=FORMAT_VERSION
        )

    def to_row(self) -> dict[str, object]:
        return {
            "format_version": FORMAT_VERSION,
            **vars(self.options),
            **{name: _written(getattr(self.options, name)) for name in _MIXED_OPTIONS},
            **{_stored_name(role): name for role, name in vars(self.columns).items()},
            "source": self.source,
            "skipped": self.skipped,
            "trained_at": self.trained_at,
            "sqlnb_model_id": self.model_id,
            "sqlnb_options_id": self.options_id,
            "version": self.version,
            "target_precision": self.target_precision,
            "thresholds": _written(self.thresholds),
            "baseline": _written(self.baseline and vars(self.baseline)),
        }

    @property
    def types(self) -> dict[str, str]:
        return {name: _TYPES.get(name, "VARCHAR") for name in self.to_row()}

    def to_query(self, **cells: Sql) -> Sql:
        return statements.table_of(self.types, [self.to_row() | cells])

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        """An option that is newer than the model takes its `before`, or else its default."""
        columns: dict[str, Any] = {
            role.name: row.get(_stored_name(role.name), role.default) for role in fields(Columns)
        }
        columns |= {"label": tuple(row["label_column"]), "text": tuple(row["text_column"])}
        older = {name: about["before"] for name, about in _OPTIONS.items() if "before" in about}
        stored = {
            name: _read(row[name]) if name in _MIXED_OPTIONS else row[name]
            for name in _OPTIONS.keys() & row.keys()
        }
        return cls(
            options=Options(**older | stored),
            columns=Columns(**columns),
            source=row["source"],
            skipped=row["skipped"],
            trained_at=row["trained_at"],
            thresholds=_read(row.get("thresholds")),
            target_precision=row.get("target_precision"),
            baseline=Baseline(**_read(row["baseline"])) if row.get("baseline") else None,
            version=row.get("version"),
            model_id=row["sqlnb_model_id"],
            options_id=row["sqlnb_options_id"],
            format_version=row["format_version"],
        )


@dataclass(frozen=True)
class Calibration:
    """The one row of a model's `calibration` table: the parameters of score/sharpness.sql."""

    temperature: float = 1.0
    length_power: float = 0.0
    is_calibrated: bool = False
    # Last, where it is added to the table of a format 1 model.
    spread_power: float = 0.0

    def to_query(self) -> Sql:
        types = {name: _CALIBRATION_TYPES.get(name, "DOUBLE") for name in vars(self)}
        return statements.table_of(types, [vars(self)])


@dataclass(frozen=True)
class LabelCalibration(Calibration):
    """With several labels per text, that row also has the curves of multi_label/log_odds.sql."""

    # The labels as text, because an update can number them anew.
    labels: Sequence[str] = ()
    slopes: Sequence[float] = ()
    shifts: Sequence[float] = ()
    # What multi_label/threshold.sql takes, for a label that has no threshold of its own.
    threshold: float = 0.5
    rarity_power: float = 0.0


def calibration_kind(columns: Columns) -> type[Calibration]:
    return LabelCalibration if columns.multi_label else Calibration


def trials_table(trials: Iterable[Mapping[str, object]] = ()) -> Sql:
    """One row per set of options that tuning tried, the chosen one first."""
    # The trials of an older model lack the options that are newer than it.
    return statements.table_of(_TRIAL_TYPES, (dict.fromkeys(_TRIAL_TYPES) | {**t} for t in trials))


def _written(option: object) -> str | None:
    return option if isinstance(option, str | None) else json.dumps(option, ensure_ascii=False)


def _read(text: str | None) -> Any:
    return text if text is None or text.isalpha() else json.loads(text)
