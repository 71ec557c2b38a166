"""From a search's score to the expected result when that searcher plays on against itself."""

import math
from dataclasses import dataclass

from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule

MAX_LOG_ODDS = 20
FOULS_GROW_UNTIL = 30  # stones


@dataclass(frozen=True)
class Scale:
    """Fitted to the results of games, and checked by `gomoku calibrate`."""

    confidence: float  # times the score's log-odds
    optimism: float  # log-odds by which the best of several noisy moves is overrated
    fading: float  # the better the defence, the sooner a lead that is still unproved ends in a draw
    renju_confidence: float
    renju_white: float  # log-odds that White gains from fouls that are too far off to be seen

    def win_rate(self, log_odds: float, game: Game) -> float:
        """For the side to move."""
        lead, stones = log_odds - self.optimism, len(game.stones)
        if game.rule is Rule.RENJU:  # nothing fades: even a full board can trap Black
            gain = self.renju_white * min(1, stones / FOULS_GROW_UNTIL)
            lead = lead * self.renju_confidence + (gain if game.to_move is Colour.WHITE else -gain)
        else:
            lead *= self.confidence * math.exp(-self.fading * stones / game.size**2)
        return 1 / (1 + math.exp(-max(-MAX_LOG_ODDS, min(lead, MAX_LOG_ODDS))))
