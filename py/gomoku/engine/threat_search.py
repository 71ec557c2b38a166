"""Depth-first proof-number search (df-pn) over a stored graph of threats and replies.

A node is a position where a side has a choice: forced blocks are played on the way in. Its proof
and disproof numbers estimate the work left to show that the attacker wins, or does not.
"""

from array import array

from gomoku.engine import constants as k
from gomoku.engine.arrays import filled, zeros
from gomoku.engine.board import Board, to_point
from gomoku.engine.solver_moves import ThreatMoves
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour

SOLVED = 1 << 28  # the disproof number of a win, and the proof number of a failure
UNTRIED = 0  # the child of an edge not yet followed
REFUTED = 1  # the node shared by all attacks that fail on sight
MAX_NODES = 1 << 19
EDGES_PER_NODE = 4
# Salts for the keys of two special kinds of node.
QUIET = 0x2545F491  # holds a position's quiet threats, which are listed only when needed
PATIENT = 0x4F6CDD1D  # the defender is to move, and the attack has not begun

PARAMS = [2, 6, 3, 4, 1, 6, 8, 1, 4, 0, 1, 0, 0, 0, 0, 0]


class ThreatSearch:
    """Searches positions of one size and rule, one at a time. `nodes` counts all stones tried."""

    def __init__(self, game: Game) -> None:
        self.P = PARAMS
        self.board = Board(game)
        self.moves = ThreatMoves(self.board)
        self.nodes = 0
        self.path = filled(2 * k.POINTS + 2)
        self.path_stones = filled(2 * k.POINTS + 2)
        self.proof_bounds = filled(2 * k.POINTS + 2)
        self.disproof_bounds = filled(2 * k.POINTS + 2)
        self.hints = filled(4096)
        self.wins = filled(k.CELLS)
        self.keys = zeros("Q", 2)
        self.proofs = array("i", [1, SOLVED])
        self.disproofs = array("i", [1, 0])
        self.ends = zeros("h", 2)
        self.firsts = zeros("i", 3)  # a node's edges run from its entry here to the next node's
        self.edges = zeros("H", 1)  # a guess at the proof number, over the move's cell
        self.children = zeros("i", 1)
        self.size = 2
        self.root = REFUTED
        self.depth = 0
        self.full = False
        self._allocate(512)

    def start(
        self,
        game: Game,
        attacker: Colour,
        threes: bool,
        plies: int | None = None,
        patient: bool = False,
    ) -> None:
        self.board.load(game)
        self.moves.attacker = k.WHITE if attacker is Colour.WHITE else k.BLACK
        self.threes, self.patient = threes, patient
        self.start_count = self.board.count
        self.limit = self.board.count + (
            k.POINTS + 2 if plies is None else min(plies, k.POINTS + 2)
        )
        while self.size > 2:  # newest first, so that no probe meets a gap
            self.size -= 1
            self.slots[self._slot(self.keys[self.size])] = UNTRIED
        self.depth = 0
        self.first_attack = 2 * k.POINTS + 2
        self.full = False
        self.root = self._visit(False)
        if self.proofs[self.root] and self.firsts[self.root] < self.firsts[self.root + 1]:
            self._push(self.root, SOLVED, SOLVED)
        elif self.proofs[self.root]:
            self.root = REFUTED
        self.nodes += self.board.plays

    def work(self, nodes: int) -> bool:
        """Try about this many stones. False once the search is over."""
        before = self.board.plays
        pause = self.board.plays
        pause += min(nodes, 1 << 40)
        while self.depth and self.board.plays < pause:
            if self._has_room():
                self._step()
            elif self.capacity < MAX_NODES:
                self._allocate(4 * self.capacity)
            else:
                self.full = True
                self.depth = 0
        self.nodes += self.board.plays - before
        return self.depth > 0

    @property
    def running(self) -> bool:
        return self.depth > 0

    @property
    def plies(self) -> int:
        """The length of the proved win against any defence, or 0."""
        return 0 if self.proofs[self.root] else self.ends[self.root] - self.start_count

    @property
    def refuted(self) -> bool:
        return self.disproofs[self.root] == 0

    def _step(self) -> None:
        top = self.depth - 1
        node = self.path[top]
        if self.proofs[node] and self.disproofs[node]:
            self._update(node)
        proof_bound, disproof_bound = self.proof_bounds[top], self.disproof_bounds[top]
        if self.proofs[node] >= proof_bound or self.disproofs[node] >= disproof_bound:
            self.depth = top
            if top:
                self.moves.back_to(self.path_stones[top - 1])
            return
        edge = self.best
        attacking = self.board.side == self.moves.attacker
        if attacking:
            self.first_attack = min(self.first_attack, top)
        elif self.first_attack >= top:
            self.first_attack = 2 * k.POINTS + 2
        child = self.children[edge]
        # Stay with this child until it is clearly worse than the runner-up.
        patience = min(self.runner_up + 1 + self.runner_up // self.P[8], SOLVED)
        if attacking:
            cost = self._cost(edge)
            proof_bound = min(proof_bound, patience)
            if proof_bound < SOLVED:
                proof_bound -= cost
            if disproof_bound < SOLVED:
                disproof_bound += self.disproofs[child] - self.disproofs[node]
        else:
            disproof_bound = min(disproof_bound, patience)
            if proof_bound < SOLVED:
                proof_bound += self.proofs[child] - self.proofs[node]
        cell = self.edges[edge] & k.CELLS - 1
        if cell:
            self.board.play(cell)
        if child == UNTRIED:
            child = self._visit(cell == k.NO_CELL)
            self.children[edge] = child
        else:
            self.moves.settle()
        self._push(child, proof_bound, disproof_bound)

    def _cost(self, edge: int) -> int:
        return (self.edges[edge] >> 10) * self.P[9] // 4

    def _push(self, node: int, proof_bound: int, disproof_bound: int) -> None:
        self.path[self.depth] = node
        self.path_stones[self.depth] = self.board.count
        self.proof_bounds[self.depth] = proof_bound
        self.disproof_bounds[self.depth] = disproof_bound
        self.depth += 1

    def _update(self, node: int) -> None:
        """Work out a node's numbers from its children's, and note the two most promising."""
        attacking = self.board.side == self.moves.attacker
        least = SOLVED
        self.runner_up = SOLVED
        most = 0
        total = 0
        open_count = 0
        end = self.ends[node]
        for edge in range(self.firsts[node], self.firsts[node + 1]):
            child = self.children[edge]
            if attacking:
                own = self.edges[edge] >> 10 if child == UNTRIED else self.proofs[child]
                if 0 < own < SOLVED:
                    own += self._cost(edge)
                other = self.disproofs[child]
            else:
                own = self.edges[edge] >> 10 if child == UNTRIED else self.disproofs[child]
                other = self.proofs[child]
                end = max(end, self.ends[child])
            if own < least:
                self.runner_up = least
                least = own
                self.best = edge
            elif own < self.runner_up:
                self.runner_up = own
            if other:
                open_count += 1
                most = max(most, other)
                total = min(total + other, SOLVED // 2)
        if self.P[10] >> (0 if attacking else 1) & 1:
            total = most + open_count - 1 if open_count else 0
        if least == 0:
            total = SOLVED
        self.proofs[node] = least if attacking else total
        self.disproofs[node] = total if attacking else least
        if self.proofs[node] == 0:
            self.ends[node] = self.ends[self.children[self.best]] if attacking else end
            if attacking and self.edges[self.best] & k.CELLS - 1:
                self.hints[self._hint()] = self.edges[self.best] & k.CELLS - 1
                self.wins[self.edges[self.best] & k.CELLS - 1] += 1

    def _visit(self, quiet: bool) -> int:
        """The node for the position on the board, after its forced blocks."""
        end = self.moves.settle()
        if end < 0 or end > self.limit:
            return REFUTED
        attacking = self.board.side == self.moves.attacker
        patient = self.patient and not attacking and self.first_attack >= self.depth
        key = self.board.key
        key ^= QUIET if quiet else PATIENT if patient else 0
        node = self.slots[self._slot(key)]
        if node:
            return node
        if end:
            return self._add_win(key, end)
        return self._expand_attack(key, quiet) if attacking else self._expand_defence(key, patient)

    def _expand_attack(self, key: int, quiet: bool) -> int:
        threes = self.threes and self.board.count + 5 <= self.limit
        if quiet:
            self.moves.list_quiet_attacks(self.limit)
        else:
            end = self.moves.quick_win(self.limit, k.NO_CELL)
            if end:
                return self._add_win(key, end)
            if self.board.count + 5 > self.limit and not self.board.renju:
                return REFUTED
            self.moves.list_attacks(k.MAKES_THREE if threes else k.MAKES_FOUR)
        node = self._add_node(key, 0)
        for slot in range(self.moves.count):
            self._add_edge(self.moves.cells[slot], self._guess(self.moves.cells[slot]))
        if threes and not quiet and self.P[6]:
            self._add_edge(k.NO_CELL, self.P[6])
        return node

    def _expand_defence(self, key: int, patient: bool) -> int:
        defender = self.board.side
        if not (self.threes or patient) or self.board.threat_point(defender, k.MAKES_OPEN_FOUR):
            return REFUTED
        end = self.moves.list_defences(self.limit)
        if not end:
            if not patient:
                return REFUTED
            self.moves.list_all()
            if not self.moves.count:
                return REFUTED
        node = self._add_node(key, end)
        for slot in range(self.moves.count):
            cell = self.moves.cells[slot]
            threat = self.moves.threat(cell, defender)
            guess = 2
            if threat == k.MAKES_FOUR:
                guess = 2 + self.P[11]
            elif threat:
                guess = 2 - self.P[12]
            self._add_edge(cell, guess)
        return node

    def _guess(self, cell: int) -> int:
        """How hard a win that starts here looks to prove."""
        if cell == self.hints[self._hint()] and self.P[7]:
            return 1
        own = self.moves.attacker
        lines = 0
        for direction in range(4):
            shape = self.moves.shape(cell, own, direction)
            lines += (
                3
                if shape >= k.OPEN_THREE
                else 2
                if shape >= k.OPEN_TWO
                else 1
                if shape >= k.TWO
                else 0
            )
        guess = max(self.P[1] + 3 - lines * self.P[2] // 3, 1)
        if self.moves.threat(cell, own) >= k.MAKES_FOUR:
            guess += self.P[13]
        if self.board.count >= self.start_count + 2 and not self.moves.in_line(
            cell, self.board.history[self.board.count - 2]
        ):
            guess += self.P[0]
        if self.wins[cell]:
            guess -= self.P[14]
        return max(1, min(guess, 63))

    def _hint(self) -> int:
        if self.board.count < self.start_count + 2:
            return 0
        return (
            self.board.history[self.board.count - 1] * 67 + self.board.history[self.board.count - 2]
            & 4095
        )

    def _slot(self, key: int) -> int:
        """Where the index holds this key's node, or would."""
        mask = 2 * self.capacity - 1
        slot = key & mask
        while self.slots[slot] and self.keys[self.slots[slot]] != key:
            slot = slot + 1 & mask
        return slot

    def _add_node(self, key: int, end: int) -> int:
        node = self.size
        self.size += 1
        self.slots[self._slot(key)] = node
        self.keys[node] = key
        self.proofs[node] = self.disproofs[node] = 1
        self.ends[node] = end
        self.firsts[node + 1] = self.firsts[node]
        return node

    def _add_edge(self, cell: int, guess: int) -> None:
        edge = self.firsts[self.size]
        self.firsts[self.size] += 1
        self.edges[edge] = guess << 10 | cell
        self.children[edge] = UNTRIED

    def _add_win(self, key: int, end: int) -> int:
        node = self._add_node(key, end)
        self.proofs[node] = 0
        self.disproofs[node] = SOLVED
        return node

    def _has_room(self) -> bool:
        edges = self.firsts[self.size] + k.POINTS
        return self.size < self.capacity and edges < EDGES_PER_NODE * self.capacity

    def _allocate(self, capacity: int) -> None:
        self.capacity = capacity
        self.keys = _grown("Q", self.keys, capacity)
        self.proofs = _grown("i", self.proofs, capacity)
        self.disproofs = _grown("i", self.disproofs, capacity)
        self.ends = _grown("h", self.ends, capacity)
        self.firsts = _grown("i", self.firsts, capacity + 1)
        self.edges = _grown("H", self.edges, EDGES_PER_NODE * capacity)
        self.children = _grown("i", self.children, EDGES_PER_NODE * capacity)
        self.slots = zeros("i", 2 * capacity)
        for node in range(2, self.size):
            self.slots[self._slot(self.keys[node])] = node

    def line(self, game: Game) -> list[Point]:
        """How the proof goes on from this position, against the longest defence. Ends the search.

        Empty for a position that it does not hold. After a reply that ignores a threat, that
        means that fours alone win.
        """
        self.depth = 0
        self.board.load(game)
        start = self.board.count
        if not self._play_proof():
            return []
        self._finish()
        return [to_point(self.board.history[ply]) for ply in range(start, self.board.count)]

    def _play_proof(self) -> bool:
        end = self.moves.settle()
        while not end:
            cell = self._proved_move(self._proved_node())
            if cell:
                self.board.play(cell)
            elif self.board.side == self.moves.attacker and self.moves.quick_win(
                self.limit, k.NO_CELL
            ):
                for ply in range(self.moves.line_start, self.moves.line_end):
                    self.board.play(self.moves.line[ply])
            else:
                return self._proved_node() != UNTRIED  # Black has no legal move
            end = self.moves.settle()
        return end > 0

    def _proved_node(self) -> int:
        node = self.slots[self._slot(self.board.key)]
        if self.proofs[node]:
            node = self.slots[self._slot(self.board.key ^ PATIENT)]
        return UNTRIED if self.proofs[node] else node

    def _proved_move(self, node: int) -> int:
        """The attacker's shortest win, or the defender's longest defence."""
        sign = -1 if self.board.side == self.moves.attacker else 1
        best = -1
        for edge in range(self.firsts[node], self.firsts[node + 1]):
            child = self.children[edge]
            if self.proofs[child] == 0 and (
                best < 0 or sign * self.ends[child] > sign * self.ends[self.children[best]]
            ):
                best = edge
        if best < 0:
            return k.NO_CELL
        cell = self.edges[best] & k.CELLS - 1
        return cell if cell else self._proved_move(self.children[best])

    def _finish(self) -> None:
        """Play out a five that cannot be stopped. The defender stays as close as the rules let it."""
        if self.board.side != self.moves.attacker:
            five = self.board.five_point(self.moves.attacker)
            self.moves.list_all()
            nearest = k.NO_CELL
            least = SOLVED
            for slot in range(self.moves.count):
                cell = self.moves.cells[slot]
                dx, dy = (cell & 31) - (five & 31), (cell >> 5) - (five >> 5)
                if dx * dx + dy * dy < least:
                    nearest, least = cell, dx * dx + dy * dy
            if nearest == k.NO_CELL:
                return
            self.board.play(nearest)
        self.board.play(self.board.five_point(self.moves.attacker))


def _grown(typecode: str, old: "array[int]", length: int) -> "array[int]":
    new = zeros(typecode, length)
    memoryview(new)[: len(old)] = memoryview(old)
    return new
