"""Signals, full disks, locks and other connections, with real processes and real files."""

import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb
import pytest
from typer.testing import CliRunner

import sqlnb
from sqlnb.cli import app

resource = pytest.importorskip("resource")

ENDLESS = (
    "SELECT id, 'card' AS body, 'app' AS team FROM range(10_000_000_000_000) t(id) "
    "WHERE id < 5000 OR md5(CAST(id AS VARCHAR)) = ''"
)
# Its words cannot be compressed.
BULKY = "SELECT id, md5(CAST(id AS VARCHAR)) AS body, 'app' AS team FROM range(1, 400) t(id)"
COMMANDS = {
    "train": ["train", "--text", "body", "--label", "team", "--replace"],
    "update": ["update"],
    "forget": ["forget"],
    "into": ["predict", "--into", "routed", "--replace"],
    "output": ["predict", "--output", "routed.csv", "--replace"],
}
# The command, which says so once it has spent a while on one statement.
WATCHED = """
import os, resource, sys, threading, time
from sqlnb.__main__ import main

def in_duckdb():
    frames = sys._current_frames()
    del frames[threading.main_thread().ident], frames[threading.get_ident()]
    return next((frame for frame in frames.values() if "threading" not in frame.f_code.co_filename), None)

def watch():
    seen, since = None, 0
    while not (frame := in_duckdb()) or frame is not seen or time.process_time() < since + 0.3:
        if frame is not seen:
            seen, since = frame, time.process_time()
        time.sleep(0.02)
    os.write(1, b"busy\\n")

threading.Thread(target=watch, daemon=True).start()
# So that a failing test does not wait for ever.
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
main()
"""
# Dies when every kind of change has been written, and none committed.
KILLED_LATE = """
import os, signal, sqlnb

con = sqlnb.connect("sqlnb.duckdb")
con.begin()
model = sqlnb.load(con).forget([1, 2]).update("SELECT 3 AS id, 'new' AS body, 'new' AS team")
model.predict("SELECT 'card' AS body", into="routed", replace=True)
sqlnb.fit(con, sqlnb.SAMPLE_TICKETS, text="body", label="department", replace=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


def contents(folder):
    with duckdb.connect(folder / "sqlnb.duckdb", read_only=True) as con:
        tables = ("routed", "model.settings", "model.term_counts", "model.kept_terms")
        found = [con.sql(f"FROM {table} ORDER BY ALL").fetchall() for table in tables]
        return found, sqlnb.load(con).classify("card").label, (folder / "routed.csv").read_text()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    with sqlnb.connect(folder / "sqlnb.duckdb") as con:
        tickets = con.read_csv(str(sqlnb.SAMPLE_TICKETS))
        sqlnb.fit(con, tickets, text="body", label="team", id="id").predict(tickets, into="routed")
    (folder / "routed.csv").write_text("mine")
    return folder, contents(folder)


@pytest.fixture
def is_whole(original, tmp_path, monkeypatch):
    """Works in a copy of a folder, and tells whether its model, table and file are as they were."""
    folder, before = original
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return lambda: contents(tmp_path) == before


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, *arguments], **pipes, **options)


def drafts():
    return list(Path().glob(".sqlnb-*"))


@pytest.mark.parametrize(
    ("command", "stop"),
    [
        ("train", signal.SIGINT),
        *(pytest.param(name, signal.SIGINT, marks=pytest.mark.slow) for name in list(COMMANDS)[1:]),
        pytest.param("output", signal.SIGKILL, marks=pytest.mark.slow),
    ],
)
def test_a_signal_stops_an_endless_command_and_nothing_is_lost(is_whole, command, stop):
    def listen():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("-c", WATCHED, *COMMANDS[command], ENDLESS, preexec_fn=listen) as process:
        try:
            assert process.stdout.readline() == "busy\n"
            process.send_signal(stop)
            _, errors = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, errors) == (130 if stop == signal.SIGINT else -stop, "")
    assert is_whole()
    assert stop == signal.SIGKILL or not drafts()


@pytest.mark.slow
def test_a_kill_before_the_commit_loses_nothing(is_whole):
    with start("-c", KILLED_LATE) as process:
        assert process.wait() == -signal.SIGKILL, process.stderr.read()
    assert is_whole()


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_is_an_error_and_nothing_is_lost(is_whole, command, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
    try:
        result = CliRunner().invoke(app, [*COMMANDS[command], BULKY], catch_exceptions=False)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (result.exit_code, "File too large" in result.stderr) == (1, True), result.stderr
    assert (is_whole(), drafts()) == (True, [])


def test_a_locked_file_gets_a_plain_message(is_whole):
    with duckdb.connect("sqlnb.duckdb"), start("-m", "sqlnb", "models") as process:
        _, errors = process.communicate()
    assert "is locked by another process" in errors


def test_a_reader_sees_the_old_model_or_the_new(con, fit):
    def answer(model):
        scores = model.classify("my parcel and my card").probabilities
        (row,) = model.predict("SELECT 'parcel' AS body").project("predicted_label").fetchall()
        return tuple((label, round(p, 9)) for label, p in scores.items()), row

    answers = [answer(fit(label=label)) for label in ("department", "team")]
    done, reader = threading.Event(), sqlnb.load(con.cursor(), "m")

    def read():
        seen = []
        while not done.is_set():
            seen += answer(reader)
        return seen

    with ThreadPoolExecutor() as pool:
        reading = pool.submit(read)
        try:
            for label in ("department", "team"):
                fit(label=label)
        finally:
            done.set()
    assert set() < set(reading.result()) <= {*answers[0], *answers[1]}


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("options", [{}, {"id": "id"}], ids=str)
@pytest.mark.parametrize("first_is_done", [False, True])
def test_of_two_updates_at_once_one_fails_clearly(con, fit, options, first_is_done):
    def update(cursor, number):
        sqlnb.load(cursor, "m").update(f"SELECT {number} AS id, 'aa' AS body, 'new' AS team")

    model, first, second = fit(**options), con.cursor().begin(), con.cursor().begin()
    sqlnb.load(second, "m")
    update(first, 1000)
    if first_is_done:
        first.commit()
    with pytest.raises(sqlnb.DatabaseError, match=r"at the same time.*Run it again"):
        update(second, 1001)
    second.rollback()
    if not first_is_done:
        first.commit()
    update(second, 1001)
    assert model.classes.filter("label = 'new'").project("documents").fetchall() == [(2,)]


def test_no_call_leaves_a_setting_or_a_temporary_object(con, fit, tmp_path):
    def state():
        return con.sql(
            "SELECT name, value FROM duckdb_settings() "
            "UNION ALL SELECT name, 'table' FROM (SHOW ALL TABLES) WHERE temporary "
            "UNION ALL SELECT function_name, 'macro' FROM duckdb_functions() WHERE database_name = 'temp' "
            "UNION ALL SELECT name, 'variable' FROM duckdb_variables() ORDER BY ALL"
        ).fetchall()

    path = tmp_path / "t.csv"
    con.table("holdout").df().to_csv(path, encoding="utf-16")
    before = state()
    model = fit(id="id").update(path).forget(path).calibrate(path)
    model.predict(path, into="routed")
    model.evaluate(path)
    model.cross_validate("train")
    with pytest.raises(sqlnb.SourceError):
        model.forget(path)
    assert state() == before
