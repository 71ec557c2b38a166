"""Writes down what the solver has just proved as a plan, which the checker can replay."""

from gomoku.engine import constants as k
from gomoku.engine.solver.threat_search import ThreatSearch
from gomoku.game.game import Game
from gomoku.proof.plans import END, Plan


class Extractor:
    def __init__(self, search: ThreatSearch) -> None:
        self.search = search
        self.board = self.search.board
        self.fours = self.search.fours
        self.graph = self.search.graph
        self.by_position: dict[int, Plan] = {}
        self.by_moves: dict[tuple[int, Plan], Plan] = {}

    def plan(self, game: Game) -> Plan:
        """`game` is the position that the solver started from."""
        self.board.load(game)
        self.by_position, self.by_moves = {}, {}
        return self._walk()

    def _walk(self) -> Plan:
        stones, plan = self.board.count, END
        if not self.fours.settle():
            key = self.board.key
            if key not in self.by_position:
                is_attack = self.board.side == self.fours.attacker
                self.by_position[key] = self._attack() if is_attack else self._defence()
            plan = self.by_position[key]
        self.fours.back_to(stones)
        return plan

    def _attack(self) -> Plan:
        cell = self.graph.proved_move(self.graph.find(self.board.key), True)
        if not self.board.is_legal(cell):
            return self._run_of_fours(self.search.limit)
        return self._before(cell, self._after(cell))

    def _defence(self) -> Plan:
        node = self.graph.find(self.board.key)
        self.board.skip()
        threat = self._run_of_fours(self.search.limit - 1)
        self.board.skip()
        replies = {}
        for edge in range(self.graph.firsts[node], self.graph.firsts[node + 1]):
            answer = self._after(self.graph.move(edge))
            if answer is not threat:
                replies[self.graph.move(edge)] = answer
        return Plan(threat.move, threat.then, replies) if replies else threat

    def _after(self, cell: int) -> Plan:
        self.board.play(cell)
        plan = self._walk()
        self.board.undo()
        return plan

    def _run_of_fours(self, limit: int) -> Plan:
        stones, attacker, moves = self.board.count, self.fours.attacker, []
        if self.fours.win(limit, k.NO_CELL):
            for ply in range(self.fours.line_start, self.fours.line_end):
                is_block = self.board.threat_counts[(attacker ^ 1) * 8 + k.MAKES_FIVE]
                if self.board.side == attacker and not is_block:
                    moves.append(self.fours.line[ply])
                self.board.play(self.fours.line[ply])
            self.fours.back_to(stones)
        plan = END
        while moves:
            plan = self._before(moves.pop(), plan)
        return plan

    def _before(self, cell: int, then: Plan) -> Plan:
        """Equal runs of moves are one plan, so that a reply that changes nothing is not listed."""
        if (cell, then) not in self.by_moves:
            self.by_moves[cell, then] = Plan(cell, then)
        return self.by_moves[cell, then]
