"""A model that any released format stored still works, with the macros and derived tables of its
day. tests/formats/make.py makes the fixtures."""

import json
from dataclasses import replace

import duckdb
import pytest
from formats import recipes
from harness import Engine, on

import sqlnb

# The formats that have been released.
released = pytest.mark.parametrize(
    "version", sorted(int(folder.name) for folder in recipes.FIXTURES.glob("[0-9]*/"))
)


def restored(fixture, folder):
    path = folder / "stored.duckdb"
    path.write_bytes(recipes.read(fixture))
    return path


def assert_answers(found, expected):
    assert list(map(list, found)) == [
        [pytest.approx(cell, rel=1e-9) if isinstance(cell, float) else cell for cell in row]
        for row in expected
    ]


def assert_reads(engine, name, expected):
    model = sqlnb.load(engine.con, name)
    assert_answers(recipes.python_answers(model), expected["python"])
    assert_answers(recipes.sql_answers(engine.sql, name), expected["sql"])
    assert model.classify(recipes.QUERIES[0]).label == expected["python"][0][0]


def assert_changes(engine, name, expected):
    model = recipes.change(sqlnb.load(engine.con, name))
    assert_answers(recipes.python_answers(model), expected["changed"])
    labels, _, terms = zip(*recipes.sql_answers(engine.sql, name), strict=True)
    assert list(labels) == [label for label, _ in expected["changed"]]
    assert list(terms) == [row[2] for row in expected["sql"]]
    model.drop()


@pytest.mark.slow_after(1)
@released
@pytest.mark.parametrize("name", recipes.NAMES["duckdb"])
def test_duckdb(tmp_path, version, name):
    path = restored(f"{version}/models.duckdb", tmp_path)
    expected = recipes.stored_answers(version)["duckdb"][name]
    with duckdb.connect(path, read_only=True) as con:
        assert_reads(Engine("duckdb", con, path), name, expected)
    with duckdb.connect(path) as con:
        assert_changes(Engine("duckdb", con, path), name, expected)
        # Nothing that only the old code made is left behind.
        assert not con.sql(f"FROM duckdb_schemas() WHERE schema_name = '{name}'").fetchall()


@released
def test_an_export_keeps_the_tokens_calibration_and_trials(tmp_path, version):
    expected = recipes.stored_answers(version)["duckdb"]["tuned"]
    with duckdb.connect(restored(f"{version}/models.duckdb", tmp_path)) as con:
        (model := sqlnb.load(con, "tuned")).export("exported")
        copy = sqlnb.restore(con, "exported", name="copied")
        assert_answers(recipes.python_answers(copy), expected["python"])
        trials = [one.trials.select(*model.trials.columns).order("rank") for one in (model, copy)]
        assert trials[0].fetchall() == trials[1].fetchall()


@released
def test_what_is_newer_than_a_model_works_without_changing_it(tmp_path, version):
    with duckdb.connect(restored(f"{version}/models.duckdb", tmp_path), read_only=True) as con:
        model, rows = sqlnb.load(con, "tuned"), "stored_inbox"
        copy = model.copy_to(duckdb.connect())
        assert set(model.predict(rows, stamp=True).df().model_version) == {copy.version}
        for call in ("explain_table", "drift"):
            found, expected = (getattr(one, call)(con.table(rows).df()) for one in (model, copy))
            assert rounded(found.fetchall()) == rounded(expected.fetchall())


def rounded(rows):
    """The last digits of a sum depend on the order in which threads add."""
    return json.loads(json.dumps(rows), parse_float=lambda number: round(float(number), 7))


@released
@on("postgres")
def test_postgres(engine, version):
    engine.sql(f"CREATE DATABASE format_{version}")
    url = f"{engine.url.rpartition('/')[0]}/format_{version}"
    with sqlnb.connect(url) as con:
        con.execute(recipes.read(f"{version}/postgres.sql"))
    with sqlnb.connect(url) as con:
        stored = replace(engine, con=con)
        answers = recipes.stored_answers(version)["postgres"]
        stored.sql("SET default_transaction_read_only = on")
        for name, expected in answers.items():
            assert_reads(stored, name, expected)
        stored.sql("SET default_transaction_read_only = off")
        stored.sql("CREATE PUBLICATION everything FOR ALL TABLES")
        stored.sql("CREATE VIEW mine AS SELECT complement.probability('card', 'app')")
        recipes.change(model := sqlnb.load(con, "complement"))
        assert_answers(recipes.python_answers(model), answers["complement"]["changed"])
        assert stored.sql("SELECT * FROM mine") == stored.sql(
            "SELECT complement.probability('card', 'app')"
        )
        assert_changes(stored, "kept", answers["kept"])
        assert not stored.sql("SELECT FROM pg_namespace WHERE nspname = 'kept'")


@released
@on("spark")
def test_spark(engine, tmp_path, version):
    """The release's standalone script builds the model, which is `plain` by another name."""
    with duckdb.connect(restored(f"{version}/models.duckdb", tmp_path)) as con:
        for table in ("stored_train", "stored_inbox"):
            engine.load(table, con.table(table).df())
    engine.run_script(recipes.read(f"{version}/spark.sql").decode())
    expected = recipes.stored_answers(version)["duckdb"]["plain"]
    assert_reads(engine, "stored", expected)
    assert_changes(engine, "stored", expected)
    assert ("stored",) not in engine.sql("SHOW SCHEMAS")


@pytest.mark.parametrize("name", ["plain", "rich"])
def test_calibrated_models_of_format_1(tmp_path, name):
    expected = json.loads((recipes.FIXTURES / "1.json").read_text())[name]
    with duckdb.connect(restored("1.duckdb", tmp_path)) as con:
        model = sqlnb.load(con, name)
        for _ in ("as stored", "derived anew from the stored counts"):
            found = model.predict("inbox").project("predicted_label, probability").fetchall()
            assert_answers(found, expected)
            model.update("FROM train LIMIT 0")
