"""Work on several cores: the one process pool, whose workers never outlive their use."""

import atexit
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_POLL_SECONDS = 0.1

# In a worker.
_is_busy = False
_cleanup = ExitStack()


@contextmanager
def process_pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Leaving the block abandons the tasks under way, and waits until the workers have gone.

    Workers ignore Ctrl-C, which is the parent's to handle, and end if the parent is killed. They
    are fresh interpreters, so a task and its arguments must be picklable.
    """
    lifeline, held = Pipe(duplex=False)
    with lifeline, held:
        with _signals_held_back():
            pool = _Pool(jobs, get_context("spawn"), _start_worker, (lifeline,))
        try:
            yield pool
        except BrokenExecutor:
            raise ChildProcessError("a worker process died") from None
        finally:
            held.close()
            pool.shutdown(cancel_futures=True)


def at_worker_exit(callback: Callable[[], object]) -> None:
    """For a task that leaves something running, such as another program."""
    _cleanup.callback(callback)


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """Treat a request to end like Ctrl-C, so that the work so far can be reported."""
    handlers = {n: signal.signal(n, signal.default_int_handler) for n in _stopping_signals()}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(_run, fn, *args, **kwargs)


def _stopping_signals() -> list[signal.Signals]:
    """Those that would end a process with no cleaning up. `nohup` takes SIGHUP off the list."""
    names = (name for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name))
    numbers = (signal.Signals[name] for name in names)
    return [number for number in numbers if signal.getsignal(number) is not signal.SIG_IGN]


@contextmanager
def _signals_held_back() -> Iterator[None]:
    """The first pool starts Python's resource tracker, which a hang-up would otherwise kill."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, _stopping_signals())
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in {signal.SIGTERM, *_stopping_signals()}:
        signal.signal(number, _leave)
    atexit.register(_clean_up)
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _run(task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    global _is_busy
    try:
        _is_busy = True
        return task(*args, **kwargs)
    except SystemExit:  # the executor would hand it to the parent, and take the next task
        _clean_up()
        os._exit(1)
    finally:
        _is_busy = False


def _watch(lifeline: Connection) -> None:
    """An idle worker is left to the executor: it may be half way through sending a result."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    parent = parent_process()
    while True:
        if _is_busy or not (parent and parent.is_alive()):
            os.kill(os.getpid(), signal.SIGTERM)  # again and again, as it may wake another thread
        time.sleep(_POLL_SECONDS)


def _leave(*_: object) -> None:
    _ignore_signals()
    sys.exit()


def _clean_up() -> None:
    _ignore_signals()
    _cleanup.close()


def _ignore_signals() -> None:
    for number in _stopping_signals():
        signal.signal(number, lambda *_: None)  # SIG_IGN complains of one that is pending
