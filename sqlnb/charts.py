"""Altair charts of a model and its evaluations. Each holds its own data, and can be restyled."""

from sqlnb.display.charts import (
    confusion,
    drift,
    learning_curve,
    reliability,
    segments,
    thresholds,
    top_terms,
)

__all__ = [
    "confusion",
    "drift",
    "learning_curve",
    "reliability",
    "segments",
    "thresholds",
    "top_terms",
]
