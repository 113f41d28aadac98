"""The dbt package is current, and real dbt builds the example with it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import duckdb
import pytest
from harness import on

from sqlnb.pipeline import dbt
from sqlnb.sqlgen import dialects

ROOT = Path(__file__).parents[2]
STALE = "Run: python -m sqlnb.pipeline.library"
pytestmark = pytest.mark.slow


def test_the_package_is_current():
    # Versions of sqlglot spell the same SQL in different ways, so a digest stands for the text.
    for engine in dialects.NAMES:
        assert dbt.digest(engine) in (dbt.FOLDER / f"{engine}.sql").read_text("utf-8"), STALE
    assert (dbt.FOLDER / "options.sql").read_text("utf-8").endswith(dbt.options()), STALE


@on("duckdb", "postgres")
def test_the_example_scores_only_new_rows_and_stops_when_accuracy_drops(engine, tmp_path):
    pytest.importorskip(f"dbt.adapters.{engine.name}")
    for folder in ("examples/dbt", "dbt", "datasets"):
        shutil.copytree(ROOT / folder, tmp_path / folder, symlinks=True)
    project, url = tmp_path / "examples/dbt", urlsplit(engine.url)
    login = {"PGHOST": url.hostname, "PGPORT": url.port, "PGUSER": url.username}
    settings = login | {"PGPASSWORD": url.password, "DO_NOT_TRACK": 1}
    environment = os.environ | {name: str(value) for name, value in settings.items()}

    def run(*arguments):
        command = [Path(sys.executable).with_name("dbt"), *arguments, "--target", engine.name]
        done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
        return done.stdout

    def sql(query):
        if engine.name == "postgres":
            return engine.sql(query.format("support"))
        with duckdb.connect(project / "support.duckdb") as con:
            return con.execute(query.format("main")).fetchall()

    run("deps")
    assert "ERROR=0 SKIP=0" in (output := run("build")), output
    sql("UPDATE {}.routed SET predicted_label = 'seen' WHERE id = 1")
    sql("INSERT INTO {}.inbox VALUES (5, 'my parcel is late and tracking shows no delivery')")
    assert "ERROR=0" in (output := run("build", "--select", "routed")), output
    labels = sql("SELECT predicted_label FROM {}.routed ORDER BY id")
    assert labels == [("seen",), ("app",), ("delivery",), ("triage",), ("delivery",)]
    sql("UPDATE {}.tickets SET team = 'app' WHERE id % 5 IN (1, 2, 3)")
    output = run("build", "--select", "router+")
    assert "FAIL 1 is_accurate" in output, output
    assert "SKIP=1" in output
    sql("DROP SCHEMA IF EXISTS support CASCADE")
