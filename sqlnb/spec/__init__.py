"""What a model is: its options, settings, tables and limits."""
