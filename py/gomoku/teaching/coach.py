"""What the coach says during a game. All of it follows from the rules or from a proof."""

import random
from dataclasses import dataclass
from itertools import product
from typing import Literal

from gomoku.analysis.forcing import Line, find_win, is_lost, stones_to_win
from gomoku.analysis.steps import Steps, after, rewound, search_steps
from gomoku.engine.build import is_compiled
from gomoku.engine.search import Limits, Searcher
from gomoku.engine.solver import defence_steps, solve_steps
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.teaching.puzzles import Theme, way_of_winning
from gomoku.teaching.shapes import Shape, five_points, name_of, shapes_at

LIMITS = Limits(nodes=40_000 if is_compiled() else 1_000)  # the computer's reply waits for this
LONGEST = 8  # stones: a longer win is no lesson for those who want a coach
ANY_LENGTH = 1000
AREA = 4  # points along the side of a hint's area

HintCode = Literal["win", "defend", "counter", "lost", "build"]  # "build" is only an estimate


@dataclass(frozen=True)
class Win:
    """A proved win. `idea` is what its first move makes if that decides, or else its theme."""

    line: Line
    idea: str

    @property
    def length(self) -> int:
        return stones_to_win(self.line)


@dataclass(frozen=True)
class Remark:
    """On the last move."""

    made: list[Shape]
    missed: Win | None = None  # the mover's own five or open four
    loses: Win | None = None  # the opponent's, if the game was not proved lost before the move


@dataclass(frozen=True)
class Outlook:
    """What the side to move should think of first. The coach's words and its hint both use it."""

    code: Literal["win", "defend", "calm"]
    win: Win | None = None  # the mover's, or the one that the opponent threatens


@dataclass(frozen=True)
class Hint:
    code: HintCode
    move: Point
    win: Win | None = None  # as in the outlook


def win_steps(game: Game, longest: int = LONGEST) -> Steps[Win | None]:
    """The win of the side to move."""
    if game.is_over:
        return None
    line = (yield from find_win(game, LIMITS)).line
    return Win(line, idea_of(game, line)) if 0 < stones_to_win(line) <= longest else None


def idea_of(game: Game, line: Line) -> str:
    theme, made = way_of_winning(game, line), name_of(shapes_at(game, line[0]))
    at_once = {1: ("five",), 2: ("open_four", "double_four"), 3: ("double_three",)}
    decides = theme is not Theme.FORBIDDEN and made in at_once.get(stones_to_win(line), ())
    return str(made if decides else theme)


def remark_steps(game: Game) -> Steps[Remark]:
    move, before = game.moves[-1], rewound(game, len(game.moves) - 1)
    made = shapes_at(game, move)
    if game.is_over:
        return Remark(made)
    loses = yield from win_steps(game)
    if loses and is_lost((yield from defence_steps(before, "vct", LIMITS))):
        return Remark(made)
    had = yield from win_steps(before, longest=2)
    as_quick = had and had.length == 2 and _cannot_be_blocked(game, move)
    return Remark(made, None if as_quick else had, loses)


def _cannot_be_blocked(game: Game, move: Point) -> bool:
    fives = five_points(game, move)
    return len(fives) > 1 or not fives <= set(game.legal_moves())


def outlook_steps(game: Game) -> Steps[Outlook]:
    """One's own win comes first: it is proved against whatever the opponent has."""
    if win := (yield from win_steps(game)):
        return Outlook("win", win)
    threat = yield from win_steps(game.as_setup(game.to_move.other))
    return Outlook("defend", threat) if threat else Outlook("calm")


def hint_steps(searcher: Searcher, game: Game) -> Steps[Hint]:
    outlook = yield from outlook_steps(game)
    if not outlook.win:
        return Hint("build", (yield from search_steps(searcher, game, LIMITS)).move)
    if outlook.code == "win":
        return Hint("win", outlook.win.line[0], outlook.win)
    threat = outlook.win
    move = yield from defence_of(searcher, game)
    if not move:
        lost = is_lost((yield from defence_steps(game, "vct", LIMITS)))
        move = (yield from search_steps(searcher, game, LIMITS)).move
        return Hint("lost" if lost else "defend", move, threat)
    is_counter = threat.length > 1 and five_points(game, move)
    return Hint("counter" if is_counter else "defend", move, threat)


def defence_of(searcher: Searcher, game: Game, limits: Limits = LIMITS) -> Steps[Point | None]:
    """The engine's choice among the moves that hold, if no win is found against it."""
    defences = yield from defence_steps(game, "vct", LIMITS)
    if is_lost(defences):
        return None
    among = defences.moves or defences.undecided
    among = tuple(move for move in among if not five_points(game, move)) or among
    move = (yield from search_steps(searcher, game, LIMITS, only=among)).move
    following = after(game, move)
    if move in defences.moves or following.is_over:
        return move
    win = yield from solve_steps(following, "vct", limits)
    return None if win.status == "win" else move


def area_around(point: Point, size: int) -> list[Point]:
    """A square that holds the point, anywhere in it."""
    rng = random.Random(str(point))
    corner = (min(max(at - rng.randrange(AREA), 0), size - AREA) for at in point)
    xs, ys = (range(start, start + AREA) for start in corner)
    return list(product(xs, ys))
