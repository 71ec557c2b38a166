"""Other people's libraries into the book. What they claim becomes words, never a proof."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gomoku.book.book import Book
from gomoku.book.keys import Place
from gomoku.book.words import COMMENT, VERDICT
from gomoku.game.points import Point
from gomoku.game.rules import Rule
from gomoku.game.tree import GameTree, Node
from gomoku.records.rapfi import read_rapfi

BATCH = 200  # positions between two pauses

# SGF's judgements of a position, as a move's label. A value of 2 doubles the sign.
_STANDINGS = {"GB": "B+", "GW": "W+", "DM": "=", "UC": "?"}


class Listed(NamedTuple):
    """A position as a library has it, and the share of the library that came before."""

    share: float
    place: Place
    verdict: str
    comment: str
    labels: dict[Point, str]


def import_steps(book: Book, library: Iterable[Listed]) -> Generator[float, None, dict[Rule, int]]:
    """Yields the share that is done, and returns how many positions were read under each rule."""
    counts, library = dict[Rule, int](), iter(library)
    while batch := list(islice(library, BATCH)):
        with book.transaction():
            for _, place, verdict, comment, labels in batch:
                counts[place.rule] = counts.get(place.rule, 0) + 1
                book.positions.touch(place)
                words = {place.to_cell(point): text for point, text in labels.items()}
                for cell, text in {**words, VERDICT: verdict, COMMENT: comment}.items():
                    if text := text.strip():
                        book.words.add(place.key, cell, text)
        yield batch[-1].share
    return counts


def listed_in_rapfi(data: bytes, encoding: str | None = None) -> Iterator[Listed]:
    for share, record in read_rapfi(data, encoding):
        place = Place.of_stones(record.stones, record.rule, record.size, record.to_move)
        yield Listed(share, place, record.verdict, record.comment, record.labels)


def listed_in_trees(trees: Sequence[GameTree]) -> Iterator[Listed]:
    total, done = sum(1 for tree in trees for _ in tree.walk()), 0
    for tree in trees:
        waiting = [(tree.root, Place.of(tree.game_at(tree.root)))]
        while waiting:
            node, place = waiting.pop()
            yield Listed(
                done / total, place, _verdict(node), node.comment, _labels(node, tree.size)
            )
            done += 1
            waiting += ((child, _after(tree, place, child)) for child in reversed(node.children))


def _after(tree: GameTree, place: Place, node: Node) -> Place:
    if node.setup or node.to_move or (node.colour and node.colour is not place.to_move):
        return Place.of(tree.game_at(node))
    return place.after(node.move) if node.colour else place


def _verdict(node: Node) -> str:
    for name, sign in _STANDINGS.items():
        if name in node.properties:
            return sign + "+" * (node.properties[name] == ["2"] and sign.endswith("+"))
    return ""


def _labels(node: Node, size: int) -> dict[Point, str]:
    labels = {}
    for code, _, text in (value.partition(":") for value in node.properties.get("LB", ())):
        coordinates = [ord(letter) - ord("a") for letter in code]
        if len(code) == 2 and all(0 <= each < size for each in coordinates):
            labels[coordinates[0], coordinates[1]] = text
    return labels
