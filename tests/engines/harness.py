"""An engine as a test sees it, and comparisons of its answers with DuckDB's."""

import os
import subprocess
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd
import pytest
import servers

import sqlnb
from sqlnb.data.sources import open_source
from sqlnb.engines import database_for
from sqlnb.sqlgen import statements, syntax


def on(*names):
    """Run a test on these engines. One process takes all of an engine's, and starts it once."""
    marked = [
        pytest.param(name, marks=pytest.mark.xdist_group(name.removeprefix("plain_")))
        for name in names
    ]
    return pytest.mark.parametrize("engine", marked, indirect=True)


everywhere = on("duckdb", "postgres", "spark")
in_warehouses = on("postgres", "spark")


@dataclass
class Engine:
    name: str
    con: Any
    url: str

    def sql(self, query, con=None):
        """The rows of SQL in the engine's own dialect."""
        con = con or self.con
        if self.name == "spark":
            return [tuple(row) for row in con.sql(query).collect()]
        cursor = con.execute(query)
        return cursor.fetchall() if cursor.description else []

    def frame(self, query):
        if self.name == "spark":
            return self.con.sql(query).toPandas()
        cursor = self.con.execute(query)
        return pd.DataFrame(cursor.fetchall(), columns=[column[0] for column in cursor.description])

    def load(self, table, frame):
        source = open_source(database_for(self.con), frame)
        self.sql(f"DROP TABLE IF EXISTS {table}")
        rows = statements.select_all(source.sql)
        source.database.run([statements.create_table(syntax.name(table), rows)])

    def fit(self, source="train", **arguments):
        defaults = {"text": "body", "label": "team", "name": "m", "replace": True}
        return sqlnb.fit(self.con, source, **defaults | arguments)

    @cached_property
    def model(self):
        """A model with the default options, for all the tests that do not change it."""
        return self.fit(name="shared")

    def another_connection(self):
        return self.con.cursor() if self.name == "duckdb" else sqlnb.connect(self.url)

    def run_script(self, script):
        if self.name == "postgres":
            psql = [
                servers.postgres_programs() / "psql",
                "--no-psqlrc",
                "--set=ON_ERROR_STOP=1",
                self.url,
            ]
            environment = os.environ | {"PGCLIENTENCODING": "UTF8"}
            done = subprocess.run(
                psql, input=script, encoding="utf-8", capture_output=True, env=environment
            )
            if done.returncode:
                raise RuntimeError(done.stderr)
        else:
            for statement in script.removesuffix(";").split(";\n"):
                self.sql(statement)


def assert_same(actual, expected, *keys):
    """Equal results in any order, with floats compared to 1e-9."""
    frames = [rows if isinstance(rows, pd.DataFrame) else rows.df() for rows in (actual, expected)]
    frames = [frame.sort_values(list(keys), ignore_index=True) for frame in frames]
    assert len(frames[1]) > 0
    pd.testing.assert_frame_equal(*frames, rtol=1e-9, atol=1e-11, check_dtype=False)


def assert_same_evaluation(actual, expected):
    for figure in (
        "accuracy",
        "macro_f1",
        "log_loss",
        "ece",
        "roc_auc",
        "baseline",
        "accuracy_low",
    ):
        wanted = getattr(expected, figure)
        assert getattr(actual, figure) == (wanted and pytest.approx(wanted, rel=1e-9))
    for figure in ("documents", "skipped", "never_predicted"):
        assert getattr(actual, figure) == getattr(expected, figure)
    assert_same(actual.per_class, expected.per_class, "label")
    assert_same(actual.confusion, expected.confusion, "actual", "predicted")
    assert_same(actual.thresholds, expected.thresholds, "label", "threshold")
    errors = (found.errors.project("* EXCLUDE (row_number)") for found in (actual, expected))
    assert_same(*errors, "text")
