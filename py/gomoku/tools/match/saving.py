"""Write down the games of a match."""

import json

from gomoku.game.points import join_names
from gomoku.game.rules import Colour
from gomoku.tools.match.games import Outcome
from gomoku.tools.match.settings import Terms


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
