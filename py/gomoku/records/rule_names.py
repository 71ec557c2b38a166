"""The rule that a record means by its free text: SGF's RU, or a Gomocup league."""

import re

from gomoku.game.rules import Rule

_NAMES = (
    (r"[无無]禁", (Rule.FREESTYLE, Rule.STANDARD)),
    (r"renju|\brif\b|soosyrv|aguchi|sakata|tarannikov|[连連]珠|有禁|^[24]$", (Rule.RENJU,)),
    (r"standard|exact|^1$", (Rule.STANDARD,)),
    (r"free|fastgame|^0$", (Rule.FREESTYLE,)),
    (r"gomoku|swap|五子棋", (Rule.FREESTYLE, Rule.STANDARD)),
)


def rules_named(name: str) -> tuple[Rule, ...]:
    """The rules that `name` may mean, likeliest first. Empty if it is unknown."""
    name = name.strip().lower()
    return next((rules for pattern, rules in _NAMES if re.search(pattern, name)), ())
