"""Write RenLib's .lib, with its texts in UTF-8."""

from gomoku.game.errors import MalformedError
from gomoku.game.tree import GameTree, Node
from gomoku.records.renlib import (
    COMMENT,
    HEADER_BYTES,
    LABEL,
    MAGIC,
    MORE_FLAGS,
    NO_CHILDREN,
    SIBLING_FOLLOWS,
    SIZE,
)
from gomoku.records.sgf_writer import point_code

_VERSION = b"\x03\x04"


def write_renlib(tree: GameTree) -> bytes:
    """Of a tree of plain moves. The format has no set-up, and labels only on moves."""
    if tree.size != SIZE:
        message = f"a .lib holds {SIZE}x{SIZE} only, not {tree.size}x{tree.size}"
        raise MalformedError("bad_format", message, format="lib")
    return (MAGIC + _VERSION).ljust(HEADER_BYTES, b"\xff") + b"".join(map(_bytes, tree.walk()))


def _bytes(node: Node) -> bytes:
    position, label = 0, ""
    flags = (0 if node.children else NO_CHILDREN) | (COMMENT if node.comment else 0)
    if node.parent and node.move:
        position = 16 * node.move[1] + node.move[0] + 1
        flags |= 0 if node is node.parent.children[-1] else SIBLING_FOLLOWS
        labels = dict(text.split(":", 1) for text in node.parent.properties.get("LB", ()))
        label = labels.get(point_code(node.move), "")
    head = [position, flags | MORE_FLAGS, 0, LABEL] if label else [position, flags]
    return bytes(head) + _text(node.comment) + _text(label)


def _text(text: str) -> bytes:
    data = text.replace("\0", "").replace("\n", "\r\n").encode()
    return data + b"\0" * (2 - len(data) % 2) if text else b""
