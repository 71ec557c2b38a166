"""The position database of Rapfi and Yixin, `.db`. It holds positions, and no order of moves.

After a count come the records, each a key and a value with two bytes of length before them. A key
is the rule, the width, the height, then x and y of the black stones and of the white ones. A value
is a label, a score, a depth with its bound, and a text. The whole may be packed as an LZ4 frame.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from typing import IO

from gomoku.game.errors import MalformedError
from gomoku.game.points import Point
from gomoku.game.rules import MAX_SIZE, MIN_SIZE, Colour, Rule
from gomoku.records.decoding import charset_of_texts, codec_named, decode, tidy

LZ4 = b"\x04\x22\x4d\x18"
# A count, then a first record: the note of the charset, or a key's rule and size.
_PLAIN = re.compile(rb"...\0(?:\x03\0\0\0\0|[\x03-\xff]\0[\0-\2]([\x05-\x20])\1)", re.DOTALL)
_RULES = (Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU)
_PASS = (255, 255)
_LABELS = "@BTXT@"
_SAMPLED = 20_000  # records, to tell an old file's charset


@dataclass(frozen=True)
class Record:
    rule: Rule
    size: int
    stones: dict[Point, Colour]
    to_move: Colour
    verdict: str  # for whoever moved last: w, l or d, another sign, or a score such as +120
    comment: str
    labels: dict[Point, str]


def is_rapfi(data: bytes) -> bool:
    return data.startswith(LZ4) or bool(_PLAIN.match(data))


def read_rapfi(data: bytes, encoding: str | None = None) -> Iterator[tuple[float, Record]]:
    """Each record, after the share that has been read."""
    texts = [value[5:] for _, _, value in islice(_raw_records(data), _SAMPLED)]
    if any(text.startswith(b'charset="UTF-8"') for text in texts[:1]):
        codec, encoding = "utf-8", None
    else:
        odd = (text for text in texts if not text.isascii())
        codec = codec_named(encoding) if encoding else charset_of_texts(odd)
    for share, key, value in _raw_records(data):
        if key[1:3] != b"\0\0":
            yield share, _record(key, value, tidy(decode(value[5:], codec, encoding)))


def _raw_records(data: bytes) -> Iterator[tuple[float, bytes, bytes]]:
    stream: IO[bytes] = BytesIO(data)
    if data.startswith(LZ4):
        try:
            import lz4.frame
        except ImportError:  # as in the page
            message = "a packed database needs `gomoku book import`, on the command line"
            raise MalformedError("packed_database", message) from None
        stream = lz4.frame.open(stream)  # type: ignore[no-untyped-call]

    def read(count: int) -> bytes:
        with suppress(EOFError, RuntimeError):  # LZ4's complaints
            if len(piece := stream.read(count)) == count:
                return piece
        raise MalformedError("truncated", "the database is cut short, or damaged")

    total = int.from_bytes(read(4), "little")
    for number in range(total):
        if key := read(int.from_bytes(read(2), "little")):
            yield number / total, key, read(int.from_bytes(read(2), "little"))


def _record(key: bytes, value: bytes, text: str) -> Record:
    rule, size, height = key.ljust(3, b"\xff")[:3]
    points = list(zip(key[3::2], key[4::2], strict=False))
    blacks = (len(points) + 1) // 2
    stones = {p: list(Colour)[place >= blacks] for place, p in enumerate(points) if p != _PASS}
    is_board = size == height and MIN_SIZE <= size <= MAX_SIZE
    if rule >= len(_RULES) or not is_board or any(max(point) >= size for point in stones):
        raise MalformedError("bad_database", "the database has a position on no board of ours")
    labels = {}
    if text.startswith(_LABELS):
        head, _, text = text.removeprefix(_LABELS).partition("\b")
        for x, y, label in re.findall(r"^([0-9A-Z])([0-9A-Z])([^\n\0]+)", head, re.MULTILINE):
            if max(point := (int(x, 36), int(y, 36))) < size:
                labels[point] = label
    comment = text.replace("\b", "\n").replace("\0", "").strip()
    to_move = list(Colour)[len(points) % 2]
    return Record(_RULES[rule], size, stones, to_move, _verdict(value), comment, labels)


def _verdict(value: bytes) -> str:
    label, score, depth_and_bound = struct.unpack("<bhh", value[:5].ljust(5, b"\0"))
    if label > ord(" "):
        return chr(label)
    return f"{-score:+}" if depth_and_bound & 3 else ""
