"""Timing, and printing what was timed."""

import gc
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version


def seconds(work: Callable[[], object], repeats: int = 1, *, collect: bool = True) -> float:
    """The shortest wall time of several runs."""
    times = []
    for _ in range(repeats):
        if collect:
            gc.collect()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "sqlnb", *map(str, arguments)]


def run_command(*arguments: object) -> None:
    """Run the command line as a whole process."""
    finished = subprocess.run(command(*arguments), capture_output=True, text=True)
    if finished.returncode:
        sys.exit(finished.stderr)


def ratio(theirs: float, ours: float) -> str:
    return f"{theirs / ours:.{1 if theirs > ours else 2}f}×"


def print_setup(*packages: str) -> None:
    versions = ", ".join(f"{package} {version(package)}" for package in packages)
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {versions}\n")


def print_header(columns: Sequence[str], title: str = "") -> None:
    print(f"\n{title}\n" if title else "")
    print_row(columns)
    print_row("---" for _ in columns)


def print_row(cells: Iterable[object]) -> None:
    """A row of a Markdown table."""
    shown = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)
