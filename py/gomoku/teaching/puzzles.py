"""What a puzzle is, and how a file holds them."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cached_property

from gomoku.analysis.forcing import Line
from gomoku.analysis.steps import to_line
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.teaching.shapes import five_points, name_of, shapes_at, threats_of

FORMAT = 1
SIZE = 15
GRADES = {"easy": range(3, 5), "medium": range(5, 7), "hard": range(7, 13)}  # wins, by length


class Theme(StrEnum):
    FOUR_THREE = "four_three"
    VCF = "vcf"
    VCT = "vct"
    FORBIDDEN = "forbidden"  # White's last four can be blocked only on a forbidden point
    COUNTER = "counter"  # the opponent has an open three, and the win starts with a four
    DEFENCE = "defence"  # one move alone leaves the opponent no win by threats


@dataclass(frozen=True)
class Puzzle:
    """The side to move after `moves` wins, or saves the game. `solution` shows one way."""

    rule: str
    moves: str
    solution: str  # against the longest resistance
    length: int  # the winner's stones: in `solution`, or in the win that a defence must stop
    theme: str = ""
    level: float = 0  # how many of the levels fail at it
    withdrawn: bool = False  # never offered, but links and ratings that name it still work

    @property
    def game(self) -> Game:
        return Game(self.moves, size=SIZE, rule=self.rule)

    @property
    def line(self) -> Line:
        return to_line(self.solution, SIZE)

    @cached_property
    def id(self) -> str:
        return position_id(self.game)


def position_id(game: Game) -> str:
    """Depends on the position alone, so a player's progress outlives any change to the set."""
    stones = ";".join(f"{x},{y},{colour}" for (x, y), colour in sorted(game.stones.items()))
    return hashlib.sha256(f"{game.rule};{stones}".encode()).hexdigest()[:10]


def theme_of_win(game: Game, line: Line) -> Theme:
    way = way_of_winning(game, line)
    counters = threats_of(game, game.to_move.other) and five_points(game, line[0])
    return Theme.COUNTER if counters and way is not Theme.FORBIDDEN else way


def way_of_winning(game: Game, line: Line) -> Theme:
    """`line` starts with the winner's move and ends with the five."""
    game, made, fives = game.copy(), [], set()
    for ply, move in enumerate(line[:-2]):
        game.play(move, allow_foul=True)
        if ply % 2 == 0:
            made.append(name_of(shapes_at(game, move)) or "")
            fives = five_points(game, move)
    if len(fives) == 1:  # one point would stop it, and was not taken
        return Theme.FORBIDDEN
    if not all("four" in name for name in made):
        return Theme.VCT
    return Theme.FOUR_THREE if len(made) == 2 and made[0] == "four_three" else Theme.VCF


def read_puzzles(text: str | bytes) -> tuple[Puzzle, ...]:
    try:
        return tuple(Puzzle(**entry) for entry in json.loads(text)["puzzles"])
    except (LookupError, TypeError, ValueError):
        raise MalformedError("bad_puzzles", "this is not a file of puzzles") from None


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    rows = ",\n".join(
        json.dumps({name: value for name, value in asdict(puzzle).items() if value is not False})
        for puzzle in puzzles
    )
    return f'{{"format": {FORMAT}, "puzzles": [\n{rows}\n]}}\n'
