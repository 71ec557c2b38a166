"""The games of a tournament: those to play, and those that an earlier run has played."""

import hashlib
import json
import os
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from itertools import combinations
from pathlib import Path

from gomoku.arena.match.games import Fixture, Result
from gomoku.arena.match.openings import Opening
from gomoku.arena.match.saving import json_line, sgf_game
from gomoku.arena.match.settings import Engine, Terms
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.players.bots.belongings import belongings, files_in
from gomoku.players.bots.files import names_a_bot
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

    def __init__(
        self, path: Path, terms: Terms, rounds: Sequence[Fixture], *, keep_openings: bool
    ) -> None:
        """With `keep_openings` a round that was begun keeps its opening, whatever is fair today."""
        self._path, self._terms = path, terms
        self._identities = [_identity(engine) for engine in terms.engines]
        self._pairings = list(combinations(range(len(terms.engines)), 2))
        append_file(path, "")  # fails now, if it is going to
        text = path.read_text("utf-8", "replace")
        if text and not text.endswith("\n"):
            append_file(path, "\n")
        self._known: dict[str, Played] = {}
        openings: defaultdict[int, set[Opening]] = defaultdict(set)  # by pair of rounds
        for line in text.splitlines():
            # A damaged game is played again.
            with suppress(ValueError, LookupError, TypeError, GomokuError):
                entry = json.loads(line)
                self._known[entry["key"]] = Played(*(entry[field.name] for field in fields(Played)))
                opening = Game(entry["opening"], size=entry["size"]).moves
                openings[(entry["game"] - 1) // 2].add(opening)
        if keep_openings:
            pairs = (rounds[i : i + 2] for i in range(0, len(rounds), 2))
            rounds = [f for i, pair in enumerate(pairs) for f in self._as_begun(pair, openings[i])]
        self.fixtures = self._games(rounds)
        keys = {fixture: self._key(fixture) for fixture in self.fixtures}
        self.played = {f: self._known[key] for f, key in keys.items() if key in self._known}

    def _games(self, rounds: Sequence[Fixture]) -> list[Fixture]:
        return [replace(each, pairing=pairing) for each in rounds for pairing in self._pairings]

    def _as_begun(self, pair: Sequence[Fixture], openings: set[Opening]) -> Sequence[Fixture]:
        others = ([replace(each, opening=o) for each in pair] for o in sorted(openings))
        return max(
            [pair, *others],
            key=lambda rounds: sum(self._key(game) in self._known for game in self._games(rounds)),
        )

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
    parts = replace(engine, bot=None, log=None), engine.bot and engine.bot.source
    files = (file for path in _relied_on(engine) for file in files_in(path))
    return _digest(*parts, *((file.name, _file_digest(file)) for file in files))


def _relied_on(engine: Engine) -> Iterator[Path]:
    """A bot's belongings, or each file that a program's command names, with a script's own."""
    if engine.bot:
        yield from belongings(Path(engine.bot.filename))
    for place, word in enumerate(engine.program.command if engine.program else ()):
        named = word.rpartition("=")[2] if place else shutil.which(word) or word
        if os.path.isfile(named):  # noqa: PTH113
            yield Path(named)
            if names_a_bot(named):
                yield from belongings(Path(named).absolute())


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
