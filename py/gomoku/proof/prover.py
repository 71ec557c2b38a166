"""Hands out tasks, and builds a proof from what they find. It does no searching itself."""

from gomoku.book import Book, Place
from gomoku.game.game import Game
from gomoku.proof.memory import Memory
from gomoku.proof.outline import Outline
from gomoku.proof.plans import to_cell, to_move
from gomoku.proof.skeleton import COVER, FAILS, MOST_EFFORT, Node, guess
from gomoku.proof.steps import Step
from gomoku.proof.tasks import Finding, Task


class Prover:
    """Tries for a win and for a loss of the side to move, as far as each looks within reach.

    Where the `outline` of an earlier proof has a move, the attacker tries no other.
    """

    def __init__(self, game: Game, book: Book, outline: Outline | None = None) -> None:
        self.memory, self._outline = Memory(book), outline
        place = Place.of(game)
        self.win, self.loss = self.memory.node(place, True), self.memory.node(place, False)
        self.work = 0
        self._paths: dict[Task, list[Node]] = {}

    @property
    def is_finished(self) -> bool:
        """Proved, or no attack of either side is left to try."""
        costs = self.win.cost, self.loss.cost
        return self.win.is_proved or self.loss.is_proved or costs == (FAILS, FAILS)

    @property
    def searched(self) -> int:
        """Positions, in this run and those that it goes on from."""
        return self.win.searched + self.loss.searched

    def next_task(self) -> Task | None:
        """None if it is finished, or must wait for the tasks under way."""
        while not self.is_finished:
            root = min((self.win, self.loss), key=self._priority)
            before = root.cost
            if path := self._select(root):
                node = path[-1]
                node.is_busy = True
                task = Task(node.key, node.is_attack, node.effort + 1)
                self._paths[task] = path
                return task
            if root.cost == before:
                break
        return None

    def absorb(self, finding: Finding) -> None:
        path = self._paths.pop(finding.task)
        node = path[-1]
        node.is_busy = False
        self.work += finding.work
        if not node.is_proved:
            self._take_in(node, finding)
        for above in reversed(path):
            above.spent += finding.work
            above.searched += not finding.task.effort
            self._refresh(above)

    def _priority(self, root: Node) -> float:
        if root is self.loss and not root.is_seen and self.win.cost != FAILS:
            # The smaller a win looks, the larger a loss.
            return guess(0) ** 2 / max(self.win.cost, 1)
        return root.cost + root.spent

    def _select(self, node: Node) -> list[Node]:
        """The path to a node that needs a task. Empty if there is none, or the costs were stale."""
        if node.is_busy:
            return []
        if node.is_attack and not node.is_seen and self._outline:
            self._take_move(node, self._outline)
        if node.is_seen:
            self._open(node)
            self._refresh(node)
            if node.cost in (0, FAILS):
                return []
        if node.wants_task:
            return [node]
        for move in node.next_moves():
            child = (node.children or {})[move]
            before = child.cost
            if path := self._select(child):
                return [node, *path]
            if child.cost != before:
                self._refresh(node)
                return self._select(node)
        return []

    def _take_move(self, node: Node, outline: Outline) -> None:
        known = outline.find(Place.from_key(node.key))
        if known and known.move:
            node.guesses = {to_cell(known.move): COVER}
            node.effort, node.cost = MOST_EFFORT, COVER

    def _open(self, node: Node) -> None:
        if node.children is None and node.cost not in (0, FAILS):
            self._link(node)

    def _link(self, node: Node) -> None:
        place = Place.from_key(node.key)
        node.children = {
            move: self.memory.node(place.after(to_move(move)), not node.is_attack)
            for move in node.guesses
        }

    def _take_in(self, node: Node, finding: Finding) -> None:
        node.effort, node.is_complete = finding.task.effort, finding.is_complete
        node.plan, node.plies = finding.plan, finding.plies
        node.guesses = {move: guess(score) for move, score in finding.moves.items()}
        node.cost = FAILS
        if node.guesses:
            self._link(node)
        else:
            node.children = None
            if node.plan:
                node.cost, node.choice = 0, finding.move
                self._close(node)

    def _refresh(self, node: Node) -> None:
        self.memory.note_change(node)
        if node.children is not None:
            node.refresh()
            if node.is_proved:
                self._close(node)

    def _close(self, node: Node) -> None:
        children = node.children or {}
        links = [move for move in children if not node.is_attack or move == node.choice]
        node.plies = max([node.plies, *(children[move].plies + 1 for move in links)])
        mover = Place.from_key(node.key).to_move
        winner = mover if node.is_attack else mover.other
        self.memory.note_proof(node, Step(winner, node.plies, tuple(links), node.plan))
        node.children, node.guesses, node.plan = None, {}, b""
