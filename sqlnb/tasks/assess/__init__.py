"""Measures, calibrates and tunes a model."""
