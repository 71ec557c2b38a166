"""The games of a tournament: those to play, and those that an earlier run has played."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from itertools import combinations
from pathlib import Path

from gomoku.arena.match.games import Fixture, Result
from gomoku.arena.match.saving import json_line, sgf_game
from gomoku.arena.match.settings import Engine, Terms
from gomoku.system.saving import append_file


@dataclass(frozen=True)
class Played:
    score: float  # of the pairing's first engine
    ending: str
    detail: str
    sgf: str


class Journal:
    """A line of JSON for each game, under a key made of all that the game depends on.

    So a rerun plays only what is missing: after a stop, or for a bot that is new or has changed.
    """

    def __init__(self, path: Path, terms: Terms, rounds: Sequence[Fixture]) -> None:
        self._path, self._terms = path, terms
        self._identities = [_identity(engine) for engine in terms.engines]
        pairings = [(a, b) for a, b in combinations(range(len(terms.engines)), 2)]
        self.fixtures = [replace(each, pairing=pairing) for each in rounds for pairing in pairings]
        append_file(path, "")  # fails now, if it is going to
        text = path.read_text("utf-8", "replace")
        if text and not text.endswith("\n"):
            append_file(path, "\n")
        known = {}
        for line in text.splitlines():
            with suppress(ValueError, LookupError, TypeError):  # a damaged game is played again
                entry = json.loads(line)
                known[entry["key"]] = Played(*(entry[field.name] for field in fields(Played)))
        self.played = {f: known[key] for f in self.fixtures if (key := self._key(f)) in known}

    def add(self, result: Result) -> None:
        fixture = result.fixture
        terms = self._terms.between(fixture.pairing)
        game = Played(result.score, result.ending, result.detail, sgf_game(result, terms))
        line = json_line(result, terms, key=self._key(fixture), score=game.score, sgf=game.sgf)
        append_file(self._path, line)
        self.played[fixture] = game

    def _key(self, fixture: Fixture) -> str:
        engines = [self._identities[index] for index in fixture.pairing]
        return _digest(engines, replace(fixture, pairing=(0, 1)), replace(self._terms, engines=()))


def _identity(engine: Engine) -> str:
    """Without its paths, so that the folder may be moved."""
    return _digest(replace(engine, bot=None, log=None), engine.bot and engine.bot.source)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
