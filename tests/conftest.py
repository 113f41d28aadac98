import os
import sys
from collections import Counter
from pathlib import Path

import duckdb
import pytest
from hypothesis import HealthCheck, settings

import sqlnb
from sqlnb.pipeline import size

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=5,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The engines and fixtures that make any test slow.
SLOW = {"spark", "plain_spark", "pyspark", "trino", "bigquery", "picture", "jupyter", "corpora"}


@pytest.fixture(scope="session", autouse=True)
def bytecode_for_subprocesses(tmp_path_factory):
    """Where Python may not write beside its sources, each command would compile them all again."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


def with_sample():
    """A database with the sample as `tickets`, split into `train` and `holdout`."""
    connection = duckdb.connect()
    connection.read_csv(str(sqlnb.SAMPLE_TICKETS)).create("tickets")
    connection.execute("CREATE TABLE train AS FROM tickets WHERE id % 5 <> 0")
    connection.execute("CREATE TABLE holdout AS FROM tickets WHERE id % 5 = 0")
    return connection


@pytest.fixture
def con():
    with with_sample() as connection:
        yield connection


@pytest.fixture(scope="session")
def trained():
    """One such database with the default model `m`, for all the tests that change nothing."""
    with with_sample() as connection:
        sqlnb.fit(connection, "train", text="body", label="team", name="m")
        yield connection


@pytest.fixture(scope="session")
def default_model(trained):
    return sqlnb.load(trained, "m")


@pytest.fixture
def fit(con):
    """Trains the model `m`, by default on the sample."""

    def train(source="train", **arguments):
        defaults = {"text": "body", "label": "team", "name": "m", "replace": True}
        return sqlnb.fit(con, source, **defaults | arguments)

    return train


@pytest.fixture(params=["dense", "sparse"])
def weights(request, monkeypatch):
    """Runs a test on the dense fast path, and again on the plain pipeline."""
    if request.param == "sparse":
        monkeypatch.setattr(size, "MAX_DENSE_NODES", 0)


@pytest.fixture(scope="session")
def corpora():
    if not (folder := os.environ.get("SQLNB_CORPORA")):
        pytest.skip("SQLNB_CORPORA is not set")
    return Path(folder)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks tests by what they need, and carries out the marker `slow_after`."""
    cases = Counter()
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        needs = {*item.fixturenames, parameters.get("engine")}
        if needs & SLOW:
            item.add_marker("slow")
        if "postgres" in needs:
            item.add_marker("postgres")
        if marker := item.get_closest_marker("slow_after"):
            cases[item.function] += 1
            if cases[item.function] > marker.args[0]:
                item.add_marker("slow")
