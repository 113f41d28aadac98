"""Lets threads share a connection, and lets Ctrl-C stop a call cleanly."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import wraps
from inspect import isfunction
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from sqlnb.errors import interruptible, is_main_thread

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
def entered_and_left_whole(manager: AbstractContextManager[object]) -> Iterator[None]:
    """Ctrl-C can stop the block, but waits while the manager is entered and left."""
    with ExitStack() as leaving, ExitStack() as entered:
        try:
            with interruptible(defer=True):
                entered.enter_context(manager)
            yield
        finally:
            leaving.enter_context(interruptible(defer=True))


def run_stoppably(work: Callable[[], T], stop: Callable[[], None]) -> T:
    """Do work on another thread, which Ctrl-C cannot break into. It calls `stop` instead."""
    if not is_main_thread():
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
