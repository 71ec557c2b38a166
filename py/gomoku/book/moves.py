"""A position's moves, each valued by what the book holds on the position that it leads to.

So a position has one value, whichever tool found it and by whichever order of moves.
"""

from dataclasses import replace

from gomoku.book.entries import BookMove, Entry
from gomoku.book.keys import Place
from gomoku.book.positions import Positions, entry_of
from gomoku.game.points import Point

TRUSTED_SHARE = 1 / 32  # of a position's work, which a move needs to overturn its best


def known_moves(
    positions: Positions, place: Place, keys: dict[Point, bytes] | None = None
) -> list[BookMove]:
    """The legal moves that lead to a position of the book, the best first."""
    keys = keys or place.child_keys()
    rows = positions.rows([place.key, *keys.values()])
    own = entry_of(rows[place.key], place).estimate if place.key in rows else None
    moves = []
    for point, key in keys.items():
        if key in rows and not place.is_foul(point):
            move = move_to(point, place, entry_of(rows[key], place.after(point)))
            if own and not move.proven and move.nodes < own.nodes * TRUSTED_SHARE:
                is_expected = own.line and own.line[0] in place.twins(point)
                if not is_expected and (move.win_rate or 0) > own.win_rate:
                    move = replace(move, uncertain=True)
            moves.append(move)
    return sorted(moves, key=rank)


def move_to(point: Point, place: Place, following: Entry) -> BookMove:
    estimate, proof = following.estimate, following.proof
    nodes = estimate.nodes if estimate else 0
    if proof:
        # Where a proof's length is not known, the game is still over when the board is full.
        plies = place.size**2 - len(place.stones) - 1 if proof.plies is None else proof.plies
        won = proof.winner is place.to_move
        stones = plies // 2 + 1 if won else -max(1, (plies + 1) // 2)
        return BookMove(point, float(won), stones, nodes, (point, *proof.line))
    if estimate is None:
        return BookMove(point, line=(point,))
    rate, line = round(1 - estimate.win_rate, 6), (point, *estimate.line)
    depth, network = estimate.depth + 1, estimate.network
    return BookMove(point, rate, None, nodes, line, depth, network, estimate.at_least)


def rank(move: BookMove) -> tuple[int, float]:
    """Quick wins, values, bounds, moves without a value, and last the quickest loss."""
    if move.proven:
        return (0 if move.proven > 0 else 4), move.proven
    if move.win_rate is None:
        return 3, 0
    return (2 if move.at_most or move.uncertain else 1), -move.win_rate
