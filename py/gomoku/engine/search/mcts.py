"""Monte Carlo tree search: UCT with priors, values from the evaluation, and proofs backed up.

A node gets its children a few at a time, best prior first, so the tree holds little besides what
was visited. A node's wins and proof belong to the player who moved into it. Many positions are
reached by several orders of moves: a playout ends at one that has had more visits by another
order, and takes what was found there.

In a team, all seats grow the top of the tree, as far as a border at a fixed depth. Each subtree
there has one owner. The others ride on it: they count visits at the win rate that its owner has
posted, and spend their playouts on their own subtrees. A border that moved with the visits would
share the work more evenly, but a subtree that changes hands has to be grown again.
"""

import math

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.arrays import filled
from gomoku.engine.board.board import Board
from gomoku.engine.network.kinds import create_network
from gomoku.engine.network.weights import Weights
from gomoku.engine.search.dials import MctsDials
from gomoku.engine.search.moves import MoveLists
from gomoku.engine.search.table import Table
from gomoku.engine.search.tree import Tree
from gomoku.engine.solver.fours import FourSearch

FOUR_TRIES = 36  # stones for the search of fours at a new leaf
VISITS_PER_LEASE = 5
# In the table, depth holds the visits, estimate the win rate, and value the proof. Move holds the
# favourite child. A border node with more visits has a second entry, under its key with the last
# bit flipped, whose move holds the square root of the further visits, in steps.
MOST_VISITS, WHOLE_RATE, ROOT_STEP = 4095, 32000, 32
MAX_VISITS = 1 << 30  # they have 32 bits
BORDER = 4  # plies from the root
NEWS_VISITS = 8  # with fewer, a node has no favourite to speak of, and is not worth a letter
FOCUS_LAG, LINE_LAG = 2, 8  # how many times the visits of such a move the favourite may have


class TreeSearch:
    def __init__(
        self,
        board: Board,
        weights: Weights,
        tree: Tree,
        table: Table,
        dials: MctsDials,
        breadth: float,
    ) -> None:
        self.dials, self.breadth = dials, breadth
        self.board = board
        self.tree = tree
        self.table = table
        self.network = create_network(board, weights)
        self.fours = FourSearch(board)
        self.moves = MoveLists(self.network)
        self.path = filled(k.MAX_PLY + 1)
        self.keys = filled(k.MAX_PLY + 1)  # of the positions along the path
        self.is_recalled = False  # the path's leaf was just found in the table
        self.leases = filled(k.MAX_PLY + 1)  # playouts for which each step of the path stands
        self.depth = self.focus = self.lines = 0
        self.held = 0  # steps of the last path that may be taken again
        self.placed = self.agreed = 0  # stones past the root, and how many follow the path
        # Powers by multiplication, not exp(): every build must round alike.
        odds = [1.0]
        for _ in range(k.MAX_ESTIMATE):
            odds.append(odds[len(odds) - 1] * (1 - 1.0 / k.UNIT))
        self.odds_against = odds

    def restart(self) -> None:
        """The board and the tree's root now show a new position."""
        self.depth = self.held = self.placed = self.agreed = 0
        self.keys[0] = self.board.key

    def attend(self, focus: int, lines: int) -> None:
        """Keep the focus, if any, and so many of the root's best moves, well visited."""
        self.focus, self.lines = focus, lines
        self.held = self.agreed = 0

    def run(self, playouts: int, depth: int) -> int:
        """Make up to this many playouts, fewer after a proof or at this depth. Returns how many."""
        done = 0
        while done < playouts and self.depth < depth and self.tree.visits[0] < MAX_VISITS:
            if self.tree.proofs[0] and not self._neglected():
                break
            if self.tree.make_room():
                self.held = self.agreed = 0
            ply = self._descend()
            if ply >= 0:
                self._back_up(ply)
                done += 1
        return done

    def _descend(self) -> int:
        """Choose the path to a leaf, and return its length, or -1 after a ride.

        One more visit hardly changes a much-visited node's choice, so the choice stands for a
        while. That spares most selections, and most of the stones to lift and place.
        """
        ply = 0
        while ply < self.held and self.leases[ply] > 0:
            self.leases[ply] -= 1
            ply += 1
        self.agreed = min(self.agreed, ply)
        node = self.path[ply]
        goes_on = self.tree.visits[node] > 0
        while ply == 0 or (goes_on and not self.tree.proofs[node] and ply < k.MAX_PLY):
            if ply == BORDER and self.table.seats > 1 and self._ride(ply):
                return ply if self.tree.proofs[node] else -1
            if self.tree.visits[node] and self._recall(ply):
                break
            neglected = 0 if ply else self._neglected()
            node = neglected or self._select(node, ply)
            if not node:
                break
            self.leases[ply] = min(self.tree.visits[node] // VISITS_PER_LEASE, 255)
            mover = self.board.side ^ (self.placed + ply) & 1
            self.keys[ply + 1] = self.board.key_after(self.keys[ply], mover, self.tree.moves[node])
            ply += 1
            self.path[ply] = node
            goes_on = self.tree.visits[node] > 0
            if not goes_on and not self._recall(ply):
                self._show(ply)
                goes_on = self._must_block()  # value what follows the block
        self.depth = max(self.depth, ply)
        return ply

    def _ride(self, ply: int) -> bool:
        """Take a border node's proof or win rate from its owner, unless the owner lags too far."""
        node, key = self.path[ply], self.keys[ply]
        visits = self.tree.visits[node]
        if not visits or self.table.owns(key):
            return False
        known, rate = 0, self.tree.wins[node] / visits
        if self.table.probe(key, 0):
            self.tree.proofs[node] = self.table.value
            known, rate = self.table.depth, self.table.estimate * (1.0 / WHOLE_RATE)
            if known == MOST_VISITS and self.table.probe(key ^ 1, 0):
                root = self.table.move * ROOT_STEP
                known += root * root
        if self.tree.proofs[node]:
            return True
        if (visits - 8) // 3 >= known:
            return False
        count = 1 + (visits >> 4)
        gain = rate * (visits + count) - self.tree.wins[node]
        for level in range(ply, -1, -1):
            node = self.path[level]
            self.tree.visits[node] += count
            wins = max(self.tree.wins[node] + gain, 0.0)
            self.tree.wins[node] = min(wins, self.tree.visits[node])
            self.leases[level] -= count - 1
            gain = count - gain - (count * self._lean(level) if level else 0.0)
        self.held = ply
        return True

    def _share(self, ply: int) -> None:
        """Note a node from the border on, and tell the team each time that it has grown enough.

        Those beyond the border may be reached in another seat's subtree too.
        """
        node, key = self.path[ply], self.keys[ply]
        proof, visits = self.tree.proofs[node], self.tree.visits[node]
        roundness = visits & -visits
        if ply > BORDER:
            is_news = visits >= NEWS_VISITS and (proof != 0 or roundness > visits >> 2)
        else:
            is_news = proof != 0 or (roundness > visits >> 5 and self.table.owns(key))
        if is_news or proof:
            self._note(ply, self.tree.favourite(node))
        elif ply > BORDER:
            self._note(ply, k.NO_CELL)
        if is_news:
            self.table.post(key)
        if is_news and ply == BORDER and visits > MOST_VISITS:
            root = int(math.sqrt(visits - MOST_VISITS)) // ROOT_STEP
            self.table.store(key ^ 1, 0, MOST_VISITS, k.EXACT, 0, 0, root)
            self.table.post(key ^ 1)

    def _recall(self, ply: int) -> bool:
        """Whether the table knows a node better. The root's moves are searched, to have lines."""
        visits = self.tree.visits[self.path[ply]]
        self.is_recalled = (
            ply > 1
            and visits < MOST_VISITS
            and self.table.probe(self.keys[ply], 0)
            and self.table.depth > visits
        )
        if self.is_recalled:
            self.tree.proofs[self.path[ply]] = self.table.value
        return self.is_recalled

    def _note(self, ply: int, move: int) -> None:
        """Put a node of the path in the table, unless its position is better known there."""
        node, key = self.path[ply], self.keys[ply]
        proof = self.tree.proofs[node]
        visits = MOST_VISITS if proof else self.tree.visits[node]
        if (move or visits <= MOST_VISITS) and not (
            self.table.probe(key, 0) and (self.table.value or self.table.depth > visits)
        ):
            rate = int(WHOLE_RATE * self.tree.wins[node] / self.tree.visits[node])
            self.table.store(key, 0, min(visits, MOST_VISITS), k.EXACT, proof, rate, move)

    def _neglected(self) -> int:
        """A child of the root that `attend` owes a visit, or 0. A won root owes the focus all."""
        focus = most = 0
        child = self.tree.children[0] if self.focus or self.lines > 1 else 0
        while child:
            if self.tree.moves[child] == self.focus and not self.tree.proofs[child]:
                focus = child
            else:
                most = max(most, self.tree.visits[child])
            child = self.tree.siblings[child]
        if self.tree.proofs[0] or (focus and FOCUS_LAG * self.tree.visits[focus] < most):
            return focus
        ceiling = 2.0
        for _ in range(self.lines if self.lines > 1 else 0):
            child = self._surest_below(ceiling)
            if not child or LINE_LAG * self.tree.visits[child] < most:
                return child
            ceiling = self._floor(child)
        return 0

    def _surest_below(self, ceiling: float) -> int:
        best, highest = 0, -2.0
        child = self.tree.children[0]
        while child:
            floor = self._floor(child)
            if highest < floor < ceiling and not self.tree.proofs[child]:
                best, highest = child, floor
            child = self.tree.siblings[child]
        return best

    def _floor(self, node: int) -> float:
        """A win rate that the node is fairly sure to have."""
        visits = self.tree.visits[node]
        return self.tree.wins[node] / visits - 0.5 / math.sqrt(visits) if visits else -1.0

    def _show(self, ply: int) -> None:
        """Bring the board to this point of the path."""
        first = self.board.count - self.placed
        while (
            self.agreed < min(ply, self.placed)
            and self.board.history[first + self.agreed]
            == self.tree.moves[self.path[self.agreed + 1]]
        ):
            self.agreed += 1
        for _ in range(self.agreed, self.placed):
            self.board.undo()
        for level in range(self.agreed, ply):
            self.board.play(self.tree.moves[self.path[level + 1]])
        self.agreed = self.placed = ply

    def _back_up(self, ply: int) -> None:
        win = self._value(ply)
        bonus = self.dials.proof_bonus if self.tree.proofs[self.path[ply]] else 0.0
        self.held, self.is_recalled = ply, False
        for level in range(ply, -1, -1):
            node = self.path[level]
            self.tree.visits[node] += 1
            self.tree.wins[node] += win
            if level < ply - 1:
                mean = self.tree.wins[node] / self.tree.visits[node]
                self.tree.wins[node] += bonus * (win - mean)
            if level >= BORDER and self.table.seats > 1:
                self._share(level)
            elif level:
                self._note(level, self._sequel(node))
            if level:
                win = 1.0 - min(win + self._lean(level), 1.0)
            if level and self.tree.proofs[node]:
                self.held = level - 1
                if self.tree.proofs[node] > 0:
                    self.tree.proofs[self.path[level - 1]] = -self.tree.proofs[node] - 1

    def _sequel(self, node: int) -> int:
        """Now and then, a node's favourite move: a line that ends in the table goes on with it."""
        visits = self.tree.visits[node]
        if NEWS_VISITS <= visits <= MOST_VISITS and visits & (visits - 1) == 0:
            return self.tree.favourite(node)
        return k.NO_CELL

    def _lean(self, ply: int) -> float:
        """How much more a playout through this move is worth to the player who has the choice.

        A plain mean would charge them for every poor move that was tried, and be slow to credit a
        good one. So a playout gains a share of how far the move's mean is from the position's.
        """
        node, parent = self.path[ply], self.path[ply - 1]
        if self.tree.visits[parent] < 2:
            return 0.0
        usual = 1.0 - self.tree.wins[parent] / self.tree.visits[parent]
        lead: float = self.tree.wins[node] / self.tree.visits[node] - usual
        return lead * (self.dials.credit if lead > 0 else -self.dials.pardon)

    def _is_forced(self) -> bool:
        return self.fours.verdict() == 0 and self.fours.move != k.NO_CELL

    def _must_block(self) -> bool:
        """Whether the side to move faces a four, or a three with no four of its own to play."""
        if self.fours.verdict():
            return False
        return self.fours.move != k.NO_CELL or (
            not self.board.four_counts[self.board.side] and self.network.context() == k.FACING_THREE
        )

    def _value(self, ply: int) -> float:
        """The chance of the player who moved into the path's leaf."""
        node = self.path[ply]
        if not self.tree.proofs[node]:
            if self.is_recalled:
                rate = self.table.estimate * (1.0 / WHOLE_RATE)
                arrears = rate * self.tree.visits[node] - self.tree.wins[node]
                return min(max(rate + self.dials.catching_up * arrears, 0.0), 1.0)
            self._show(ply)
            if self.board.count == self.board.size * self.board.size:
                return 0.5
            plies = self.fours.verdict()
            if not plies and not self.fours.move and self.board.four_counts[self.board.side]:
                plies = self.fours.find(FOUR_TRIES)
            if not plies:
                value = self.network.value()
                doubt = (self.network.doubt - k.USUAL_DOUBT) * self.dials.doubt_percent
                percent = max(self.dials.value_percent - doubt, 0)
                lead = (value if value > 0 else -value) * percent // 100
                odds = self.odds_against[min(lead, k.MAX_ESTIMATE)]
                return odds / (1.0 + odds) if value > 0 else 1.0 / (1.0 + odds)
            self.tree.proofs[node] = -plies - 1 if plies > 0 else 1 - plies
        return 1.0 if self.tree.proofs[node] > 0 else 0.0

    def _select(self, node: int, ply: int) -> int:
        """The child to visit. 0 if there is none, which proves the node unless it is a draw."""
        while True:
            visits = self.tree.visits[node] + 1
            scale = math.sqrt(visits)
            growth = self.dials.exploration_growth * math.sqrt(scale)
            explore = (self.dials.exploration * self.breadth + growth) * scale
            mean = (self.tree.wins[node] + 0.5) / visits
            explore *= 1.0 - self.dials.lopsided * (2 * mean - 1) * (2 * mean - 1)
            best = last = 0
            best_score = -1.0
            longest = 0
            seen = 0.0
            child = self.tree.children[node]
            while child:
                if self.tree.proofs[child] < 0:
                    longest = min(longest, self.tree.proofs[child])
                else:
                    prior = self.tree.priors[child]
                    tries = self.tree.visits[child]
                    if tries:
                        rate = self.tree.wins[child] / tries
                        seen += prior
                    else:
                        doubt = self.dials.caution * math.sqrt(seen)
                        rate = 1.0 - mean - doubt
                    score = rate + explore * prior / (1 + tries)
                    if score > best_score:
                        best, best_score = child, score
                    if ply and not tries:  # below the root, the rest are untried and less likely
                        return best
                last = child
                child = self.tree.siblings[child]
            # Keep an untried child in stock while moves remain.
            if self.tree.is_complete[node] or (last and not self.tree.visits[last]):
                break
            self._show(ply)
            if not self._widen(node, last):
                break
        if not best and longest:
            self.tree.proofs[node] = 1 - longest
        elif not best:
            self._show(ply)
            if self.board.threat_point(self.board.side ^ 1, k.MAKES_OPEN_FOUR):
                self.tree.proofs[node] = 5
        return best

    def _widen(self, node: int, last: int) -> bool:
        """Add the moves that rank next after child `last`. False when there are none."""
        if self._is_forced():
            self.tree.is_complete[node] = 1
            self.tree.add(node, last, self.fours.move, 1.0)
            return True
        self.moves.generate(0)
        top = self.moves.best_below(0, k.ABOVE_ALL)
        total = 0.0
        entry = k.ABOVE_ALL
        for slot in range(self.moves.counts[0]):
            other = self.moves.entries[slot]
            total += self._odds(top, other)
            if last and packed.cell_of(other) == self.tree.moves[last]:
                entry = other
        added = 0
        while added < k.CHILDREN_AT_ONCE:
            entry = self.moves.best_below(0, entry)
            cell = packed.cell_of(entry)
            if not entry:
                self.tree.is_complete[node] = 1
                break
            if self.board.is_legal(cell):
                last = self.tree.add(node, last, cell, self._odds(top, entry) / total)
                added += 1
        return added > 0

    def _odds(self, top: int, entry: int) -> float:
        """A move's odds against the top one."""
        gap = packed.rank_gap(top, entry) * self.dials.prior_percent // 100
        return self.odds_against[min(gap, k.MAX_ESTIMATE)]
