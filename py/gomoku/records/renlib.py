"""RenLib's .lib: a binary tree of moves on 15x15, two bytes to a node, depth first."""

from gomoku.game.errors import IllegalMoveError, MalformedError
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule
from gomoku.game.tree import GameTree, Node
from gomoku.records.decoding import guess_charset, tidy
from gomoku.records.draft import Draft, Tally
from gomoku.records.sgf_writer import point_code

MAGIC = b"\xffRenLib\xff"
_HEADER_BYTES = 20
_SIZE = 15

_SIBLING_FOLLOWS = 0x80
_NO_CHILDREN = 0x40
_COMMENT = 0x20 | 0x08  # old style and new
_MARK = 0x10
_NOT_A_MOVE = 0x02
_MORE_FLAGS = 0x01
_LABEL = 0x01  # in the last of the further flag bytes

_Entry = tuple[int, int, bytes, bytes]  # position, flags, comment, label


def read_renlib(data: bytes, tally: Tally) -> Draft:
    entries = _entries(data, tally)
    charset = guess_charset(b" ".join(text for entry in entries for text in entry[2:] if text))
    # The file names no rule, and people keep Gomoku in it too: a foul is the sign of that.
    draft = Draft(GameTree(_SIZE), (Rule.RENJU, Rule.FREESTYLE, Rule.STANDARD))
    draft.may_end_in_foul = False
    root = draft.tree.root
    parent, colour = root, Colour.BLACK
    forks: list[tuple[Node, Colour]] = []
    for index, (position, flags, comment, label) in enumerate(entries):
        if flags & _SIBLING_FOLLOWS:
            forks.append((parent, colour))
        point = _point(position)
        if index == 0 and position == 0:
            node = root
        elif flags & _NOT_A_MOVE:
            node = Node(parent)
        else:
            node, colour = Node(parent, colour, point), colour.other
        if point and max(point) >= _SIZE:
            move = f"[{point_code(point)}]"
            message = f"{move} is off the 15x15 board"
            draft.faults[node] = IllegalMoveError("off_board", message, move=move, size=_SIZE)
        if comment:
            node.comment = tidy(comment.decode(charset, "replace")).replace("\b", "\n").strip("\n")
        if label and point:  # RenLib shows a move's label before the move is played.
            text = tidy(label.decode(charset, "replace"))
            parent.properties.setdefault("LB", []).append(f"{point_code(point)}:{text}")
        if flags & _MARK:
            node.properties["HO"] = ["1"]
        parent = node
        if flags & _NO_CHILDREN:
            parent, colour = forks.pop() if forks else (root, Colour.BLACK)
    if parent is not root:
        tally.warn("truncated", "the file is cut short, so some variations are missing")
    return draft


def _point(position: int) -> Point | None:
    y, x = divmod(position - 1, 16)
    return (x, y) if position else None


def _entries(data: bytes, tally: Tally) -> list[_Entry]:
    entries = []
    at = _HEADER_BYTES
    while at + 1 < len(data):
        tally.add_nodes(1)
        position, flags = data[at : at + 2]
        at += 4 if flags & _MORE_FLAGS else 2
        has_label = flags & _MORE_FLAGS and at <= len(data) and data[at - 1] & _LABEL
        comment, at = _text(data, at) if flags & _COMMENT else (b"", at)
        label, at = _text(data, at) if has_label else (b"", at)
        entries.append((position, flags, comment, label))
    if at != len(data):
        raise MalformedError("truncated", "the RenLib file is cut short")
    return entries


def _text(data: bytes, start: int) -> tuple[bytes, int]:
    """A zero-terminated text, and where the padding after it ends."""
    end = data.find(0, start)
    if end < 0:
        return b"", len(data) + 1
    return data[start:end], end + 2 - (end - start) % 2
