"""Plays many games at once: on this machine's cores, or on a Dask cluster."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gomoku.system.cluster import cluster_client
from gomoku.system.processes import process_pool

Seed = TypeVar("Seed")
T = TypeVar("T")

CHUNK = 8  # games to a task


@dataclass(frozen=True)
class Spread:
    jobs: int = 1
    cluster: str | None = None

    def map(self, play: Callable[[Seed], T], seeds: Sequence[Seed]) -> Iterator[T]:
        """The results in the order of their seeds, wherever they were made."""
        if self.cluster:
            yield from _on_cluster(self.cluster, play, seeds)
        elif self.jobs <= 1:
            yield from map(play, seeds)
        else:
            with process_pool(self.jobs) as pool:
                yield from pool.map(play, seeds, chunksize=CHUNK)


def _on_cluster(address: str, play: Callable[[Seed], T], seeds: Sequence[Seed]) -> Iterator[T]:
    chunks = [seeds[start : start + CHUNK] for start in range(0, len(seeds), CHUNK)]
    with cluster_client(address) as client:
        shared = client.submit(_same, play)  # it holds the weights, which should travel once
        for future in [client.submit(_play_all, shared, chunk, pure=False) for chunk in chunks]:
            yield from future.result()


def _same(value: T) -> T:
    return value


def _play_all(play: Callable[[Seed], T], seeds: Sequence[Seed]) -> list[T]:
    return [play(seed) for seed in seeds]
