"""The contract of every searcher: a game and limits in; reports and a legal move out."""

import math
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from time import perf_counter

from gomoku.engine.limits import Limits, bad_setting, check_count
from gomoku.engine.search.report import Candidate, Report
from gomoku.game.errors import IllegalMoveError
from gomoku.game.game import Game
from gomoku.game.points import Point, to_point

SUREST = 0.994  # the highest win rate without a proof: it still rounds to 99%


@dataclass(frozen=True)
class Task:
    """What a searcher is asked, already checked."""

    game: Game  # the searcher's own copy, not over
    limits: Limits
    seed: int  # 0 to 2**32 - 1
    lines: int  # how many of the best moves need an exact value
    only: tuple[Point, ...]  # legal root moves to choose among; empty for all
    focus: Point | None = None  # a legal move that must get a real value, however poor it looks


class Searcher(ABC):
    """Works in short slices, so that its caller can report or stop between any two.

    Where slices end never changes a result: equal nodes and seed give an equal move. One
    searcher runs one search at a time, and may carry what it learned into the next.
    """

    nodes = 0
    depth = 0
    has_choice = True  # false when the position leaves one move to make
    is_finished = False

    def prepare(self, game: Game) -> None:  # noqa: B027
        """Build what games of this size and rule need. `start` does so too, off the clock."""

    def forget(self) -> None:  # noqa: B027
        """Make the next search independent of earlier ones."""

    def learn(self, proof: Candidate) -> None:  # noqa: B027
        """Take in what was proved elsewhere about a move of this search. The classics ignore it."""

    def start(
        self,
        game: Game,
        limits: Limits,
        *,
        seed: int | None = None,
        lines: int = 1,
        only: Iterable[str | Point] = (),
    ) -> None:
        """Begin a search. Without a seed, a random one is drawn."""
        if not game.takes_stones:
            raise IllegalMoveError("game_over", "the game is already over")
        if seed is not None and type(seed) is not int:
            raise bad_setting("seed", seed, "a whole number")
        check_count("lines", lines)
        moves = tuple(dict.fromkeys(to_point(move, game.size) for move in only))
        for move in moves:
            game.copy().play(move)
        seed = secrets.randbits(32) if seed is None else seed % 2**32
        self.task = Task(game.copy(), limits, seed, min(lines, game.size**2), moves)
        self.nodes = self.depth = 0
        self.prepare(game)
        self._started = self._worked_until = perf_counter()
        self.is_finished = False
        self._begin()

    def resume(self, limits: Limits, *, focus: str | Point | None = None) -> None:
        """Go on with the last search, for this much more time or nodes, or to this depth.

        The engine's searchers spend part of that on `focus`, and list it among the candidates.
        """
        game, spent = self.task.game, self._worked_until - self._started
        point = None if focus is None else to_point(focus, game.size)
        if point:
            game.copy().play(point)
        time = None if limits.time is None else spent + limits.time
        total = Limits(time, limits.nodes and self.nodes + limits.nodes, limits.depth)
        self.task = replace(self.task, limits=total, focus=point)
        self._worked_until = perf_counter()
        self._started = self._worked_until - spent
        self.is_finished = False
        self._go_on()

    def advance(self, seconds: float, nodes: int | None = None) -> bool:
        """Work for about this long or up to this node count, and for one slice at least.

        False once the search is over.
        """
        self._pause_nodes = nodes or 1 << 62
        limits = self.task.limits
        deadline = math.inf if limits.time is None else self._started + limits.time
        pause = perf_counter() + seconds
        while not self.is_finished:
            more = self._work()
            self._worked_until = perf_counter()
            out_of_nodes = limits.nodes is not None and self.nodes >= limits.nodes
            self.is_finished = not more or out_of_nodes or self._worked_until >= deadline
            if self._worked_until >= pause or self.nodes >= self._pause_nodes:
                break
        return not self.is_finished

    def report(self) -> Report:
        """The best so far. Valid at any time after `start`."""
        found = self._candidates()
        best = _shown(found[0], 1.0)
        candidates = (best, *(_shown(other, best.win_rate) for other in found[1:]))
        seconds = self._worked_until - self._started
        visits = max(self._total_visits(), sum(candidate.visits for candidate in candidates))
        return Report(self.task.game.to_move, candidates, self.depth, self.nodes, seconds, visits)

    def search(
        self,
        game: Game,
        limits: Limits,
        *,
        seed: int | None = None,
        lines: int = 1,
        only: Iterable[str | Point] = (),
    ) -> Report:
        """Run a whole search."""
        self.start(game, limits, seed=seed, lines=lines, only=only)
        self.advance(math.inf)
        return self.report()

    @abstractmethod
    def _begin(self) -> None:
        """Prepare for `self.task`, quickly. `_candidates` must work from here on."""

    def _go_on(self) -> None:  # noqa: B027
        """Adapt the search under way to the new limits and focus of `self.task`."""

    def _total_visits(self) -> int:
        return self.nodes

    @abstractmethod
    def _work(self) -> bool:
        """Search for a few milliseconds and update `nodes` and `depth`. False when done."""

    @abstractmethod
    def _candidates(self) -> list[Candidate]:
        """At least one move, best first. A forbidden point only when nothing else is left."""


def _shown(candidate: Candidate, best_rate: float | None) -> Candidate:
    """Keep certainty for proofs, and doubt a move that looks better than the one chosen."""
    if candidate.proven:
        rate = float(candidate.proven > 0)
        return replace(candidate, win_rate=rate, at_most=False, uncertain=False)
    if candidate.win_rate is None:
        return candidate
    rate = min(max(candidate.win_rate, 1 - SUREST), SUREST)
    return replace(
        candidate, win_rate=rate, uncertain=candidate.uncertain or rate > (best_rate or 0)
    )
