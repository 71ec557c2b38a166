"""Checks a stored proof. It searches nothing, and imports nothing of the engine.

Every step is checked alone: its links must be legal and lead to steps with the same winner, and its
plan must win in every other case. The winner never passes, so the links cannot run in a circle.
"""

from collections.abc import Generator

from gomoku.book import Book, Place
from gomoku.game.game import Game
from gomoku.game.points import join_names, point_name
from gomoku.game.rules import Colour
from gomoku.proof.plans import PASS, to_cell, to_move
from gomoku.proof.replay import NO_LIMIT, Replay
from gomoku.proof.steps import Step, damaged, reachable_steps, read_step


def check_steps(game: Game, book: Book) -> Generator[int, None, int]:
    """Yields the positions checked so far, and returns their number. A fault is a GomokuError."""
    count = 0
    for count, (place, step) in enumerate(reachable_steps(book, Place.of(game).key), 1):
        if fault := _fault(book, place, step) if step else "there is no proof":
            raise damaged(f"{fault} in the position {_described(place)}")
        yield count
    return count


def _fault(book: Book, place: Place, step: Step) -> str | None:
    game = place.game()
    if game.is_over:
        return None if game.winner is step.winner and not step.links else "the game is not won"
    is_attack = game.to_move is step.winner
    legal = {to_cell(point) for point in game.legal_moves()} | (set() if is_attack else {PASS})
    if not legal.issuperset(step.links):
        return "a move is not legal"
    for link in step.links:
        following = read_step(book, place.after(to_move(link)).key)
        if following is None or following.winner is not step.winner:
            return f"no win follows {_named(link, game)}"
        if following.plies >= step.plies:
            return f"the win after {_named(link, game)} is longer than claimed"
    if is_attack:
        return None if step.links else _attack_fault(game, step)
    return _defence_fault(game, step, sorted(legal.difference(step.links)))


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


def _described(place: Place) -> str:
    stones = place.stones
    black, white = (join_names([p for p in stones if stones[p] is c], place.size) for c in Colour)
    return f"--black '{black}' --white '{white}' --first {place.to_move}"
