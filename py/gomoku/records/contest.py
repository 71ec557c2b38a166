"""The Chinese computer-games contest's record.

{[C5][first team][second team][result][date and place][event];B(H,8);W(J,10)}
"""

import re

from gomoku.game.errors import MalformedError
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree
from gomoku.records.decoding import narrow
from gomoku.records.draft import LIKELY_RENJU, Draft, Reading, Tally, bad_line
from gomoku.records.results import result_named

_SIZE = 15
_START = re.compile(
    r"\{\s*+[\[{(]?\s*+C([56])\s*+(?:[\]})]|(?=[\[;]))|\[C([56])\](?=\s*+\[)", re.IGNORECASE
)
# Writers put a field in square brackets, in braces, or in none.
_FIELD = re.compile(r"\s*+(?:\[([^\[\]]*+)\]|\{([^{};]*+)\}|([^\[;{}(]++)(?=[\[{;}]))")
_BRACKETS = str.maketrans("【】", "[]")
_MOVE = re.compile(
    r"[\s;,]*+([BW])\s*+\(\s*+([A-Z])[\s,]*+([0-9]{1,2})\s*+\)(?:\s*+MARK\s*+\[([^\]]*+)\])?",
    re.IGNORECASE,
)
_END = re.compile(r"[\s;,]*+(\}|\Z)?")
_MARKS = {"1": ("TE", "1"), "2": ("TE", "2"), "-1": ("BM", "1"), "-2": ("BM", "2")}


def is_contest(text: str) -> bool:
    return bool(_START.search(narrow(text[:4096]).translate(_BRACKETS)))


def read_contest(text: str, _size: int, tally: Tally) -> Reading:
    text = narrow(text).translate(_BRACKETS)
    for start in _START.finditer(text):
        if "6" in start.groups():
            raise MalformedError("other_game", "this is a record of Connect6", game="Connect6")
        yield start.start() / len(text)
        yield _draft(text, start.end(), tally)


def _draft(text: str, at: int, tally: Tally) -> Draft:
    fields = []
    while field := _FIELD.match(text, at):
        at = field.end()
        if field[3] is None or result_named(field[3]):  # Other bare text only joins: "vs".
            fields.append(field[field.lastindex or 0])
    black, white, *others = fields + [""] * 5
    result = result_named(others[0])
    if result or not re.search("[0-9]", others[0]):  # Some leave the result out.
        others = others[1:]
    when, event = others[:2]
    date, place = re.split(r"(?<=[0-9]) +(?![0-9])|$", when.strip(), maxsplit=1)
    draft = Draft(GameTree(_SIZE), LIKELY_RENJU, may_end_in_foul=result != "B+")
    draft.describe(PB=black, PW=white, RE=result, DT=date, PC=place, EV=event)
    node = draft.tree.root
    tally.add_nodes(1)
    while move := _MOVE.match(text, at):
        tally.add_nodes(1)
        colour = Colour.BLACK if move[1] in "Bb" else Colour.WHITE
        node, at = draft.add_move(node, colour, move[2].lower() + move[3]), move.end()
        if mark := _MARKS.get((move[4] or "").strip()):
            node.properties[mark[0]] = [mark[1]]
    end = _END.match(text, at)
    assert end
    if end[1] is None:
        line = text.count("\n", 0, end.end()) + 1
        raise bad_line(
            line, text[end.end() : end.end() + 30].partition("\n")[0], "a move such as B(H,8)"
        )
    if not end[1]:
        tally.warn("truncated", "the record has no closing brace, so moves may be missing")
    return draft
