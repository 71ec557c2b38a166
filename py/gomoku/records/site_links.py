"""Other sites' links: Gomoku Calculator's `#/h8i9`, PlayOK's `?g=gm+h8i9`, `?steps=h8_i9`."""

import re
from urllib.parse import unquote

from gomoku.game.errors import MalformedError
from gomoku.game.tree import GameTree
from gomoku.records.decoding import narrow
from gomoku.records.draft import Draft, Reading, Tally
from gomoku.records.link import MAX_LINK
from gomoku.records.move_text import split_moves
from gomoku.records.typed.playok import PLAYOK_RULES
from gomoku.records.typed.tokens import POINT

_MOVES = r"(?P<moves>[a-z][0-9](?:[a-z0-9,]|[-_+.;|](?=[a-z][0-9]))*+)"
# A game's id may look like moves, so they need a key that says so, or to start at the centre.
_KEY = r"[?&#][\w-]{0,20}(?:steps?|moves?|pos|position|stones|sequence|seq|record|kifu)="
_FROM_CENTRE = r"[=/?](?=h8(?:[-_+.,;|]?[a-o](?:1[0-5]|[1-9])){2,}+(?![\w.-]*\w))"
_LINK = re.compile(
    rf"(?:(?P<playok>[?&]g=gm[+ ])|#/|(?<=/)#|(?<=\.html)#|{_KEY}){_MOVES}", re.IGNORECASE
)
_UNNAMED = re.compile(rf"(?P<playok>){_FROM_CENTRE}{_MOVES}", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)


def is_site_link(text: str) -> bool:
    """Whether there are addresses, and no list of moves that they merely accompany."""
    if len(text) > MAX_LINK:
        return False
    text = unquote(narrow(text))
    rest = _ADDRESS.sub("", _LINK.sub("", text))
    return rest != text and len(POINT.findall(rest)) < 1 + bool(_LINK.search(text))


def read_site_links(text: str, size: int, _tally: Tally) -> Reading:
    text = unquote(narrow(text))
    links = list(_LINK.finditer(text)) or list(_UNNAMED.finditer(text))
    if not links:
        message = "this link holds no moves: open it, and copy or download the game from there"
        raise MalformedError("link_without_moves", message)
    for link in links:
        draft = Draft(GameTree(size), PLAYOK_RULES if link["playok"] else ())
        draft.add_line(split_moves(link["moves"]))
        yield draft
