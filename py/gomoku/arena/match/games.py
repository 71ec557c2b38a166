"""Referee one game between two players."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter

from gomoku.arena.match.settings import Terms
from gomoku.engine.search import Limits
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.outcome import Reason
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule
from gomoku.game.steps import finish
from gomoku.players.decisions import Budget, Decision, ForfeitError
from gomoku.players.player import Player

FORFEITS = ("time", "illegal", "forbidden", "error", "crash")
OPENING_EFFORT = 20  # a choice in an opening weighs many positions: so many moves' worth of nodes


@dataclass(frozen=True)
class Fixture:
    """A game to play. Games 2n and 2n + 1 share their first stones, and the engines swap seats."""

    number: int
    size: int
    rule: Rule
    opening: tuple[Point, ...]
    seed: int
    pairing: tuple[int, int] = (0, 1)  # its first and second engine, among those of the terms

    def engine_at(self, seat: int) -> int:
        return (self.number + seat) % 2


@dataclass(frozen=True)
class Reply:
    """What an ordinary move cost."""

    seconds: float
    nodes: int | None


@dataclass
class Result:
    fixture: Fixture
    match: Match
    winner: Colour | None = None
    ending: str = ""  # a `Reason`, "length", or one of FORFEITS
    detail: str = ""
    replies: tuple[list[Reply], list[Reply]] = field(default_factory=lambda: ([], []))

    def engine_of(self, colour: Colour) -> int:
        return self.fixture.engine_at(self.match.seat_of(colour))

    @property
    def score(self) -> float:
        """For the first engine."""
        return 0.5 if self.winner is None else 1.0 - self.engine_of(self.winner)

    @property
    def opener_score(self) -> float:
        return 0.5 if self.winner is None else 1.0 - self.match.seat_of(self.winner)


def new_match(fixture: Fixture, terms: Terms) -> Match:
    start = Game(fixture.opening, size=fixture.size, rule=fixture.rule)
    return Match(start, terms.opening_rule, clock=terms.clock)


def play_game(fixture: Fixture, players: Sequence[Player], terms: Terms) -> Result:
    match = new_match(fixture, terms)
    seeds = random.Random(fixture.seed)
    result = Result(fixture, match)
    seat = 0
    try:
        for seat in (0, 1):
            players[fixture.engine_at(seat)].begin(match)
        while not match.outcome() and len(match.plies) < (terms.draw_after or 2**31):
            seat, is_move = match.turn.seat, not match.in_opening
            index = fixture.engine_at(seat)
            limits = terms.engines[index].limits
            if limits.nodes and not is_move:
                limits = Limits(limits.time, limits.nodes * OPENING_EFFORT, limits.depth)
            started = perf_counter()
            decision = _ask(players[index], match, Budget(limits, seeds.getrandbits(32)))
            seconds = perf_counter() - started if decision.seconds is None else decision.seconds
            if is_move:
                result.replies[index].append(Reply(seconds, decision.nodes))
            if limits.time is not None and seconds > limits.time + terms.tolerance:
                raise ForfeitError("time", f"a move took {seconds:.3f} s")
            _take(match, decision.actions, seconds)
    except ForfeitError as forfeit:
        result.winner = match.colour_of(1 - seat)
        result.ending, result.detail = forfeit.cause, str(forfeit)
        players[fixture.engine_at(seat)].close()  # a late reply must not reach the next game
    else:
        outcome = match.outcome()
        result.winner, result.ending = (
            (outcome.winner, outcome.reason) if outcome else (None, "length")
        )
    return result


def _ask(player: Player, match: Match, budget: Budget) -> Decision:
    try:
        return finish(player.decide(match, budget))
    except ForfeitError:
        raise
    except Exception as error:
        raise ForfeitError("crash", repr(error)) from error


def _take(match: Match, actions: Sequence[str], seconds: float) -> None:
    seat = match.turn.seat
    for action in actions:
        # The match lets a colour resign or offer a draw out of turn, but a player has only its own.
        if match.turn.seat != seat or action.startswith(match.colour_of(1 - seat)):
            raise ForfeitError("illegal", f"{action[:20]!r} is for the other player to say")
        try:
            match.act(action, seconds)
        except GomokuError as error:
            cause = "forbidden" if error.code == "forbidden" else "illegal"
            raise ForfeitError(cause, str(error)) from None
        if (outcome := match.outcome()) and outcome.reason is Reason.TIME:
            raise ForfeitError("time", "its clock ran out")
        seconds = 0
