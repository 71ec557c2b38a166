"""Depth-first proof-number search (df-pn) for wins by threats.

A node is a position where a side has a choice: forced blocks are played on the way in. The path
is kept in arrays and not on the call stack, so the search can pause after any step.
"""

from gomoku.engine import constants as k
from gomoku.engine.arrays import filled
from gomoku.engine.board.board import Board, to_point
from gomoku.engine.network.kinds import create_network
from gomoku.engine.network.weights import Weights, load_weights
from gomoku.engine.solver.fours import FourSearch
from gomoku.engine.solver.proof_graph import ProofGraph
from gomoku.engine.solver.threat_moves import ThreatMoves
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour

# Salts for the keys of two special kinds of node.
QUIET = 0x2545F491  # a position's quiet threats, which are listed only when the rest look poor
PATIENT = 0x4F6CDD1D  # see `start`

QUIET_COST = 24
OFF_GUIDE_COST = 38
MAX_CAPACITY = 1 << 19  # 27 MB
MAX_COLLECTIONS = 30  # a search that keeps losing what it learned must still end


class ThreatSearch:
    """Searches positions of one size and rule, one at a time. `nodes` counts all stones tried."""

    def __init__(
        self, game: Game, max_capacity: int = MAX_CAPACITY, weights: Weights | None = None
    ) -> None:
        self.board = Board(game)
        self.fours = FourSearch(self.board)
        network = create_network(self.board, weights or load_weights(game.rule))
        self.moves = ThreatMoves(self.fours, network)
        self.graph = ProofGraph()
        self.max_capacity = min(max_capacity, MAX_CAPACITY)
        # Each step down the path adds a stone, or turns to the quiet threats.
        self.path = filled(2 * k.POINTS + 2)
        self.path_stones = filled(2 * k.POINTS + 2)
        self.path_patient = filled(2 * k.POINTS + 2)
        self.proof_bounds = filled(2 * k.POINTS + 2)
        self.disproof_bounds = filled(2 * k.POINTS + 2)
        self.root = k.UNTRIED
        self.nodes = self.depth = self.limit = self.start_count = self.collections = 0
        self.root_key = self.guide_key = 0

    def start(
        self,
        game: Game,
        attacker: Colour,
        threes: bool,
        plies: int | None = None,
        patient: bool = False,
        thorough: bool = False,
    ) -> None:
        """Begin to look for a win within `plies`, by fours alone or with `threes` too.

        A patient search needs no threat until the attacker has had a free move: before that it
        tries all the defender's moves. So it can prove that a quiet move wins.

        A thorough one counts every move that threatens a win by fours as an attack, however long
        that win. It is far slower.
        """
        self.root = k.UNTRIED
        self.depth = self.collections = 0
        self.board.load(game)
        self.fours.begin(k.WHITE if attacker is Colour.WHITE else k.BLACK, thorough)
        self.threes, self.patient = threes, patient
        self.start_count, self.root_key = self.board.count, self.board.key
        longest = k.POINTS + 2
        self.limit = self.start_count + (longest if plies is None else max(0, min(plies, longest)))
        self.graph.clear()
        if self.graph.has_room() or self._make_room():
            self.root = self._visit(False)
            if self.graph.proofs[self.root] and self.graph.disproofs[self.root]:
                self._push(self.root, k.SOLVED, k.SOLVED)
        self.nodes += self.board.plays

    def work(self, nodes: int) -> None:
        """Try about this many more stones, unless the search ends first."""
        before = pause = self.board.plays
        pause += min(nodes, 1 << 40)
        while self.depth and self.board.plays < pause:
            if self.graph.has_room():
                self._step()
            elif not self._make_room():
                self.depth = 0
        self.nodes += self.board.plays - before

    @property
    def running(self) -> bool:
        """False once the attack is proved or refuted, or the memory is full."""
        return self.depth > 0

    @property
    def plies(self) -> int:
        """The length of the proved win against any defence, or 0."""
        return 0 if self.graph.proofs[self.root] else self.graph.ends[self.root] - self.start_count

    @property
    def refuted(self) -> bool:
        return self.graph.disproofs[self.root] == 0 and not self.fours.gave_up

    def keep_as_guide(self) -> None:
        """Keep the proof just found. Later searches try its moves first.

        They must be of the same attacker, with one more stone of the defender's on the board.
        """
        if self.plies and not self.depth:
            self.root = self.graph.collect(self.root)
            self.graph.kept = self.graph.size
            self.guide_key = self.root_key

    def drop_guide(self) -> None:
        self.graph.kept, self.guide_key = 2, 0

    def line(self, game: Game) -> list[Point]:
        """How the proof goes on from this position, against the longest defence. Ends the search.

        The list may be empty for a reply that the proof leaves out: then fours alone win.
        """
        self.depth = 0
        self.board.load(game)
        start = self.board.count
        if not self._play_proof():
            return []
        return [to_point(self.board.history[ply]) for ply in range(start, self.board.count)]

    def _make_room(self) -> bool:
        if 4 * self.graph.capacity <= self.max_capacity:
            self.graph.grow(4 * self.graph.capacity)
            return True
        if self.collections == MAX_COLLECTIONS:
            return False
        if self.depth:
            self.collections += 1
            self.root = self.graph.collect(self.root)
            self.fours.back_to(self.path_stones[0])
            self.path[0], self.depth = self.root, 1
        return not self.graph.is_crowded()

    def _attacking(self) -> bool:
        return self.board.side == self.fours.attacker

    def _is_patient(self) -> bool:
        """Whether the position being entered comes before the attacker's first free move."""
        if self._attacking():
            return False
        return self.path_patient[self.depth - 1] != 0 if self.depth else self.patient

    def _push(self, node: int, proof_bound: int, disproof_bound: int) -> None:
        self.path[self.depth] = node
        self.path_stones[self.depth] = self.board.count
        self.path_patient[self.depth] = self._is_patient()
        self.proof_bounds[self.depth] = proof_bound
        self.disproof_bounds[self.depth] = disproof_bound
        self.depth += 1

    def _step(self) -> None:
        """Go down from the last node of the path or, if it has passed a bound, back up."""
        top = self.depth - 1
        node = self.path[top]
        if self.graph.proofs[node] and self.graph.disproofs[node]:
            if self._attacking():
                self.graph.update_attack(node)
            else:
                self.graph.update_defence(node)
        proof_room = self.proof_bounds[top] - self.graph.proofs[node]
        disproof_room = self.disproof_bounds[top] - self.graph.disproofs[node]
        if proof_room > 0 and disproof_room > 0:
            self._descend(node, self.proof_bounds[top], self.disproof_bounds[top])
        else:
            self.depth = top
            if top:
                self.fours.back_to(self.path_stones[top - 1])

    def _descend(self, node: int, proof_bound: int, disproof_bound: int) -> None:
        edge = self.graph.best
        child = self.graph.children[edge]
        # Stay with this child until it is a quarter worse than the runner-up.
        overtaken = self.graph.runner_up + self.graph.runner_up // 4 + 1
        if self._attacking():
            proof_bound = min(proof_bound, overtaken) - self.graph.cost(edge)
            disproof_bound += self.graph.disproofs[child] - self.graph.disproofs[node]
        else:
            disproof_bound = min(disproof_bound, overtaken)
            proof_bound += self.graph.proofs[child] - self.graph.proofs[node]
        cell = self.graph.move(edge)
        if cell != k.NO_CELL:
            self.board.play(cell)
        if self.graph.needs_visit(child):
            child = self._visit(cell == k.NO_CELL)
            self.graph.children[edge] = child
        else:
            self.fours.settle()
        self._push(child, proof_bound, disproof_bound)

    def _visit(self, quiet: bool) -> int:
        """The node for the position on the board, after its forced blocks."""
        end = self.fours.settle()
        if end < 0 or end > self.limit:
            return k.REFUTED
        key = self.board.key
        if quiet:
            key ^= QUIET
        elif self._is_patient():
            key ^= PATIENT
        node = self.graph.find(key)
        if node:
            return node
        if end:
            return self.graph.add_win(key, end)
        return self._expand_attack(key, quiet) if self._attacking() else self._expand_defence(key)

    def _expand_attack(self, key: int, quiet: bool) -> int:
        threes = self.threes and self.board.count + 5 <= self.limit
        guided = k.NO_CELL
        if quiet and self.fours.is_thorough:
            self.moves.list_quiet_moves()
        elif quiet:
            self.moves.list_quiet_attacks(self.limit)
        elif self.board.count + 3 > self.limit:
            return k.REFUTED
        else:
            end = self.fours.win(self.limit, k.NO_CELL)
            if end:
                return self.graph.add_win(key, end)
            self.moves.list_attacks(k.MAKES_THREE if threes else k.MAKES_FOUR)
            guided = self._guided_move()
        node = self.graph.add_node(key, 0)
        doubt = self.moves.weigh_attacks()
        cost = 0
        if guided:
            self.graph.add_edge(guided, 1)
            cost = OFF_GUIDE_COST
        for slot in range(self.moves.count):
            cell = self.moves.cells[slot]
            if cell != guided:
                self.graph.add_edge(cell, cost + doubt + self.moves.costs[slot])
        if threes and not quiet:
            self.graph.add_edge(k.NO_CELL, cost + doubt + QUIET_COST)
        return node

    def _guided_move(self) -> int:
        """What the guide plays here, were it not for the stone that this search has in addition."""
        if not self.guide_key:
            return k.NO_CELL
        node = self.graph.find(self.board.key ^ self.root_key ^ self.guide_key)
        cell = self.graph.proved_move(node, True)
        return cell if self.board.is_legal(cell) else k.NO_CELL

    def _expand_defence(self, key: int) -> int:
        defender = self.board.side
        if not (self.threes or self._is_patient()):
            return k.REFUTED
        if self.board.threat_point(defender, k.MAKES_OPEN_FOUR):
            return k.REFUTED
        end = self.moves.list_defences(self.limit)
        if not end and self._is_patient():
            self.moves.list_all()
        if not (end or self.moves.count):
            return k.REFUTED
        node = self.graph.add_node(key, end)
        for slot in range(self.moves.count):
            cell = self.moves.cells[slot]
            # A four that builds nothing seldom does more than delay.
            self.graph.add_edge(cell, 4 if self.moves.threat(cell, defender) == k.MAKES_FOUR else 2)
        return node

    def _play_proof(self) -> bool:
        end = self.fours.settle()
        while not end:
            node = self._proved_node()
            cell = self.graph.proved_move(node, self._attacking())
            if self.board.is_legal(cell):
                self.board.play(cell)
            elif not self._attacking():
                return node != k.UNTRIED  # Black has only fouls left
            elif self.fours.win(self.limit, k.NO_CELL):
                for ply in range(self.fours.line_start, self.fours.line_end):
                    self.board.play(self.fours.line[ply])
            else:
                return False
            end = self.fours.settle()
        if end > 0:
            self.moves.finish()
        return end > 0

    def _proved_node(self) -> int:
        node = self.graph.find(self.board.key)
        if self.graph.proofs[node]:
            node = self.graph.find(self.board.key ^ PATIENT)
        return k.UNTRIED if self.graph.proofs[node] else node
