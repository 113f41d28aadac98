"""Spark, through a classic session or through Spark Connect."""
