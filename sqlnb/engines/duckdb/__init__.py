"""DuckDB, which runs the files of sql/ as they are."""
