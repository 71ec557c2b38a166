"""The checker's own board. It counts the stones in every window: five cells in a line.

It knows no shapes and shares nothing with the engine. Fouls are the referee's to judge.
"""

import random
from array import array
from functools import cache

from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.referee import foul_at, winning_run
from gomoku.game.rules import Colour
from gomoku.proof.plans import STRIDE, to_cell, to_point

BLACK, WHITE, EMPTY, WALL = 0, 1, 2, 3
CELLS = 1024
# A window's count has 1 for a black stone and 8 for a white one, and more if it leaves the board.
OFF_BOARD = 64
MOST_WINDOWS = 2048
COLOURS = (Colour.BLACK, Colour.WHITE)


@cache
def _random_keys() -> "array[int]":
    generator = random.Random(5)
    return array("Q", [generator.getrandbits(63) for _ in range(2 * CELLS)])


@cache
def _empty_board(size: int) -> tuple[list[int], list[int]]:
    """The stones of each cell, and the count of each window."""
    stones, counts = [WALL] * CELLS, [OFF_BOARD] * (4 * CELLS)
    cells = [to_cell((x, y)) for y in range(size) for x in range(size)]
    for cell in cells:
        stones[cell] = EMPTY
    for direction, step in enumerate((1, STRIDE - 1, STRIDE, STRIDE + 1)):
        for cell in cells:
            if stones[cell + 4 * step] == EMPTY:
                counts[direction * CELLS + cell] = 0
    return stones, counts


class Windows:
    """A window's number is its direction times CELLS, plus its first cell."""

    def __init__(self, game: Game) -> None:
        self.size, self.rule = game.size, game.rule
        self.has_fouls = game.rule.restricts(Colour.BLACK)
        self.overline_wins = [game.rule.run_wins(colour, 6) for colour in COLOURS]
        self.steps = [1, STRIDE - 1, STRIDE, STRIDE + 1]
        self.keys = _random_keys()
        stones, counts = _empty_board(game.size)
        self.stones, self.counts = list(stones), list(counts)
        # Four lists, two for each colour: the windows that it once had to itself with three
        # stones, and with four. An entry stays until that stone is taken back.
        self.listed = array("h", bytes(8 * MOST_WINDOWS))
        self.lengths = [0, 0, 0, 0]
        self.earlier_lengths = array("h", bytes(2 * CELLS))
        self.history = array("h", bytes(CELLS))
        self.fives = [0, 0]
        self.count = self.turn = self.questions = self.told = self.plays = 0
        self.key = 0
        self.position: dict[Point, Colour] = {}  # for the referee: the first `told` are current
        for point, colour in game.stones.items():
            self.turn = COLOURS.index(colour)
            self.play(to_cell(point))
        self.turn = COLOURS.index(game.to_move)

    def play(self, cell: int) -> None:
        colour = self.turn
        unit, threes = 1 + 7 * colour, 2 * colour
        self.earlier_lengths[2 * self.count] = self.lengths[threes]
        self.earlier_lengths[2 * self.count + 1] = self.lengths[threes + 1]
        self.history[self.count] = cell
        self.count += 1
        self.plays += 1
        self.stones[cell] = colour
        for direction in range(4):
            window, step = direction * CELLS + cell, self.steps[direction]
            for _ in range(5):
                total = self.counts[window] + unit
                self.counts[window] = total
                if total == 3 * unit:
                    self._list(threes, window)
                elif total == 4 * unit:
                    self._list(threes + 1, window)
                window -= step
        self.key ^= self.keys[colour * CELLS + cell]
        self.turn = colour ^ 1

    def _list(self, which: int, window: int) -> None:
        self.listed[which * MOST_WINDOWS + self.lengths[which]] = window
        self.lengths[which] += 1

    def back_to(self, count: int) -> None:
        """Take stones back. The turn goes to whoever placed the last one taken."""
        while self.count > count:
            self.count -= 1
            cell = self.history[self.count]
            colour = self.stones[cell]
            unit = 1 + 7 * colour
            self.stones[cell] = EMPTY
            self.lengths[2 * colour] = self.earlier_lengths[2 * self.count]
            self.lengths[2 * colour + 1] = self.earlier_lengths[2 * self.count + 1]
            for direction in range(4):
                window, step = direction * CELLS + cell, self.steps[direction]
                for _ in range(5):
                    self.counts[window] -= unit
                    window -= step
            self.key ^= self.keys[colour * CELLS + cell]
            self.turn = colour
        self.told = min(self.told, count)

    def find_fives(self, colour: int) -> int:
        """How many cells make five for this colour, up to two. They are left in `fives`."""
        found, fours = 0, 2 * colour + 1
        for entry in range(self.lengths[fours]):
            window = self.listed[fours * MOST_WINDOWS + entry]
            if self.counts[window] != 4 + 28 * colour:
                continue
            cell, step = window % CELLS, self.steps[window // CELLS]
            is_longer = self.stones[cell - step] == colour or self.stones[cell + 5 * step] == colour
            if is_longer and not self.overline_wins[colour]:
                continue
            while self.stones[cell] != EMPTY:
                cell += step
            if not found or cell != self.fives[0]:
                self.fives[found] = cell
                found += 1
                if found == 2:
                    break
        return found

    def is_legal(self, cell: int) -> bool:
        """For the side to move. `questions` counts the times that the referee had to be asked."""
        if self.stones[cell] != EMPTY:
            return False
        if not (self.has_fouls and self.turn == BLACK and self._may_be_foul(cell)):
            return True
        self.questions += 1
        return foul_at(self._tell(), to_point(cell), self.size) is None

    def referee_sees_five(self, cell: int, colour: int) -> bool:
        return bool(winning_run(self._tell(), to_point(cell), COLOURS[colour], self.rule))

    def _may_be_foul(self, cell: int) -> bool:
        """If not, then it is no foul after any more white stones either."""
        fours = threes = 0
        for direction in range(4):
            step, black = self.steps[direction], 0
            for distance in range(-4, 5):
                black += self.stones[cell + distance * step] == BLACK
            if black >= 4:  # enough for an overline, or for two fours in one line
                return True
            is_four = is_three = False
            for back in range(5):
                first = cell - back * step
                is_four |= self.counts[direction * CELLS + first] == 3
                is_three |= (
                    back > 0
                    and self.counts[direction * CELLS + first] == 2
                    and self.counts[direction * CELLS + first + step] == 2
                    and self.stones[first] == EMPTY
                )
            fours += is_four
            threes += is_three and not is_four
        return fours >= 2 or threes >= 2

    def _tell(self) -> dict[Point, Colour]:
        while len(self.position) > self.told:
            self.position.popitem()
        for ply in range(self.told, self.count):
            cell = self.history[ply]
            self.position[to_point(cell)] = COLOURS[self.stones[cell]]
        self.told = self.count
        return self.position
