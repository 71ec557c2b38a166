"""A match: two seats, who acts next, what they may do, and how it ends.

Seat 0 opens, and holds Black until somebody swaps. An action is a short string:

    h8                            a stone: moved, placed, or picked from those offered
    take-black, take-white        a choice of colour, or its branch: place-two, offer-ten
    declare-3, offer-h8           how many fifth moves there will be, and one of them
    pass
    black-offers-draw             by either colour, in or out of turn; then
    accept-draw, decline-draw
    black-resigns                 by either colour, in or out of turn
    time-out                      the running clock has reached 0

So the actions that are points are exactly the game's moves.
"""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat, takewhile

from gomoku.game.clock import TimeControl, check_seconds
from gomoku.game.errors import GomokuError, IllegalMoveError, MalformedError
from gomoku.game.game import Game
from gomoku.game.opening_rules import Area, Kind, Step, check_opening_rule
from gomoku.game.outcome import Outcome, Reason
from gomoku.game.points import Point, is_name, point_name, to_point
from gomoku.game.rules import Colour, Rule
from gomoku.game.symmetry import shape_twins, twins

_STONES_BEFORE_A_PASS = 3


@dataclass(frozen=True)
class Turn:
    kind: Kind
    seat: int
    colour: Colour  # the one that the seat holds; the next stone's is `game.to_move`
    options: tuple[str, ...] = ()  # the actions of a turn that puts nothing on the board
    area: Area | None = None
    left: int = 1  # stones or offers that the seat still owes, this one included


@dataclass(frozen=True)
class Deed:
    """An action that was taken."""

    action: str
    turn: Turn  # what was asked then, even if the other seat spoke out of turn
    seconds: float


class Match:
    """Every action is checked, so a `Match` is always valid.

    >>> match = Match(Game(), "swap", ["h8", "i9", "h9", "take-black"])
    >>> match.turn.seat, match.turn.colour
    (0, <Colour.WHITE: 'white'>)
    """

    def __init__(
        self,
        start: Game | None = None,
        opening_rule: str = "free",
        actions: Iterable[str] = (),
        *,
        clock: TimeControl | None = None,
        times: Iterable[float] = (),
    ) -> None:
        """`actions` are replayed, and `times` are the seconds that the first of them took."""
        self.start = Game() if start is None else start.copy()
        self.opening_rule = check_opening_rule(opening_rule)
        self.clock = clock
        self._check_start()
        self.game = self.start.copy()  # after a pass, the stones so far are its set-up
        self.history: tuple[Deed, ...] = ()
        self.offered: tuple[Point, ...] = ()  # kept after the pick
        self.declared = 0
        self._steps = self.opening_rule.steps
        self._black_seat = 0
        self._draw_offer: Colour | None = None
        self._ending: Outcome | None = None
        self._time_left = (clock.base, clock.base) if clock else None
        for action, seconds in zip(actions, chain(times, repeat(0)), strict=False):
            try:
                self.replay(action, seconds)
            except GomokuError as error:
                number = len(self.plies) + 1
                details = {**error.details, "number": number, "index": len(self.history)}
                raise type(error)(error.code, f"move {number}: {error}", **details) from None

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(deed.action for deed in self.history)

    @property
    def plies(self) -> list[tuple[Colour, Point | None]]:
        """Every move, the start's included. None is a pass."""
        size, first = self.start.size, self.start.first
        made = (a for a in self.actions if a == "pass" or is_name(a))
        points = [*self.start.moves, *(None if a == "pass" else to_point(a, size) for a in made)]
        return [(first.other if i % 2 else first, point) for i, point in enumerate(points)]

    @property
    def in_opening(self) -> bool:
        return bool(self._steps)

    @property
    def steps_ahead(self) -> tuple[Step, ...]:
        """What is left of the opening, the present step included, unless a branch is taken."""
        return self._steps

    @property
    def turn(self) -> Turn:
        """What comes next. It means nothing once there is an outcome."""
        if self._draw_offer:
            colour = self._draw_offer.other
            return Turn(Kind.ANSWER, self.seat_of(colour), colour, ("accept-draw", "decline-draw"))
        step = self._step
        options: list[str] = []
        left = 1
        if step.kind is Kind.CHOOSE:
            options = ["take-black", "take-white", *([step.branch.action] if step.branch else [])]
        elif step.kind is Kind.DECLARE:
            options = [f"declare-{count}" for count in range(1, step.count + 1)]
        elif step.kind is Kind.OFFER:
            left = (step.count or self.declared) - len(self.offered)
        elif step.kind is Kind.PLACE:
            left = len([*takewhile(lambda s: (s.kind, s.by) == (step.kind, step.by), self._steps)])
        return Turn(step.kind, self.seat_of(step.by), step.by, tuple(options), step.area, left)

    @property
    def running_clock(self) -> int:
        """The seat whose time is passing. An offer of a draw does not change it."""
        return self.seat_of(self._step.by)

    def seat_of(self, colour: Colour) -> int:
        return self._black_seat if colour is Colour.BLACK else 1 - self._black_seat

    def colour_of(self, seat: int) -> Colour:
        return Colour.BLACK if seat == self._black_seat else Colour.WHITE

    def time_left(self, seat: int) -> float | None:
        """After the last action. None without a clock."""
        return self._time_left[seat] if self._time_left else None

    def outcome(self) -> Outcome | None:
        return self._ending or self.game.outcome()

    def allowed_points(self) -> list[Point]:
        """Where the next stone or offer may go."""
        turn = self.turn
        if turn.options or self.outcome():
            return []
        if turn.kind is Kind.PICK:
            return list(self.offered)
        taken = self._offered_twins() if turn.kind is Kind.OFFER else {}
        points = [point for point in self.game.legal_moves() if point not in taken]
        return [p for p in points if turn.area is None or turn.area.holds(p, self.game.size)]

    def action_at(self, point: Point) -> str:
        """What it means, in this turn, to point there."""
        name = point_name(point, self.game.size)
        return f"offer-{name}" if self._step.kind is Kind.OFFER else name

    def turn_actions(self) -> list[str]:
        """Every way to do what the turn asks."""
        if self.outcome():
            return []
        return [*self.turn.options, *map(self.action_at, self.allowed_points())]

    def side_actions(self) -> list[str]:
        """What may be done instead: to pass, to offer a draw, to resign."""
        if self.outcome():
            return []
        actions = [f"{colour}-resigns" for colour in Colour]
        if self.turn.kind is Kind.MOVE:
            if self._last_action() != "decline-draw":
                actions += [f"{colour}-offers-draw" for colour in Colour]
            if self.game.rule is Rule.RENJU and len(self.game.stones) >= _STONES_BEFORE_A_PASS:
                actions.append("pass")
        return actions

    def act(self, action: str, seconds: float = 0) -> None:
        """Take an action that took `seconds`. One that comes too late is taken as "time-out"."""
        self._take(action, seconds, recorded=False)

    def replay(self, action: str, seconds: float = 0) -> None:
        """Like `act`, for a game that was played.

        Some programs and referees tell offers apart by the board's own symmetries alone.
        """
        self._take(action, seconds, recorded=True)

    def _take(self, action: str, seconds: float, *, recorded: bool) -> None:
        if not isinstance(action, str):
            raise MalformedError("bad_action", f"{action!r:.20} is not an action such as h8")
        check_seconds(seconds)
        action = action.strip().lower()
        if self.outcome():
            message = f"{action:.20} comes after the game ended"
            raise IllegalMoveError("game_over", message, move=action[:20])
        turn, payer = self.turn, self.running_clock
        left = self.time_left(payer)
        if left is not None and (action == "time-out" or seconds > left):
            action, seconds = "time-out", left
            self._ending = Outcome(self.colour_of(1 - payer), Reason.TIME)
        elif action in turn.options:
            self._decide(action, turn)
        elif not turn.options and is_name(name := action.removeprefix("offer-")):
            point = to_point(name, self.game.size)
            action = self._point(point, turn, offer=name != action, recorded=recorded)
        elif action in self.side_actions():
            self._interject(action)
        else:
            raise _unexpected(action, turn)
        self.history += (Deed(action, turn, seconds),)
        self._charge(payer, seconds)

    def after(self, *actions: str) -> "Match":
        """A copy, with these actions taken."""
        twin = copy.copy(self)
        twin.game = self.game.copy()
        for action in actions:
            twin.act(action)
        return twin

    @property
    def _step(self) -> Step:
        return self._steps[0] if self._steps else Step(Kind.MOVE, self.game.to_move)

    def _check_start(self) -> None:
        rule = self.opening_rule
        if rule.steps and (self.start.stones or self.start.first is Colour.WHITE):
            message = f"{rule.title} starts from an empty board, with Black"
            raise MalformedError("opening_needs_empty", message, opening_rule=rule.name)
        if self.start.size < rule.min_size:
            message = f"{rule.title} needs a board of {rule.min_size}x{rule.min_size} or more"
            details: dict[str, str | int] = {"opening_rule": rule.name, "size": rule.min_size}
            raise MalformedError("opening_needs_size", message, **details)

    def _decide(self, option: str, turn: Turn) -> None:
        if turn.kind is Kind.ANSWER:
            self._draw_offer = None
            if option == "accept-draw":
                self._ending = Outcome(None, Reason.AGREEMENT)
            return
        branch, self._steps = self._step.branch, self._steps[1:]
        if turn.kind is Kind.DECLARE:
            self.declared = turn.options.index(option) + 1
        elif branch and option == branch.action:
            self._steps = branch.steps
        else:
            self._black_seat = turn.seat if option == "take-black" else 1 - turn.seat

    def _point(self, point: Point, turn: Turn, *, offer: bool, recorded: bool) -> str:
        """Place or offer a stone, and return the action in its tidy form."""
        size, action = self.game.size, self.action_at(point)
        name = point_name(point, size)
        if offer is not (turn.kind is Kind.OFFER):
            raise _unexpected(f"offer-{name}" if offer else name, turn)
        if turn.area and not turn.area.holds(point, size) and point not in self.game.stones:
            raise _misplaced(name, turn.area)
        if turn.kind is Kind.PICK and point not in self.offered:
            raise IllegalMoveError("not_offered", f"{name} was not offered", move=name)
        if offer:
            self.game.copy().play(point)
            if twin := self._offered_twins(recorded=recorded).get(point):
                message = f"{name} is the same by symmetry as {twin}, which is already offered"
                raise IllegalMoveError("symmetric_offer", message, move=name, twin=twin)
            self.offered += (point,)
        else:
            self.game.play(point)
        if not offer or turn.left == 1:
            self._steps = self._steps[1:]
        return action

    def _offered_twins(self, *, recorded: bool = False) -> dict[Point, str]:
        game, alike = self.game, twins if recorded else shape_twins
        return {t: point_name(p, game.size) for p in self.offered for t in alike(game, p)}

    def _interject(self, action: str) -> None:
        if action == "pass":
            if self.plies[-1:] == [(self.game.to_move.other, None)]:
                self._ending = Outcome(None, Reason.PASSES)
            self.game = self.game.as_setup(self.game.to_move.other)
            return
        colour = Colour(action.partition("-")[0])
        if action.endswith("-resigns"):
            self._ending = Outcome(colour.other, Reason.RESIGNATION)
        else:
            self._draw_offer = colour

    def _charge(self, seat: int, seconds: float) -> None:
        if self.clock and self._time_left:
            times = list(self._time_left)
            times[seat] -= seconds
            # Several stones or offers in a row are one turn, with one increment.
            if self.running_clock != seat and not self._ending:
                times[seat] += self.clock.increment
            self._time_left = times[0], times[1]

    def _last_action(self) -> str:
        return self.history[-1].action if self.history else ""


def _unexpected(action: str, turn: Turn) -> IllegalMoveError:
    wanted = _either(turn.options) or ("offer-POINT" if turn.kind is Kind.OFFER else "a point")
    message = f"{action[:20]!r} is not possible here: expected {wanted}"
    return IllegalMoveError("bad_action", message, action=action[:20])


def _either(options: Sequence[str]) -> str:
    return f"{options[0]} to {options[-1]}" if len(options) > 3 else " or ".join(options)


def _misplaced(name: str, area: Area) -> IllegalMoveError:
    square = f"the central {area.side}x{area.side}"
    if area.outside:
        code, where = "inside_area", f"outside {square}"
    else:
        code, where = "outside_area", "at the centre" if area.side == 1 else f"in {square}"
    return IllegalMoveError(
        code, f"this stone goes {where}, not at {name}", move=name, side=area.side
    )
