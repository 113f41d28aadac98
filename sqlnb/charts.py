"""Altair charts of a model and its evaluations. Each holds its own data, and can be restyled."""

from sqlnb.display.charts import confusion, learning_curve, reliability, thresholds, top_terms

__all__ = ["confusion", "learning_curve", "reliability", "thresholds", "top_terms"]
