"""Fits a model's probabilities to how often it is right."""

import math

from sqlnb.engines.database import Database
from sqlnb.engines.staging import staged
from sqlnb.spec.settings import Calibration
from sqlnb.sqlgen.renderer import Renderer
from sqlnb.sqlgen.syntax import Sql

# Two parameters need no more texts than this.
CALIBRATION_TEXTS = 10_000
# Where the length power starts, and is drawn to when the documents say little about it.
_LIKELY_POWER = 0.5
_PULL = 0.2
_MAX_STEPS = 50
_CLOSE_ENOUGH = 1e-4


def fit_calibration(database: Database, renderer: Renderer, scores: Sql) -> Calibration:
    """The calibration that best fits the winners of held-out scores, by Gauss-Newton steps.

    It is none at all if no document has two classes to choose between.
    """
    with staged(database) as staging:
        none = Calibration().to_query()
        gaps = staging.table(
            renderer.query("assess/calibrate/gaps", scores=scores, calibration=none)
        )
        start = database.row(
            renderer.query("assess/calibrate/start", gaps=gaps, length_power=_LIKELY_POWER)
        )
        if not start["has_rivals"]:
            return Calibration()
        temperature, power = start["temperature"] or 1.0, _LIKELY_POWER
        for _ in range(_MAX_STEPS):
            query = renderer.query(
                "assess/calibrate/slopes", gaps=gaps, temperature=temperature, length_power=power
            )
            step_t, step_p = _step(power, **database.row(query))
            temperature, power = temperature * math.exp(step_t), power + step_p
            if max(abs(step_t), abs(step_p)) < _CLOSE_ENOUGH:
                break
    return Calibration(temperature, power, is_calibrated=True)


def _step(
    power: float, slope_t: float, slope_p: float, curve_tt: float, curve_tp: float, curve_pp: float
) -> tuple[float, float]:
    """Newton's step in ln(temperature) and the length power, shortened to where it can be trusted."""
    slope_p += _PULL * (power - _LIKELY_POWER)
    curve_pp += _PULL
    # Where every score ties there is no curvature, and no slope either.
    curve_tt += 1e-9
    determinant = curve_tt * curve_pp - curve_tp**2
    step_t = (curve_tp * slope_p - curve_pp * slope_t) / determinant
    step_p = (curve_tp * slope_t - curve_tt * slope_p) / determinant
    excess = max(1, 2 * abs(step_t), 8 * abs(step_p))
    return step_t / excess, step_p / excess
