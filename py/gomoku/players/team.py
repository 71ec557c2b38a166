"""Several searchers on one position, which share no memory, only letters.

The leader sits in seat 0, keeps the limits and makes the report. Its letter to a helper says what
to search, and brings the others' news for its table. The answer brings the helper's own news and
counts. Whoever carries them has one letter to each helper under way at a time. Nobody waits for
one, so a slow or lost helper costs only its help.
"""

import json
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any
from weakref import WeakKeyDictionary

from gomoku.engine.search import Candidate, Limits
from gomoku.engine.search.engine_searcher import EngineSearcher
from gomoku.game.describe import position_json
from gomoku.game.game import Game

SLICE_SECONDS = 0.001  # between a helper's looks for a letter
_MOST_NEWS = 1 << 18  # bytes kept for a helper that does not answer


class Team:
    """The leader's side."""

    def __init__(self, leader: EngineSearcher) -> None:
        self._leader = leader
        self._unsent: dict[int, bytes] = {}  # news, by seat
        self._task: object = None
        self._subject = ""

    def letter(self, seat: int) -> str:
        """Seats count from 1, and a helper joins with its first letter."""
        leader = self._leader
        self._follow()
        self._unsent.setdefault(seat, b"")
        leader.table.seats = 1 + max(self._unsent)
        self._spread(leader.table.news(), 0)
        news, self._unsent[seat] = self._unsent[seat], b""
        proofs = [(proof.move, proof.proven) for proof in leader.learned.values()]
        order = [self._subject, seat, leader.table.seats, leader.task.focus, proofs]
        return _write(order, news)

    def read(self, seat: int, answer: str) -> None:
        (subject, nodes, visits), news = _read(answer)
        self._follow()
        if subject == self._subject:
            self._leader.table.hear(news)
            self._leader.count_help(nodes, dict(visits))
            self._spread(news, seat)

    def disband(self) -> None:
        self._leader.table.seats = 1
        self._leader.table.news()
        self._unsent.clear()

    def _follow(self) -> None:
        """Notice when the leader has gone on to another search."""
        if (task := self._leader.task) is not self._task:
            self._task = task
            self._subject = json.dumps([position_json(task.game), task.seed, task.lines, task.only])
            self._unsent = dict.fromkeys(self._unsent, b"")

    def _spread(self, news: bytes, source: int) -> None:
        for seat, unsent in self._unsent.items():
            if seat != source:
                self._unsent[seat] = (unsent + news)[-_MOST_NEWS:]


@dataclass
class _Told:
    """Of a helper's search, what the leader has heard."""

    subject: str
    nodes: int = 0
    visits: Counter[int] = field(default_factory=Counter)


# Kept with the searcher, so that a later team can go on with the same search.
_told: WeakKeyDictionary[EngineSearcher, _Told] = WeakKeyDictionary()


class Helper:
    def __init__(self, searcher: EngineSearcher, patience: float) -> None:
        """It rests once it has had no letter for `patience` seconds."""
        self._searcher, self._patience = searcher, patience
        self._rests_at = 0.0

    def answer(self, letter: str) -> str:
        (subject, seat, seats, focus, proofs), news = _read(letter)
        searcher, table = self._searcher, self._searcher.table
        table.seats = seats
        if searcher not in _told or (_told[searcher].subject, table.seat) != (subject, seat):
            self._start(subject, seat)
        if (point := focus and tuple(focus)) != searcher.task.focus:
            searcher.resume(Limits(), focus=point)
        known = {proof.move for proof in searcher.learned.values()}
        for (x, y), stones in proofs:
            if (x, y) not in known:
                searcher.learn(Candidate((x, y), None, 0, ((x, y),), stones))
        table.hear(news)
        told, visits = _told[searcher], searcher.counted_visits()
        _told[searcher] = _Told(subject, searcher.nodes, visits)
        self._rests_at = perf_counter() + self._patience
        counts = [subject, searcher.nodes - told.nodes, list((visits - told.visits).items())]
        return _write(counts, table.news())

    def work(self) -> bool:
        """Search for a moment. False if there is nothing to do until the next letter."""
        return perf_counter() < self._rests_at and self._searcher.advance(SLICE_SECONDS)

    def _start(self, subject: str, seat: int) -> None:
        searcher, (position, seed, lines, only) = self._searcher, json.loads(subject)
        _told.pop(searcher, None)  # a start breaks off when the weights have yet to be fetched
        searcher.table.seat = seat
        moves = [(x, y) for x, y in only]
        searcher.start(Game(**position), Limits(), seed=seed, lines=lines, only=moves)
        _told[searcher] = _Told(subject)


def _write(facts: list[Any], news: bytes) -> str:
    return f"{b64encode(news).decode()} {json.dumps(facts)}"


def _read(text: str) -> tuple[list[Any], bytes]:
    news, _, facts = text.partition(" ")
    return json.loads(facts), b64decode(news)
