"""Turn bytes into text, although records name their charset wrongly or not at all."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each declared charset is read as the superset that Windows writes under that name.
_DECLARED = (
    (r"gb|cp936|euccn", "gb18030"),
    (r"big5|cp950", "cp950"),
    (r"shiftjis|sjis|cp932", "cp932"),
    (r"eucjp", "euc_jp"),
    (r"euckr|cp949", "cp949"),
    (r"1250", "cp1250"),
    (r"1251", "cp1251"),
    (r"koi8", "koi8_r"),
    (r"1252|88591$|latin1$", "cp1252"),
)
_LEAD_BYTES = {"gb18030": rb"\x81-\xfe", "cp950": rb"\x81-\xfe", "cp932": rb"\x81-\x9f\xe0-\xfc"}
# GBK and Big5 each put their everyday characters in one block.
_EVERYDAY = {"gb18030": (b"\xb0\xa1", b"\xd7\xfe"), "cp950": (b"\xa4\x40", b"\xc6\x7e")}
_GAME_WORDS = frozenset("黑白棋手局子五四三先后後胜勝负負和必的是不好对對连連珠禁")
_SAMPLE_WORDS = 500
_NEXT_PROPERTY = re.compile(rb"[\s;()]{0,40}(?:[A-Z]{1,2}\[|\Z)|\[")
_NARROW = {0x3000: 0x20, **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}}


def decode(data: bytes) -> str:
    """The text of a file. Bytes that mean nothing become U+FFFD."""
    charset = _wide_charset(data)
    if charset is None:
        data = data.removeprefix(codecs.BOM_UTF8)
        declared = re.search(rb"CA\s{0,9}\[([^\]]{1,30})\]", data, re.IGNORECASE)
        charset = guess_charset(data, declared[1].decode("latin-1") if declared else "")
        if charset in _LEAD_BYTES and re.search(rb"\(\s*;", data):
            data = _mend_second_bytes(data, _LEAD_BYTES[charset])
    return data.decode(charset, "replace")


def tidy(text: str) -> str:
    """Text with LF line ends, and no byte-order mark or half characters."""
    text = re.sub("[\ud800-\udfff]", "\ufffd", text.removeprefix("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def narrow(text: str) -> str:
    """Full-width letters, digits and punctuation as ASCII."""
    return text if text.isascii() else text.translate(_NARROW)


def guess_charset(data: bytes, declared: str = "") -> str:
    """UTF-8 if it fits, then the declared charset, then whichever gives everyday characters."""
    text = data.decode("utf-8", "ignore")
    lost = len(data) - len(text.encode())
    name = re.sub(r"[^a-z0-9]", "", declared.lower())
    charset = next((codec for pattern, codec in _DECLARED if re.search(pattern, name)), None)
    if not lost and not (charset and _is_chance_utf8(text, charset)):
        return "utf-8"
    if charset:
        return charset
    if len(text.encode()) - len(text) >= 3 * lost:  # UTF-8 with a few damaged characters
        return "utf-8"
    words = re.finditer(rb"[\x80-\xff][\x40-\xff]{0,63}", data)
    sample = b" ".join(word[0] for word, _ in zip(words, range(_SAMPLE_WORDS), strict=False))
    best = max(_EVERYDAY, key=lambda codec: _everyday_share(sample, codec))
    if _everyday_share(sample, best) > 0.5 and re.search(rb"[\x80-\xff]{2}", sample):
        return best
    if re.search(rb"[\xc0-\xff]{3}", sample) and not re.search(rb"[\x80-\x90\xb0-\xb7]", sample):
        return "cp1251"
    return best if re.search(rb"[\x80-\xff]{3}", sample) else "cp1252"


def _is_chance_utf8(text: str, charset: str) -> bool:
    """A few Chinese characters can be valid UTF-8, but then never as Chinese characters."""
    return charset in _LEAD_BYTES and not re.search("[\u3000-\uffff]", text)


def _wide_charset(data: bytes) -> str | None:
    for mark, charset in _MARKS:
        if data.startswith(mark):
            return charset
    # Without a mark: the high byte is 00 for ASCII and FF for its full-width forms.
    even, odd = (half.count(0) + half.count(0xFF) for half in (data[:4096:2], data[1:4096:2]))
    if max(even, odd) > min(len(data), 4096) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _everyday_share(sample: bytes, charset: str) -> float:
    low, high = _EVERYDAY[charset]
    chars = [char for char in sample.decode(charset, "replace") if not char.isascii()]
    score = 0.0
    for char in chars:
        code = char.encode(charset, "replace")
        in_block = low <= code <= high and (charset == "cp950" or code[-1] > 0xA0)
        punctuation = "\u3000" <= char <= "\u301f" or ord(char) in _NARROW
        score += (in_block or punctuation) + (char in _GAME_WORDS) / 2
    return score / max(len(chars), 1)


def _mend_second_bytes(data: bytes, leads: bytes) -> bytes:
    """Deal with two-byte characters that end in a backslash or `]`, which SGF reserves.

    Some programs escape that byte and some do not. A program that cuts a comment in mid-character
    leaves a first byte that would swallow the closing bracket, and the next move with it.
    """
    if not re.search(rb"[%s][\\\]]" % leads, data):
        return data
    pairs = re.compile(rb"(?:[%s][^\\\]]){1,99}|([%s])(\\[\\\]]?|\])" % (leads, leads))
    kinds = {_kind(match) for match in pairs.finditer(data)}
    escaping = "escaped" in kinds and "bare" not in kinds

    def mend(match: re.Match[bytes]) -> bytes:
        if _kind(match) == "cut":
            return b"?]"
        return match[1] + match[2][1:] if escaping and match[1] else match[0]

    return pairs.sub(mend, data) if escaping or "cut" in kinds else data


def _kind(match: re.Match[bytes]) -> str:
    """What one match of `_mend_second_bytes` shows about the program that wrote the file."""
    if not match[1]:
        return "ordinary"
    if match[2].endswith(b"]") and _NEXT_PROPERTY.match(match.string, match.end()):
        return "cut" if match[2] == b"]" else "bare"
    return "escaped" if len(match[2]) == 2 else "bare"
