"""Review a game: a win rate for every position, a verdict on every move, and where it was lost."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from gomoku.analysis.forcing import Line
from gomoku.analysis.judging import Judgement, Looks
from gomoku.analysis.opening_review import Decision, Opening
from gomoku.analysis.readings import Question, Reading, read_steps
from gomoku.analysis.steps import Steps
from gomoku.analysis.turning import losers_moves, turning_move
from gomoku.analysis.verdicts import MoveReview, Verdict
from gomoku.engine.search import Limits, Searcher
from gomoku.game.game import Game
from gomoku.game.match_tree import opening_of
from gomoku.game.named_openings import named_opening
from gomoku.game.points import point_name
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree

DEFAULT_LIMITS = Limits(time=0.2)  # for each position


@dataclass(frozen=True)
class Loss:
    """Where the game was lost. `number` is 0 when it was lost before the loser's first move."""

    colour: Colour
    number: int
    line: Line  # the winner's play from there, to the end of the game
    best_play: bool  # False when the proof was not found again, and `line` is what was played
    earlier: int | None  # the move at which the game had already turned, if it had

    def to_json(self, size: int) -> dict[str, Any]:
        line = [point_name(point, size) for point in self.line]
        return {**vars(self), "colour": self.colour.value, "line": line}


@dataclass(frozen=True)
class Summary:
    """How one player did."""

    colour: Colour
    moves: int
    mistakes: int
    missed_wins: int
    losing_moves: int
    average_cost: float  # the win rate given up, per move


@dataclass
class Review:
    """Fills in as readings arrive: `moves` grows at its front, and `loss` is set last."""

    game: Game
    opening: Opening = field(default_factory=Opening, repr=False)
    readings: dict[Question, Reading] = field(default_factory=dict, repr=False)
    looks: Looks = field(default_factory=dict, repr=False)
    moves: list[MoveReview] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    loss: Loss | None = None

    @classmethod
    def of(cls, tree: GameTree) -> "Review":
        """Of a record's main line, whose opening is judged by its rule."""
        game = reviewed_game(tree)
        return cls(game, Opening(None if game.setup else opening_of(tree)))

    def update(self) -> list[Question]:
        """Judge what the readings allow. Returns the questions still open, most urgent first."""
        judged = Judgement(self.game, self.opening, self.readings, self.looks)
        self.moves, self.decisions = judged.moves, judged.decisions
        self.loss = None if judged.wanted else self._find_loss()
        return judged.wanted

    def steps(self, searcher: Searcher, limits: Limits = DEFAULT_LIMITS) -> Steps[None]:
        """Do the review, or the rest of one that was broken off."""
        while wanted := self.update():
            self.readings[wanted[0]] = yield from read_steps(searcher, self.game, wanted[0], limits)

    @property
    def players(self) -> list[Summary]:
        return [self._sum_up(colour) for colour in Colour]

    def to_json(self) -> dict[str, Any]:
        size, named, outcome = self.game.size, named_opening(self.game), self.game.outcome()
        return {
            "moves": [move.to_json(size) for move in self.moves],
            "loss": self.loss and self.loss.to_json(size),
            "outcome": outcome and vars(outcome),
            "opening": named and named.to_json(),
            "decisions": [vars(decision) for decision in self.decisions],
            "players": [vars(player) for player in self.players],
        }

    def _sum_up(self, colour: Colour) -> Summary:
        own = [m for m in self.moves if m.colour is colour and self.opening.is_move(m.number - 1)]
        decided = [decision for decision in self.decisions if decision.colour is colour]
        marks = Counter([m.verdict for m in own] + [d.verdict for d in decided])
        costs = [move.cost for move in own] + [decision.cost for decision in decided]
        counts = marks[Verdict.MISTAKE], marks[Verdict.MISSED_WIN], marks[Verdict.LOSING]
        return Summary(colour, len(own), *counts, round(fmean(costs or [0]), 4))

    def _find_loss(self) -> Loss | None:
        own = losers_moves(self.moves)
        if own is None:
            return None
        last = self.moves[-1]
        loser = last.colour if last.after.lost else last.colour.other
        if not own:
            return Loss(loser, 0, self.game.moves, False, None)
        blamed, turned = own[0], turning_move(own)
        earlier = turned.number if turned and turned.better else None
        best = next((line[1:] for line in blamed.refuted if line[0] == blamed.move), ())
        line = best or self.game.moves[blamed.number :]
        return Loss(loser, blamed.number, line, bool(best), earlier)


def reviewed_game(tree: GameTree) -> Game:
    """The main line up to its last stone: passes after that would leave no moves to review."""
    line = tree.main_line()
    return tree.game_at(next((node for node in reversed(line) if node.move), line[-1]))
