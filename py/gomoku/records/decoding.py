"""Bytes as text, and text as the readers want it."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from gomoku.game.errors import MalformedError

# What players' programs save in. Each is the superset that Windows writes under its name.
_LEGACY = {
    "gbk": "gb18030",
    "big5": "big5hkscs",
    "shift-jis": "cp932",
    "euc-kr": "cp949",
    "windows-1250": "cp1250",
    "windows-1251": "cp1251",
    "windows-1252": "cp1252",
}
LEGACY = tuple(_LEGACY.values())
ENCODINGS = ("utf-8", "utf-16", *_LEGACY)  # the page's choices; any other of Python's will do
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NARROW = {0x3000: 0x20, **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}}


def charset_of(data: bytes, legacy: Sequence[str] = LEGACY) -> str:
    """The codec to read `data` with: a form of Unicode, or one of `legacy`."""
    import chardet  # The page downloads it when a file is first opened.

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *legacy),
        no_match_encoding=legacy[0],
        compat_names=False,
    )
    return found["encoding"] or "utf-8"  # It names none for binary data.


def charset_of_list(data: bytes) -> str:
    """A move list repeats a comma or a word until it looks like no language, so it is left out."""
    seen: Counter[bytes] = Counter()

    def at_most_thrice(word: re.Match[bytes]) -> bytes:
        seen[word[0]] += 1
        return word[0] if seen[word[0]] <= 3 else b""

    return charset_of(re.sub(rb"(?:[\x80-\xff][\x40-\xff])+", at_most_thrice, data))


def charset_of_texts(texts: Iterable[bytes], legacy: Sequence[str] = LEGACY) -> str:
    """The codec of a file's comments. RenLib's hold backspaces, and may be cut in mid-character."""
    # The separator can end a two-byte character.
    return charset_of(b"| ".join([*texts, b""]).translate(None, bytes(range(32))), legacy)


def codec_named(encoding: str) -> str:
    """The codec for an encoding that the user chose."""
    try:
        "a".encode(encoding)  # Unlike a look-up, it refuses what is no charset, such as zlib.
    except (LookupError, ValueError):
        message = f"the encoding {encoding[:30]!r} is not known: try {', '.join(ENCODINGS)}"
        raise MalformedError("wrong_encoding", message, encoding=encoding[:30]) from None
    name = codecs.lookup(encoding).name
    return next((wide for own, wide in _LEGACY.items() if codecs.lookup(own).name == name), name)


def decode(data: bytes, codec: str, chosen: str | None) -> str:
    """If the user has `chosen` an encoding, bytes that it lacks show that to be a mistake."""
    if not chosen:
        return data.decode(codec, "replace")
    try:
        return codecs.getincrementaldecoder(codec)().decode(data)  # The end may be cut.
    except UnicodeError:
        message = f"this file is not in {chosen}: choose another encoding"
        raise MalformedError("wrong_encoding", message, encoding=chosen) from None


def tidy(text: str) -> str:
    """Text with LF line ends, and no byte-order mark or half characters."""
    text = re.sub("[\ud800-\udfff]", "\ufffd", text.removeprefix("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def narrow(text: str) -> str:
    """Full-width letters, digits and punctuation as ASCII."""
    return text if text.isascii() else text.translate(_NARROW)
