"""Chooses a threshold per label that keeps a promised precision, and stores them."""

from dataclasses import dataclass
from statistics import NormalDist

from sqlnb.data.sources import Source
from sqlnb.engines import catalog
from sqlnb.engines.database import Database, Relation
from sqlnb.engines.store import Change
from sqlnb.errors import SourceError, arg, listing, log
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
        scores, stored = rows.honest_scores(), catalog.read_calibration(database, schema)
        calibration = stored if stored.is_calibrated else rows.calibration(scores)
        decisions = decide(renderer, scores, calibration.to_query())
        guesses = renderer.query("assess/guesses", decisions=decisions)
        chosen = rows.staging.table(target.query(renderer, guesses))
        thresholds, unmet = _by_label(database, chosen)
        problem = (
            f"The rows of {source.description} are too few, or too often wrong, to promise a "
            f"precision of {target.precision:g} for"
        )
        advice = f"Pass more rows or a lower {arg('precision')}."
        if not thresholds:
            raise SourceError(f"{problem} any label, so the model is left as it was. {advice}")
        result = database.snapshot(Sql(f"(SELECT * FROM {chosen} ORDER BY label)"))
        settings = old.revised(
            thresholds=thresholds,
            target_precision=target.precision,
            baseline=baseline_of(database, renderer, scores, calibration),
        )
        tables = {} if stored.is_calibrated else {"calibration": calibration.to_query()}
        storage.write(database, schema, settings, old, Change(tables))
        rows.note_skipped()
    if tables:
        log.warning("The model was not calibrated, so it is calibrated on these rows too.")
    if unmet:
        log.warning(f"{problem} {listing(unmet)}. Those are never assigned. {advice}")
    return result


def _by_label(database: Database, chosen: Sql) -> tuple[dict[str, float], list[str]]:
    """The thresholds as a model stores them, and the labels that have none."""
    rows = database.rows(statements.select(Sql("CAST(label AS VARCHAR) AS key, threshold"), chosen))
    found = sorted((row["key"], row["threshold"]) for row in rows)
    met = {label: threshold for label, threshold in found if threshold is not None}
    return met, [label for label, _ in found if label not in met]
