"""RenjuNet's database (.rif): XML whose games point into tables of players, events and rules."""

import re
from collections.abc import Iterator
from functools import partial

# The page's standard library has no `xml` package, and a tree of the whole file would be huge.
from pyexpat import ExpatError, ParserCreate

from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule
from gomoku.game.tree import GameTree
from gomoku.records.catalogue import Entry, opening_title
from gomoku.records.draft import LIKELY_RENJU, MAX_NODES, Draft, Tally, check_count
from gomoku.records.move_text import split_moves
from gomoku.records.openings import note_opening, swaps_written
from gomoku.records.rule_names import opening_rule_named, rules_named
from gomoku.records.typed.tokens import POINT

_SIZE = 15
_START = r"(?i)\A[^<]{0,9}<(?:.{0,20000}?<)?(?:database|games)[\s>]"
_CHUNK = 2**15
_TABLES = ("player", "tournament", "rule")
_KEPT = ("black", "white", "bresult", "tournament", "rule", "round", "swap", "alt")
_RESULTS = {"1": "B+", "0": "W+", "0.5": "0"}

_Row = dict[str, str]


def is_renjunet(data: bytes | str) -> bool:
    head = data[:20_100]
    return bool(
        re.match(_START, head if isinstance(head, str) else head.decode("latin-1"), re.DOTALL)
    )


def read_renjunet(data: bytes | str, _size: int, _tally: Tally) -> Iterator[Entry | float]:
    """Bytes go to the parser as they are, since XML names its own charset."""
    collector = _Collector()
    parser = ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = collector.start, collector.end
    parser.CharacterDataHandler = collector.texts.append
    parser.EntityDeclHandler = _refuse_entities
    first = data.index("<") if isinstance(data, str) else data.index(b"<")
    try:
        for at in range(first, len(data), _CHUNK):
            yield 0.7 * at / len(data)
            parser.Parse(data[at : at + _CHUNK], at + _CHUNK >= len(data))
            check_count(len(collector.games), MAX_NODES, "games")
    except MalformedError:
        raise
    except (ExpatError, ValueError, LookupError) as error:
        line = parser.CurrentLineNumber
        raise MalformedError("bad_xml", f"the XML cannot be read: {error}", line=line) from None
    for number, game in enumerate(collector.games, 1):
        yield 0.7 + 0.3 * number / len(collector.games)
        yield _entry(number, game, collector.tables)


def _refuse_entities(*_: object) -> None:
    raise MalformedError("unknown_format", "this XML declares entities, which RenjuNet's does not")


class _Collector:
    def __init__(self) -> None:
        self.tables: dict[str, dict[str, _Row]] = {name: {} for name in _TABLES}
        self.games: list[_Row] = []
        self.texts: list[str] = []
        self._game: _Row | None = None

    def start(self, name: str, attributes: _Row) -> None:
        self.texts.clear()
        if name == "game":
            self._game = {key: attributes[key] for key in _KEPT if attributes.get(key)}
            self.games.append(self._game)
        elif name in self.tables:
            self.tables[name][attributes.get("id", "")] = attributes

    def end(self, name: str) -> None:
        if name == "game":
            self._game = None
        elif self._game is not None and name in ("move", "info") and self.texts:
            self._game[name] = "".join(self.texts)


def _entry(number: int, game: _Row, tables: dict[str, dict[str, _Row]]) -> Entry:
    black, white = (tables["player"].get(game.get(side, ""), {}) for side in ("black", "white"))
    event = tables["tournament"].get(game.get("tournament", ""), {})
    rule = tables["rule"].get(game.get("rule") or event.get("rule", ""), {}).get("name", "")
    date = event["start"] if event.get("start", "").strip("0-") else event.get("year", "")
    result = _RESULTS.get(game.get("bresult", ""), "")
    facts = _full_name(black), _full_name(white), result, event.get("name", ""), date, rule
    moves = game.get("move", "").split()
    opening = opening_title(tuple(moves[:3]), _SIZE)
    rows = {"black": black, "white": white, "event": event}
    aliases = {name: native for name, row in rows.items() if (native := _native_name(row))}
    return Entry(number, *facts, opening, len(moves), partial(_draft, game, facts), aliases)


def _full_name(player: _Row) -> str:
    return f"{player.get('name', '')} {player.get('surname', '')}".strip() or _native_name(player)


def _native_name(row: _Row) -> str:
    return " ".join(value for key, value in row.items() if "native" in key).strip()


def _draft(game: _Row, facts: tuple[str, ...]) -> Draft:
    rule = facts[-1]
    rules = rules_named(rule) or LIKELY_RENJU
    if rules == (Rule.FREESTYLE, Rule.STANDARD):  # Tournament Gomoku asks for exactly five.
        rules = rules[::-1]
    draft = Draft(GameTree(_SIZE), (*rules, *LIKELY_RENJU[1:]))
    draft.describe(**dict(zip(("PB", "PW", "RE", "EV", "DT", "RU"), facts, strict=True)))
    draft.describe(RO=game.get("round", ""), GC=game.get("info", ""))
    moves = split_moves(game.get("move", "").replace("--", " pass "))
    draft.add_line(None if move.lower() == "pass" else move for move in moves)
    others = [name for name in POINT.findall(game.get("alt", "").lower()) if name not in moves[4:5]]
    note_opening(draft, opening_rule_named(rule), swaps_written(game.get("swap", "")), others)
    return draft
