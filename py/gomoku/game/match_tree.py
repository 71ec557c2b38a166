"""A match as a record, and back.

The root's `OR` property names the opening rule. A node's `OA` lists the actions of the opening
that follow its stone and put none down: choices of colour, declarations and offers.
"""

import re
from collections.abc import Sequence

from gomoku.game.clock import TimeControl
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.opening_rules import Kind
from gomoku.game.outcome import Outcome, Reason
from gomoku.game.points import is_name, point_name
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree, Node

_MARKS = {Reason.RESIGNATION: "R", Reason.TIME: "T"}
_SECONDS = r"([0-9]{1,8}(?:\.[0-9]+)?)"
_CLOCK = re.compile(rf"{_SECONDS}(?:\+{_SECONDS}| {_SECONDS} fischer)?", re.IGNORECASE)


def tree_of(match: Match, names: Sequence[str] = ("", "")) -> GameTree:
    """With the clock and the result. `names` are by seat."""
    tree = GameTree.from_game(match.start)
    node = tree.main_line()[-1]
    plies = iter(match.plies[len(match.start.moves) :])
    for deed in match.history:
        if deed.action == "pass" or is_name(deed.action):
            node = Node(node, *next(plies))
        elif deed.turn.kind is not Kind.ANSWER and (
            deed.action in deed.turn.options or deed.action.startswith("offer-")
        ):
            node.properties.setdefault("OA", []).append(deed.action)
    outcome = match.outcome()
    facts = {
        "PB": names[match.seat_of(Colour.BLACK)],
        "PW": names[match.seat_of(Colour.WHITE)],
        "RE": _result(outcome) if outcome else "",
        "OR": match.opening_rule.name if match.opening_rule.steps else "",
        **clock_facts(match.clock),
    }
    tree.root.properties |= {key: [value] for key, value in facts.items() if value}
    return tree


def opening_of(tree: GameTree, node: Node | None = None) -> Match | None:
    """The opening on the way to `node`, by default of the main line, as far as it is recorded.

    None if the record names no opening rule that we know. The match stops where the opening ends,
    or where the record departs from the rule or omits a choice.
    """
    try:
        match = Match(Game(size=tree.size, rule=tree.rule), tree.root.properties["OR"][0])
    except (LookupError, GomokuError):
        return None
    for step in tree.main_line() if node is None else node.path():
        if step.setup or step.colour not in (None, match.game.to_move):
            break
        stone = [point_name(step.move, tree.size) if step.move else "pass"] if step.colour else []
        for action in (*stone, *step.properties.get("OA", ())):
            if not match.in_opening or action in match.side_actions():
                return match
            try:
                match.replay(action)
            except GomokuError:
                return match
    return match


def clock_facts(clock: TimeControl | None) -> dict[str, str]:
    """SGF's properties for a clock. They are blank for none."""
    return {
        "TM": f"{clock.base:.12g}" if clock else "",
        "OT": f"{clock.increment:.12g} fischer" if clock and clock.increment else "",
    }


def clock_of(tree: GameTree) -> TimeControl | None:
    """None if the record has no clock, or one of a kind that we do not keep, such as byo-yomi."""
    stated = ("".join(tree.root.properties.get(name, ())) for name in ("TM", "OT"))
    seconds = _CLOCK.fullmatch(" ".join(stated).strip())
    if not seconds or not float(seconds[1]):
        return None
    return TimeControl(float(seconds[1]), float(seconds[2] or seconds[3] or 0))


def _result(outcome: Outcome) -> str:
    if outcome.winner is None:
        return "0"
    return f"{outcome.winner[0].upper()}+{_MARKS.get(outcome.reason, '')}"
