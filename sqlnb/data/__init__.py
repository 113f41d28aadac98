"""A user's rows: tables, queries, data frames and files, in and out."""
