"""The store for a Monte Carlo tree: parallel arrays of a fixed size.

Node 0 is the root, so 0 also means "none" in a link. A node always lies after its parent and
its elder siblings, which lets one forward sweep keep a part of the tree and drop the rest.
"""

from gomoku.engine import constants as k
from gomoku.engine.arrays import untouched_zeros

_ABOVE_VISITS = 2**31 - 1


class Tree:
    def __init__(self, memory_mb: int) -> None:
        self.capacity = (max(1, min(memory_mb, 1024)) << 20) // 37  # bytes a node
        self.wins = untouched_zeros("d", self.capacity)
        self.visits = untouched_zeros("i", self.capacity)
        self.children = untouched_zeros("i", self.capacity)  # the first child
        self.siblings = untouched_zeros("i", self.capacity)  # the next sibling
        # scratch: where a kept node goes, plus one
        self.places = untouched_zeros("i", self.capacity)
        self.moves = untouched_zeros("h", self.capacity)
        self.priors = untouched_zeros("d", self.capacity)
        # plies to a five, this move included; < 0 loses
        self.proofs = untouched_zeros("h", self.capacity)
        self.is_complete = untouched_zeros("b", self.capacity)  # every move has a child
        self.count = 1

    def plant(self, priors: dict[int, float]) -> None:
        """Give the root exactly these moves, keeping what is known about any of them."""
        known = {row[1]: row[0] for row in self.child_rows(0)}
        self.children[0] = self.proofs[0] = 0
        self.is_complete[0] = 1
        last = 0
        for cell, node in known.items():
            if cell in priors:
                self.priors[node] = priors[cell]
                self._link(0, last, node)
                last = node
                if self.proofs[node] > 0:
                    self.proofs[0] = -self.proofs[node] - 1
        self.make_room()
        last = max([0] + [row[0] for row in self.child_rows(0)])  # making room moves nodes
        for cell, prior in priors.items():
            if cell not in known:
                last = self.add(0, last, cell, prior)

    def prove(self, cell: int, plies: int) -> None:
        """Note what is known on sight of one of the root's moves."""
        for row in self.child_rows(0):
            if row[1] == cell:
                self.proofs[row[0]] = plies
        if plies > 0:
            self.proofs[0] = -plies - 1

    def clear(self) -> None:
        self.count = 0
        self._new(k.NO_CELL, 0)

    def descend(self, cells: list[int]) -> None:
        """Make the node at the end of this path the root. An unknown path clears the tree."""
        node = 0
        for cell in cells:
            node = self.children[node]
            while node and self.moves[node] != cell:
                node = self.siblings[node]
            if not node:
                self.clear()
                return
        if node:
            self._keep(node, 0)

    def child_rows(self, parent: int) -> list[tuple[int, int, int, float, int]]:
        """Node, move, visits, wins and proof of each child."""
        rows = []
        node = self.children[parent] if 0 <= parent < self.count else 0
        while node:
            rows.append(
                (node, self.moves[node], self.visits[node], self.wins[node], self.proofs[node])
            )
            node = self.siblings[node]
        return rows

    def favourite(self, parent: int) -> int:
        """The move of the quickest win, else the most visited one, else the slowest loss."""
        cell, highest = k.NO_CELL, -k.WIN
        node = self.children[parent]
        while node:
            proof, rank = self.proofs[node], self.visits[node]
            if proof:
                rank = _ABOVE_VISITS - proof if proof > 0 else -k.WIN - proof
            if rank and rank > highest:
                cell, highest = self.moves[node], rank
            node = self.siblings[node]
        return cell

    def add(self, parent: int, last: int, cell: int, prior: float) -> int:
        node = self._new(cell, prior)
        self._link(parent, last, node)
        return node

    def make_room(self) -> bool:
        """If the store is nearly full, turn the least visited nodes back into leaves."""
        if self.count + k.POINTS + (k.CHILDREN_AT_ONCE + 1) * k.MAX_PLY < self.capacity:
            return False
        fewest = 8
        while self.count > self.capacity // 2:
            self._keep(0, fewest)
            fewest *= 2
        return True

    def _new(self, cell: int, prior: float) -> int:
        node = self.count
        self.count += 1
        self.moves[node] = cell
        self.priors[node] = prior
        self.wins[node] = 0.0
        self.visits[node] = self.children[node] = self.siblings[node] = 0
        self.proofs[node] = self.is_complete[node] = 0
        return node

    def _link(self, parent: int, last: int, node: int) -> None:
        self.siblings[node] = 0
        if last:
            self.siblings[last] = node
        else:
            self.children[parent] = node

    def _keep(self, root: int, fewest: int) -> None:
        """Keep this node's subtree, without the children of nodes that have too few visits."""
        self.places[root] = 1
        self.siblings[root] = 0
        kept = 0
        for node in range(root, self.count):
            if self.places[node]:
                kept += 1
                self.places[node] = kept
                if node != root and self.visits[node] < fewest:
                    self.children[node] = self.is_complete[node] = 0
                if self.children[node]:
                    self.places[self.children[node]] = 1
                if self.siblings[node]:
                    self.places[self.siblings[node]] = 1
        for node in range(root, self.count):
            if self.places[node]:
                self._move(node, self.places[node] - 1)
                self.places[node] = 0
        self.count = kept

    def _move(self, node: int, place: int) -> None:
        child, sibling = self.children[node], self.siblings[node]
        self.children[place] = self.places[child] - 1 if child else 0
        self.siblings[place] = self.places[sibling] - 1 if sibling else 0
        self.wins[place] = self.wins[node]
        self.visits[place] = self.visits[node]
        self.moves[place] = self.moves[node]
        self.priors[place] = self.priors[node]
        self.proofs[place] = self.proofs[node]
        self.is_complete[place] = self.is_complete[node]
