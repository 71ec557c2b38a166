"""`python build.py proofs`: time the prover, check the shipped proofs, or ship new ones."""

import argparse
import sys
from pathlib import Path
from time import process_time

from gomoku.book import Book, Place
from gomoku.engine.limits import Limits
from gomoku.game.game import Game
from gomoku.game.named_openings import NAMED_OPENINGS
from gomoku.game.rules import Rule
from gomoku.game.steps import finish
from gomoku.proof.checker import check_steps
from gomoku.proof.crew import hired
from gomoku.proof.outline import SHIPPED, outline_bytes, shipped_outline
from gomoku.proof.running import prove_steps
from gomoku.proof.steps import read_step
from gomoku.system.cores import usable_cores

# With the seconds that each may take on one core.
FLOORS = ((Game("h8h9i9g9", rule=Rule.RENJU), 3), (Game("h8h9i9g7"), 60))
ROOTS = {
    Rule.FREESTYLE: [Game()],
    Rule.RENJU: [Game(opening.moves, rule=Rule.RENJU) for opening in NAMED_OPENINGS],
}


def time_the_prover() -> int:
    slow = 0
    for game, floor in FLOORS:
        started = process_time()
        result = finish(prove_steps(game, Book(), Limits(floor), use_shipped=False))
        print(f"{game}: {result.status}, {result.positions:,} positions,", end=" ")
        print(f"{process_time() - started:.1f} s of at most {floor}")
        slow += result.status != "win"
    return slow


def check_shipped(jobs: int) -> int:
    """Write each one out in full, and have the referee check it."""
    for rule in SHIPPED:
        outline, book = shipped_outline(Game(rule=rule)), Book()
        for root in outline.roots if outline else ():
            game = root.place.game()
            result = finish(prove_steps(game, book, Limits(), jobs=jobs, check=True))
            print(f"{game}: {result.status}, {result.positions:,} positions", flush=True)
            if result.status != ("win" if root.winner is game.to_move else "loss"):
                return 1
    return 0


def ship(path: Path, rule: Rule, package: Path, jobs: int) -> int:
    """Outline what the book proves of the empty board, or under Renju of the named openings."""
    with Book(path, create=False) as book:
        games = [game for game in ROOTS[rule] if read_step(book, Place.of(game).key)]
        for game in games:
            with hired(jobs, None) as crew:
                count = finish(check_steps(game, book, crew.executor.map if crew else map))
            print(f"{game}: {count:,} positions checked", flush=True)
        data = outline_bytes(book, games)
    (package / "proof" / "data" / SHIPPED[rule].name).write_bytes(data)
    print(f"{len(data):,} bytes")
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python build.py proofs", description=__doc__)
    parser.add_argument("--check", action="store_true", help="check the shipped proofs")
    parser.add_argument("--ship", type=Path, metavar="BOOK", help="replace one from this book")
    parser.add_argument("--rule", type=Rule, choices=list(SHIPPED), default=Rule.FREESTYLE)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if args.ship:
        sys.exit(ship(args.ship, args.rule, Path(__file__).parents[1] / "gomoku", args.jobs))
    sys.exit(check_shipped(args.jobs) if args.check else time_the_prover())
