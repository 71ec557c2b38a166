"""Reading and writing records."""

from collections.abc import Generator
from secrets import token_hex
from typing import TypedDict, cast

from gomoku.game.errors import GomokuError
from gomoku.game.steps import finish
from gomoku.game.tree import GameTree
from gomoku.interfaces.worker.handlers import Job, Reporting, request
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.positions import GameIn
from gomoku.interfaces.worker.requests.tree import GameRecord, TreeIn, node_at, record_of
from gomoku.interfaces.worker.transfer import Caveat, Progress, caveats, from_base64, paced
from gomoku.records import write_record, write_sgf
from gomoku.records.catalogue import Entry, find_entries
from gomoku.records.flat import json_steps
from gomoku.records.reading import Catalogue, open_records

_MOST_SENT = 100  # games of a database; more stay here, to be listed
_OPEN_SHARE = 0.9  # of the progress
_databases: dict[str, Catalogue] = {}


class Games(TypedDict):
    records: list[GameRecord]
    warnings: list[Caveat]


class Database(TypedDict):
    id: str
    games: int


class Contents(Games):
    format: str
    catalogue: Database | None  # for `find` and `pick`; `records` is then only the first game


@request
def read(
    position: GameIn | None = None,
    text: str | None = None,
    base64: str = "",
    size: int | None = None,
    rule: str | None = None,
    encoding: str = "",
    *,
    job: Job,
) -> Reporting[Progress, Contents]:
    """Turn a `position`, a `text` or a file's bytes in `base64` into records.

    `encoding` is that of the bytes. If it is blank, it is detected.
    """
    if position is not None:
        record = record_of(GameTree.from_game(position))
        return {"format": "position", "records": [record], "warnings": [], "catalogue": None}
    data = from_base64(base64) if text is None else text
    opening = open_records(data, size=size, rule=rule, encoding=encoding)
    catalogue = yield from paced(opening, job, 0, _OPEN_SHARE)
    entries = catalogue.entries
    listed = catalogue.is_database and len(entries) > _MOST_SENT
    games = yield from paced(
        _games(catalogue, entries[:1] if listed else entries), job, _OPEN_SHARE, 1
    )
    database: Database | None = None
    if listed:
        database = {"id": token_hex(8), "games": len(entries)}
        _databases.clear()  # One takes tens of megabytes.
        _databases[database["id"]] = catalogue
    return {"format": catalogue.format, **games, "catalogue": database}


class Row(TypedDict):
    number: int
    black: str
    white: str
    result: str
    event: str
    date: str
    rule: str
    opening: str
    moves: int


class Listing(TypedDict):
    total: int
    games: list[Row]


@request
def find(
    catalogue: str, words: str = "", offset: int = 0, limit: int = 50, *, job: Job
) -> Reporting[Progress, Listing]:
    """The games of a database that hold all of `words`, from `offset` on."""
    if offset < 0 or not 0 <= limit <= 200:
        raise bad_request("limit", "offset must be 0 or more, and limit 0 to 200")
    found = yield from paced(find_entries(_database(catalogue).entries, words), job, 0, 1)
    rows = [cast(Row, entry.to_json()) for entry in found[offset : offset + limit]]
    return {"total": len(found), "games": rows}


@request
def pick(catalogue: str, number: int) -> Games:
    """One game of a database."""
    database = _database(catalogue)
    return finish(_games(database, [database.entry(number)]))


def _database(name: str) -> Catalogue:
    if name not in _databases:
        raise GomokuError("catalogue_closed", "the database is not open: read the file again")
    return _databases[name]


def _games(catalogue: Catalogue, entries: list[Entry]) -> Generator[float, None, Games]:
    records = yield from catalogue.read(entries)
    sent = []
    for index, tree in enumerate(records.trees):
        sent.append(cast(GameRecord, (yield from json_steps(tree, index / len(records.trees)))))
    return {"records": sent, "warnings": caveats(records.warnings)}


class Written(TypedDict):
    text: str


@request
def write(records: list[TreeIn], format: str, node: int | None = None, status: str = "") -> Written:
    """SGF holds all of `records`. The other formats hold the first, up to `node` or to its end.

    `status` is a diagram's words for the rule and the side to move.
    """
    if not records:
        raise bad_request("records", "records is empty")
    if format == "sgf":
        return {"text": write_sgf(records)}
    return {"text": write_record(records[0], format, node_at(records[0], node), status=status)}
