"""Chooses a threshold per label that keeps a promised precision, and stores them."""

from dataclasses import dataclass
from statistics import NormalDist

from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Database, Relation
from sqlnb.engines.store import Change
from sqlnb.errors import listing, log
from sqlnb.spec.checks import between
from sqlnb.spec.schema import Schema
from sqlnb.spec.settings import Columns
from sqlnb.sqlgen import statements
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.assess import validation
from sqlnb.tasks.assess.baseline import baseline_of
from sqlnb.tasks.assess.held_out import decide
from sqlnb.tasks.train import storage

CONFIDENCE = 0.9


@dataclass(frozen=True)
class Target:
    precision: float
    confidence: float = CONFIDENCE

    def __post_init__(self) -> None:
        object.__setattr__(self, "precision", between("precision", self.precision, 0, 1))
        object.__setattr__(self, "confidence", between("confidence", self.confidence, 0.5, 1))

    def query(self, renderer: Renderer, guesses: Sql) -> Sql:
        """A row per label, for rows of (label, probability, is_right)."""
        z = NormalDist().inv_cdf(self.confidence)
        return renderer.query("assess/thresholds", guesses=guesses, **vars(self), z=z)


def choose_thresholds(source: Source, schema: Schema, columns: Columns, target: Target) -> Relation:
    database = source.database
    with validation.sampled_rows(source, schema, columns) as rows:
        old, renderer = catalog.writable_settings(database, schema), rows.renderer
        scores, tables = rows.honest_scores(), {}
        calibration = catalog.read_calibration(database, schema)
        if not calibration.is_calibrated:
            calibration = rows.calibration(scores)
            tables["calibration"] = calibration.to_query()
            log.warning("The model was not calibrated, so it is calibrated on these rows too.")
        decisions = decide(renderer, scores, calibration.to_query())
        guesses = renderer.query("assess/guesses", decisions=decisions)
        chosen = rows.staging.table(target.query(renderer, guesses))
        rows.note_skipped()
        result = database.snapshot(Sql(f"(SELECT * FROM {chosen} ORDER BY label)"))
        settings = old.revised(
            thresholds=by_label(database, chosen, target),
            target_precision=target.precision,
            baseline=old.baseline or baseline_of(database, renderer, scores, calibration),
        )
        storage.write(database, schema, settings, old, Change(tables))
        return result


def by_label(database: Database, chosen: Sql, target: Target) -> dict[str, float]:
    """The thresholds as a model stores them. A note names the labels that have none."""
    rows = database.rows(statements.select(Sql("CAST(label AS VARCHAR) AS key, threshold"), chosen))
    found = dict(sorted((row["key"], row["threshold"]) for row in rows))
    if unmet := [label for label, threshold in found.items() if threshold is None]:
        which = "any label" if len(unmet) == len(found) else listing(unmet)
        outcome = (
            "No text will get a label" if len(unmet) == len(found) else "Those are never assigned"
        )
        log.warning(
            f"The rows are too few, or too often wrong, to promise a precision of "
            f"{target.precision:g} for {which}. {outcome}. Pass more rows or a lower precision."
        )
    return {label: threshold for label, threshold in found.items() if threshold is not None}
