"""Parse one line of a move list: its label, its moves, and the remarks among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gomoku.game.errors import MalformedError
from gomoku.game.rules import MAX_SIZE
from gomoku.records.typed.brackets import TAG, Span, bracketed_lines, line_tokens
from gomoku.records.typed.tokens import MARKS, MOVES, SPACED_POINT, Kind, Token, number_in

_TAGS = re.compile(rf"(?:\s*+{TAG.pattern})++")
_POINTS = r"((?:[a-zA-Z][0-9]{1,2}|[ ,])*+)"
_SETUP = re.compile(rf"\{{{_POINTS}\}}\s*+\{{{_POINTS}\}}\s*+$")  # lfz084's {black}{white}
_GLUE = (Kind.LINK, Kind.VERB, Kind.COLON, Kind.DASH)
_STUB = re.compile(r"(?!gg|ok)[a-z]{1,2}", re.IGNORECASE)  # a point that has lost its row
_MOST_TEXT_LINES = 10_000  # in a row, with no move


@dataclass
class Line:
    """In `items`, a remark is a WORD that holds all its text. A line without moves is text."""

    number: int
    text: str
    label: str = ""  # the words before the first move
    items: list[Token] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    unclear: str = ""  # a point among words, which may be a move or part of a remark
    setup: tuple[str, str] | None = None

    @property
    def numbers(self) -> list[int]:
        return [number_in(item) for item in self.items if item.kind is Kind.NUMBER]

    @property
    def is_short(self) -> bool:
        """At most a move for each side, as when one game runs down the page."""
        return len(self.moves) <= 2

    def begins(self, kind: Kind) -> Token | None:
        """The token of this kind that stands before the first move."""
        first = next((item for item in self.items if item.kind in (kind, *MOVES)), None)
        return first if first and first.kind is kind else None

    @property
    def first_number(self) -> int | None:
        token = self.begins(Kind.NUMBER)
        return number_in(token) if token else None


def parse_lines(text: str) -> Iterator[Line]:
    """Lines that are not blank. A number or colour alone on its line goes to the next move."""
    waiting: list[Token] = []
    after_moves = number_lines = bare_numbers = False
    text_lines = 0
    for number, content, brackets in bracketed_lines(text):
        if not content.strip():
            continue
        text_lines += 1
        if text_lines > _MOST_TEXT_LINES:
            message = f"{_MOST_TEXT_LINES:,} lines in a row hold no move: this is not a record"
            raise MalformedError("unknown_format", message)
        if tags := _TAGS.match(content):
            yield Line(number, tags[0].strip())
            content = " " * tags.end() + content[tags.end() :]
        line = Line(number, content.strip())
        if setup := _SETUP.search(content):
            line.setup, content = (setup[1], setup[2]), content[: setup.start()]
        brackets = [span for span in brackets if content[span[0] : span[0] + 1].strip()]
        tokens, is_plain = _tokens(content, brackets, after_moves)
        said = [token for token in tokens if token.kind not in (Kind.COLON, Kind.DASH)]
        alone = said[0].kind if len(said) == 1 else None
        number_lines |= alone is Kind.DIGITS and said[0].value == "1" and not after_moves
        if alone is Kind.DIGITS and number_lines:
            waiting.append(said[0].as_kind(Kind.NUMBER))
        elif alone in (Kind.NUMBER, Kind.COLOUR, Kind.SKIP):
            waiting += said
        elif said or line.setup:
            if line.setup or _holds_moves(said, after_moves):
                line.items, text_lines = waiting, 0
                _parse(line, content, tokens, bare_numbers)
                bare_numbers |= any(token.kind is Kind.DIGITS for token in said[:1])
                after_moves |= is_plain and not line.label
            waiting = []
            yield line


def _tokens(text: str, brackets: list[Span], after_moves: bool) -> tuple[list[Token], bool]:
    """In a line with no other points and no words, "H 8" is a point."""
    tokens, is_plain = line_tokens(text, brackets, after_moves)
    if SPACED_POINT.search(text) and not any(token.kind is Kind.POINT for token in tokens):
        joined = SPACED_POINT.sub(lambda point: (point[1] + point[2]).ljust(len(point[0])), text)
        spaced = line_tokens(joined, brackets, after_moves)
        if not any(token.kind is Kind.WORD for token in spaced[0]):
            return spaced
    return tokens, is_plain


def _holds_moves(tokens: list[Token], after_moves: bool) -> bool:
    """Without a point, a line holds a move only if a pass or a slip is all that it says."""
    points = [token for token in tokens if token.kind is Kind.POINT]
    if tokens[0].kind is Kind.COLOUR and not after_moves:  # "Black: k56" names a player.
        return any(number_in(point) <= MAX_SIZE for point in points)
    others = {token.kind for token in tokens} - {*MARKS, *_GLUE, Kind.ASIDE}
    return bool(points) or (bool(others) and others <= {Kind.SLIP, Kind.PASS})


def _parse(line: Line, text: str, tokens: list[Token], bare_numbers: bool) -> None:
    """`bare_numbers` says that earlier lines number their moves without a dot."""
    kinds = [token.kind for token in tokens]
    if kinds[:3] == [Kind.WORD, Kind.POINT, Kind.POINT] and _STUB.fullmatch(tokens[0].value):
        tokens[0], kinds[0] = tokens[0].as_kind(Kind.SLIP), Kind.SLIP
    at = start = _label_end(tokens, kinds)
    if start:
        line.label = text[: tokens[start].start].strip(" \t([\"'")
        if kinds[0] in (Kind.NUMBER, Kind.DIGITS) and kinds.count(Kind.POINT) <= 2:  # "1. Ann h8"
            line.items.append(tokens[0].as_kind(Kind.NUMBER))
    bare_numbers |= any(kind in (Kind.NUMBER, Kind.DIGITS) for kind in kinds[start : start + 1])
    while at < len(tokens):
        token = tokens[at]
        if line.moves and _starts_remark(tokens, at):
            at = _add_remark(line, text, tokens, at)
            continue
        if token.kind is Kind.DIGITS:
            belongs = bare_numbers or kinds[at - 1] in (Kind.COLOUR, Kind.LINK)
            is_number = belongs and _leads_to_move(tokens, at + 1)
            token = token.as_kind(Kind.NUMBER if is_number else Kind.SLIP)
        if token.kind in MOVES:
            line.moves.append(token.value)
        if token.kind not in _GLUE:
            line.items.append(token)
        at += 1


def _label_end(tokens: list[Token], kinds: list[Kind]) -> int:
    """Where the moves begin, after "Game 1:" or "D4 Kagetsu:". 0 if there is no label."""
    points = [at for at, kind in enumerate(kinds) if kind is Kind.POINT]
    if not points:
        return 0
    end = max((at + 1 for at in range(points[0]) if kinds[at] is Kind.WORD), default=0)
    if len(points) > 2 and Kind.COLON in kinds[points[0] : points[1]]:
        is_marked = any(kind in MARKS for kind in kinds[: points[1]])
        if Kind.COLON not in kinds[points[1] :] and (end or not is_marked):
            return kinds.index(Kind.COLON, points[0]) + 1
    if not end:
        return 0
    if kinds[end] in (Kind.NUMBER, Kind.DIGITS):  # "Game 1"
        end += 1
    elif kinds[end : end + 2] == [Kind.COLON, Kind.DIGITS] and tokens[end + 1].value != "1":
        end += 2  # "Size: 19"
    return end + (kinds[end] is Kind.COLON)


def _leads_to_move(tokens: list[Token], at: int) -> bool:
    """Whether a move comes next, but for its colour, its number and words such as "plays"."""
    following = (token.kind for token in tokens[at : at + 8])
    kind = next((kind for kind in following if kind not in (*MARKS, *_GLUE)), None)
    return kind in (*MOVES, Kind.SKIP)


def _starts_remark(tokens: list[Token], at: int) -> bool:
    kind = tokens[at].kind
    if kind is Kind.VERB:
        return tokens[at - 1].kind in MOVES or not _leads_to_move(tokens, at)
    if kind in (Kind.COLOUR, *_GLUE):  # "White resigns"
        following = (t.kind for t in tokens[at : at + 8] if t.kind not in (Kind.COLOUR, *_GLUE))
        return next(following, None) is Kind.WORD
    return kind in (Kind.WORD, Kind.COMMENT)


def _add_remark(line: Line, text: str, tokens: list[Token], start: int) -> int:
    """A remark runs to the next move that is marked as the line's first is. Returns its end."""
    marks = {Kind.NUMBER, Kind.COLOUR} if line.begins(Kind.COLOUR) else {Kind.NUMBER}
    if line.label.endswith(":") and len(line.moves) == 1:
        marks.add(Kind.COLON)
    ends = (at for at in range(start + 1, len(tokens)) if tokens[at].kind in marks)
    end = next((at for at in ends if _leads_to_move(tokens, at)), len(tokens))
    words, is_last = tokens[start:end], end == len(tokens)
    remark = text[words[0].start : None if is_last else tokens[end].start].strip(' \t,;|"#/:=-–—')
    if not is_last and tokens[end].kind is Kind.COLON:  # "Ann: h8, Bo: i9"
        return end + 1
    if len(words) == 1 and words[0].kind is Kind.WORD and _STUB.fullmatch(remark):
        line.moves.append(remark)
        line.items.append(words[0].as_kind(Kind.SLIP))
        return end
    if words[0].kind not in (Kind.DASH, Kind.COLON):
        line.unclear = line.unclear or next((w.value for w in words if w.kind is Kind.POINT), "")
    line.items.append(Token(Kind.WORD, remark, words[0].start, words[-1].end))
    return end
