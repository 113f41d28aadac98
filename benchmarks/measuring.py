"""Timing, and printing what was timed."""

import gc
import os
import platform
import time
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The shortest wall time of several runs."""
    times = []
    for _ in range(repeats):
        gc.collect()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def print_setup(*packages: str) -> None:
    versions = ", ".join(f"{package} {version(package)}" for package in packages)
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {versions}\n")


def print_header(columns: Sequence[str]) -> None:
    print()
    print_row(columns)
    print_row("---" for _ in columns)


def print_row(cells: Iterable[object]) -> None:
    """A row of a Markdown table."""
    shown = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)
