"""`python build.py book`: look-ups and memory in a large book."""

import argparse
import random
import resource
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from gomoku.book import Book, Place
from gomoku.book.entries import Entry, Estimate
from gomoku.game.game import Game

MOST_MS = 10
_NEAR_CENTRE = [(x, y) for x in range(3, 12) for y in range(3, 12)]
_MOVES_EACH = 10
_LOOK_UPS = 1000


def places(seed: int) -> Iterator[Place]:
    """Ten known moves from each position of a line, as analysis leaves them."""
    dice, place = random.Random(seed), Place.of(Game())
    line = dice.sample(_NEAR_CENTRE, 20 + _MOVES_EACH)
    for ply, move in enumerate(line[:20]):
        yield from (place.after(other) for other in line[ply : ply + _MOVES_EACH])
        place = place.after(move)


def measure(book: Book, lines: int) -> float:
    """The milliseconds of the slowest hundredth of look-ups, each of all a position's moves."""
    dice, times = random.Random(0), []
    for _ in range(_LOOK_UPS):
        place = dice.choice(list(places(dice.randrange(lines)))[:-_MOVES_EACH:_MOVES_EACH])
        started = perf_counter()
        moves = book.moves(place)
        times.append(1000 * (perf_counter() - started))
        assert len(moves) >= _MOVES_EACH
    slow = sorted(times)[-_LOOK_UPS // 100]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{book.count():>9,} positions: median {median(times):.1f} ms,", end=" ")
    print(f"99th percentile {slow:.1f} ms, peak memory {megabytes:.0f} MB", flush=True)
    return slow


def main(positions: int) -> int:
    entry, lines = Entry(Estimate(0.5, 10_000)), 0
    with tempfile.TemporaryDirectory() as folder, Book(Path(folder, "large.book")) as book:
        for wanted in (positions // 10, positions):
            while book.count() < wanted:
                with book.transaction():
                    for seed in range(lines, lines + 500):
                        for place in places(seed):
                            book.positions.add(place, entry)
                lines += 500
            slow = measure(book, lines)
    return int(slow > MOST_MS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python build.py book", description=__doc__)
    parser.add_argument("--positions", type=int, default=2_000_000)
    sys.exit(main(parser.parse_args().positions))
