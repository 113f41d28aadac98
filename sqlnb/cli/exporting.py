"""Whole results, from any engine, as a file or as CSV on stdout."""

import shutil
import sys
from pathlib import Path

from sqlnb.cli import printing
from sqlnb.data import files, output
from sqlnb.data.files import Scratch
from sqlnb.engines import Connection
from sqlnb.engines.database import Relation, Result
from sqlnb.engines.duckdb.adapter import DuckDB


def write(con: Connection, rows: Result, path: Path, *, replace: bool, raw: bool) -> None:
    output.write(*_local(con, rows), path, replace=replace, raw=raw)


def as_csv(con: Connection, rows: Result) -> Scratch:
    """All the rows are written before any is printed, so that a failure prints none."""
    csv = Scratch()
    output.copy(*_local(con, rows), csv.path, files.WRITERS[".csv"])
    return csv


def print_csv(csv: Scratch) -> None:
    with Path(csv.path).open("rb") as lines:
        if sys.stdout.isatty():
            for line in lines:
                printing.print_line(line.decode().removesuffix("\n"))
        else:
            shutil.copyfileobj(lines, sys.stdout.buffer)
            sys.stdout.flush()


def _local(con: Connection, rows: Result) -> tuple[DuckDB, Relation]:
    """The rows in a DuckDB, which writes the files."""
    if isinstance(rows, Relation):
        return DuckDB(con), rows
    return rows.database.local, rows.to_duckdb()
