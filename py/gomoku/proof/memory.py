"""Keeps the prover's nodes in the book: proved ones as steps, and open ones to go on from."""

import json
from weakref import WeakValueDictionary

from gomoku.book import Book, Place, Proof
from gomoku.book.storage import explained
from gomoku.proof.plans import to_point
from gomoku.proof.skeleton import FAILS, Node
from gomoku.proof.steps import Step, read_step, write_steps

_OPEN_FIELDS = ("effort", "cost", "spent", "searched", "is_complete", "plies", "choice")


class Memory:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._nodes = WeakValueDictionary[bytes, Node]()
        self._changed: dict[Node, None] = {}
        self._proved: dict[Node, Step] = {}

    def node(self, place: Place, is_attack: bool) -> Node:
        """One object for each position and attacker, however it is reached."""
        name = _name(place.key, is_attack)
        node = self._nodes.get(name)
        if node is None:
            node = self._nodes[name] = self._load(place, is_attack)
        return node

    def note_change(self, node: Node) -> None:
        self._changed[node] = None

    def note_proof(self, node: Node, step: Step) -> None:
        self._proved[node] = step

    def save(self) -> None:
        """All at once, so that the book never has a step without those that it rests on."""
        open_rows = [
            (_name(node.key, node.is_attack), _to_bytes(node))
            for node in self._changed
            if node.is_seen and not node.is_proved
        ]
        closed = [[_name(node.key, node.is_attack)] for node in self._proved]
        with self.book.transaction():
            write_steps(self.book, ((node.key, step) for node, step in self._proved.items()))
            self.book.store_proofs(_summary(node, step) for node, step in self._proved.items())
            write = self.book.connection.executemany
            write("INSERT OR REPLACE INTO proof_work VALUES (?, ?)", open_rows)
            write("DELETE FROM proof_work WHERE key = ?", closed)
        self._changed, self._proved = {}, {}

    def _load(self, place: Place, is_attack: bool) -> Node:
        node = Node(place.key, is_attack)
        if step := read_step(self.book, place.key):
            is_won = (step.winner is place.to_move) == is_attack
            node.effort, node.cost, node.plies = 0, 0 if is_won else FAILS, step.plies
            return node
        with explained():
            query = "SELECT work FROM proof_work WHERE key = ?"
            row = self.book.connection.execute(query, [_name(place.key, is_attack)]).fetchone()
        if row:
            head, _, node.plan = row[0].partition(b"\n")
            fields = json.loads(head)
            node.guesses = dict(fields["guesses"])
            for name in _OPEN_FIELDS:
                setattr(node, name, fields[name])
        return node


def _name(key: bytes, is_attack: bool) -> bytes:
    return (b"a" if is_attack else b"d") + key


def _to_bytes(node: Node) -> bytes:
    fields = {name: getattr(node, name) for name in _OPEN_FIELDS}
    guesses = [(move, round(guess)) for move, guess in node.guesses.items()]
    return json.dumps({**fields, "guesses": guesses}).encode() + b"\n" + node.plan


def _summary(node: Node, step: Step) -> tuple[Place, Proof]:
    """What the rest of the program reads of a step."""
    line = (to_point(node.choice),) if node.is_attack and node.choice else ()
    return Place.from_key(node.key), Proof(step.winner, step.plies, line)
