import shutil

import duckdb
import pytest
import servers
import warehouses
from harness import Engine

import sqlnb

# Texts that tokenizers get wrong, and rows that cannot be learned from.
ODD_ROWS = [
    ("payments", "İSTANBUL ΟΔΟΣ café cafe\u0301 naïve STRAßE it's 100% \\ ${env:HOME} a_b ;\n x"),
    ("app", "我的卡被扣了两次 アプリが落ちる मेरा कार्ड खो गया 😀😀 𠮷野家"),
    ("app", ""),
    ("app", None),
    (" ", "no label"),
]
# On a few hundred rows Spark's time goes to planning, and to compiling what it has planned.
QUICK_SPARK = {
    "spark.driver.memory": "3g",
    "spark.sql.shuffle.partitions": 2,
    "spark.sql.adaptive.enabled": False,
    "spark.sql.codegen.wholeStage": False,
    "spark.sql.codegen.cache.maxEntries": 5000,
    "spark.sql.constraintPropagation.enabled": False,
    "spark.sql.lightweightPlanChangeValidation": False,
    "spark.sql.maxPlanStringLength": 10_000,
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.ui.retainedExecutions": 1,
    "spark.ui.retainedJobs": 10,
    "spark.ui.retainedStages": 10,
}


@pytest.fixture(scope="session")
def sample():
    """The tables `train` and `holdout`."""
    with duckdb.connect() as con:
        con.read_csv(str(sqlnb.SAMPLE_TICKETS)).project("id, team, body").create("tickets")
        odd = [
            (-5 * number - kind, *row) for number, row in enumerate(ODD_ROWS, 1) for kind in (0, 1)
        ]
        con.executemany("INSERT INTO tickets VALUES (?, ?, ?)", odd)
        return {
            "train": con.sql("FROM tickets WHERE id % 5 <> 0").df(),
            "holdout": con.sql("FROM tickets WHERE id % 5 = 0").df(),
        }


@pytest.fixture(scope="session")
def duckdb_engine(sample, tmp_path_factory):
    path = tmp_path_factory.mktemp("engine") / "warehouse.duckdb"
    with sqlnb.connect(path) as con:
        yield loaded(Engine("duckdb", con, str(path)), sample)


@pytest.fixture(scope="session")
def postgres_engine(sample):
    pytest.importorskip("psycopg")
    if not servers.postgres_programs():
        pytest.skip("PostgreSQL is not installed")
    with servers.postgres(fsync="off") as url, sqlnb.connect(url) as con:
        yield loaded(Engine("postgres", con, url), sample)


@pytest.fixture(scope="session")
def pyspark():
    return pytest.importorskip("pyspark")


@pytest.fixture(scope="session")
def spark_server(pyspark):
    if not shutil.which("java"):
        pytest.skip("Java is not installed")
    # Small inputs never repay the time that Java's optimizing compiler takes.
    java_options = "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=512m -XX:+UseParallelGC"
    with servers.spark(java_options=java_options, **QUICK_SPARK) as server:
        yield server


@pytest.fixture(scope="session")
def spark_engine(spark_server, sample):
    _, url = spark_server
    session = sqlnb.connect(url)
    yield loaded(Engine("spark", session, url), sample)
    session.stop()


@pytest.fixture
def plain_spark_engine(spark_engine, monkeypatch):
    """Spark SQL does all the work, as it does for a large model where workers have no DuckDB."""
    monkeypatch.setattr("sqlnb.engines.spark.adapter.Spark.workers", lambda _: None)
    monkeypatch.setattr("sqlnb.engines.spark.tables.MOST_COUNTS", 0)
    return spark_engine


@pytest.fixture(scope="session")
def trino_engine():
    pytest.importorskip("trino")
    if not shutil.which("trino-server"):
        pytest.skip("Trino is not installed")
    with warehouses.trino_server() as port:
        yield warehouses.Trino(port)


@pytest.fixture(scope="session")
def bigquery_engine():
    pytest.importorskip("zetasql")
    return warehouses.ZetaSQL()


@pytest.fixture
def engine(request):
    return request.getfixturevalue(f"{request.param}_engine")


@pytest.fixture
def reference(sample):
    """A DuckDB with the same tables, whose answers the other tests hold to scikit-learn's."""
    with duckdb.connect() as con:
        yield loaded(Engine("duckdb", con, ":memory:"), sample)


def loaded(engine, tables):
    for name, rows in tables.items():
        engine.load(name, rows)
    return engine
