"""Connections as users have them: shared by threads, interrupted, and lent by SQLAlchemy."""

import signal
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest
from harness import on

import sqlnb
from sqlnb.engines import database_for, secrets
from sqlnb.engines.duckdb.adapter import translated_errors
from sqlnb.sqlgen.syntax import Sql
from sqlnb.tasks.predict import one_text

TEXTS = ["my card was charged twice", "where is my parcel", "the app crashes"]


@pytest.mark.slow
@on("duckdb", "postgres")
def test_threads_share_a_model_while_it_changes(engine):
    model = engine.fit()
    labels = [model.classify(text).label for text in TEXTS]
    reads_wait = engine.name != "duckdb" or duckdb.__version__ >= "2"

    def answers(text):
        found = set()
        for _ in range(5):
            found.add(model.classify(text).label)
            if reads_wait:
                found.add(model.predict(f"SELECT '{text}' AS body").limit(1).fetchall()[0][1])
        return found

    with ThreadPoolExecutor(4) as pool:
        change = pool.submit(model.reweigh, alpha=0.5)
        assert list(pool.map(answers, TEXTS)) == [{label} for label in labels]
        assert change.result().settings.options.alpha == 0.5
    assert len(set(labels)) == len(TEXTS)


@pytest.mark.parametrize("disguise", [ImportError, None])
def test_ctrl_c_is_not_lost_in_a_library(con, monkeypatch, disguise):
    def library(*_):
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            if disguise:
                raise disguise from None

    monkeypatch.setattr(one_text, "classify", library)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            sqlnb.Model(database_for(con), None).classify("card")
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, usual)


def test_ctrl_c_just_after_begin_leaves_no_transaction(con, monkeypatch):
    database = database_for(con)

    def run(self, statements):
        self.look_up(Sql(*statements))
        raise KeyboardInterrupt

    monkeypatch.setattr(type(database), "run", run)
    with pytest.raises(KeyboardInterrupt), database.transaction():
        pass
    con.begin()  # It would fail within another.


def test_a_path_can_start_at_home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for _ in ("made", "opened"):
        sqlnb.connect("~/mail.duckdb").close()
    assert (tmp_path / "mail.duckdb").exists()


def test_the_lock_message_of_windows_is_made_plain():
    message = (
        'IO Error: Cannot open file "C:\\a.duckdb": Der Prozess kann nicht zugreifen.\r\n\n'
        "File is already open in \nC:\\python.exe (PID 9772)"
    )
    plain = r"locked by another process \(PID 9772\)"
    with pytest.raises(sqlnb.DatabaseError, match=plain), translated_errors():
        raise duckdb.IOException(message)


def test_a_token_stays_out_of_messages(monkeypatch):
    def refuse(path, _):
        raise duckdb.IOException(f'Cannot open "{path}": hunter2 has expired')

    monkeypatch.setattr(duckdb, "connect", refuse)
    with pytest.raises(sqlnb.DatabaseError, match="Cannot connect to md:mail: ") as caught:
        sqlnb.connect("md:mail?motherduck_token=hunter2")
    assert "hunter2" not in str(caught.value)
    assert caught.value.__context__ is None
    text = 'No "https://me:hunter2@host/a%20b.csv?sig=hunter2", nor s3://bucket/k=v/*.csv.'
    assert secrets.redacted(text) == 'No "https://host/a%20b.csv", nor s3://bucket/k=v/*.csv.'


@on("postgres")
def test_sqlalchemy_lends_its_connections(engine):
    sqlalchemy = pytest.importorskip("sqlalchemy")
    url = sqlalchemy.make_url(engine.url).set(drivername="postgresql+psycopg")
    lender = sqlalchemy.create_engine(url, pool_size=1, max_overflow=0, pool_timeout=1)
    label = engine.fit().classify(TEXTS[0]).label
    with sqlnb.connect(url) as con:
        models = [sqlnb.load(given, "m") for given in (con, lender, lender)]
        assert [model.classify(TEXTS[0]).label for model in models] == [label] * 3
    with lender.connect() as con:
        model = sqlnb.load(con, "m")
        with con.begin() as transaction:
            model.drop()
            transaction.rollback()
        assert model.classify(TEXTS[0]).label == label
    with pytest.raises(sqlnb.DatabaseError, match="closed"):
        model.classify(TEXTS[0])
    lender.dispose()


def test_psycopg2_is_told_of_psycopg_3():
    connection = type("connection", (), {"__module__": "psycopg2.extensions"})()
    with pytest.raises(sqlnb.OptionError, match="psycopg 3, not psycopg2"):
        sqlnb.load(connection)
    with pytest.raises(sqlnb.OptionError, match="psycopg 3, not psycopg2"):
        sqlnb.connect("postgresql+psycopg2:///mail")
