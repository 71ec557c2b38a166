"""The words of a move list. Whatever is no token, such as a bullet or an arrow, separates them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from gomoku.records.decoding import narrow
from gomoku.records.draft import MAX_NODES, check_count


class Kind(Enum):
    POINT = auto()
    PASS = auto()
    SLIP = auto()  # nearly a point, such as hh8: it counts as a move, so that it is reported
    NUMBER = auto()  # a move's, as in "2." or "第2手"
    DIGITS = auto()  # a move's number only where one belongs
    COLOUR = auto()
    SKIP = auto()  # a turn without a stone: "swap", or PlayOK's "--"
    SCORE = auto()
    LINK = auto()  # may stand between two moves: "then"
    VERB = auto()  # may stand before a move: "plays"
    WORD = auto()
    COLON = auto()
    DASH = auto()
    COMMENT = auto()  # "#" or "//", and the rest of the line
    ASIDE = auto()  # all that is in a pair of brackets


MOVES = (Kind.POINT, Kind.PASS, Kind.SLIP)
MARKS = (Kind.NUMBER, Kind.DIGITS, Kind.COLOUR)  # what a list may say of the move that follows


class Token(NamedTuple):
    kind: Kind
    value: str
    start: int
    end: int

    def as_kind(self, kind: Kind) -> "Token":
        return self._replace(kind=kind)


_LETTER = "A-Za-zÀ-ÖØ-öø-ɏͰ-ԯ𝐀-𝟋"  # of scripts that put spaces between words
_ALONE = rf"(?<![{_LETTER}0-9])"
_WORDS = {
    Kind.PASS: "pass passes passed пас",
    Kind.SKIP: "swap swaps",
    Kind.LINK: "then and next followed by move turn ply step no ход",
    Kind.VERB: "plays played play moved places placed puts answers answered replies replied"
    " responds opens starts begins continues at on to with stone first second third fourth fifth",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_COLOURS = {
    word: colour
    for colour, words in (
        ("black", "black b x schwarz noir чёрные черные ч"),
        ("white", "white w o weiss weiß blanc белые б"),
    )
    for word in words.split()
}
_TOKEN = re.compile(
    rf"""
      (?P<WORD> (?:https?://|www\.)\S+ | [0-9]{{1,2}}\ ?[x×*]\ ?[0-9]{{1,2}}\b | p[12](?=:) )
    | (?P<COMMENT> (?://|\#(?![0-9])) .* )
    | (?P<SCORE> (?:1\ ?[-–:]\ ?0 | 0\ ?[-–:]\ ?1 | (?:1/2|½|0[.,]5)\ ?[-–:]\ ?(?:1/2|½|0[.,]5)
        | [bw]\+\w*+ | (?<=[0-9]\ )\*(?=\s*+$) ) (?![\w:.]*[0-9]) )
    | (?P<noise> [0-9]{{4}}[-./][0-9]{{1,2}}[-./][0-9]{{1,2}} | [0-9]{{1,2}}(?::[0-9]{{2}})+
        | [0-9]{{1,9}}(?:\.[0-9]+)?\ ?(?:%|秒|(?:ms|s|sec|min)\b) | [0-9]{{1,9}}\.[0-9]+
        | \$[0-9]+ | (?<![^\n])[a-z]\) | [一二三四五六七八九十]++(?=[、.:\ ]*+[a-z][0-9]) )
    | (?P<NUMBER> 第\ ?[0-9]{{1,3}}\ ?(?:[手步着著]|回合)
        | [0-9]{{1,3}} (?:\ ?[.、。):…]+ | 手目? | (?:st|nd|rd|th)\b) )
    | (?P<black> [黑黒][棋方子]? | 先手 | [●⚫흑] )
    | (?P<white> 白[棋方子]? | [后後]手 | [○⚪백] )
    | (?P<PASS> 停一?[手着著] | [虚虛][手着著] | パス )
    | (?P<SKIP> (?<!-) -- (?![->]) | [不]?交[换換] )
    | (?P<LINK> 第[一二三四五六七八九十]+[手步着著] | 然[后後] | 接[着著] )
    | (?P<VERB> 落子 | [下走落在于於应應] )
    # Read in the wrong charset, a separator fuses with the next point's letter: "h8吠9".
    | (?P<SLIP> (?:(?<=[a-v][0-9])|(?<=[a-v][0-9]{{2}})) [^\0-\u2fff] [0-9]{{1,2}}+
        (?=\s|$|.[0-9]) )
    | (?P<COLON> : )
    | (?P<DASH> (?<=\s)[-–—=] | — )
    | (?P<chunk> [{_LETTER}0-9]+ )
    | (?P<other> [^\W_] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
POINT = re.compile(r"[a-zA-Z][0-9]{1,2}(?![0-9])")
_MARKED_POINT = re.compile(r"(?:([BW])(?=[a-v])|([0-9]{1,3}))([a-zA-Z][0-9]{1,2})")
_SLIP = re.compile(r"\D{1,2}[0-9]{1,3}(?![0-9])|[0-9]{1,2}\D(?!\D)|.*?(?:[a-zA-Z][0-9]{1,2}){3}")
# Cyrillic and Greek letters that pass for Latin ones.
_TWINS = dict(
    zip("АВСЕНІЈКМОРТасеніјкморΑΒΕΗΙΚΜΝΟ", "ABCEHIJKMOPTacehijkmopABEHIKMNO", strict=True)
)
_LOOK_ALIKE = re.compile(rf"(?<![{_LETTER}])[{''.join(_TWINS)}](?=-?[0-9])")
_SPELLINGS = {
    **{0x2460 + i: f" {i + 1}. " for i in range(20)},  # ① to ⑳
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff\u00a0"), " "),
    **dict(zip(map(ord, "【〔】〕‐‑−"), "[[]]---", strict=True)),
}
_OTHER_BRACKETS = re.compile(r"<([a-zA-Z][0-9][^<>\n]{0,99})>|/\*(.{1,200}?)\*/")
_HYPHENATED = re.compile(rf"{_ALONE}([a-vA-V])[-–]([0-9]{{1,2}})(?![{_LETTER}0-9])")
SPACED_POINT = re.compile(rf"""{_ALONE}([a-vA-V])[ \t,;:._|"']{{1,4}}([0-9]{{1,2}})(?![0-9])""")
# "B1 h8 W2 i9": no board has a column w, so these letters are colours.
_COUNTED = r"\b([{}])([0-9]{{1,3}})([ \t:.=,|-]+[a-v][0-9])"


def normalise(text: str) -> str:
    """Spell points and numbers in one way. Lines keep their numbers."""
    if not text.isascii():
        text = narrow(text).translate(_SPELLINGS)
        text = _LOOK_ALIKE.sub(lambda letter: _TWINS[letter[0]], text)
    text = _OTHER_BRACKETS.sub(lambda aside: f"({aside[1] or aside[2]})", text)
    text = _HYPHENATED.sub(r"\1\2", text)
    if re.search(_COUNTED.format("w"), text, re.IGNORECASE):
        text = re.sub(_COUNTED.format("bw"), r"\1 \2.\3", text, flags=re.IGNORECASE)
    return text


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text, start, len(text) if end is None else end):
        check_count(len(tokens), 2 * MAX_NODES, "words in a line")
        name, word = match.lastgroup or "", match[0]
        if name == "chunk":
            tokens += _chunk_tokens(word, match.start())
        elif name in ("black", "white"):
            tokens.append(Token(Kind.COLOUR, name, *match.span()))
        elif name != "noise":
            tokens.append(Token(Kind.WORD if name == "other" else Kind[name], word, *match.span()))
    return tokens


def _chunk_tokens(word: str, start: int) -> list[Token]:
    """Letters and digits with nothing between them."""
    end, lower = start + len(word), word.lower()
    tokens, at = [], 0
    while point := POINT.match(word, at):
        tokens.append(Token(Kind.POINT, point[0], start + at, start + point.end()))
        at = point.end()
    if tokens:
        return tokens + [Token(Kind.SLIP, word[at:], start + at, end)] * (at < len(word))
    if lower in _COLOURS:
        return [Token(Kind.COLOUR, _COLOURS[lower], start, end)]
    if marked := _MARKED_POINT.fullmatch(word):  # "Bh8" or "1h8"
        at = start + marked.start(3)
        return [
            *_chunk_tokens(marked[1] or marked[2], start),
            Token(Kind.POINT, marked[3], at, end),
        ]
    if word.isdecimal():
        return [Token(Kind.DIGITS if len(word) <= 3 else Kind.WORD, word, start, end)]
    kind = Kind.SLIP if _SLIP.match(word[:99]) else _KINDS.get(lower, Kind.WORD)
    return [Token(kind, word, start, end)]


def number_in(token: Token) -> int:
    return int(re.sub("[^0-9]", "", token.value))
