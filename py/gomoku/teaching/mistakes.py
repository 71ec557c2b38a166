"""A finished game reviewed by the solver alone: where it was decided, and what to try again."""

from dataclasses import dataclass

from gomoku.analysis.forcing import Line
from gomoku.analysis.steps import Steps, rewound
from gomoku.engine.search import Searcher
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour
from gomoku.players.decisions import scaled
from gomoku.teaching.attempts import Goal, Outcome, answer_steps
from gomoku.teaching.coach import ANY_LENGTH, LIMITS, Win, defence_of, win_steps

MOST = 3  # from one game
# No less than what an attempt at the exercise gets, so that its solution is never refuted.
_CHECK_LIMITS = scaled(LIMITS, 8)


@dataclass(frozen=True)
class Mistake:
    """In `game`, the move `played` gave up `win`, or allowed it."""

    game: Game
    played: Point
    goal: Goal
    win: Win
    solution: Line  # empty if no defence was found


def turning_point(searcher: Searcher, game: Game, winner: Colour) -> Steps[Mistake | None]:
    """The loser's move from which on the winner had a proved win at every turn."""
    found = None
    for number in reversed(range(1, len(game.moves) + 1)):
        position = rewound(game, number)
        if position.to_move is winner and not position.is_over:
            win = yield from win_steps(position, ANY_LENGTH)
            if not win:
                break
            found = number, win
    return (yield from _losing_move(searcher, game, *found)) if found else None


def mistakes_of(searcher: Searcher, game: Game, colour: Colour) -> Steps[list[Mistake]]:
    """Those that are proved and have an answer. The shortest wins teach most, so they go first."""
    found: dict[Point, Mistake] = {}  # by answer, since one oversight can last many moves
    for number, played in enumerate(game.moves):
        before = rewound(game, number)
        if before.to_move is not colour:
            continue
        if mistake := (yield from _mistake(searcher, game, before, played)):
            found.setdefault(mistake.solution[0], mistake)
    return sorted(found.values(), key=lambda mistake: mistake.win.length)[:MOST]


def _mistake(searcher: Searcher, game: Game, before: Game, played: Point) -> Steps[Mistake | None]:
    number = len(before.moves) + 1
    following = rewound(game, number)
    if following.is_over:
        return None
    if win := (yield from win_steps(before)):
        answer = yield from answer_steps(searcher, before, played, Goal.WIN, win.line, LIMITS)
        missed = answer.outcome in (Outcome.STOPPED, Outcome.LOSES)
        return Mistake(before, played, Goal.WIN, win, win.line) if missed else None
    if win := (yield from win_steps(following)):
        mistake = yield from _losing_move(searcher, game, number, win)
        return mistake if mistake.solution else None
    return None


def _losing_move(searcher: Searcher, game: Game, number: int, win: Win) -> Steps[Mistake]:
    before = rewound(game, number - 1)
    better = yield from defence_of(searcher, before, _CHECK_LIMITS)
    return Mistake(before, game.moves[number - 1], Goal.DEFEND, win, (better,) if better else ())
