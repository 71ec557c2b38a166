"""The engine's choices in an opening. They follow from its steps, whatever the opening rule.

Each choice is valued by playing the rest of the opening out in thought: an offer of N moves is
worth the Nth best, and whoever places stones before a swap can make the game even but no better.
"""

from collections.abc import Iterable, Sequence

from gomoku.game.match import Match
from gomoku.game.opening_rules import Kind, Step
from gomoku.game.points import Point, point_name
from gomoku.game.symmetry import symmetries_of, transform
from gomoku.players.balance import Stones, Zone, best_moves, placements
from gomoku.players.decisions import Decision, Option, Steps
from gomoku.players.judge import Judge, seen_by
from gomoku.players.offers import lines_for, offerable

_TOO_CLOSE = 0.01  # under this lead it hands the choice back, for variety (`gomoku margins`)
_TASTE = 0.03  # a random liking for each placement, so that near-equal openings take turns
_CANDIDATES = 10  # for a stone that no swap follows
_REPLIES = 3  # the same, when looking ahead


def choose_opening(match: Match, judge: Judge) -> Steps[Decision]:
    kind = match.turn.kind
    if kind is Kind.PLACE:
        options = yield from _place(match, judge)
        actions = options[0].actions
    elif kind is Kind.OFFER:
        options = yield from _offer(match, judge)
        actions = tuple(option.actions[0] for option in options)
    else:
        options = yield from weigh_options(match, judge)
        actions = _preferred(options, judge).actions
    return Decision(actions, options=tuple(options), nodes=judge.nodes)


def weigh_options(match: Match, judge: Judge) -> Steps[list[Option]]:
    """Every colour, number or offered move that the seat to act may choose, with its worth."""
    seat, actions = match.turn.seat, match.turn_actions()
    known = [action for action in actions if not _places_several(match.after(action))]
    rates = yield from judge.compare(
        reversed(known),  # the ranking for the largest number serves all the others
        lambda action: worth_to(seat, match.after(action), judge),
        every=True,
    )
    return [Option((action,), rates.get(action)) for action in actions]


def _preferred(options: Sequence[Option], judge: Judge) -> Option:
    def worth(option: Option) -> float:
        return 0.5 + _TOO_CLOSE if option.win_rate is None else option.win_rate

    return max(judge.random.sample(options, len(options)), key=worth)


def _place(match: Match, judge: Judge) -> Steps[list[Option]]:
    game, turn = match.game, match.turn
    zones = [_zone(match, step) for step in match.steps_ahead[: turn.left]]
    if all(len(zone) == 1 for zone in zones):
        return [Option(_names(match, (zone[0] for zone in zones)), None)]
    trials: Iterable[Stones]
    if len(zones) > 1 or _swap_ahead(match):
        trials = yield from placements(game, zones, judge)
    else:
        trials = [(point,) for point in (yield from best_moves(game, zones[0], judge, _CANDIDATES))]
    tastes: dict[Stones, float] = {}

    def liking(stones: Stones) -> Steps[float]:
        taste = tastes.setdefault(stones, judge.random.uniform(0, _TASTE))
        return taste + (yield from worth_to(turn.seat, match.after(*_names(match, stones)), judge))

    stones, liked = next(iter((yield from judge.compare(trials, liking)).items()))
    # An even board has no centre, and there a symmetry would move the zones.
    symmetry = judge.random.choice(symmetries_of(game)) if game.size % 2 else 0
    turned = (transform(point, symmetry, game.size) for point in stones)
    return [Option(_names(match, turned), liked - tastes[stones])]


def _offer(match: Match, judge: Judge) -> Steps[list[Option]]:
    """The best moves that differ by symmetry, best first."""
    count = match.turn.left
    report = yield from judge.search(match.game, lines_for(match.game, count + len(match.offered)))
    rates = {candidate.move: candidate.win_rate for candidate in report.candidates}
    options: list[Option] = []
    while len(options) < count:
        allowed = match.allowed_points()
        point = next((point for point in rates if point in allowed), allowed[0])
        options.append(Option((match.action_at(point),), rates.get(point)))
        match = match.after(*options[-1].actions)
    return sorted(options, key=lambda option: -(option.win_rate or 0))


def worth_to(seat: int, match: Match, judge: Judge) -> Steps[float]:
    """The seat's expected score, if both play the rest of the opening well."""
    return seen_by(match.colour_of(seat), (yield from _worth(match, judge, swaps=True)))


def _worth(match: Match, judge: Judge, *, swaps: bool) -> Steps[float]:
    """The expected score of whoever holds Black. Without `swaps`, everybody keeps their colour."""
    if not match.in_opening:
        return (yield from judge.black_rate(match.game))
    turn = match.turn
    if turn.kind is Kind.OFFER:
        report = yield from judge.look(match.game, lines_for(match.game, turn.left))
        worst = offerable(match.game, report.candidates)[: turn.left][-1]
        return seen_by(report.side, worst.win_rate or 0.0)
    if _places_several(match):
        return 0.5
    if turn.kind is Kind.PLACE:
        evens = _swap_ahead(match)
        zone = _zone(match, match.steps_ahead[0])
        moves = yield from best_moves(match.game, zone, judge, 1 if evens else _REPLIES)
        rate = yield from _best_of(_names(match, moves), match, judge, swaps=False)
        return seen_by(turn.colour, min(rate, 0.5) if evens else rate)
    actions = match.turn_actions()[::-1]
    if turn.kind is not Kind.CHOOSE:
        return seen_by(turn.colour, (yield from _best_of(actions, match, judge, swaps=swaps)))
    keep, swap = f"take-{turn.colour}", f"take-{turn.colour.other}"
    kept = yield from _best_of([keep], match, judge, swaps=swaps)
    branches = [action for action in actions if action not in (keep, swap)]
    branched = yield from _best_of(branches, match, judge, swaps=swaps)
    return seen_by(turn.colour, max(kept, branched, 1 - kept if swaps else 0.0))


def _best_of(actions: Iterable[str], match: Match, judge: Judge, *, swaps: bool) -> Steps[float]:
    """For the seat to act, whose colour none of these actions changes."""
    best = 0.0
    for action in actions:
        worth = yield from _worth(match.after(action), judge, swaps=swaps)
        best = max(best, seen_by(match.turn.colour, worth))
    return best


def _places_several(match: Match) -> bool:
    return match.turn.kind is Kind.PLACE and match.turn.left > 1


def _swap_ahead(match: Match) -> bool:
    return any(step.kind is Kind.CHOOSE for step in match.steps_ahead)


def _zone(match: Match, step: Step) -> Zone:
    area, game = step.area, match.game
    return [p for p in game.empty_points() if area.holds(p, game.size)] if area else []


def _names(match: Match, points: Iterable[Point]) -> tuple[str, ...]:
    return tuple(point_name(point, match.game.size) for point in points)
