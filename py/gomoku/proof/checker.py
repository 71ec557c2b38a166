"""Checks a stored proof. It searches nothing, and imports nothing of the engine.

Every step is checked alone: its links must be legal and lead to steps with the same winner, and its
plan must win in every other case. The winner never passes, so the links cannot run in a circle.
"""

from collections.abc import Callable, Generator, Iterable
from itertools import islice

from gomoku.book import Book, Place
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.points import join_names, point_name
from gomoku.game.rules import Colour
from gomoku.proof.plans import PASS, to_cell, to_move
from gomoku.proof.replay import NO_LIMIT, Replay
from gomoku.proof.steps import Step, damaged, reachable_steps, read_step

BATCH = 500  # steps that are handed out at a time

Map = Callable[[Callable[[bytes, Step], str | None], list[bytes], list[Step]], Iterable[str | None]]


def check_steps(game: Game, book: Book, map_: Map = map) -> Generator[int, None, int]:
    """Yields the positions checked so far, and returns their number. A fault is a GomokuError."""
    count, steps = 0, reachable_steps(book, Place.of(game).key)
    while batch := [_linked(book, *each) for each in islice(steps, BATCH)]:
        keys = [key for key, _ in batch]
        for key, fault in zip(keys, map_(_fault, keys, [step for _, step in batch]), strict=True):
            if fault:
                raise _damaged(fault, Place.from_key(key))
            count += 1
            yield count
    return count


def _linked(book: Book, place: Place, step: Step | None) -> tuple[bytes, Step]:
    if step is None:
        raise _damaged("there is no proof", place)
    game = place.game()
    passes = set() if place.to_move is step.winner else {PASS}
    if not passes.union(map(to_cell, game.legal_moves())).issuperset(step.links):
        raise _damaged("a move is not legal", place)
    for link in step.links:
        following = read_step(book, place.after(to_move(link)).key)
        if following is None or following.winner is not step.winner:
            raise _damaged(f"no win follows {_named(link, game)}", place)
        if following.plies >= step.plies:
            raise _damaged(f"the win after {_named(link, game)} is longer than claimed", place)
    return place.key, step


def _fault(key: bytes, step: Step) -> str | None:
    """In what the links leave to the plan."""
    game = Place.from_key(key).game()
    if game.is_over:
        return None if game.winner is step.winner else "the game is not won"
    if game.to_move is step.winner:
        return None if step.links else _attack_fault(game, step)
    replies = {PASS, *map(to_cell, game.legal_moves())}.difference(step.links)
    return _defence_fault(game, step, sorted(replies))


def _attack_fault(game: Game, step: Step) -> str | None:
    plan = step.read_plan()
    plies = Replay(game, step.winner, True).wins(plan, NO_LIMIT) if plan else 0
    if not plies:
        return "the threats do not win"
    return "the win is longer than claimed" if plies > step.plies else None


def _defence_fault(game: Game, step: Step, replies: list[int]) -> str | None:
    plan, replay = step.read_plan(), Replay(game, step.winner, True)
    for reply in replies:
        plies = replay.wins_after(reply, plan.replies.get(reply, plan), NO_LIMIT) if plan else 0
        if not plies:
            return f"nothing beats {_named(reply, game)}"
        if plies > step.plies:
            return f"the win after {_named(reply, game)} is longer than claimed"
    return None


def _named(cell: int, game: Game) -> str:
    point = to_move(cell)
    return point_name(point, game.size) if point else "a pass"


def _damaged(fault: str, place: Place) -> GomokuError:
    stones = place.stones
    black, white = (join_names([p for p in stones if stones[p] is c], place.size) for c in Colour)
    return damaged(f"{fault} in --black '{black}' --white '{white}' --first {place.to_move}")
