"""From a search's score to the win rate: the expected score between strong players.

A win, a draw and a loss have the odds exp(lead / 2) : drawishness : exp(-lead / 2), which is
Davidson's model. So a lead counts for less where draws are likely, as on a full or a small board.
"""

import math
from typing import NamedTuple

from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule

MAX_LEAD = 40
SHORT_SEARCH = 5000  # nodes, up to which a scale holds as it was fitted
LIKELY_DRAW = 0.5  # from this chance on, a win rate near 50% means a draw more than an open fight
CENTRAL = 2  # the stones' mean distance from the centre, up to which a game counts as central


class Scale(NamedTuple):
    """The weights of `lead_terms`, then of `draw_terms`. `gomoku calibrate --fit` finds them."""

    confidence: float
    optimism: float  # the best of several noisy moves is overrated
    renju_doubt: float  # the network sees less of what fouls will do
    renju_white: float  # and overrates Black away from the centre
    bend: float  # a small lead may count for more, in proportion, than a large one
    draws: float
    room: float  # for each hundred empty points, there are fewer draws
    renju_room: float  # and fewer again, since even a full board can trap Black
    omen: float  # how far the network's own log-odds of a draw are believed

    def win_rate(self, log_odds: float, game: Game, draw_odds: float, share: float = 1) -> float:
        """For the side to move, if this share of its lead is believed."""
        lead = share * _weighed(self[:5], lead_terms(log_odds, game))
        odds = math.exp(max(-MAX_LEAD, min(lead, MAX_LEAD)) / 2)
        draw = self.drawishness(game, draw_odds)
        return (odds + draw / 2) / (odds + draw + 1 / odds)

    def drawishness(self, game: Game, draw_odds: float) -> float:
        return math.exp(_weighed(self[5:], draw_terms(game, draw_odds)))


def believed_share(nodes: int, fading: float) -> float:
    """Scores spread as a search goes on, by more than it has found out."""
    return math.pow(max(nodes / SHORT_SEARCH, 1), -fading)


def lead_terms(log_odds: float, game: Game) -> tuple[float, ...]:
    if game.rule is not Rule.RENJU:
        return log_odds, -1, 0, 0, math.tanh(log_odds)
    middle = (game.size - 1) / 2
    distances = [max(abs(x - middle), abs(y - middle)) for x, y in game.stones]
    spread = min(max(sum(distances) / max(len(distances), 1) - CENTRAL, 0), 1)
    for_white = spread if game.to_move is Colour.WHITE else -spread
    return log_odds, -1, -log_odds, for_white, math.tanh(log_odds)


def draw_terms(game: Game, draw_odds: float) -> tuple[float, ...]:
    return 1, (len(game.stones) - game.size**2) / 100, -(game.rule is Rule.RENJU), draw_odds


def draw_rate(win_rate: float, drawishness: float) -> float:
    """The model, solved for the draws: d squared is drawishness squared times wins times losses."""
    doubt = 4 * win_rate * (1 - win_rate)
    return doubt / (1 + math.sqrt(1 - doubt + 4 * doubt / drawishness**2))


def _weighed(weights: tuple[float, ...], terms: tuple[float, ...]) -> float:
    return sum(weight * term for weight, term in zip(weights, terms, strict=True))
