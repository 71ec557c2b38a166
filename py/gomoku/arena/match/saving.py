"""Write down the games of a match."""

import json

from gomoku.arena.match.games import FORFEITS, Result
from gomoku.arena.match.settings import Terms
from gomoku.game.match_tree import tree_of
from gomoku.game.points import join_names
from gomoku.game.rules import Colour
from gomoku.records import write_sgf


def sgf_game(result: Result, terms: Terms) -> str:
    fixture = result.fixture
    tree = tree_of(result.match, [terms.engines[fixture.engine_at(seat)].name for seat in (0, 1)])
    facts = tree.root.properties
    if result.winner and result.ending in FORFEITS:
        facts["RE"] = [f"{result.winner[0].upper()}+{'T' if result.ending == 'time' else 'F'}"]
    facts.setdefault("RE", ["0"])
    facts["RO"] = [str(fixture.number + 1)]
    tree.main_line()[-1].comment = result.detail
    return write_sgf(tree)


def json_line(result: Result, terms: Terms, **more: object) -> str:
    fixture, match = result.fixture, result.match
    entry = {
        "version": 1,
        "game": fixture.number + 1,
        "size": fixture.size,
        "rule": fixture.rule,
        "players": {colour: terms.engines[result.engine_of(colour)].name for colour in Colour},
        "opening": join_names(fixture.opening, fixture.size),
        "moves": join_names((point for _, point in match.plies if point), fixture.size),
        "winner": result.winner,
        "ending": result.ending,
        "detail": result.detail,
        "opening_rule": terms.opening_rule,
        "opener": match.colour_of(0),
        "actions": match.actions,
    }
    return json.dumps(entry | more) + "\n"
