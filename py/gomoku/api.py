"""The functions of `import gomoku` that search or study a position."""

from contextlib import closing
from dataclasses import fields
from typing import TYPE_CHECKING

from gomoku.analysis.notes import find_notes as find_notes
from gomoku.analysis.review import DEFAULT_LIMITS, Review
from gomoku.analysis.study import EVEN_LIMITS, EvenMoves, even_steps, moves_to_weigh
from gomoku.analysis.transforms import Transform
from gomoku.analysis.wording import annotate as add_comments
from gomoku.book import Book
from gomoku.book.storage import FileName
from gomoku.engine import solver
from gomoku.engine.search import Candidate, Limits, Report
from gomoku.engine.solver import Defences, Solution
from gomoku.game.diagram import Disc, draw
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game, Points
from gomoku.game.points import Point
from gomoku.game.steps import finish
from gomoku.game.tree import GameTree
from gomoku.players.algorithms import LEVELS, create_searcher, threaded
from gomoku.proof.results import Result
from gomoku.proof.running import prove_steps

if TYPE_CHECKING:
    from gomoku.classic.evaluation import Evaluation

SEARCH_SECONDS = 1.0
SOLVE_SECONDS = 10.0
_DRAWN_CANDIDATES = 12


class Analysis(Report):
    """A report that knows its position, so that a notebook can draw the one on the other."""

    _game: Game

    @classmethod
    def of(cls, report: Report, game: Game) -> "Analysis":
        analysis = cls(**{field.name: getattr(report, field.name) for field in fields(report)})
        analysis._game = game.copy()
        return analysis

    def _repr_svg_(self) -> str:
        best, *others = self.candidates[:_DRAWN_CANDIDATES]
        discs = [_disc(other) for other in others if other.visits or other.win_rate is not None]
        discs.append(_disc(best, best=True))
        caption = f"{self.side.title()}'s win rate in %, and visits. W3: wins in 3. ?: few visits."
        return draw(self._game, caption=caption, numbers=False, discs=discs)


def _disc(candidate: Candidate, best: bool = False) -> Disc:
    rate, proven, visits = candidate.win_rate, candidate.proven, candidate.visits
    label = "" if rate is None else f"{'≤' * candidate.at_most}{100 * rate:.0f}"
    if proven:
        label = f"{'W' if proven > 0 else 'L'}{abs(proven)}"
    detail = str(visits) if visits < 10_000 else f"{visits / 1000:.0f}k"
    return Disc(candidate.move, rate, label + "?" * candidate.uncertain, detail, best)


def analyse(
    game: Game,
    *,
    algorithm: str = "alphabeta",
    time: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    seed: int | None = None,
    lines: int = 1,
    only: Points = (),
    exclude: Points = (),
    threads: int = 1,
) -> Analysis:
    """Rank the moves of the side to move, until the first limit is reached (default: 1 s).

    The best `lines` moves get exact values; `only` and `exclude` restrict the choice. With a
    seed, one thread and no time limit, the result is always the same.

    >>> report = analyse(Game("h8a1i8a2j8a3k8g8"), nodes=1000)
    >>> report.move, report.proven
    ((11, 7), 1)
    """
    searcher = create_searcher(algorithm)
    limits = search_limits(algorithm, Limits(time, nodes, depth))
    moves = moves_to_weigh(_checked(game), only, exclude)
    with threaded(searcher, algorithm, threads):
        report = searcher.search(game, limits, seed=seed, lines=lines, only=moves)
    return Analysis.of(report, game)


def best_move(
    game: Game,
    *,
    algorithm: str = "alphabeta",
    time: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    seed: int | None = None,
    threads: int = 1,
) -> Point:
    """The move that `analyse` ranks first. The game is left as it is."""
    return analyse(
        game, algorithm=algorithm, time=time, nodes=nodes, depth=depth, seed=seed, threads=threads
    ).move


def evaluate(game: Game) -> "Evaluation":
    """The network's `win_rate` for the side to move, and its `priors` as `[y, x]`. No search.

    >>> win_rate, priors = evaluate(Game("h8a1i8a2j8a3k8g8"))
    >>> win_rate, float(priors[7, 11])
    (1.0, 1.0)
    """
    from gomoku.classic.evaluation import evaluation_of  # only this needs numpy

    return evaluation_of(_checked(game))


def solve(
    game: Game, kind: str = "vct", *, time: float | None = None, nodes: int | None = None
) -> Solution:
    """Look for a win by threats ("vct") or by fours alone ("vcf"), by default for up to 10 s."""
    return solver.solve(_checked(game), kind, _limits(time, nodes, Limits(SOLVE_SECONDS)))


def find_defences(
    game: Game, kind: str = "vct", *, time: float | None = None, nodes: int | None = None
) -> Defences:
    """Find the win that the opponent threatens, and the moves that stop it."""
    return solver.find_defences(_checked(game), kind, _limits(time, nodes, Limits(SOLVE_SECONDS)))


def prove(
    game: Game,
    *,
    time: float | None = None,
    nodes: int | None = None,
    jobs: int = 1,
    book: FileName | None = None,
    cluster: str | None = None,
    check: bool = False,
) -> Result:
    """Prove a win or a loss of the side to move, quiet moves included, by default for up to 60 s.

    With a `book` file, the work is kept and goes on from there. `check` verifies the proof.

    >>> prove(Game("h8a1i8a2j8a3", size=15), check=True).status
    'win'
    """
    limits = Limits(time, nodes)
    with Book(book) as opened:
        steps = prove_steps(_checked(game), opened, limits, jobs=jobs, cluster=cluster, check=check)
        with closing(steps):
            return finish(steps)


def review(
    game: Game | GameTree,
    *,
    time: float | None = None,
    nodes: int | None = None,
    annotate: bool = False,
) -> Review:
    """Judge every move. The limits are for each position. `annotate` adds the review to a tree."""
    tree = game if isinstance(game, GameTree) else GameTree.from_game(_checked(game))
    if annotate and tree is not game:
        raise MalformedError("bad_game", "only a record's tree can be annotated, not a Game")
    reviewed = Review.of(tree)
    finish(reviewed.steps(create_searcher(), _limits(time, nodes, DEFAULT_LIMITS)))
    if annotate:
        add_comments(tree, reviewed)
    return reviewed


def even_moves(
    game: Game,
    count: int = 1,
    *,
    time: float | None = None,
    nodes: int | None = None,
    seed: int | None = None,
    only: Points = (),
    exclude: Points = (),
) -> list[EvenMoves]:
    """The next move, or with `count` 2 the next two, that leave the game most even."""
    among = moves_to_weigh(_checked(game), only, exclude)
    return finish(even_steps(game, count, _limits(time, nodes, EVEN_LIMITS), among, seed))


def transform(
    game: Game, *, turns: int = 0, mirror: bool = False, right: int = 0, up: int = 0
) -> Game:
    """Mirror left and right, then make quarter turns clockwise, then shift."""
    return Transform(turns, mirror, right, up).game(_checked(game))


def search_limits(algorithm: str, asked: Limits) -> Limits:
    """Never search for ever by accident. A level brings its own limits."""
    return asked if asked != Limits() or algorithm in LEVELS else Limits(SEARCH_SECONDS)


def _limits(time: float | None, nodes: int | None, usual: Limits) -> Limits:
    return Limits(time, nodes).otherwise(usual)


def _checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise MalformedError("bad_game", f"expected a Game, such as Game('h8i9'), not {game!r}")
    return game
