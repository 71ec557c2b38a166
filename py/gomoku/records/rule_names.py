"""The rules that a record means by its free text, such as SGF's RU or a Gomocup league."""

import re
import unicodedata

from gomoku.game.opening_rules import OPENING_RULES
from gomoku.game.rules import Rule

_NAMES = (
    (r"[无無]禁", (Rule.FREESTYLE, Rule.STANDARD)),
    (
        r"renju|\brif\b|soosyrv|aguchi|sakata|tarannikov|[连連]珠|有禁|р[эе]ндзю|렌주|^[24]$",
        (Rule.RENJU,),
    ),
    (r"standard|exact|标准|標準|^1$", (Rule.STANDARD,)),
    (r"free|fastgame|^0$", (Rule.FREESTYLE,)),
    (r"gomoku|swap|\bpro\b|五子棋", (Rule.FREESTYLE, Rule.STANDARD)),
)
# People's names, as other languages and keyboards spell them.
_SPELLINGS = (
    (r"soo?s[oõöôy]{1,2}rv|索索夫|соос[ыо]рв|ソー[スソ]ロフ", " soosyrv "),
    (r"塔拉山口|тарагу[чт]и|タラグチ", " taraguchi "),
    (r"山口|ямагу[чт]и", " yamaguchi "),
)
_OPENING_RULES = {name.replace("-", ""): name for name, rule in OPENING_RULES.items() if rule.steps}


def rules_named(name: str) -> tuple[Rule, ...]:
    """The rules that `name` may mean, likeliest first. Empty if it is unknown."""
    name = _respelled(name)
    return next((rules for pattern, rules in _NAMES if re.search(pattern, name)), ())


def opening_rule_named(name: str) -> str:
    """Our name for the opening rule that `name` ends with, as "Gomoku - Swap 2" does, or ""."""
    words = re.findall(r"[a-z]+|[0-9]+", _respelled(name[-60:]))
    words = [word for word in words if word not in ("rule", "rules", "opening")]
    endings = ("".join(words[start:]) for start in range(len(words)))
    return next((_OPENING_RULES[ending] for ending in endings if ending in _OPENING_RULES), "")


def _respelled(name: str) -> str:
    name = unicodedata.normalize("NFKC", name).lower()
    for pattern, usual in _SPELLINGS:
        name = re.sub(pattern, usual, name)
    return name.strip()
