"""Makes SQL from the files of sql/ and from values. Only this package uses sqlglot."""
