"""A model at a glance."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from sqlnb.display import Displayable
from sqlnb.engines import catalog
from sqlnb.engines.database import Database
from sqlnb.pipeline import renderer_for
from sqlnb.spec.options import Options
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Settings
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.syntax import Sql


@dataclass(frozen=True)
class ClassDescription:
    label: Any
    # In a hierarchy, the labels above it.
    parents: list[Any]
    documents: int
    prior: float
    # From the best down, with their scores.
    top_terms: dict[str, float]


@dataclass(frozen=True)
class Description(Displayable):
    name: str
    documents: int
    terms: int
    is_calibrated: bool
    settings: Settings = field(repr=False)
    # The largest first.
    classes: list[ClassDescription] = field(repr=False)

    @property
    def chosen_options(self) -> dict[str, Any]:
        """The variant, alpha, and each other option that is not at its default or the variant's."""
        options = vars(self.settings.options)
        variant = {"variant": options["variant"]}
        plain, own = vars(Options(**variant)), vars(Options.named(variant))
        return {
            name: value
            for name, value in options.items()
            if name in ("variant", "alpha") or not value == plain[name] == own[name]
        }


def describe(database: Database, schema: Schema, n: int) -> Description:
    settings = catalog.read_settings(database, schema)
    top_terms: defaultdict[str, dict[str, float]] = defaultdict(dict)
    ranked = database.rows(top_terms_query(schema, n))
    for row in sorted(ranked, key=lambda row: row["rank"]):
        top_terms[_key(row)][row["term"]] = row["score"]
    rows = database.rows(statements.select_all(schema.member("classes")))
    classes = [
        ClassDescription(
            label=row["label"],
            parents=list(row.get("path", {}).values())[:-1],
            documents=row["documents"],
            prior=row["prior"],
            top_terms=top_terms[_key(row)],
        )
        for row in sorted(rows, key=lambda row: (-row["documents"], row["class"]))
    ]
    calibration = database.row(statements.select_all(schema.member("calibration")))
    query = renderer_for(schema, settings).query("store/summary", name="", has_version=False)
    summary = database.row(query)
    return Description(
        name=schema.name,
        documents=summary["documents"],
        terms=summary["terms"],
        is_calibrated=calibration["is_calibrated"],
        settings=settings,
        classes=classes,
    )


def top_terms_query(schema: Schema, n: int) -> Sql:
    return statements.where(schema.member("top_terms"), Sql(f"rank <= {n:d}"))


def _key(row: dict[str, Any]) -> str:
    """A label can be a list, which no dict takes as a key."""
    return repr(row.get("path", row["label"]))
