"""Save a tree in a format chosen by name."""

from collections.abc import Iterable

from gomoku.game.diagram import draw
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.tree import GameTree, Node
from gomoku.records.link import write_match_link
from gomoku.records.move_text import write_moves
from gomoku.records.psq import write_psq
from gomoku.records.sgf_writer import write_sgf

WRITE_FORMATS = ("moves", "link", "sgf", "psq", "svg")


def write_record(
    tree: GameTree | Game | Iterable[GameTree | Game],
    format: str = "sgf",
    node: Node | None = None,
    *,
    status: str = "",
) -> str:
    """SGF holds whole trees; the others hold one line, to `node` or by default the main line.

    `status` replaces a diagram's English words for the rule and the side to move.
    """
    if format not in WRITE_FORMATS:
        message = f"cannot write {format!r}: choose from {', '.join(WRITE_FORMATS)}"
        raise MalformedError("bad_format", message, format=format)
    if format == "sgf":
        return write_sgf(map(_as_tree, tree if isinstance(tree, Iterable) else [tree]))
    tree = _as_tree(tree)
    node = node or tree.main_line()[-1]
    game = tree.game_at(node)
    black, white = game_info(tree, "PB"), game_info(tree, "PW")
    if format == "psq":
        times = [step.properties.get("MT", [""])[0] for step in node.path() if step.move]
        return write_psq(game, black, white, times)
    if format == "svg":
        players = f"● {black or '?'}  ○ {white or '?'}" if black or white else ""
        title = " · ".join(filter(None, (game_info(tree, "GN"), players)))
        return draw(game, title=title, caption=node.comment, status=status)
    return write_match_link(tree, node) if format == "link" else write_moves(game)


def _as_tree(game: object) -> GameTree:
    if not isinstance(game, Game | GameTree):
        raise MalformedError("bad_game", f"expected a Game or a record's tree, not {game!r:.40}")
    return game if isinstance(game, GameTree) else GameTree.from_game(game)


def game_info(tree: GameTree, name: str) -> str:
    """A property of the whole game, such as PB, or "" if it is missing."""
    return " ".join(tree.root.properties.get(name, ())).strip()
