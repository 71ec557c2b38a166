"""Add up the games of a tournament."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from gomoku.arena.match.games import FORFEITS, Fixture
from gomoku.arena.tournament.journal import Played
from gomoku.arena.tournament.ratings import fit_ratings


class Standing(TypedDict):
    rank: int  # equal scores share one
    name: str
    score: float | None  # the share of the points
    points: float
    games: int
    wins: int
    draws: int
    losses: int
    rating: int
    rating_interval: list[int]
    forfeits: dict[str, int]  # by cause; only those that occurred
    faults: dict[str, str]  # for each of those causes, what happened the first time
    against: list[float | None]  # its points from each row of the standings


def standings_of(names: Sequence[str], played: Mapping[Fixture, Played]) -> list[Standing]:
    """Best first: by score, then by rating."""
    players = range(len(names))
    scores: list[list[list[float]]] = [[[] for _ in players] for _ in players]
    forfeits: list[list[Played]] = [[] for _ in players]
    for fixture, game in sorted(played.items(), key=lambda item: (item[0].number, item[0].pairing)):
        first, second = fixture.pairing
        scores[first][second].append(game.score)
        scores[second][first].append(1 - game.score)
        if game.ending in FORFEITS:
            forfeits[fixture.pairing[int(game.score)]].append(game)
    ratings = fit_ratings([[sum(cell) for cell in row] for row in scores])
    results = [[score for cell in row for score in cell] for row in scores]
    shares = [sum(own) / len(own) if own else 0 for own in results]
    order = sorted(players, key=lambda i: (-shares[i], -round(ratings[i][0])))

    def standing(i: int) -> Standing:
        own, (rating, reach) = results[i], ratings[i]
        return {
            "rank": 1 + sum(share > shares[i] for share in shares),
            "name": names[i],
            "score": shares[i] if own else None,
            "points": sum(own),
            "games": len(own),
            "wins": own.count(1),
            "draws": own.count(0.5),
            "losses": own.count(0),
            "rating": round(rating),
            "rating_interval": [round(rating - reach), round(rating + reach)],
            "forfeits": dict(Counter(game.ending for game in forfeits[i])),
            "faults": {game.ending: game.detail for game in reversed(forfeits[i])},
            "against": [sum(scores[i][j]) if scores[i][j] else None for j in order],
        }

    return [standing(i) for i in order]
