"""A short command is quick because of what it does not import."""

import subprocess
import sys

import pytest

import sqlnb

HEAVY = {"altair", "jinja2", "numpy", "pandas", "pyarrow", "sklearn", "sqlglot"}
COMMAND = """
import atexit, sys
from sqlnb.__main__ import main

atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def run(*arguments):
    """What a command prints, and the modules that it has loaded by its end."""
    command = [sys.executable, "-c", COMMAND, *arguments]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    return finished.stdout, set(finished.stderr.split())


def test_help_loads_neither_duckdb_nor_the_library():
    printed, modules = run("--help")
    assert "classify" in printed
    assert "typer" in modules
    assert not modules & {*HEAVY, "duckdb", "rich", "sqlnb.api"}


def test_classify_loads_no_parser_and_no_data_frames(fit, tmp_path):
    with sqlnb.connect(file := tmp_path / "file.duckdb") as con:
        fit().copy_to(con, "model")
    printed, modules = run("classify", "my card's fee", "--db", file)
    assert printed.splitlines()[2].startswith("payments")
    assert "duckdb" in modules
    assert not modules & HEAVY


def test_every_public_name_is_listed_and_loads():
    assert set(sqlnb.__all__) <= set(dir(sqlnb))
    assert all(hasattr(sqlnb, name) for name in sqlnb.__all__)
    with pytest.raises(AttributeError, match="fitt"):
        _ = sqlnb.fitt
