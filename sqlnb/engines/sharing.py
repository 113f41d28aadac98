"""Lets threads share a connection, and lets Ctrl-C stop a call cleanly."""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import wraps
from inspect import isfunction
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")
Lock = AbstractContextManager[object]

_locks: WeakKeyDictionary[object, Lock] = WeakKeyDictionary()
_this_thread = threading.local()


def lock_of(connection: object) -> Lock:
    """What a thread holds while it uses a connection. It may take it again meanwhile."""
    if getattr(_this_thread, "is_worker", False):
        # The thread that it works for holds the lock.
        return nullcontext()
    return _locks.setdefault(connection, threading.RLock())


def methods_through(call: Callable[..., Any], kind: type) -> dict[str, Any]:
    """A class's methods and properties by name, each run as `call(method, self, ...)`."""

    def routed(method: Any) -> Any:
        return wraps(method)(lambda *given, **named: call(method, *given, **named))

    return {
        name: routed(member) if isfunction(member) else member.getter(routed(member.fget))
        for name, member in vars(kind).items()
        if isfunction(member) or isinstance(member, property)
    }


@contextmanager
def interruptible(*, defer: bool = False) -> Iterator[list[BaseException]]:
    """End a block with what Ctrl-C raised, even if a library swallowed it or made an error of it.

    With `defer` the block runs on, and can see from the list that it should stop.
    """
    raised: list[BaseException] = []
    usual = signal.getsignal(signal.SIGINT)
    if not (_is_main_thread() and callable(usual)):
        yield raised
        return

    def handle(number: int, frame: Any) -> None:
        try:
            usual(number, frame)
        except BaseException as interrupt:
            raised.append(interrupt)
            if not defer:
                raise

    try:
        signal.signal(signal.SIGINT, handle)
        yield raised
    finally:
        signal.signal(signal.SIGINT, usual)
        if raised:
            raise raised[0] from None


def run_stoppably(work: Callable[[], T], stop: Callable[[], None]) -> T:
    """Do work that is deaf to signals on another thread, and on Ctrl-C call `stop` until it ends."""
    if not _is_main_thread():
        return work()
    with interruptible(defer=True) as raised, ThreadPoolExecutor(1) as worker:
        worker.submit(setattr, _this_thread, "is_worker", True)
        outcome = worker.submit(work)
        try:
            while not (raised or outcome.done()):
                wait([outcome], timeout=0.05)
        finally:
            while not outcome.done():
                stop()
                wait([outcome], timeout=0.05)
        return outcome.result()


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
