"""The network's opinion of one position, in numpy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gomoku.classic.network import NetworkPosition
from gomoku.game.errors import IllegalMoveError
from gomoku.game.game import Game


class Evaluation(NamedTuple):
    win_rate: float  # of the side to move; a draw counts a half
    priors: NDArray[np.float64]  # as [y, x]; 0 on a stone or a forbidden point


def evaluation_of(game: Game) -> Evaluation:
    if not game.legal_moves():
        raise IllegalMoveError("game_over", "the game is already over")
    position = NetworkPosition(game)
    priors = np.zeros(game.size**2)
    for move, prior in position.priors().items():
        priors[move] = prior
    return Evaluation(position.win_rate(), priors.reshape(game.size, game.size))
