"""Opening study: even moves, turned records, notes by position, and the named openings."""

from typing import TypedDict, cast

from gomoku.analysis.gallery import load_gallery
from gomoku.analysis.notes import Standing, noted_nodes, position_key
from gomoku.analysis.study import EVEN_LIMITS, even_steps, moves_to_weigh
from gomoku.analysis.transforms import Transform
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.page_book import page_book
from gomoku.interfaces.worker.positions import GameIn, LimitsIn
from gomoku.interfaces.worker.requests.tree import GameRecord, TreeIn, layout_of, record_of


class EvenMoves(TypedDict):
    moves: list[str]
    black_win_rate: float


class Even(TypedDict):
    found: list[EvenMoves]


@request
def even(
    job: Job,
    position: GameIn,
    count: int,
    only: str = "",
    exclude: str = "",
    limits: LimitsIn = EVEN_LIMITS,
) -> Steps[Even]:
    among = moves_to_weigh(position, only, exclude)
    found = yield from job.finish(even_steps(position, count, limits, among, 0, page_book()))
    return {"found": [cast(EvenMoves, each.to_json(position.size)) for each in found]}


@request
def transform(
    record: TreeIn, turns: int = 0, mirror: bool = False, right: int = 0, up: int = 0
) -> GameRecord:
    Transform(turns, mirror, right, up).change_tree(record)
    return record_of(record)


class NotedNode(TypedDict):
    node: int
    key: str
    layout: str
    standing: Standing | None


class Notes(TypedDict):
    notes: list[NotedNode]


@request
def notes(record: TreeIn) -> Steps[Notes]:
    """The nodes that have a comment or a verdict. The fields are those of `tree.node`."""
    found: list[NotedNode] = []
    for index, note in noted_nodes(record):
        key, layout = position_key(note.game), layout_of(note.game)
        found.append({"node": index, "key": key, "layout": layout, "standing": note.verdict})
        yield None
    return {"notes": found}


class Fourth(TypedDict):
    move: str
    black_win_rate: float


class GalleryEntry(TypedDict):
    code: str
    name: str
    moves: str
    black_win_rate: float
    verdict: str
    fourths: list[Fourth]
    proved: int | None  # the stones in which Black wins if the fifth move is free


class Gallery(TypedDict):
    openings: list[GalleryEntry]


@request
def gallery() -> Gallery:
    return cast(Gallery, {"openings": load_gallery()})
