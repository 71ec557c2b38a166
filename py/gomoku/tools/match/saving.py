"""Write down the games of a match."""

import json

from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree
from gomoku.records import write_sgf
from gomoku.tools.match.games import Outcome
from gomoku.tools.match.settings import Terms


def sgf_game(outcome: Outcome, terms: Terms) -> str:
    fixture = outcome.fixture
    tree = GameTree.from_game(Game(outcome.moves, size=fixture.size, rule=fixture.rule))
    black, white = (terms.engines[fixture.engine_of(colour)].name for colour in Colour)
    cause = {"five": "", "time": "T"}.get(outcome.ending, "F")
    result = f"{outcome.winner[0].upper()}+{cause}" if outcome.winner else "0"
    facts = {"PB": black, "PW": white, "RE": result, "RO": str(fixture.number + 1)}
    tree.root.properties |= {key: [value] for key, value in facts.items()}
    tree.main_line()[-1].comment = outcome.detail
    return write_sgf(tree)


def json_line(outcome: Outcome, terms: Terms) -> str:
    fixture = outcome.fixture
    entry = {
        "version": 1,
        "game": fixture.number + 1,
        "size": fixture.size,
        "rule": fixture.rule,
        "players": {colour: terms.engines[fixture.engine_of(colour)].name for colour in Colour},
        "opening": join_names(fixture.opening, fixture.size),
        "moves": join_names(outcome.moves, fixture.size),
        "winner": outcome.winner,
        "ending": outcome.ending,
        "detail": outcome.detail,
    }
    return json.dumps(entry) + "\n"
