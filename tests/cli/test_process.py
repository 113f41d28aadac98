"""The command's streams and Ctrl-C, in a process of its own."""

import os
import subprocess
import sys

import pytest

# Ctrl-C as Typer loads. `press` is called from within that import.
INTERRUPTED = """
import signal, sys, time
from sqlnb.__main__ import main

def ctrl_c():
    signal.raise_signal(signal.SIGINT)

def in_compiled_module():
    try:
        ctrl_c()
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None

def in_finalizer():
    type("Doomed", (), dict(__del__=lambda _: ctrl_c()))()
    time.sleep(10)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, given: event == "import" and given[0] == "typer" and {press}())
main()
"""


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize("press", ["ctrl_c", "in_compiled_module", "in_finalizer"])
def test_ctrl_c_during_an_import_ends_quietly(press):
    ended = python("-c", INTERRUPTED.format(press=press), "--help")
    assert (ended.returncode, ended.stderr) == (130, b"")


@pytest.mark.parametrize(
    ("redirect", "cause"),
    [
        (lambda: os.dup2(os.open("/dev/full", os.O_WRONLY), 1), "No space left on device"),
        (lambda: os.close(1), "Bad file descriptor"),
    ],
)
def test_a_full_or_closed_stdout_is_a_plain_error(redirect, cause):
    ended = python("-m", "sqlnb", "--help", preexec_fn=redirect)
    message = f"Error: Cannot write the output: {cause}.\n"
    assert (ended.returncode, ended.stderr.decode()) == (1, message)


def test_redirected_output_is_utf8_whatever_the_code_page():
    ended = python("-m", "sqlnb", "标签", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "标签" in ended.stderr.decode()
