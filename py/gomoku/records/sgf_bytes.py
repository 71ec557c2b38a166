"""What SGF adds to reading bytes: `CA`, and reserved bytes inside two-byte characters."""

import re
from itertools import islice

from gomoku.records.decoding import LEGACY, charset_of_texts, codec_named, decode

_START = re.compile(rb"\(\s*;")
_CHARSET = re.compile(rb"CA\s{0,9}\[([^\]]{1,30})\]", re.IGNORECASE)
# Each declared charset is read as the superset that Windows writes under that name.
_DECLARED = (
    (r"gb|cp936|euccn", "gb18030"),
    (r"big5|cp950", "big5hkscs"),
    (r"shiftjis|sjis|cp932", "cp932"),
    (r"eucjp", "euc_jis_2004"),
    (r"euckr|cp949", "cp949"),
    (r"1250", "cp1250"),
    (r"1251", "cp1251"),
    (r"koi8", "koi8-r"),
    (r"1252|88591$|latin1$", "cp1252"),
)
_LEAD_BYTES = {
    "gb18030": rb"\x81-\xfe",
    "big5hkscs": rb"\x81-\xfe",
    "cp932": rb"\x81-\x9f\xe0-\xfc",
}
_NEXT_PROPERTY = rb"[\s;()]{0,40}(?:[A-Z]{1,2}\[|\Z)|\["
_NEXT_NODE = rb"[\s()]{0,40};\s?[BW]\["
_GUARD = b"\x01"
# Moves are ASCII, so only values with other bytes say anything of the charset.
_TEXT_VALUE = re.compile(
    rb"(?<![^\[\]])[^\[\]\x80-\xff]*+[\x80-\xff](?:[^\]]|(?<=[\x80-\xff])\](?!%s))*+"
    % _NEXT_PROPERTY
)
_ENOUGH_VALUES = 2000


def is_sgf_bytes(data: bytes) -> bool:
    return bool(_START.search(data))


def _charset(data: bytes) -> str:
    """`CA` says which old charset is meant. It often stays when a file is saved again as UTF-8."""
    value = _CHARSET.search(data)
    name = re.sub(r"[^a-z0-9]", "", value[1].decode("latin-1").lower()) if value else ""
    declared = [codec for pattern, codec in _DECLARED if re.search(pattern, name)]
    values = [value[0] for value in islice(_TEXT_VALUE.finditer(data), _ENOUGH_VALUES)]
    return charset_of_texts(values, declared or LEGACY)


def sgf_text(data: bytes, encoding: str | None) -> str:
    charset = codec_named(encoding) if encoding else _charset(data)
    if charset.startswith(("utf", "ascii")):
        return decode(data, charset, encoding)
    # A character that ends in a backslash, or is cut in half, would swallow the closing bracket
    # and the next move with it. A guard keeps them apart, even if the charset was mistaken.
    after = _NEXT_PROPERTY if charset in _LEAD_BYTES else _NEXT_NODE
    data = re.sub(rb"([\x80-\xff]\\?)\](?=%s)" % after, rb"\1%s]" % _GUARD, data)
    if charset in _LEAD_BYTES:
        data = _unescape_second_bytes(data, _LEAD_BYTES[charset])
    *values, rest = (decode(piece, charset, encoding) for piece in data.split(_GUARD + b"]"))
    return "]".join([*(value.removesuffix("\\") for value in values), rest])


def _unescape_second_bytes(data: bytes, leads: bytes) -> bytes:
    """Some programs escape a character's second byte when it equals a backslash or `]`."""
    if not re.search(rb"[%s]\\" % leads, data):
        return data
    pairs = re.compile(rb"(?:[%s][^\\\]]){1,99}|([%s])(\\[\\\]]?|\])" % (leads, leads))
    if any(match[1] and len(match[2]) == 1 for match in pairs.finditer(data)):
        return data  # This one does not.
    return pairs.sub(lambda match: match[1] + match[2][1:] if match[1] else match[0], data)
