"""Fits a model's probabilities to how often it is right."""

import math
from dataclasses import astuple

from sqlnb.engines.database import Database
from sqlnb.engines.staging import staged
from sqlnb.spec.settings import Calibration, LabelCalibration
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# Three parameters need no more texts than this.
CALIBRATION_TEXTS = 10_000
# Where both powers start, and are drawn to when the documents say little about them.
_LIKELY_POWER, _PULL = 0.3, 0.2
# From 1 on, a wider lead would no longer give a higher probability.
_MOST_SPREAD_POWER = 0.9
_MAX_STEPS = 50
_CLOSE_ENOUGH = 1e-4


def fit_calibration(
    database: Database, renderer: Renderer, scores: Sql, metric: str | None = None
) -> Calibration:
    """The calibration that best fits the winners of held-out scores, by Gauss-Newton steps.

    It is none at all if no document has two classes to choose between. With several labels per
    text it also has the thresholds that are best for `metric`, or else for micro and macro F1 alike.
    """
    if renderer.options["multi_label"]:
        macro_share = 0.5 if metric is None else float(metric == "macro_f1")
        query = renderer.query("multi_label/calibrate", scores=scores, macro_share=macro_share)
        rows = database.rows(query)
        return LabelCalibration(is_calibrated=True, **rows[0]) if rows else LabelCalibration()
    with staged(database) as staging:
        none = Calibration().to_query()
        gaps = staging.table(
            renderer.query("assess/calibrate/gaps", scores=scores, calibration=none)
        )
        powers = dict.fromkeys(["length_power", "spread_power"], _LIKELY_POWER)
        start = database.row(renderer.query("assess/calibrate/start", gaps=gaps, **powers))
        if not start["has_rivals"]:
            return Calibration()
        found = Calibration(start["temperature"] or 1.0, is_calibrated=True, **powers)
        for _ in range(_MAX_STEPS):
            query = renderer.query("assess/calibrate/slopes", gaps=gaps, **vars(found))
            before, found = found, _step(found, **database.row(query))
            if all(map(_is_close, astuple(before), astuple(found))):
                break
    return found


def _step(old: Calibration, slope: list[float], curvature: list[float]) -> Calibration:
    """Newton's step in ln(temperature) and the powers, shortened to where it can be trusted."""
    import numpy as np  # Most calls need not wait for it.

    offsets = np.array([0, old.length_power - _LIKELY_POWER, old.spread_power - _LIKELY_POWER])
    downhill = -(slope + _PULL * offsets)
    # Where every score ties there is no curvature, and no slope either.
    system = np.reshape(curvature, (3, 3)) + np.diag([1e-9, _PULL, _PULL])
    step = np.linalg.solve(system, downhill)
    if step[2] > (room := _MOST_SPREAD_POWER - old.spread_power):
        others = np.linalg.solve(system[:2, :2], downhill[:2] - system[:2, 2] * room)
        step = np.append(others, room)
    heat, length, spread = (step / max(1, *abs(step * [2, 8, 8]))).tolist()
    return Calibration(
        old.temperature * math.exp(heat),
        length_power=old.length_power + length,
        spread_power=old.spread_power + spread,
        is_calibrated=True,
    )


def _is_close(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=_CLOSE_ENOUGH, abs_tol=_CLOSE_ENOUGH**2)
