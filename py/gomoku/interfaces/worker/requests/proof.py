"""The prover in the page. The worker with the book hands out tasks, and any worker does them."""

import json
from dataclasses import dataclass, field
from time import perf_counter
from typing import TypedDict

from gomoku.book import Place
from gomoku.game.game import Game
from gomoku.game.points import point_name
from gomoku.game.rules import Colour
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.page_book import page_book
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.positions import GameIn, names
from gomoku.proof.crew import do
from gomoku.proof.outline import shipped_outline
from gomoku.proof.prover import Prover
from gomoku.proof.results import shipped_result, stored_result
from gomoku.proof.running import check_open
from gomoku.proof.tasks import Finding, Task
from gomoku.proof.walking import Branch

_SAVE_SECONDS = 2


@dataclass
class _Run:
    name: str
    prover: Prover
    given: dict[str, Task] = field(default_factory=dict)
    saved: float = field(default_factory=perf_counter)


_runs: list[_Run] = []  # the latest


class Found(TypedDict):
    task: str
    work: int
    plan: str
    plies: int
    moves: list[list[int]]
    move: int
    is_complete: bool


class Tasks(TypedDict):
    tasks: list[str]
    searched: int  # positions
    finished: bool


@request
def tasks(position: GameIn, run: str, findings: list[Found], count: int) -> Tasks:
    """Take in `findings`, and hand out up to `count` tasks. A new `run` goes on from the book."""
    check_open(position)
    if not _runs or _runs[0].name != run:
        for old in _runs:
            old.prover.memory.save()
        _runs[:] = [_Run(run, Prover(position, page_book(), shipped_outline(position)))]
    current, prover = _runs[0], _runs[0].prover
    for found in findings:
        if task := current.given.pop(found["task"], None):
            moves = {pair[0]: pair[1] for pair in found["moves"]}
            plan = bytes.fromhex(found["plan"])
            work, plies, move = found["work"], found["plies"], found["move"]
            prover.absorb(Finding(task, work, plan, plies, moves, move, found["is_complete"]))
    fresh: dict[str, Task] = {}
    while len(fresh) < count and (task := prover.next_task()):
        fresh[json.dumps([task.key.decode(), task.is_attack, task.effort])] = task
    current.given |= fresh
    if prover.is_finished or not count or perf_counter() > current.saved + _SAVE_SECONDS:
        prover.memory.save()
        current.saved = perf_counter()
    if prover.is_finished:
        stored_result(position, page_book())
    return {"tasks": list(fresh), "searched": prover.searched, "finished": prover.is_finished}


@request
def work(job: Job, task: str) -> Steps[Found]:
    try:
        key, is_attack, effort = json.loads(task)
        asked = Task(Place.from_key(key.encode()).key, bool(is_attack), int(effort))
    except (ValueError, TypeError, AttributeError, LookupError, StopIteration):
        raise bad_request("task", "that is no task of the prover's") from None
    found = yield from job.finish(do(asked))
    return {
        "task": task,
        "work": found.work,
        "plan": found.plan.hex(),
        "plies": found.plies,
        "moves": [list(item) for item in found.moves.items()],
        "move": found.move,
        "is_complete": found.is_complete,
    }


class Defence(TypedDict):
    move: str  # a point, or "pass"
    count: int  # the winner's stones from there, at the most


class Proved(TypedDict):
    winner: Colour
    count: int
    line: list[str]
    defences: list[Defence]  # the longest first. Of a shipped proof, those that threats do not beat
    shipped: bool


class Standing(TypedDict):
    proved: Proved | None
    searched: int  # positions, in earlier runs
    follows: bool  # a shipped proof says that it is won, and leaves the rest to the solver


@request
def walk(position: GameIn) -> Standing:
    game, book, outline = position, page_book(), shipped_outline(position)
    known = outline.find(Place.of(game)) if outline else None
    proved = None
    if branch := Branch.find(book, game):
        proved = _proved(game, branch.winner, branch.plies, branch.defences(), False)
        proved["line"] = names(game, branch.line()) if branch.move else []
    elif known and (result := shipped_result(game, book)):
        plies = (
            {} if known.move else {m: known.rows[row][0] + 1 for m, row in known.links().items()}
        )
        proved = _proved(game, known.winner, known.plies, plies, True)
        proved["line"] = names(game, result.line) if known.move else []
    follows = bool(not proved and outline and outline.winner_of(game) is game.to_move)
    return {"proved": proved, "searched": Prover(game, book).searched, "follows": follows}


def _proved(
    game: Game,
    winner: Colour,
    plies: int,
    defences: dict[tuple[int, int] | None, int],
    shipped: bool,
) -> Proved:
    rows: list[Defence] = [
        {"move": point_name(move, game.size) if move else "pass", "count": length // 2}
        for move, length in sorted(defences.items(), key=lambda item: -item[1])
    ]
    count = (plies + 1) // 2
    return {"winner": winner, "count": count, "line": [], "defences": rows, "shipped": shipped}
