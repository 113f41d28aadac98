"""PostgreSQL as it is run: with roles, publications, poolers, renamed schemas and odd settings."""

import re
from dataclasses import replace
from uuid import uuid4

import pandas as pd
import pytest
import servers
from harness import assert_same, on

import sqlnb
import sqlnb.scripts

pytestmark = on("postgres")

ROWS = """SELECT * FROM (VALUES (1, 'card card', 'bank'), (2, 'crash', 'app'), (3, 'zyxsecret 我', 'app'))
          AS listed(id, body, team)"""


@pytest.fixture
def new_database(engine):
    opened = []

    def create(options=""):
        name = f"db_{uuid4().hex}"
        engine.sql(f"CREATE DATABASE {name} {options}")
        url = f"{engine.url.rpartition('/')[0]}/{name}"
        opened.append(sqlnb.connect(url))
        return replace(engine, con=opened[-1], url=url)

    yield create
    for con in opened:
        con.close()


def test_a_model_keeps_its_answers_when_it_is_renamed_or_restored(new_database):
    engine, restored = new_database(), new_database()
    engine.fit(ROWS, label="id")
    calls = """SELECT {0}.predict('card'), {0}.probability('card', 1), {0}.probability('card', '1'),
                      {0}.probability('card', 1.0), (SELECT max(log_score) FROM {0}.scores('card'))"""
    before = engine.sql(calls.format("m"))
    assert before[0][:4] == (1, *[pytest.approx((3 / 6) / (3 / 6 + 1 / 5 + 1 / 6))] * 3)
    engine.sql("ALTER SCHEMA m RENAME TO earlier")
    engine.fit(f"{ROWS} WHERE id > 1", label="id")
    assert engine.sql(calls.format("earlier")) == before
    restored.run_script(servers.dump(engine.url).decode())
    assert restored.sql(calls.format("earlier")) == before
    sqlnb.load(engine.con, "earlier").drop()
    assert engine.sql("SELECT m.predict('crash')") == [(2,)]


def test_no_setting_changes_a_result_and_nothing_is_prepared(engine):
    import psycopg

    odd = {
        "extra_float_digits": "-12",
        "standard_conforming_strings": "off",
        "client_encoding": "LATIN1",
        "DateStyle": "German, DMY",
        "transform_null_equals": "on",
        "search_path": "pg_catalog",
    }
    source = f"SELECT *, 1 / 3::float8 AS third, timestamptz '2024-02-01' AS day FROM ({ROWS}) AS r"

    def answers(con):
        model = replace(engine, con=con).fit(source, label="third", pattern=r"\w+")
        model.update(source.replace("1 / 3", "id / 7"))
        return sorted(model.predict(source).fetchall()), model.classify("我 card").log_scores

    with psycopg.connect(engine.url, prepare_threshold=0) as con:
        for setting in odd.items():
            con.execute("SELECT set_config(%s, %s, false)", setting, prepare=False)
        found = answers(con)
        assert {
            name: con.execute(f"SHOW {name}", prepare=False).fetchone()[0] for name in odd
        } == odd
        assert not con.execute("SELECT FROM pg_prepared_statements", prepare=False).fetchall()
    assert found == answers(engine.con)


def test_no_function_of_a_users_takes_the_place_of_a_built_in_one(new_database):
    plain, engine = new_database(), new_database()
    shadows = [
        *("unnest(text[])", "cardinality(text[])", "lower(text)", "ln(float8)", "sum(float8)"),
        *("power(bigint, float8)", "to_regclass(text)", "hashtext(text)", "current_setting(text)"),
    ]
    for shadow in shadows:
        engine.sql(f"CREATE FUNCTION {shadow} RETURNS text LANGUAGE sql RETURN 'card'")
    engine.sql("SET search_path = public, pg_catalog")

    def answers(each):
        each.sql(f"CREATE TABLE tickets AS {ROWS}")
        model = each.fit("tickets", id="id").update("tickets")
        arguments = {"text": "body", "label": "team", "name": "s", "dialect": "postgres"}
        each.sql(sqlnb.scripts.training("tickets", **arguments))
        in_sql = each.sql("SELECT m.probability('crash', 'app'), s.probability('crash', 'app')")
        return sorted(model.predict("tickets").fetchall()), in_sql

    assert answers(engine) == answers(plain)
    own = sqlnb.load(engine.con, "m").predict("SELECT lower('CRASH') AS body -- it's mine")
    assert own.fetchall()[0][:2] == ("card", "bank")


@pytest.fixture
def plans(monkeypatch):
    """The plans of the statements that make a table from the table `many`."""
    from sqlnb.engines.postgres.adapter import Postgres

    found, execute = [], Postgres._execute

    def explained(database, sql, *parameters):
        if sql.startswith("CREATE") and '"many"' in sql:
            lines = execute(database, "EXPLAIN " + sql.partition(";\nANALYZE")[0])
            found.append("\n".join(line for (line,) in lines))
        return execute(database, sql, *parameters)

    monkeypatch.setattr(Postgres, "_execute", explained)
    return found


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "options",
    [{}, {"variant": "complement", "norm": True}, {"weighting": "binary", "ngrams": (1, 2)}],
)
def test_a_table_is_counted_and_scored_by_parallel_workers(engine, plans, options):
    engine.sql(
        """DROP TABLE IF EXISTS many, scored; CREATE TABLE many AS
           SELECT 1000 * copy + id AS id, team, body FROM train, generate_series(1, 20) AS copy;
           ANALYZE many"""
    )
    model = engine.fit("many", **options)
    assert options or "Partial HashAggregate" in plans[0]
    for _ in ("made", "appended to"):
        plans.clear()
        in_parallel = model.predict("many", into="scored", append=True).df()
        assert re.search(r"Gather.*\n.*\n.*(Partial HashAggregate|Hash Join)", plans[0])
    assert_same(in_parallel.drop_duplicates("id"), model.predict("SELECT * FROM many"), "id")


def test_a_table_is_scored_with_each_character_ngram_once(engine):
    model = engine.fit(char_ngrams=(4, 4))
    assert_same(model.predict("holdout"), model.predict("SELECT * FROM holdout"), "id")


def test_rows_that_have_the_same_place_or_none_are_told_apart(new_database):
    engine = new_database()
    model = engine.fit(ROWS)
    engine.sql(
        """CREATE TABLE parted (id int, body text) PARTITION BY LIST (id);
            CREATE TABLE first PARTITION OF parted FOR VALUES IN (1);
            CREATE TABLE rest PARTITION OF parted DEFAULT;
            INSERT INTO parted VALUES (1, 'card'), (2, 'crash');
            CREATE TABLE parent AS TABLE first; CREATE TABLE child () INHERITS (parent);
            INSERT INTO child TABLE rest;
            CREATE VIEW shown AS TABLE parted; CREATE MATERIALIZED VIEW kept AS TABLE parted;
            CREATE ROLE key_reader;
            GRANT USAGE ON SCHEMA m TO key_reader;
            GRANT SELECT ON ALL TABLES IN SCHEMA m TO key_reader;
            GRANT SELECT (id, body) ON parted TO key_reader; GRANT SELECT ON kept TO key_reader"""
    )

    def labels(source):
        return sorted(row[:3] for row in model.predict(source).fetchall())

    expected = [(1, "card", "bank"), (2, "crash", "app")]
    for source in ("parted", "parent", "shown", "kept"):
        assert labels(source) == expected
    read_later = model.predict("child")
    engine.sql("CREATE TABLE grandchild () INHERITS (child); INSERT INTO grandchild TABLE first")
    assert sorted(row[:3] for row in read_later.fetchall()) == expected
    engine.sql("SET ROLE key_reader")
    assert labels("parted") == expected
    engine.sql(
        "RESET ROLE; REVOKE ALL ON ALL FUNCTIONS IN SCHEMA m FROM PUBLIC; SET ROLE key_reader"
    )
    assert labels("kept") == expected


@pytest.mark.slow
def test_a_query_grows_no_faster_than_its_classes(engine):
    """Merged into one expression, the steps of a decision would take over a gigabyte to plan."""
    rows = "SELECT 'word' || n / 2 AS body, n / 2 AS team FROM generate_series(0, 299) AS n"
    found = engine.fit(rows, name="wide").predict(rows).df()
    assert list(found.predicted_label) == list(found.team)


def test_a_published_model_changes_and_forgets(new_database):
    engine = new_database()
    engine.sql("CREATE PUBLICATION everything FOR ALL TABLES")
    model = engine.fit(ROWS, id="id")
    shown = "SELECT tablename FROM pg_stats WHERE schemaname = 'm' AND pg_stats::text ~ 'zyxsecret'"
    assert engine.sql(shown)
    model.forget([3])
    assert not engine.sql(shown)
    for _ in ("made", "refilled"):
        assert len(model.predict(ROWS, into="routed", replace=True).fetchall()) == 3


def test_a_role_needs_only_a_schema_of_its_own(new_database):
    admin = new_database()
    admin.sql(
        f"CREATE ROLE clerk LOGIN PASSWORD '{servers.PASSWORD}'; CREATE SCHEMA m AUTHORIZATION clerk"
    )
    url = admin.url.replace("analyst", "clerk")
    with sqlnb.connect(url) as con:
        clerk = replace(admin, con=con, url=url)
        arguments = {"text": "body", "label": "team", "name": "m", "dialect": "postgres"}
        clerk.run_script(script := sqlnb.scripts.training(ROWS, **arguments))
        with pytest.raises(RuntimeError, match="already exists"):
            clerk.run_script(script)
        clerk.run_script(sqlnb.scripts.training(ROWS, replace=True, **arguments))
        sqlnb.load(con, "m").drop()
        assert clerk.fit(ROWS, replace=False).classify("card").label == "bank"


def test_what_a_database_lacks_is_named(new_database):
    latin = new_database("ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(sqlnb.OptionError, match=r"UTF8.* has LATIN1"):
        latin.fit(ROWS)
    engine = new_database()
    engine.sql('DROP COLLATION "und-x-icu"')
    with pytest.raises(sqlnb.SqlnbError, match="needs ICU"):
        engine.fit(ROWS)


def test_replacing_a_table_loses_nothing_but_its_rows(new_database):
    engine = new_database()
    model = engine.fit(ROWS)
    for lost, statement in {
        "row security": "ALTER TABLE routed ENABLE ROW LEVEL SECURITY",
        "keys": "ALTER TABLE routed ADD PRIMARY KEY (id)",
        "indexes": "CREATE INDEX ON routed (id)",
        "grants": "GRANT SELECT (id) ON routed TO PUBLIC",
        "parent": "CREATE TABLE whole (id int) PARTITION BY LIST (id); "
        "ALTER TABLE whole ATTACH PARTITION routed DEFAULT",
    }.items():
        engine.sql(f"CREATE TABLE routed (id int); {statement}")
        with pytest.raises(sqlnb.SqlnbError, match=lost):
            model.predict(ROWS, into="routed", replace=True)
        engine.sql("DROP TABLE routed")

    model.predict(ROWS, into="routed")
    engine.sql("ALTER TABLE routed ADD PRIMARY KEY (id), ENABLE ROW LEVEL SECURITY")
    model.predict(f"{ROWS} WHERE id = 1", into="routed", replace=True)
    state = "SELECT id, relhasindex, relrowsecurity FROM routed, pg_class WHERE relname = 'routed'"
    assert engine.sql(state) == [(1, True, True)]

    engine.sql(
        "CREATE TABLE notes (id int REFERENCES routed ON DELETE CASCADE); INSERT INTO notes VALUES (1)"
    )
    with pytest.raises(sqlnb.DatabaseError, match="foreign key"):
        model.predict(ROWS, into="routed", replace=True)
    assert engine.sql("SELECT id FROM notes") == [(1,)]


@pytest.mark.parametrize(
    ("value", "own"), [("5.5::float8", "double precision"), ("5.5", "numeric")]
)
def test_a_refused_append_names_types_as_postgres_does(engine, value, own):
    engine.sql("DROP TABLE IF EXISTS priced")
    engine.model.predict("SELECT 1 AS price, 'card' AS body", into="priced")
    with pytest.raises(sqlnb.SourceError, match=f"type integer .* there to {own}, or cast"):
        engine.model.predict(f"SELECT {value} AS price, 'card' AS body", into="priced", append=True)


def test_a_long_name_stops_only_a_call_that_needs_the_column(engine):
    question = "What went wrong? " * 5
    frame = pd.DataFrame({"body": ["card", "crash"], "team": ["bank", "app"], question: [1, 2]})
    assert [row[2] for row in engine.fit(frame).predict(frame).fetchall()] == [1, 2]
    with pytest.raises(sqlnb.OptionError, match="What went wrong"):
        engine.fit(frame, weight=question)
