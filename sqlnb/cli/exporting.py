"""Whole results, from any engine, as a file or as CSV on stdout."""

import shutil
import sys
from pathlib import Path

from sqlnb import files, writing
from sqlnb.cli import printing
from sqlnb.database import Relation, Result
from sqlnb.engines import Connection
from sqlnb.engines.duckdb import DuckDB
from sqlnb.reading.raw import Scratch


def write(con: Connection, rows: Result, path: Path, *, replace: bool) -> None:
    writing.write(*_local(con, rows), path, replace=replace)


def as_csv(con: Connection, rows: Result) -> Scratch:
    """All the rows are written before any is printed, so that a failure prints none."""
    csv = Scratch()
    writing.copy(*_local(con, rows), csv.path, files.WRITERS[".csv"])
    return csv


def print_csv(csv: Scratch) -> None:
    if sys.stdout.isatty():
        for line in csv.file:
            printing.print_line(line.decode().removesuffix("\n"))
    else:
        shutil.copyfileobj(csv.file, sys.stdout.buffer)


def _local(con: Connection, rows: Result) -> tuple[DuckDB, Relation]:
    """The rows in a DuckDB, which writes the files."""
    if isinstance(rows, Relation):
        return DuckDB(con), rows
    return rows.database.local, rows.to_duckdb()
