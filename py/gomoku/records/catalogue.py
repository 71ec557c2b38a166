"""The games of a file as a list to choose from. A database's are read only when chosen."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.game import Game
from gomoku.game.named_openings import named_opening
from gomoku.game.points import Point
from gomoku.game.tree import GameTree
from gomoku.records.draft import Draft, Steps
from gomoku.records.writing import game_info

FIELDS = ("black", "white", "result", "event", "date", "rule", "opening")
_WORD = re.compile(r'(?:([a-z]+):)?(?:"([^"]*)"|(\S+))', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """One game in the list. `source` is its checked tree, or else makes its draft."""

    number: int  # from 1
    black: str
    white: str
    result: str
    event: str
    date: str
    rule: str
    opening: str  # such as "D4 Kagetsu"
    moves: int
    source: GameTree | Callable[[], Draft] = field(repr=False)
    # By field: other spellings to find it by, such as a name in its own script.
    aliases: Mapping[str, str] = field(default_factory=dict, repr=False)

    def to_json(self) -> dict[str, str | int]:
        return {name: getattr(self, name) for name in ("number", *FIELDS, "moves")}


def entry_of(number: int, tree: GameTree) -> Entry:
    black, white, result, event, date, rule, title = (
        game_info(tree, name) for name in ("PB", "PW", "RE", "EV", "DT", "RU", "GN")
    )
    moves = [node.move for node in tree.main_line() if node.move]
    opening = "" if tree.root.setup else opening_title(tuple(moves[:3]), tree.size)
    facts = black, white, result, event or title, date, rule or tree.rule.title(), opening
    return Entry(number, *facts, len(moves), tree)


@lru_cache(maxsize=1024)
def opening_title(moves: tuple[str | Point, ...], size: int) -> str:
    try:
        opening = named_opening(Game(moves, size=size))
    except GomokuError:
        return ""
    return f"{opening.code} {opening.name}" if opening else ""


def find_entries(entries: Sequence[Entry], query: str) -> Steps[list[Entry]]:
    """Those that hold every word. `black:ann` looks in one field, and "D1" does not find D10."""
    tests = []
    for name, phrase, word in _WORD.findall(query):
        if name and name.lower() not in FIELDS:
            message = f"cannot search by {name[:20]!r}: choose from {', '.join(FIELDS)}"
            raise MalformedError("bad_field", message, name=name[:20])
        plain = _plain(phrase or word)
        pattern = re.escape(plain) + "(?![0-9])" * plain[-1:].isdigit()
        tests.append(([name.lower()] if name else FIELDS, re.compile(pattern).search))
    found = []
    for index, entry in enumerate(entries):
        yield index / len(entries)
        if all(any(holds(_words(entry, name)) for name in names) for names, holds in tests):
            found.append(entry)
    return found


def _words(entry: Entry, name: str) -> str:
    words, alias = _plain(getattr(entry, name)), entry.aliases.get(name)
    return f"{words}\n{_plain(alias)}" if alias else words


@lru_cache(maxsize=2**15)
def _plain(text: str) -> str:
    """Without case or accents, so that "Soosorv" finds "Soosõrv"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
