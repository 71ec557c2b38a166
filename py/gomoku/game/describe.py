"""Positions and matches as JSON, with all that a page needs to show them and no rule to know."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import TypedDict

from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.named_openings import named_opening
from gomoku.game.opening_rules import Kind
from gomoku.game.outcome import Outcome, Reason
from gomoku.game.points import DIRECTIONS, Point, join_names, point_name
from gomoku.game.referee import run_through
from gomoku.game.rules import Colour, Foul, Rule


class Position(TypedDict):
    size: int
    rule: Rule
    moves: str
    black: str
    white: str
    first: Colour


class StoneView(TypedDict):
    point: str
    colour: Colour
    number: int | None  # None for a set-up stone; a pass uses up a number


class AreaView(TypedDict):
    centre: str
    side: int
    outside: bool


class TurnView(TypedDict):
    kind: Kind
    seat: int
    colour: Colour  # that the seat holds
    stone: Colour  # of the next stone
    number: int  # of the next stone
    left: int  # stones or offers still owed
    options: list[str]  # the actions, in a turn that is answered in words
    prefix: str  # a point's action is this and its name
    points: list[str] | None  # where the stone may go; None: anywhere empty and not forbidden
    area: AreaView | None
    clock: int  # the seat whose time is passing


class OutcomeView(TypedDict):
    winner: Colour | None
    reason: Reason


class MatchView(TypedDict):
    position: Position  # after a pass, the stones before it are a set-up
    actions: list[str]  # tidied
    stones: list[StoneView]
    colours: list[Colour]  # by seat
    turn: TurnView | None  # None once there is an outcome
    side_actions: list[str]
    offered: list[str]
    declared: int
    in_opening: bool
    opening: dict[str, str] | None  # the named one, as its `code` and `name`
    outcome: OutcomeView | None
    winning_line: list[str]
    forbidden: dict[str, Foul]
    overline: list[str]
    time_left: list[float | None]  # by seat, after the last action
    undo: int | None  # how many actions remain after one undo; None if there is none
    redo: int | None


def position_json(game: Game) -> Position:
    """A position holds only legal moves, so a game lost by a foul stops just before it."""
    fouled = game.outcome() == Outcome(Colour.WHITE, Reason.FOUL)
    black, white = ([p for p in game.setup if game.setup[p] is colour] for colour in Colour)
    return {
        "size": game.size,
        "rule": game.rule,
        "moves": join_names(game.moves[:-1] if fouled else game.moves, game.size),
        "black": join_names(black, game.size),
        "white": join_names(white, game.size),
        "first": game.first,
    }


def describe_match(
    match: Match, undone: Sequence[str] = (), humans: Collection[int] = (0, 1)
) -> MatchView:
    """`undone` are the actions that redo brings back, and `humans` the seats that people hold."""
    game, outcome = match.game, match.outcome()
    numbers = {point: number for number, (_, point) in enumerate(match.plies, 1)}
    forbidden = {} if outcome and outcome.reason is not Reason.TRAPPED else game.forbidden_points()
    undo, redo = _stops(match, undone, humans)
    return {
        "position": position_json(game),
        "actions": list(match.actions),
        "stones": [
            {"point": point_name(point, game.size), "colour": colour, "number": numbers.get(point)}
            for point, colour in game.stones.items()
        ],
        "colours": [match.colour_of(seat) for seat in (0, 1)],
        "turn": None if outcome else _turn_view(match),
        "side_actions": match.side_actions(),
        "offered": _names(game, match.offered),
        "declared": match.declared,
        "in_opening": match.in_opening,
        "opening": _named_opening(match),
        "outcome": {"winner": outcome.winner, "reason": outcome.reason} if outcome else None,
        "winning_line": _names(game, game.winning_line),
        "forbidden": {point_name(point, game.size): foul for point, foul in forbidden.items()},
        "overline": _names(game, _idle_overline(game)),
        "time_left": [match.time_left(seat) for seat in (0, 1)],
        "undo": undo,
        "redo": redo,
    }


def _turn_view(match: Match) -> TurnView:
    game, turn = match.game, match.turn
    anywhere = turn.kind in (Kind.MOVE, Kind.PLACE) and turn.area is None
    centre = point_name((game.size // 2, game.size // 2), game.size)
    area = turn.area
    return {
        "kind": turn.kind,
        "seat": turn.seat,
        "colour": turn.colour,
        "stone": game.to_move,
        "number": len(match.plies) + 1,
        "left": turn.left,
        "options": list(turn.options),
        "prefix": "offer-" if turn.kind is Kind.OFFER else "",
        "points": None if anywhere else _names(game, match.allowed_points()),
        "area": {"centre": centre, "side": area.side, "outside": area.outside} if area else None,
        "clock": match.running_clock,
    }


def _named_opening(match: Match) -> dict[str, str] | None:
    game = match.start.copy()  # `match.game` forgets its moves at a pass
    for _, point in match.plies[len(game.moves) : 3]:
        if point and not game.setup:
            game.play(point)
    opening = named_opening(game)
    return opening.to_json() if opening else None


def _stops(
    match: Match, undone: Sequence[str], humans: Collection[int]
) -> tuple[int | None, int | None]:
    """Undo and redo rest where a person is to act: the computer's replies go along."""
    whole = match.after()
    with suppress(GomokuError):  # redo ends before an action that cannot be taken
        for action in undone:
            whole.replay(action)
    done, history = len(match.history), whole.history
    rests = [count for count, deed in enumerate(history) if not humans or deed.turn.seat in humans]
    if done and history[done - 1].action.endswith("-resigns"):  # perhaps out of turn
        rests.append(done - 1)
    undo = max((count for count in rests if count < done), default=None)
    return undo, min((count for count in (*rests, len(history)) if count > done), default=None)


def _idle_overline(game: Game) -> list[Point]:
    """Six or more in a row that one of the last two moves made without winning."""
    if game.is_over:
        return []
    for point in reversed(game.moves[-2:]):
        for direction in DIRECTIONS:
            run = run_through(game.stones, point, game.stones[point], direction)
            if len(run) > 5:
                return run
    return []


def _names(game: Game, points: Iterable[Point]) -> list[str]:
    return [point_name(point, game.size) for point in points]
