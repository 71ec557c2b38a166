"""Referee one game of a match."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule
from gomoku.tools.match.players import ForfeitError, Player, Reply
from gomoku.tools.match.settings import Terms

FORFEITS = ("time", "illegal", "forbidden", "error", "crash")


@dataclass(frozen=True)
class Fixture:
    """A game to play. Games 2n and 2n + 1 share an opening, and the engines swap colours."""

    number: int
    size: int
    rule: Rule
    opening: tuple[Point, ...]
    seed: int

    def engine_of(self, colour: Colour) -> int:
        return (self.number + (colour is Colour.WHITE)) % 2


@dataclass
class Outcome:
    fixture: Fixture
    moves: tuple[Point, ...] = ()  # the opening included
    winner: Colour | None = None
    ending: str = ""  # "five", "full", "length", or one of FORFEITS
    detail: str = ""
    replies: tuple[list[Reply], list[Reply]] = field(default_factory=lambda: ([], []))

    @property
    def score(self) -> float:
        """For the first engine."""
        return 0.5 if self.winner is None else 1.0 - self.fixture.engine_of(self.winner)


def play_game(fixture: Fixture, players: Sequence[Player], terms: Terms) -> Outcome:
    game = Game(fixture.opening, size=fixture.size, rule=fixture.rule)
    seeds = random.Random(fixture.seed)
    outcome = Outcome(fixture)
    colour = Colour.BLACK
    try:
        for colour in Colour:
            players[fixture.engine_of(colour)].begin(game)
        while not game.is_over and len(game.moves) < (terms.draw_after or game.size**2):
            colour = game.to_move
            index = fixture.engine_of(colour)
            reply = players[index].move(game, seeds.getrandbits(32))
            outcome.replies[index].append(reply)
            limit = terms.engines[index].limits.time
            if limit is not None and reply.seconds > limit + terms.tolerance:
                raise ForfeitError("time", f"a move took {reply.seconds:.3f} s")
            _play(game, reply.move)
    except ForfeitError as forfeit:
        outcome.winner, outcome.ending, outcome.detail = colour.other, forfeit.cause, str(forfeit)
        players[fixture.engine_of(colour)].close()  # a late reply must not reach the next game
    else:
        outcome.winner = game.winner
        outcome.ending = "five" if game.winner else "full" if game.is_over else "length"
    outcome.moves = game.moves
    return outcome


def _play(game: Game, move: Point) -> None:
    try:
        game.play(move)
    except GomokuError as error:
        cause = "forbidden" if error.code == "forbidden" else "illegal"
        raise ForfeitError(cause, str(error)) from None
