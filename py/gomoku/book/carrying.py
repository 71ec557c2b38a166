"""Carries what was found deep in a line back to the positions before it, by every move order."""

from collections import deque
from dataclasses import replace

from gomoku.book.entries import BookMove, Entry, Estimate, Proof
from gomoku.book.keys import Place
from gomoku.book.moves import known_moves
from gomoku.book.positions import Positions, entry_of
from gomoku.game.points import Point

SHAKEN = 0.1  # the fall of its expected move after which a position's other moves must be known


def carry_back(positions: Positions, changed: Place, settled: Place | None = None) -> None:
    """`settled` is a position just before it that has had the news."""
    waiting = deque([changed])
    while waiting:
        place = waiting.popleft()
        parents = [p for p in place.parents() if not settled or p[0].key != settled.key]
        rows = positions.rows(parent.key for parent, _ in parents)
        for parent, move in parents:
            if parent.key in rows and not parent.is_foul(move):
                old = entry_of(rows.pop(parent.key), parent)
                if _update(positions, parent, old, move):
                    waiting.append(parent)


def settle(positions: Positions, place: Place) -> None:
    """Bring a position into line with what is known of its moves."""
    _update(positions, place, positions.get(place) or Entry(), None)


def _update(positions: Positions, place: Place, old: Entry, move: Point | None) -> bool:
    """Whether the position's value changed. `move` is the only one with news, if that is known."""
    # Most positions need no look at all their moves, which is slow.
    wanted = None
    if move and (old.proof or not old.estimate):
        wanted = {point: place.after(point).key for point in (move, *(old.defences or ()))}
    moves = known_moves(positions, place, wanted)
    new = old
    proof = _proof(place, old, moves)
    if proof and proof.replaces(old.proof):
        new = replace(old, proof=proof)
    elif old.estimate and not old.proof:
        new = replace(old, estimate=_estimate(place, old.estimate, moves))
    if new != old:
        positions.put(place, new)
    return new != old


def _proof(place: Place, entry: Entry, moves: list[BookMove]) -> Proof | None:
    if moves and (moves[0].proven or 0) > 0:
        return Proof(place.to_move, 2 * (moves[0].proven or 0) - 1, moves[0].line)
    lost = {move.move: move for move in moves if move.proven}
    if entry.defences is None or not lost.keys() >= set(entry.defences):
        return None
    # How long the moves that are no defence hold out is not known.
    longest = next((move.line for move in lost.values() if move.move in entry.defences), ())
    return Proof(place.to_move.other, None, longest)


def _estimate(place: Place, old: Estimate, moves: list[BookMove]) -> Estimate:
    twins = place.twins(old.line[0]) if old.line else []
    expected = next((m for m in moves if m.move in twins and m.win_rate is not None), None)
    valued = [m for m in moves if m.win_rate is not None and not m.proven and not m.uncertain]
    if not old.lines:
        # It was only seen from an earlier position, so most of its moves are not in the book.
        valued = [move for move in valued if move.nodes >= old.nodes and not move.at_most]
    best = next((move for move in valued if not move.at_most), None)
    if best and (best.win_rate or 0) > old.win_rate:
        return _following(best, old)
    if expected is None or not (expected.proven or expected in valued):
        return old
    if best and (best.win_rate or 0) > old.win_rate - SHAKEN:
        return _following(best, old)
    if best and old.lines > 1:
        return _following(best, old)
    # The move that the value rested on has failed, and no other was valued: any search knows more.
    return replace(old, nodes=0, line=(), depth=0, lines=0)


def _following(best: BookMove, old: Estimate) -> Estimate:
    rate, nodes = best.win_rate or 0, max(old.nodes, best.nodes)
    return replace(old, win_rate=rate, nodes=nodes, line=best.line, at_least=False)
