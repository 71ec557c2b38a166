"""Links: a position in a URL's fragment, as in `#moves=h8i9&size=15&rule=freestyle`."""

import re
from urllib.parse import unquote_plus

from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.rules import Colour, Rule, check_size
from gomoku.game.tree import GameTree
from gomoku.records.decoding import narrow
from gomoku.records.draft import DEFAULT_SIZE, Draft
from gomoku.records.move_text import add_moves, split_moves

_KEYS = "moves|size|rule|black|white|first"
_VALUE = r"[^&#\s]*(?: [a-z][0-9][^&#\s]*)*"  # up to a space, unless a move comes next
_LINK = re.compile(rf"(?:[#?&]|^\s{{0,99}})(?:{_KEYS})=", re.IGNORECASE)
_FIELD = re.compile(rf"(?:[#?&]|^\s{{0,99}})(?:amp;)?({_KEYS})=({_VALUE})", re.IGNORECASE)
_MAX_LINK = 20_000


def write_link(game: Game) -> str:
    """The fragment to put after the page's address."""
    fields = {"moves": join_names(game.moves, game.size), "size": game.size, "rule": game.rule}
    for colour in Colour:
        if points := [point for point, stone in game.setup.items() if stone is colour]:
            fields[colour] = join_names(points, game.size)
    if game.setup or game.first is Colour.WHITE:
        fields["first"] = game.first
    return "#" + "&".join(f"{key}={value}" for key, value in fields.items())


def is_link(text: str) -> bool:
    return len(text) <= _MAX_LINK and bool(_LINK.search(narrow(text)))


def read_link(text: str, size: int = DEFAULT_SIZE) -> Draft:
    found = _FIELD.findall(narrow(text))
    fields = {key.lower(): unquote_plus(value).lower() for key, value in found}
    for key in ("size", "rule", "first"):  # A link in a message may have punctuation after it.
        if word := re.match(r"\s*([^\s.,;)>\]\"']+)", fields.pop(key, "")):
            fields[key] = word[1]
    if "size" in fields:
        size = check_size(int(s) if re.fullmatch(r"[0-9]{1,9}", s := fields["size"]) else s)
    start = Game(
        size=size,
        rule=fields.get("rule", Rule.FREESTYLE),
        black=split_moves(fields.get("black", "")),
        white=split_moves(fields.get("white", "")),
        first=fields.get("first", Colour.BLACK),
    )
    draft = Draft(GameTree.from_game(start), (start.rule,) if "rule" in fields else ())
    add_moves(draft, split_moves(fields.get("moves", "")), start.first)
    return draft
