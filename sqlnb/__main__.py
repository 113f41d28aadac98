"""The process of the `sqlnb` command: its streams, Ctrl-C and its exit status.

This imports little, because until `main` runs a Ctrl-C ends in a traceback.
"""

import io
import os
import signal
import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        sys.unraisablehook = _repeat_lost_interrupt
        from sqlnb.errors import interruptible

        try:
            with interruptible():
                _run()
        finally:
            # All is done, and one more Ctrl-C would only put a traceback into Python's exit.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run() -> None:
    _prepare_streams()
    from sqlnb.cli import app

    try:
        # On Windows, Typer would expand the globs and %VARIABLES% in every argument.
        app(prog_name="sqlnb", windows_expand_args=False)
    except OSError as error:
        # Python would try to write what is left once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        subject = f'use "{error.filename}"' if error.filename else "write the output"
        sys.exit(f"Error: Cannot {subject}: {error.strerror or error}.")


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w")):
        if getattr(sys, name) is None:
            # It was closed. In its place, one with nothing to read, on which a write fails.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDONLY), mode))
    for stream in (sys.stdout, sys.stderr):
        # Windows would write to a file or a pipe in a code page that lacks most characters.
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _repeat_lost_interrupt(lost: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops an exception in a finalizer, and every import runs one."""
    if lost.exc_type is KeyboardInterrupt:
        from threading import Timer

        Timer(0.01, os.kill, (os.getpid(), signal.SIGINT)).start()
    else:
        sys.__unraisablehook__(lost)


if __name__ == "__main__":
    main()
