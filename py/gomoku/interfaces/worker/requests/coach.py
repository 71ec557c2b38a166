"""The coach's remarks and hints, and the lessons of a finished game."""

from typing import Literal, TypedDict

from gomoku.analysis.steps import after
from gomoku.game.game import Game
from gomoku.game.points import point_name
from gomoku.game.rules import Colour
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.positions import GameIn, names
from gomoku.interfaces.worker.requests.exercises import Exercise, Shapes, exercise_of, shapes_of
from gomoku.interfaces.worker.searchers import borrow
from gomoku.teaching import coach
from gomoku.teaching import mistakes as review
from gomoku.teaching.losses import How, tell_loss
from gomoku.teaching.puzzles import position_id
from gomoku.teaching.shapes import threats_of


class Win(TypedDict):
    idea: str
    length: int
    line: list[str]


def _win(game: Game, win: coach.Win) -> Win:
    return {"idea": win.idea, "length": win.length, "line": names(game, win.line)}


class Loss(TypedDict):
    """`shapes` stand after `plies` moves of `line`, which is the win of `winner`."""

    how: How
    winner: Colour
    shapes: Shapes
    line: list[str]
    plies: int


def _loss(game: Game, win: coach.Win) -> Loss:
    told = tell_loss(game, win.line)
    return {
        "how": told.how,
        "winner": game.to_move,
        "shapes": shapes_of(game, told.shapes),
        "line": names(game, told.line),
        "plies": told.plies,
    }


class Told(TypedDict):
    loss: Loss | None


@request
def loss(job: Job, position: GameIn) -> Steps[Told]:
    """What the last move left or allowed, if the side to move has a proved win."""
    win = yield from job.finish(coach.win_steps(position, coach.ANY_LENGTH))
    return {"loss": _loss(position, win) if win else None}


class Remark(TypedDict):
    made: Shapes
    missed: Win | None
    loses: Loss | None


@request
def remark(job: Job, position: GameIn) -> Steps[Remark]:
    """On the last move."""
    game = position
    if not game.moves:
        raise bad_request("position", "no move has been played")
    found = yield from job.finish(coach.remark_steps(game))
    return {
        "made": shapes_of(game, found.made),
        "missed": _win(game, found.missed) if found.missed else None,
        "loses": _loss(game, found.loses) if found.loses else None,
    }


class Outlook(TypedDict):
    """`win` is the mover's, or the one to defend against. `threats` are the opponent's shapes."""

    code: Literal["win", "defend", "calm"]
    win: Win | None
    threats: Shapes


@request
def outlook(job: Job, position: GameIn) -> Steps[Outlook]:
    """For the side to move."""
    game = position
    found = yield from job.finish(coach.outlook_steps(game))
    return {
        "code": found.code,
        "win": _win(game, found.win) if found.win else None,
        "threats": shapes_of(game, threats_of(game, game.to_move.other)),
    }


@request
def threats(position: GameIn) -> Shapes:
    """Those that the side to move is facing."""
    return shapes_of(position, threats_of(position, position.to_move.other))


class Hint(TypedDict):
    code: coach.HintCode
    win: Win | None
    area: list[str]
    move: str


@request
def hint(job: Job, position: GameIn) -> Steps[Hint]:
    game = position
    with borrow() as searcher:
        found = yield from job.finish(coach.hint_steps(searcher, game))
    return {
        "code": found.code,
        "win": _win(game, found.win) if found.win else None,
        "area": names(game, coach.area_around(found.move, game.size)),
        "move": point_name(found.move, game.size),
    }


class Mistake(TypedDict):
    exercise: Exercise
    played: str
    win: Win


def _mistake(found: review.Mistake) -> Mistake:
    game = found.game
    return {
        "exercise": exercise_of(f"own-{position_id(game)}", game, found.goal, found.solution),
        "played": point_name(found.played, game.size),
        "win": _win(game, found.win),
    }


class Moment(TypedDict):
    mistake: Mistake | None
    loss: Loss | None  # after the mistake


@request
def moment(job: Job, position: GameIn, winner: Colour) -> Steps[Moment]:
    """The move that decided a finished game."""
    with borrow() as searcher:
        found = yield from job.finish(review.turning_point(searcher, position, winner))
    if not found:
        return {"mistake": None, "loss": None}
    return {"mistake": _mistake(found), "loss": _loss(after(found.game, found.played), found.win)}


class Mistakes(TypedDict):
    mistakes: list[Mistake]


@request
def mistakes(job: Job, position: GameIn, colour: Colour) -> Steps[Mistakes]:
    with borrow() as searcher:
        found = yield from job.finish(review.mistakes_of(searcher, position, colour))
    return {"mistakes": [_mistake(each) for each in found]}
