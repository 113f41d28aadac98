"""A model's one-row `settings` table: its options, and when and on what it was trained."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from typing import Any, Self

from sqlnb import statements, syntax
from sqlnb.options import Options
from sqlnb.syntax import Sql

FORMAT_VERSION = 1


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

    @property
    def is_hierarchy(self) -> bool:
        return len(self.label) > 1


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
    # Tells this state of the model from every other, copies of its file included.
    model_id: str = field(default_factory=_new_id)

    def revised(self, **changes: Any) -> Self:
        return replace(self, model_id=_new_id(), trained_at=_now(), **changes)

    def copied(self) -> Self:
        return replace(self, model_id=_new_id())

    def to_row(self) -> dict[str, object]:
        return {
            "format_version": FORMAT_VERSION,
            **vars(self.options),
            **{f"{role}_column": name for role, name in vars(self.columns).items()},
            "source": self.source,
            "skipped": self.skipped,
            "trained_at": syntax.cast(self.trained_at, "TIMESTAMP"),
            "sqlnb_model_id": self.model_id,
        }

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        columns = {role.name: row[f"{role.name}_column"] for role in fields(Columns)}
        columns |= {"label": tuple(columns["label"]), "text": tuple(columns["text"])}
        return cls(
            options=Options(**{option.name: row[option.name] for option in fields(Options)}),
            columns=Columns(**columns),
            source=row["source"],
            skipped=row["skipped"],
            trained_at=row["trained_at"],
            model_id=row["sqlnb_model_id"],
        )


@dataclass(frozen=True)
class Calibration:
    """The one row of a model's `calibration` table: the parameters of score/sharpness.sql."""

    temperature: float = 1.0
    length_power: float = 0.0
    is_calibrated: bool = False

    def to_query(self) -> Sql:
        return statements.select(syntax.aliased(vars(self)))
