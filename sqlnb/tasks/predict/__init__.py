"""Uses a model on new text."""
