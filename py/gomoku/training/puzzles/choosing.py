"""Which of the puzzles found go into a set, so that it has every length, and no repeats."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gomoku.analysis.forcing import Line
from gomoku.game.game import Game
from gomoku.game.symmetry import canonical
from gomoku.teaching.puzzles import GRADES, Puzzle, Theme
from gomoku.training.puzzles.mining import (
    STONES,
    defences_in,
    wins_anyhow,
    wins_in,
)


class Quota:
    """For one rule: `each` wins of every grade, and so many `defences`."""

    def __init__(self, each: int, defences: int, have: Iterable[Puzzle]) -> None:
        self.missing = Counter(dict.fromkeys(GRADES, each) | {Theme.DEFENCE: defences})
        self._lengths = Counter[int]()
        self._positions = set[str]()
        self._sources = set[tuple[Line, bool]]()  # each game's opening, and whether it defends
        for puzzle in have:
            self._add(puzzle)

    def fill(self, games: Iterator[Game]) -> Iterator[Puzzle]:
        """At most one win and one defence from a game. Ends early if the games run out."""
        while +self.missing and (game := next(games, None)):
            opening = game.moves[: STONES.start]
            if (opening, False) not in self._sources:
                yield from self._take_first(self._wins(game))
            if self.missing[Theme.DEFENCE] > 0 and (opening, True) not in self._sources:
                yield from self._take_first(filter(self._wants, defences_in(game)))

    def _wins(self, game: Game) -> Iterator[Puzzle]:
        """The length of which there are fewest comes first."""
        lengths = [n for grade in GRADES if self.missing[grade] > 0 for n in GRADES[grade]]
        wins = wins_in(game, sorted(lengths, key=self._lengths.__getitem__))
        return (win for win in wins if self._wants(win) and not wins_anyhow(win.game))

    def _take_first(self, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
        if puzzle := next(puzzles, None):
            self._add(puzzle)
            yield puzzle

    def _wants(self, puzzle: Puzzle) -> bool:
        is_new = canonical(puzzle.game)[0] not in self._positions
        return is_new and self.missing[self._group(puzzle)] > 0

    def _add(self, puzzle: Puzzle) -> None:
        if not puzzle.withdrawn:
            self.missing[self._group(puzzle)] -= 1
            self._lengths[puzzle.length] += 1
        self._sources.add((puzzle.game.moves[: STONES.start], puzzle.theme == Theme.DEFENCE))
        self._positions.add(canonical(puzzle.game)[0])

    def _group(self, puzzle: Puzzle) -> str:
        if puzzle.theme == Theme.DEFENCE:
            return puzzle.theme
        return next(grade for grade, lengths in GRADES.items() if puzzle.length in lengths)
