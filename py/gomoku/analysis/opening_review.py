"""An opening, judged by its rule.

A stone that is placed before the colours are final belongs to nobody yet. What counts is that the
position offered is even, and that the better colour is then taken. Black's fifth move is only as
good as the worst of those that it has to offer.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import dist

from gomoku.analysis.forcing import Line
from gomoku.analysis.readings import SECOND_LOOK, Question, Reading, Value, Want
from gomoku.analysis.steps import rewound
from gomoku.analysis.verdicts import MISTAKE, MoveReview, Verdict
from gomoku.game.match import Deed, Match
from gomoku.game.opening_rules import Kind
from gomoku.game.points import Point, is_name, point_name
from gomoku.game.rules import Colour
from gomoku.game.symmetry import shape_twins, twins

Ask = Callable[[Question], Reading]


@dataclass(frozen=True)
class Decision:
    """Made at move `number` by the player who ended up with `colour`."""

    number: int
    colour: Colour
    kind: Kind  # place, choose, offer or pick
    action: str
    cost: float  # the win rate given up
    verdict: Verdict | None
    better: str  # an action, where there is a verdict and one is known


class Opening:
    """Positions are counted by the moves before them. Without a match, play is free throughout."""

    def __init__(self, match: Match | None = None) -> None:
        self._match = match or Match()
        self._stones = [deed for deed in self._match.history if is_name(deed.action)]
        self._choice: tuple[Deed, int] | None = None  # the one that fixed the colours, and where
        self.unjudged = 0  # the positions before that choice
        self.picked: int | None = None  # the position in which moves were offered
        self.length = 0  # play is free from here
        number = 0
        for deed in self._match.history:
            if deed.turn.kind is Kind.CHOOSE:
                self._choice, self.unjudged, self.length = (deed, number), number, number
            elif deed.turn.kind is Kind.PICK:
                self.picked, self.length = number, number + 1
            elif deed.turn.area:
                self.length = number + 1
            number += is_name(deed.action)
        steps = self._match.opening_rule.steps
        undecided = self._choice is None or self._match.turn.kind is not Kind.PLACE
        if self._match.in_opening and undecided and any(s.kind is Kind.CHOOSE for s in steps):
            # The record stops, or leaves out a choice: none of the opening can be judged.
            stones = sum(step.kind in (Kind.PLACE, Kind.PICK) for step in steps)
            self._choice, self.unjudged = None, max(stones, number)
            self.length = self.unjudged

    def is_move(self, number: int) -> bool:
        """Whether the stone played here was simply its colour's move."""
        return number >= self.unjudged and number != self.picked

    def allowed(self, number: int) -> Line:
        """Where that stone had to go. Empty for anywhere."""
        area = self._stones[number].turn.area if number < len(self._stones) else None
        if area is None:
            return ()
        game = self._match.game
        free = (*game.empty_points(), *game.moves[number:])
        return tuple(sorted(point for point in free if area.holds(point, game.size)))

    def before_offers(self, played: Value, ask: Ask) -> Value:
        """Black's prospects, if both sides choose well among the fifth moves."""
        values = [self._nth_best(ask).value, self._worst_offer(played, ask)[1]]
        return max(values, key=lambda value: (value.win_rate, value.won))

    def decisions(self, moves: Sequence[MoveReview], ask: Ask) -> list[Decision]:
        found = []
        if self._choice and self._choice[0].action.startswith("take-"):
            found += self._judge_choice(*self._choice, moves)
        if self.picked is not None:
            found += self._judge_offers(moves[self.picked], ask)
        return found

    def _judge_choice(
        self, choice: Deed, number: int, moves: Sequence[MoveReview]
    ) -> list[Decision]:
        taken = self._match.colour_of(choice.turn.seat)
        last = moves[number - 1]
        lead = (last.after if last.colour is taken else last.after.flipped).win_rate - 0.5
        placed = self._stones[number - 1].action
        return [
            _decision(number, taken.other, Kind.PLACE, placed, abs(lead), ""),
            _decision(number, taken, Kind.CHOOSE, choice.action, -lead, f"take-{taken.other}"),
        ]

    def _judge_offers(self, fifth: MoveReview, ask: Ask) -> list[Decision]:
        size = self._match.game.size
        worst, value = self._worst_offer(fifth.after, ask)
        ranks = range(1, len(self._match.offered) + 1)
        before = rewound(self._match.game, fifth.number - 1)
        offered = {twin for point in self._match.offered for twin in shape_twins(before, point)}
        cost = fifth.before.win_rate - value.win_rate
        best = (self._nth_best(ask, rank).line[:1] for rank in ranks if cost >= MISTAKE)
        better = next((line[0] for line in best if line and line[0] not in offered), None)
        name, kept = point_name(worst, size), point_name(fifth.move, size)
        gift = fifth.after.win_rate - value.win_rate
        cost, instead = (cost, point_name(better, size)) if better else (0, "")
        return [
            _decision(fifth.number, fifth.colour, Kind.OFFER, name, cost, instead),
            _decision(fifth.number, fifth.colour.other, Kind.PICK, kept, gift, name),
        ]

    def _nth_best(self, ask: Ask, rank: int = 0) -> Reading:
        rank = rank or len(self._match.offered)
        number = self.picked or 0
        only = self._offerable()
        return ask(Question(Want.BEST, number, only=only, rank=rank, effort=SECOND_LOOK))

    def _offerable(self) -> Line:
        """One of each set of twins, where a search would not merge them. Otherwise empty."""
        game = rewound(self._match.game, self.picked or 0)
        sets = {point: shape_twins(game, point) for point in game.legal_moves()}
        if all(alike == twins(game, point) for point, alike in sets.items()):
            return ()
        middle = (game.size / 2, game.size / 2)
        return tuple(sorted({min(sorted(s), key=partial(dist, middle)) for s in sets.values()}))

    def _worst_offer(self, played: Value, ask: Ask) -> tuple[Point, Value]:
        number = self.picked or 0
        kept = self._match.game.moves[number]
        values = {kept: played}
        for offer in self._match.offered:
            if offer != kept:
                question = Question(Want.BEST, number, (offer,), effort=SECOND_LOOK)
                values[offer] = ask(question).value.flipped
        return min(values.items(), key=lambda item: item[1].win_rate)


def _decision(
    number: int, colour: Colour, kind: Kind, action: str, cost: float, better: str
) -> Decision:
    verdict = Verdict.MISTAKE if cost >= MISTAKE else None
    cost = round(max(0, cost), 4)
    return Decision(number, colour, kind, action, cost, verdict, better if verdict else "")
