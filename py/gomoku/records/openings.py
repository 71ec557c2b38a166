"""Note another program's account of an opening in our own properties, OR and OA."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.opening_rules import Kind
from gomoku.game.points import point_name, to_point
from gomoku.records.draft import Draft
from gomoku.records.sgf_writer import point_code

SWAP, STAY = "swap", "stay"
_FIFTH = 5


def swaps_written(marks: str) -> list[str]:
    """Renju records give a mark for each chance to swap: R (reversed) or + if it was taken."""
    known = set(marks) <= set("Rr+-")
    return [STAY if mark == "-" else SWAP for mark in marks] if known else []


def note_opening(
    draft: Draft, opening_rule: str, choices: Iterable[str], others: Sequence[str] = ()
) -> None:
    """`choices` are actions, SWAP or STAY, in order; `others` the fifths offered and not played.

    The notes end where the record stops saying what was chosen, or departs from the rule.
    """
    draft.describe(OR=opening_rule)
    size, nodes = draft.tree.size, draft.tree.main_line()
    with suppress(GomokuError):
        if others and len(nodes) >= _FIFTH:  # Labels show them in any program.
            codes = [point_code(to_point(name, size)) for name in others]
            nodes[_FIFTH - 1].properties["LB"] = [f"{code}:5" for code in codes]
    stones = [point_name(node.move, size) if node.move else "pass" for node in nodes[1:]]
    offers, chosen = [*stones[_FIFTH - 1 : _FIFTH], *others], iter(choices)
    with suppress(GomokuError, LookupError, StopIteration):
        match = Match(Game(size=size), opening_rule)
        while match.in_opening:
            turn, played = match.turn, len(match.game.moves)
            if turn.kind in (Kind.PLACE, Kind.PICK):
                match.act(stones[played])
                continue
            if turn.kind is Kind.OFFER:
                action = f"offer-{offers[len(match.offered)]}"
            elif turn.kind is Kind.DECLARE:
                action = f"declare-{len(offers)}"
            elif others and "offer-ten" in turn.options:
                action = "offer-ten"
            else:
                action = next(chosen)
                colours = {STAY: turn.colour, SWAP: turn.colour.other}
                action = f"take-{colours[action]}" if action in colours else action
            match.replay(action)
            nodes[played].properties.setdefault("OA", []).append(match.actions[-1])
