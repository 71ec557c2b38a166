"""Find the puzzles in a finished game. Cheap tests come first, and the proof last."""

from collections.abc import Iterable, Iterator
from functools import cache

from gomoku.analysis.forcing import Line, find_win, stones_to_win
from gomoku.analysis.steps import after, rewound
from gomoku.engine.search import Limits, Searcher
from gomoku.engine.solver import find_defences, solve
from gomoku.game.game import Game
from gomoku.game.points import Point, join_names
from gomoku.game.steps import finish
from gomoku.players.algorithms import create_searcher
from gomoku.teaching.attempts import pass_wins
from gomoku.teaching.puzzles import GRADES, Puzzle, Theme, theme_of_win
from gomoku.teaching.shapes import five_points, shapes_at

# Far below the page's budget, which must also judge moves that the solution does not play.
PROOF_LIMITS = Limits(nodes=20_000)
DEFENCE_LIMITS = Limits(nodes=80_000)
GLANCE_LIMITS = Limits(nodes=3_000)
STONES = range(8, 61)  # a fuller board is hard to read on a phone
MAX_BLOCKS = 1  # more counter-fours would make a puzzle long without making it hard
LENGTHS = range(GRADES["easy"].start, GRADES["hard"].stop)


def wins_in(game: Game, lengths: Iterable[int]) -> Iterator[Puzzle]:
    """From the turns at which the winner had so many stones left to play, in this order."""
    unproved = LENGTHS.stop
    for length in lengths:
        number = len(game.moves) - 2 * length + bool(game.winning_line)
        if not game.winner or length > unproved or number not in STONES:
            continue
        start = rewound(game, number)
        if _must_block(start):
            continue
        line = finish(find_win(start, PROOF_LIMITS)).line
        if not line:
            unproved = length
        elif stones_to_win(line) in LENGTHS and _blocks(start, line) <= MAX_BLOCKS:
            yield _puzzle(start, line, stones_to_win(line), theme_of_win(start, line))


def wins_anyhow(game: Game) -> bool:
    """Whether even a pass wins, which leaves nothing to solve. The page's referee decides."""
    return finish(pass_wins(_searcher(), game))


@cache
def _searcher() -> Searcher:
    return create_searcher()


def defences_in(game: Game) -> Iterator[Puzzle]:
    """The turns at which the block of an open three was the only move."""
    for number in range(STONES.start, min(STONES.stop, len(game.moves) - 4)):
        start, played = rewound(game, number), game.moves[number]
        threes = shapes_at(start, start.moves[-1])
        if len(threes) != 1 or not threes[0].kind.endswith("three") or five_points(start, played):
            continue
        length = _longest_loss(start, [point for point in threes[0].points if point != played])
        if length in LENGTHS and _holds_alone(start, played):
            yield _puzzle(start, (played,), length, Theme.DEFENCE)


def _longest_loss(game: Game, blocks: list[Point]) -> int:
    """How far one must read to see that these all lose. 0 if one of them may hold."""
    longest = 0
    for block in blocks:
        tried = after(game, block)
        line = () if tried.is_over else solve(tried, "vct", GLANCE_LIMITS).line
        if not line:
            return 0
        longest = max(longest, stones_to_win(line))
    return longest


def _holds_alone(game: Game, move: Point) -> bool:
    if solve(after(game, move), "vct", PROOF_LIMITS).status != "none":
        return False
    found = find_defences(game, "vct", DEFENCE_LIMITS)
    return found.moves == (move,) and not found.undecided


def _must_block(game: Game) -> bool:
    return bool(five_points(game, game.moves[-1]))


def _blocks(game: Game, line: Line) -> int:
    return sum(_must_block(after(game, *line[:ply])) for ply in range(2, len(line) - 1, 2))


def _puzzle(game: Game, line: Line, length: int, theme: Theme) -> Puzzle:
    moves, solution = join_names(game.moves, game.size), join_names(line, game.size)
    return Puzzle(game.rule.value, moves, solution, length, theme.value)
