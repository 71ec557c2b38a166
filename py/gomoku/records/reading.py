"""Open any record: read it, check it by the rules, and list its games."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import Rule, check_rule, check_size
from gomoku.game.steps import finish
from gomoku.game.tree import GameTree
from gomoku.records.catalogue import Entry, entry_of, find_entries
from gomoku.records.checking import check_draft, count_setup
from gomoku.records.draft import (
    DEFAULT_SIZE,
    MAX_DATABASE_BYTES,
    MAX_NODES,
    Draft,
    LimitError,
    Steps,
    Tally,
    located,
)
from gomoku.records.formats import start_reading

_FILE_NAME = re.compile(r"[^\n#?]{1,300}\.(sgf|psq|lib|pos|bdt|sav|rif|xml|txt|csv|json|gz)", re.I)
_READ_SHARE = 0.5  # of the progress; checking takes the rest


@dataclass(frozen=True)
class Records:
    """The games of one file, at least one, and what was wrong with it but did not stop it."""

    format: str
    trees: list[GameTree]
    warnings: list[GomokuError]

    @property
    def games(self) -> list[Game]:
        """The position at the end of each main line."""
        return [tree.game_at() for tree in self.trees]


@dataclass(frozen=True)
class _Settings:
    size: int | None = None
    rule: Rule | None = None
    force: bool = False


@dataclass(frozen=True)
class Catalogue:
    """An open file. The games of a database are listed, and checked only when they are read."""

    format: str
    entries: list[Entry]
    warnings: list[GomokuError] = field(default_factory=list)
    settings: _Settings = _Settings()

    @property
    def is_database(self) -> bool:
        return not isinstance(self.entries[0].source, GameTree)

    def entry(self, number: int) -> Entry:
        games = len(self.entries)
        if not 1 <= number <= games:
            message = f"there is no game {number}: the record holds {games}"
            raise MalformedError("no_such_game", message, game=number, games=games)
        return self.entries[number - 1]

    def find(self, query: str) -> Steps[list[Entry]]:
        """Like `find_entries`, but it is an error to find none."""
        found = yield from find_entries(self.entries, query)
        if not found:
            raise MalformedError("none_found", f"no game matches {query[:60]!r}", find=query[:60])
        return found

    def read(self, entries: Sequence[Entry]) -> Steps[Records]:
        if not self.is_database:
            trees = [entry.source for entry in entries if isinstance(entry.source, GameTree)]
            return Records(self.format, trees, self.warnings)
        tally, drafts = Tally(), {}
        if sum(entry.moves for entry in entries) > MAX_NODES:
            message = f"{len(entries):,} games hold more than {MAX_NODES:,} moves: find fewer"
            raise LimitError("too_many_nodes", message, limit=MAX_NODES)
        for index, entry in enumerate(entries):
            yield _READ_SHARE * index / len(entries)
            assert not isinstance(entry.source, GameTree)
            drafts[entry.number] = entry.source()
            tally.add_nodes(entry.moves)
        trees = yield from _check_all(drafts, self.settings, tally)
        return Records(self.format, trees, tally.warnings())


def read_records(
    data: bytes | str | Path,
    *,
    size: int | None = None,
    rule: Rule | str | None = None,
    force: bool = False,
    find: str = "",
    encoding: str | None = None,
) -> Records:
    """Read a file, its bytes, or text, in any format that we know.

    `size` is for move strings, and `rule` is tried first for records that name none. With `force`,
    `rule` beats the record's own, and a record of another size is refused. `find` keeps the games
    that match its words. Without an `encoding`, that of bytes is detected.

    >>> read_records("1. H8 I9").games[0].moves
    ((7, 7), (8, 6))
    """
    catalogue = finish(open_records(data, size=size, rule=rule, force=force, encoding=encoding))
    return finish(catalogue.read(finish(catalogue.find(find))))


def open_records(
    data: bytes | str | Path,
    *,
    size: int | None = None,
    rule: Rule | str | None = None,
    force: bool = False,
    encoding: str | None = None,
) -> Steps[Catalogue]:
    settings = _Settings(size, None if rule is None else check_rule(rule), force)
    if isinstance(data, Path):
        with data.open("rb") as file:
            data = file.read(MAX_DATABASE_BYTES + 1)
    elif not isinstance(data, bytes | str):
        message = f"expected text, bytes or a Path, not {type(data).__name__}"
        raise MalformedError("unknown_format", message)
    elif isinstance(data, str) and _FILE_NAME.fullmatch(data):  # "g1.sgf" would read as a move.
        message = f"{data!r} is a file's name: give its content, or a pathlib.Path"
        raise MalformedError("unknown_format", message)
    tally = Tally()
    name, reading = start_reading(
        data, DEFAULT_SIZE if size is None else check_size(size), force, tally, encoding
    )
    drafts, entries = [], []
    for item in reading:
        if isinstance(item, Draft):
            drafts.append(item)
        elif isinstance(item, Entry):
            entries.append(item)
        else:
            yield item * (1 if name == "renjunet" else _READ_SHARE)
    trees = yield from _check_all(dict(enumerate(drafts, 1)), settings, tally)
    for number, tree in enumerate(trees, 1):
        yield 1.0
        entries.append(entry_of(number, tree))
    if not entries:
        raise MalformedError("empty_record", "the record holds no moves")
    return Catalogue(name, entries, tally.warnings(), settings)


def _check_all(
    drafts: dict[int, Draft], settings: _Settings, tally: Tally
) -> Steps[list[GameTree]]:
    nodes = 1
    for draft in drafts.values():
        for _ in count_setup(draft.tree, tally):
            nodes += 1
            yield _READ_SHARE
    trees: list[GameTree] = []
    done = 0
    for number, draft in drafts.items():
        try:
            for _ in _check(draft, settings, tally):
                done = min(done + 1, nodes)
                yield _READ_SHARE + (1 - _READ_SHARE) * done / nodes
            trees.append(draft.tree)
        except GomokuError as error:
            if len(drafts) == 1:
                raise
            if not trees:  # Skipping it would pass the second game off as the first.
                raise located(error, f"game {number}", game=number) from None
            message = f"game {number} is left out: {error}"
            tally.warn("bad_game", message, **error.details, game=number, cause=error.code)
    return trees


def _check(draft: Draft, settings: _Settings, tally: Tally) -> Iterator[None]:
    size, asked = draft.tree.size, settings.size
    if settings.force and asked not in (None, size):
        message = f"the record's board is {size}x{size}, not {asked}x{asked}"
        raise MalformedError("size_conflict", message, size=size, asked=asked)
    return check_draft(draft, _rules_to_try(draft, settings, tally), tally)


def _rules_to_try(draft: Draft, settings: _Settings, tally: Tally) -> tuple[Rule, ...]:
    if settings.force and settings.rule:
        return (settings.rule,)
    if draft.rules:
        return draft.rules
    rule = settings.rule or Rule.FREESTYLE
    if name := draft.tree.root.properties.get("RU", [""])[0].strip()[:30]:
        message = f"the rule {name!r} is not known, so the game is read as {rule}"
        tally.warn("unknown_rule", message, name=name, rule=rule.value)
    return rule, Rule.FREESTYLE, Rule.STANDARD
