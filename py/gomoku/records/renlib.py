"""RenLib's .lib: a binary tree of moves on 15x15, two bytes to a node, depth first."""

import re
from collections.abc import Iterator
from itertools import islice

from gomoku.game.errors import IllegalMoveError, MalformedError
from gomoku.game.points import Point
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree, Node
from gomoku.records.decoding import charset_of_texts, codec_named, decode, tidy
from gomoku.records.draft import LIKELY_RENJU, Draft, Reading, Tally
from gomoku.records.sgf_writer import point_code

MAGIC = b"\xffRenLib\xff"
HEADER_BYTES = 20
SIZE = 15
_CENTRE = b"\x78"  # Old libraries have no header, and start with this move.
_SWEDISH = str.maketrans("{|}[\\]", "äöåÄÖÅ")  # as old comments spell it, in seven bits
_HIGH_BIT = re.compile(rb"[\x80-\xff]")

SIBLING_FOLLOWS = 0x80
NO_CHILDREN = 0x40
_OLD_COMMENT = 0x20
COMMENT = 0x08
_MARK = 0x10
_NOT_A_MOVE = 0x02
MORE_FLAGS = 0x01
LABEL = 0x01  # in the last of the further flag bytes

_Entry = tuple[int, int, bytes, bytes]  # position, flags, comment, label


def is_renlib(data: bytes) -> bool:
    """A library without a header is known by its first nodes: on the board, and not text."""
    if data.startswith(MAGIC):
        return True
    if not data.startswith(_CENTRE) or len(data) % 2:
        return False
    try:
        entries = list(islice(_entries(data), 50))
    except MalformedError:
        return False
    on_board = all(max(_point(entry[0]) or (0,)) < SIZE for entry in entries)
    return on_board and any(entry[1] in (0, NO_CHILDREN, SIBLING_FOLLOWS) for entry in entries)


def read_renlib(data: bytes, encoding: str | None, tally: Tally) -> Reading:
    entries = []
    for entry in _entries(data):
        yield 0.0
        tally.add_nodes(1)
        entries.append(entry)
    texts = [text for _, flags, *both in entries if not flags & _OLD_COMMENT for text in both]
    texts = [text for text in texts if not text.isascii()]
    charset = codec_named(encoding) if encoding else charset_of_texts(texts)
    draft = Draft(GameTree(SIZE), LIKELY_RENJU, may_end_in_foul=False)
    root = draft.tree.root
    parent, colour = root, Colour.BLACK
    forks: list[tuple[Node, Colour]] = []
    for index, (position, flags, comment, label) in enumerate(entries):
        yield index / len(entries)
        if flags & SIBLING_FOLLOWS:
            forks.append((parent, colour))
        point = _point(position)
        if index == 0 and position == 0:
            node = root
        elif flags & _NOT_A_MOVE:
            node = Node(parent)
        else:
            node, colour = Node(parent, colour, point), colour.other
        if point and max(point) >= SIZE:
            move = f"[{point_code(point)}]"
            message = f"{move} is off the 15x15 board"
            draft.faults[node] = IllegalMoveError("off_board", message, move=move, size=SIZE)
        if comment:
            text = decode(comment, charset, encoding)
            text = text.translate(_SWEDISH) if flags & _OLD_COMMENT else text
            node.comment = tidy(text).replace("\b", "\n").strip("\n")
        if label and point:  # RenLib shows a move's label before the move is played.
            text = tidy(decode(label, charset, encoding))
            parent.properties.setdefault("LB", []).append(f"{point_code(point)}:{text}")
        if flags & _MARK:
            node.properties["HO"] = ["1"]
        parent = node
        if flags & NO_CHILDREN:
            parent, colour = forks.pop() if forks else (root, Colour.BLACK)
    if parent is not root:
        tally.warn("truncated", "the file is cut short, so some variations are missing")
    yield draft


def _point(position: int) -> Point | None:
    y, x = divmod(position - 1, 16)
    return (x, y) if position else None


def _entries(data: bytes) -> Iterator[_Entry]:
    at = HEADER_BYTES if data.startswith(MAGIC) else 0
    while at + 1 < len(data):
        position, flags = data[at : at + 2]
        at += 4 if flags & MORE_FLAGS else 2
        has_label = flags & MORE_FLAGS and at <= len(data) and data[at - 1] & LABEL
        if flags & _OLD_COMMENT:
            comment, at = _old_text(data, at)
        else:
            comment, at = _text(data, at) if flags & COMMENT else (b"", at)
        label, at = _text(data, at) if has_label else (b"", at)
        yield position, flags, comment, label
    if at > len(data) or data[at:] not in (b"", b"\n"):  # Editors add a line end.
        raise MalformedError("truncated", "the RenLib file is cut short")


def _text(data: bytes, start: int) -> tuple[bytes, int]:
    """A zero-terminated text, and where the padding after it ends."""
    end = data.find(0, start)
    if end < 0:
        return b"", len(data) + 1
    return data[start:end], end + 2 - (end - start) % 2


def _old_text(data: bytes, start: int) -> tuple[bytes, int]:
    """A text whose last character has its high bit set, and where the padding after it ends."""
    last = _HIGH_BIT.search(data, start)
    if not last:
        return b"", len(data) + 1
    text = data[start : last.start()] + bytes([last[0][0] & 0x7F])
    return text.rstrip(b"\0"), last.end() + len(text) % 2
