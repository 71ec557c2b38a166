"""Gets a prover's tasks done: here, on this machine's other cores, or on a Dask cluster."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from gomoku.book import Place
from gomoku.game.steps import finish
from gomoku.proof.prover import Prover
from gomoku.proof.tasks import Finding, Task
from gomoku.proof.workshop import Steps, Workshop

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

TASKS_EACH = 2  # so that a worker has its next task at hand
_PAUSE_SECONDS = 0.1

_kept = threading.local()  # a Dask worker has several threads


class Crew(NamedTuple):
    executor: "Executor"
    workers: int


def do(task: Task) -> Steps[Finding]:
    """A workshop is slow to build, so the last one is kept. Nobody else gets it while it works."""
    place = Place.from_key(task.key)
    setting, idle = (place.size, place.rule), vars(_kept)
    workshop = idle.pop(str(setting), None) or Workshop(place.game())
    finding = yield from workshop.do(task)
    idle.clear()
    idle[str(setting)] = workshop
    return finding


def work_alone(prover: Prover) -> Steps[None]:
    while task := prover.next_task():
        prover.absorb((yield from do(task)))
        yield


def work(prover: Prover, crew: Crew | None) -> Steps[None]:
    """Pauses several times a second, and ends when the prover has finished."""
    yield from _hand_out(prover, *crew) if crew else work_alone(prover)


@contextmanager
def hired(jobs: int, cluster: str | None) -> Iterator[Crew | None]:
    """None where this process is to do the work."""
    if cluster:
        from gomoku.system.cluster import cluster_client

        with cluster_client(cluster) as client:
            threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
            executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
            yield Crew(executor, max(threads, jobs))
    elif jobs > 1:
        from gomoku.system.processes import process_pool

        with process_pool(jobs) as pool:
            yield Crew(pool, jobs)
    else:
        yield None


def _hand_out(prover: Prover, executor: "Executor", workers: int) -> Iterator[None]:
    from concurrent.futures import FIRST_COMPLETED, wait

    pending: set[Future[Finding]] = set()
    while not prover.is_finished:
        while len(pending) < TASKS_EACH * workers and (task := prover.next_task()):
            pending.add(executor.submit(_do_whole, task))
        if not pending:
            return
        done, pending = wait(pending, _PAUSE_SECONDS, FIRST_COMPLETED)
        for future in done:
            prover.absorb(future.result())
        yield


def _do_whole(task: Task) -> Finding:
    return finish(do(task))
