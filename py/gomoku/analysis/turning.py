"""Where a lost game turned: the move to go back to, if the move that lost came too late to help."""

from collections.abc import Sequence

from gomoku.analysis.verdicts import MoveReview

TURNED = 0.15  # below this win rate the game had already turned
LEAST_FALL = 0.05  # for a move with no verdict to be named as the turn


def losers_moves(moves: Sequence[MoveReview]) -> list[MoveReview] | None:
    """From the one that lost back to the first. None if nobody has lost."""
    if not moves or not ((last := moves[-1]).after.won or last.after.lost):
        return None
    loser = last.colour if last.after.lost else last.colour.other
    own = [move for move in reversed(moves) if move.colour is loser]
    return next((own[place:] for place, move in enumerate(own) if not move.before.lost), [])


def turning_move(own: Sequence[MoveReview]) -> MoveReview | None:
    """`own` are the `losers_moves`."""
    if not own or own[0].before.win_rate >= TURNED:
        return None
    blamed, *earlier = own
    for move in earlier:
        if move.verdict or (move.before.win_rate >= TURNED and move.cost >= LEAST_FALL):
            return move
        if move.before.win_rate >= TURNED:
            break
    falls = [move for move in earlier if move.cost >= LEAST_FALL and not blamed.verdict]
    return max(falls, key=lambda move: move.cost, default=None)
