"""Does the prover's tasks, with the engine. A plan counts only once it has been replayed."""

from collections.abc import Generator
from typing import TypeVar

from gomoku.book import Place
from gomoku.engine import constants as k
from gomoku.engine.board.board import Board
from gomoku.engine.build import is_compiled
from gomoku.engine.network.weights import load_weights
from gomoku.engine.search.alphabeta import AlphaBetaPass
from gomoku.engine.search.deepening import Deepening
from gomoku.engine.search.dials import AlphaBetaDials
from gomoku.engine.search.root import Root
from gomoku.engine.search.table import Table
from gomoku.engine.solver.threat_search import ThreatSearch
from gomoku.game.game import Game
from gomoku.proof.extraction import Extractor
from gomoku.proof.plans import PASS, Plan, encode, to_cell, to_point
from gomoku.proof.replay import Replay
from gomoku.proof.tasks import Finding, Task

_Result = TypeVar("_Result")
Steps = Generator[None, None, _Result]

# All in stones tried. Each step of effort gives a search four times as many.
SEARCH = 2000
THREATS, MOST_THREATS = 4000, 250_000
THREATS_AFTER_PASS, THREATS_AFTER_REPLY = 20_000, 3000
LONGEST_REPLAY = 50_000
_SLICE = 8000 if is_compiled() else 80

LINES = 2  # moves with an exact score, and one more for each step of effort
LISTED = 6  # moves offered to the attacker, and twice as many for each step
UNLIKELY = 40  # the score that any other move loses for each place down the list
PLANS_TRIED = 6  # on a reply, before it gets a search of its own
TABLE_MB = 16


class Workshop:
    """For positions of one size and rule. Its generators pause every few milliseconds."""

    def __init__(self, game: Game) -> None:
        weights = load_weights(game.rule)
        self._solver = ThreatSearch(game, weights=weights)
        self._extractor = Extractor(self._solver)
        self._board, self._table = Board(game), Table(TABLE_MB)
        self._pass = AlphaBetaPass(self._board, weights, self._table, AlphaBetaDials())
        self._root = Root(self._board, weights)
        self._work = 0

    def do(self, task: Task) -> Steps[Finding]:
        game = Place.from_key(task.key).game()
        self._work = 0
        self._solver.drop_guide()
        self._pass.reset()
        self._board.load(game)
        if not game.takes_stones:
            return Finding(task, 0)
        return (yield from self._examine(task, game) if task.is_attack else self._cover(task, game))

    def _examine(self, task: Task, game: Game) -> Steps[Finding]:
        if not game.stones:  # no search tells the centre from its neighbours
            return Finding(task, 1, moves={to_cell((game.size // 2, game.size // 2)): 0})
        plan = yield from self._threats(game, min(THREATS << 2 * task.effort, MOST_THREATS))
        if plan:
            replay = Replay(game, game.to_move, False)
            if plies := replay.wins(plan, LONGEST_REPLAY):
                move = replay.forced_move() or plan.move
                return Finding(task, self._work, encode(plan), plies, move=move)
        plies, forced = self._root.verdict()
        order = [forced] if forced and not plies else list(self._root.priors(k.POINTS))
        if plies < 0 or not order:
            return Finding(task, self._work)
        moves = yield from self._rank(order, task.effort)
        listed = dict(list(moves.items())[: LISTED << task.effort])
        return Finding(task, self._work, moves=listed, is_complete=len(listed) == len(moves))

    def _rank(self, order: list[int], effort: int) -> Steps[dict[int, int]]:
        """The moves that are not proved to lose, best first."""
        self._table.start_search()
        deepening, budget = Deepening(self._pass, order, LINES + effort), SEARCH << 2 * effort
        steps = deepening.steps(None)
        while self._board.plays < budget or not deepening.depth:
            deepening.pause_at = self._board.plays + min(_SLICE, budget // 4)
            if not next(steps, False):
                break
            yield
        self._work += self._board.plays
        moves, score = {}, self._root_score(deepening)
        for place, cell in enumerate(deepening.order):
            if self._pass.value_of(cell) > -k.PROVEN:
                own = deepening.scores.get(cell) if place < deepening.lines else None
                moves[cell] = score = min(score, k.MAX_ESTIMATE) - UNLIKELY if own is None else own
        self._pass.abandon()
        return moves

    @staticmethod
    def _root_score(deepening: Deepening) -> int:
        return deepening.scores.get(deepening.order[0], 0)

    def _cover(self, task: Task, game: Game) -> Steps[Finding]:
        attacker = game.to_move.other
        replay = Replay(game, attacker, False)
        likely = self._root.priors(k.POINTS)
        replies = [*likely, *(c for c in map(to_cell, game.legal_moves()) if c not in likely)]
        threat = yield from self._threats(game.as_setup(attacker), THREATS_AFTER_PASS)
        longest = replay.wins_after(PASS, threat, LONGEST_REPLAY) if threat else 0
        if not (threat and longest):
            return Finding(task, self._work, moves=dict.fromkeys([*replies, PASS], 0))
        self._solver.keep_as_guide()
        plans, answers, hard = [threat], dict[int, Plan](), []
        for reply in reversed(replies):  # far ones first: their plans are the simplest
            plan, plies = yield from self._answer(game, replay, reply, plans)
            if not plan:
                hard.append(reply)
            elif plan is not threat:
                answers[reply] = plan
            longest = max(longest, plies)
        whole = encode(Plan(threat.move, threat.then, answers))
        work = self._work + replay.stones_played
        return Finding(task, work, whole, longest, dict.fromkeys(reversed(hard), 0))

    def _answer(
        self, game: Game, replay: Replay, reply: int, plans: list[Plan]
    ) -> Steps[tuple[Plan | None, int]]:
        """A plan that beats this reply, and its plies. After the first, `plans` has the latest."""
        for place, known in enumerate(plans[:PLANS_TRIED]):
            plies = replay.wins_after(reply, known, LONGEST_REPLAY)
            if plies:
                plans.insert(min(place, 1), plans.pop(place))
                return known, plies
        yield
        after = game.copy()
        after.play(to_point(reply))
        if after.takes_stones:
            plan = yield from self._threats(after, THREATS_AFTER_REPLY)
            if plan and (plies := replay.wins_after(reply, plan, LONGEST_REPLAY)):
                plans.insert(1, plan)
                return plan, plies
        return None, 0

    def _threats(self, game: Game, budget: int) -> Steps[Plan | None]:
        """A win by threats for the side to move."""
        solver, before = self._solver, self._solver.nodes
        solver.start(game, game.to_move, True)
        while solver.running and solver.nodes - before < budget:
            solver.work(min(_SLICE, budget))
            yield
        self._work += solver.nodes - before
        return self._extractor.plan(game) if solver.plies else None
