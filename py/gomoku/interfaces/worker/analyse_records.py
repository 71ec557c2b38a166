"""The Analyse tab's records: read one, write one, and say what the board shows at a node."""

import base64
from itertools import islice

from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.points import join_names, point_name
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree, Node
from gomoku.interfaces.worker.dispatch import Job, Json
from gomoku.interfaces.worker.params import read, read_game
from gomoku.records import read_records, tree_from_json, tree_to_json, write_record, write_sgf


def read_file(params: Json, _job: Job) -> Json:
    """Turn a `position`, a `text` or a file's bytes in `base64` into records."""
    if params.get("position") is not None:
        tree = GameTree.from_game(read_game(params["position"]))
        return {"records": [tree_to_json(tree)], "warnings": []}
    text = read(params, "text", str, None)
    data = _decode(read(params, "base64", str)) if text is None else text
    size, rule = read(params, "size", int, None), read(params, "rule", str, None)
    records = read_records(data, size=size, rule=rule)
    return {
        "records": [tree_to_json(tree) for tree in records.trees],
        "warnings": [
            {"code": warning.code, "message": str(warning), "details": warning.details}
            for warning in records.warnings
        ],
    }


def write_file(params: Json, _job: Job) -> Json:
    """SGF holds all of `records`. The other formats hold the first, up to `node` or to its end."""
    trees = [tree_from_json(record) for record in read(params, "records", list)]
    if not trees:
        raise MalformedError("bad_request", "records is empty", name="records")
    kind = read(params, "format", str)
    if kind == "sgf":
        return {"text": write_sgf(trees)}
    return {"text": write_record(trees[0], kind, _read_node(params, trees[0]))}


def describe_node(params: Json, _job: Job) -> Json:
    """The board at `node` of `record`, or after a `move` from there."""
    tree = tree_from_json(read(params, "record", dict))
    node = _read_node(params, tree)
    if (move := read(params, "move", str, None)) is not None:
        node = tree.play(node, move)
    game, size = tree.game_at(node), tree.size
    played = [step.move for step in node.path() if step.move]
    numbers = {point: number for number, point in enumerate(played, 1)}
    fouls = {} if game.is_over or game.to_move is Colour.WHITE else game.forbidden_points()
    return {
        "stones": [
            {"point": point_name(point, size), "colour": colour.value, "number": numbers.get(point)}
            for point, colour in game.stones.items()
        ],
        "to_move": game.to_move.value,
        "winner": game.winner and game.winner.value,
        "over": game.is_over,
        "winning_line": [point_name(point, size) for point in game.winning_line],
        "forbidden": {point_name(point, size): foul.value for point, foul in fouls.items()},
        "position": _position(game),
    }


def _read_node(params: Json, tree: GameTree) -> Node:
    index = read(params, "node", int, None)
    if index is None:
        return tree.main_line()[-1]
    node = next(islice(tree.walk(), index, None), None) if 0 <= index < 2**31 else None
    if node is None:
        raise MalformedError("bad_request", f"there is no node {index}", name="node")
    return node


def _position(game: Game) -> Json:
    """A position holds only legal moves, so a game lost by a foul stops just before it."""
    fouled = game.winner is not None and not game.winning_line
    setup = {
        colour.value: join_names((p for p in game.setup if game.setup[p] is colour), game.size)
        for colour in Colour
    }
    moves = join_names(game.moves[:-1] if fouled else game.moves, game.size)
    rule, first = game.rule.value, game.first.value
    return {"size": game.size, "rule": rule, "moves": moves, **setup, "first": first}


def _decode(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise MalformedError("bad_request", "base64 is not valid", name="base64") from None
