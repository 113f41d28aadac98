"""Picks and combines the files of sql/ for a model's options. Nothing here has a connection."""
