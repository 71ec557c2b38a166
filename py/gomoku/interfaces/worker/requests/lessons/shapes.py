"""What the page sends to a lesson, and what each lesson shows."""

from typing import Literal, NotRequired, TypedDict

from gomoku.game.rules import Colour
from gomoku.interfaces.worker.requests.play import Candidate, Report


class Rates(TypedDict):
    side: Colour
    candidates: list[Candidate]


class Darts(TypedDict):
    hits: float
    estimate: float | None
    darts: list[list[float]]  # x, y, and 1 if it is inside
    errors: list[list[float]]  # darts, error


class Arm(TypedDict):
    wins: float
    visits: int


class Pull(TypedDict):
    arm: int
    paid: bool


class Gambler(TypedDict):
    arms: list[Arm]
    regrets: list[float]
    last: Pull | None


class Bandits(TypedDict):
    chances: list[float]
    student: Gambler
    ucb: Gambler
    bounds: list[float | None]
    next: int
    blind_regret: float  # for each random pull


class TreeNode(TypedDict):
    move: str | None
    side: Colour  # whose wins these are
    wins: float
    visits: int
    active: bool  # on the path of this round
    children: list["TreeNode"]
    hidden: int  # children left out


class Terms(TypedDict):
    """Why a search would pick a move: `total` is `rate` and `bonus` together."""

    move: str
    wins: float
    visits: int
    rate: float
    bonus: float
    total: float
    prior: NotRequired[float]


class Choice(TypedDict):
    side: Colour
    visits: int
    rows: list[Terms]


class Uct(Rates):
    phase: Literal["ready", "select", "expand", "simulate", "backup"]
    path: list[str]
    playout: list[str]
    result: Literal["black", "white", "draw"] | None
    tree: TreeNode
    choice: Choice
    best: str | None


class Guidance(TypedDict):
    reports: list[Rates]
    depths: list[int]


class Puct(Rates):
    phase: Literal["ready", "select", "evaluate", "backup"]
    path: list[str]
    result: float | None  # Black's share
    rounds: int
    depth: int
    choice: Choice
    rivals: Guidance  # plain and guided UCT after as many rounds


class Visit(TypedDict):
    value: float | None
    window: list[float | None]
    cut: bool


class Walk(TypedDict):
    """A node's key is its path: "" is the root, and "10" the first child of its second."""

    widths: list[int]  # the children of a node, for each level
    leaves: list[int]
    kind: Literal["ready", "enter", "leaf", "update", "cut", "done"]
    at: str | None
    line: str | None
    read: int
    seen: dict[str, Visit]
    averages: NotRequired[dict[str, float]]
    greedy: NotRequired[str]


class Count(TypedDict):
    pruning: bool
    ordering: bool
    nodes: int
    leaves: int
    move: str | None
    value: float | None
    proven: int | None


class Counts(TypedDict):
    rows: list[Count]
    points: list[str]
    side: Colour


class Race(TypedDict):
    reports: list[Report]
    finished: list[bool]
    scores: list[float | None]  # the heuristic's, from a search that knows no win rates


class Board(TypedDict):
    size: int
    stones: dict[str, Colour]
    last: str | None
    winning_line: list[str]


class Score(TypedDict):
    wins: int
    draws: int
    losses: int
    points: float
    interval: list[float]


class Match(TypedDict):
    board: Board
    game: int
    colour: Colour  # the first player's, like the score
    score: Score


class Views(TypedDict, total=False):
    """By the lesson's name."""

    darts: Darts
    flat: Rates
    bandit: Bandits
    mcts: Uct
    greed: Walk
    pruning: Walk
    counts: Counts
    guidance: Guidance
    puct: Puct
    race: Race
    match: Match
    scoring: Match


class State(TypedDict):
    steps: int
    done: bool
    ran: list[int]  # the listed lines that the last step ran, in order
    view: Views
