"""The book as records, for other programs. Numbers become labels, where no label is in the way."""

from collections.abc import Generator

from gomoku.book.book import Book
from gomoku.book.entries import BookMove
from gomoku.book.keys import Place, key_prefix
from gomoku.book.storage import explained
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.game.tree import GameTree, Node
from gomoku.records.sgf_writer import point_code


def export_steps(book: Book, rule: Rule, size: int) -> Generator[float, None, list[GameTree]]:
    """The first tree starts on the empty board. The others set up what no move leads to.

    A position that several orders of moves reach is continued once.
    """
    prefix = key_prefix(rule, size)
    query = "SELECT key FROM positions WHERE key BETWEEN ? AND ?"
    with explained():
        keys = [key for (key,) in book.connection.execute(query, [prefix, prefix + b"\xff"])]
    keys.sort(key=lambda key: len(key.decode()))  # the fewest stones first
    trees, seen = [], set[bytes]()
    for key in (Place.of(Game(rule=rule, size=size)).key, *keys):
        if key not in seen:
            seen.add(key)
            start = Place.from_key(key)
            trees.append(GameTree.from_game(start.game()))
            waiting = [(trees[-1].root, start)]
            while waiting:
                waiting += _fill(book, *waiting.pop(), seen)
                yield len(seen) / (len(keys) + 1)
    return trees


def _fill(book: Book, node: Node, place: Place, seen: set[bytes]) -> list[tuple[Node, Place]]:
    """Returns the children that are yet to be continued."""
    node.comment, labels = book.comment(place), book.own_labels(place)
    following, keys = [], set[bytes]()
    for move in book.moves(place):
        after = place.after(move.move)
        if after.key in keys:  # a twin
            labels.pop(move.move, None)
            continue
        keys.add(after.key)
        labels[move.move] = move.label or _number(move)
        child = Node(node, place.to_move, move.move)
        if after.key not in seen:
            seen.add(after.key)
            following.append((child, after))
    if any(labels.values()):
        node.properties["LB"] = [f"{point_code(p)}:{text}" for p, text in labels.items() if text]
    return following[::-1]


def _number(move: BookMove) -> str:
    if move.proven:
        return "win" if move.proven > 0 else "loss"
    if move.win_rate is None or move.at_most or move.uncertain:
        return ""
    return f"{min(99, max(1, round(100 * move.win_rate)))}%"
