"""Review a game: a win rate for every position, a verdict on every move, and where it was lost.

Positions are searched from the last to the first. The move that was played is then valued by all
that is known about the rest of the game, and a proof found late carries back as far as it holds.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from gomoku.analysis.forcing import Line, is_lost, play_out
from gomoku.analysis.steps import Steps, after, scaled, search_steps
from gomoku.engine.search import Limits, Searcher
from gomoku.engine.solver import defence_steps, solve_steps
from gomoku.game.game import Game
from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour

DEFAULT_LIMITS = Limits(time=0.2)  # for each position
MISTAKE = 0.2  # the fall in win rate that makes a move a mistake
HOPELESS = 0.15  # below this win rate the game had already turned
SOLVER_SHARE = 0.25  # of a position's budget
SECOND_LOOK = 2  # how much longer to search before blaming a move for a loss or a missed win


class Verdict(StrEnum):
    MISTAKE = "mistake"  # estimated
    MISSED_WIN = "missed_win"  # a proved win was there, and none was found after the move
    LOSING = "losing"  # proved to lose, when another move was not


@dataclass(frozen=True)
class Value:
    """A win rate for one side. A proved value is exactly 0, 1, or 0.5 for a drawn game."""

    win_rate: float
    proved: bool = False

    @property
    def flipped(self) -> "Value":
        return Value(1 - self.win_rate, self.proved)

    @property
    def won(self) -> bool:
        return self.proved and self.win_rate == 1

    @property
    def lost(self) -> bool:
        return self.proved and self.win_rate == 0


_WON = Value(1, proved=True)


@dataclass(frozen=True)
class MoveReview:
    """`before` and `after` are seen by the side that moved. A verdict comes with a better line."""

    number: int
    colour: Colour
    move: Point
    before: Value
    after: Value
    verdict: Verdict | None = None
    better: Line = ()

    def to_json(self, size: int) -> dict[str, Any]:
        def for_black(value: Value) -> dict[str, Any]:
            seen = value if self.colour is Colour.BLACK else value.flipped
            return {"black_win_rate": round(seen.win_rate, 4), "proved": seen.proved}

        return {
            "number": self.number,
            "colour": self.colour.value,
            "move": point_name(self.move, size),
            "before": for_black(self.before),
            "after": for_black(self.after),
            "verdict": self.verdict and self.verdict.value,
            "better": [point_name(point, size) for point in self.better],
        }


@dataclass(frozen=True)
class Loss:
    """Where the game was lost. `number` is 0 when it was lost before the loser's first move."""

    colour: Colour
    number: int
    line: Line  # the winner's play from there, to the end of the game
    best_play: bool  # False when the proof was not found again, and `line` is what was played
    earlier: int | None  # the mistake that had already made it hopeless, if one had

    def to_json(self, size: int) -> dict[str, Any]:
        line = [point_name(point, size) for point in self.line]
        return {**vars(self), "colour": self.colour.value, "line": line}


@dataclass
class Review:
    """Fills in while `steps` runs: `moves` grows at its front, and `loss` is set last."""

    game: Game
    moves: list[MoveReview] = field(default_factory=list)
    loss: Loss | None = None

    def steps(self, searcher: Searcher, limits: Limits = DEFAULT_LIMITS) -> Steps[None]:
        """Do the review, or the rest of one that was broken off."""
        game = self._game_after(len(self.game.moves) - len(self.moves))
        if self.moves:
            value = self.moves[0].before
        else:
            value = yield from _final_value(searcher, game, limits)
        while game.moves:
            move = game.undo()
            reviewed = yield from _review_move(searcher, game, move, value.flipped, limits)
            if reviewed.after.won and self.moves:
                # The proof may be new, and then it clears the reply of any blame.
                lost = _WON.flipped
                self.moves[0] = replace(
                    self.moves[0], before=lost, after=lost, verdict=None, better=()
                )
            self.moves.insert(0, reviewed)
            value = reviewed.before
        self.loss = yield from self._find_loss(searcher, scaled(limits, SECOND_LOOK))

    def to_json(self) -> dict[str, Any]:
        size = self.game.size
        return {
            "moves": [move.to_json(size) for move in self.moves],
            "loss": self.loss and self.loss.to_json(size),
        }

    def _game_after(self, number: int) -> Game:
        game = self.game.copy()
        while len(game.moves) > number:
            game.undo()
        return game

    def _find_loss(self, searcher: Searcher, limits: Limits) -> Steps[Loss | None]:
        if not self.moves or not ((last := self.moves[-1]).after.won or last.after.lost):
            return None
        loser = last.colour if last.after.lost else last.colour.other
        own = [move for move in reversed(self.moves) if move.colour is loser]
        blamed = next((move for move in own if not move.before.lost), None)
        number = blamed.number if blamed else 0
        earlier = None
        if blamed and blamed.before.win_rate < HOPELESS:
            earlier = next((m.number for m in own if m.verdict and m.number < number), None)
        line = yield from play_out(searcher, self._game_after(number), loser.other, limits)
        shown = self.game.moves[number:] if line is None else line
        return Loss(loser, number, shown, line is not None, earlier)


def _final_value(searcher: Searcher, game: Game, limits: Limits) -> Steps[Value]:
    """For the side to move in the last position, which may be unfinished or resigned."""
    if game.is_over:
        return Value(0.5 if game.winner is None else float(game.winner is game.to_move), True)
    report = yield from search_steps(searcher, game, limits)
    return Value(report.candidates[0].win_rate or 0, report.proven is not None)


def _review_move(
    searcher: Searcher, game: Game, move: Point, played: Value, limits: Limits
) -> Steps[MoveReview]:
    number, colour = len(game.moves) + 1, game.to_move
    if played.won:
        return MoveReview(number, colour, move, played, played)
    win = yield from solve_steps(game, "vct", scaled(limits, SOLVER_SHARE))
    if win.status == "win":
        other, line = _WON, win.line
    elif played.lost:
        other, line = yield from _best_defence(searcher, game, move, scaled(limits, SECOND_LOOK))
    else:
        other, line = yield from _best_other(searcher, game, move, scaled(limits, 1 - SOLVER_SHARE))
    if other.won and not played.lost and (yield from _wins_too(game, move, line, limits)):
        played = _WON
    if other.lost:
        before = played
    else:
        before = other if other.won else Value(max(other.win_rate, played.win_rate))
    verdict = _judge(before, played)
    return MoveReview(number, colour, move, before, played, verdict, line if verdict else ())


def _wins_too(game: Game, move: Point, line: Line, limits: Limits) -> Steps[bool]:
    """A second look before saying that a win was missed."""
    following = after(game, move)
    if move == line[0] or following.is_over:
        return move == line[0]
    return is_lost((yield from defence_steps(following, "vct", scaled(limits, SECOND_LOOK))))


def _best_defence(
    searcher: Searcher, game: Game, move: Point, limits: Limits
) -> Steps[tuple[Value, Line]]:
    """The same as `_best_other`, but only among the moves that the solver cannot refute."""
    defences = yield from defence_steps(game, "vct", limits)
    left = tuple(point for point in (*defences.moves, *defences.undecided) if point != move)
    if defences.status == "threat" and not left:
        return _WON.flipped, ()
    return (yield from _best_other(searcher, game, move, limits, left))


def _best_other(
    searcher: Searcher, game: Game, move: Point, limits: Limits, only: Line = ()
) -> Steps[tuple[Value, Line]]:
    """The best move other than the one played, which counts only if it is proved to win."""
    report = yield from search_steps(searcher, game, limits, lines=1 if only else 2, only=only)
    for candidate in report.candidates:
        if candidate.move != move or (candidate.proven or 0) > 0:
            return Value(candidate.win_rate or 0, candidate.proven is not None), candidate.line
    # A search leaves out only moves that lose, except that it opens in the centre unasked.
    return (_WON.flipped, ()) if game.stones else (Value(0), (move,))


def _judge(before: Value, played: Value) -> Verdict | None:
    """The verdict on a move that took its player's prospects from `before` to `played`."""
    if played.lost and not before.lost:
        return Verdict.LOSING
    if before.won and not played.won:
        return Verdict.MISSED_WIN
    return Verdict.MISTAKE if before.win_rate - played.win_rate >= MISTAKE else None
