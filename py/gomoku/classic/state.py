"""All that a classic search knows about the game it plays."""

from random import Random
from typing import Protocol


class State(Protocol):
    """A game between players 0 and 1, changed in place. Moves are whole numbers."""

    path: list[int]  # the moves played since the search began

    @property
    def player(self) -> int:
        """Whose turn it is."""

    def moves(self) -> list[int]:
        """The legal moves, in a new list. Empty when the game is over."""

    def play(self, move: int) -> None: ...

    def undo(self) -> None: ...

    def result(self) -> float:
        """Player 0's share of a finished game: 1 for a win, 0 for a loss, a half for a draw."""

    def playout(self) -> float:
        """The result after uniformly random moves to the end. The state is left as it was."""


def share(result: float, player: int) -> float:
    """What a result is worth to this player."""
    return 1 - result if player else result


def random_game(state: State, rng: Random) -> tuple[float, list[int]]:
    """A playout in plain Python, with its moves."""
    played = []
    while moves := state.moves():
        played.append(rng.choice(moves))
        state.play(played[-1])
    result = state.result()
    for _ in played:
        state.undo()
    return result, played
