"""The engine's verdict on each of the 26 named openings, under Renju's RIF rule.

White plays the fourth move, Black offers two fifths and White keeps one. So a fourth move is worth
what Black's second best reply is worth.
"""

import json
from importlib.resources import files
from typing import Any

from gomoku.analysis.steps import after
from gomoku.book import Place
from gomoku.engine.search import Limits, Searcher
from gomoku.game.game import Game
from gomoku.game.named_openings import NamedOpening
from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour, Rule
from gomoku.proof.outline import shipped_outline

FIFTHS = 2
TRIED = 8  # fourth moves, of which the best few are then searched four times as long
KEPT = 3
# From Black's highest win rates down.
VERDICTS = (
    *((0.9, "black_wins"), (0.75, "black_better"), (0.6, "black_slightly"), (0.4, "even")),
    *((0.25, "white_slightly"), (0.1, "white_better"), (0.0, "white_wins")),
)


def load_gallery() -> list[dict[str, Any]]:
    text = files(__package__).joinpath("data/gallery.json").read_text(encoding="utf-8")
    openings: list[dict[str, Any]] = json.loads(text)["openings"]
    return [{**opening, "proved": _proved(opening["moves"])} for opening in openings]


def _proved(moves: str) -> int | None:
    """The stones that Black needs at the most, where a shipped proof says so. It has no offers."""
    game = Game(moves, rule=Rule.RENJU)
    outline = shipped_outline(game)
    known = outline.find(Place.of(game)) if outline else None
    return known.plies // 2 if known and known.winner is Colour.BLACK else None


def judge_opening(searcher: Searcher, opening: NamedOpening, nodes: int) -> dict[str, Any]:
    """`nodes` is for the whole opening."""
    game, share = Game(opening.moves, rule=Rule.RENJU), max(1, nodes // (4 + TRIED + 4 * KEPT))

    def black_rate(fourth: Point, shares: int) -> float:
        limits = Limits(nodes=shares * share)
        fifths = searcher.search(after(game, fourth), limits, seed=0, lines=FIFTHS).candidates
        return fifths[:FIFTHS][-1].win_rate or 0

    searcher.forget()
    tried = searcher.search(game, Limits(nodes=4 * share), seed=0, lines=TRIED).candidates[:TRIED]
    kept = sorted((each.move for each in tried), key=lambda move: black_rate(move, 1))[:KEPT]
    rates = sorted((round(black_rate(move, 4), 3), point_name(move, game.size)) for move in kept)
    best = rates[0][0]
    return {
        **vars(opening),
        "black_win_rate": best,
        "verdict": next(verdict for least, verdict in VERDICTS if best >= least),
        "fourths": [{"move": move, "black_win_rate": rate} for rate, move in rates],
    }
