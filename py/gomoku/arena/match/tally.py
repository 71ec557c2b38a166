"""Add up the games of a match, as data and as text."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from gomoku.arena.match.games import FORFEITS, Reply, Result
from gomoku.arena.match.settings import Engine, Terms
from gomoku.arena.match.statistics import Sprt, elo, score_interval


@dataclass
class _Side:
    engine: Engine
    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    nodes: int = 0
    counted_seconds: float = 0.0  # of the moves that came with a node count
    forfeits: Counter[str] = field(default_factory=Counter)

    def add(self, reply: Reply) -> None:
        self.moves += 1
        self.seconds += reply.seconds
        self.longest = max(self.longest, reply.seconds)
        if reply.nodes is not None:
            self.nodes += reply.nodes
            self.counted_seconds += reply.seconds

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.engine.name,
            "limits": asdict(self.engine.limits),
            "moves": self.moves,
            "mean_seconds": self.seconds / self.moves if self.moves else None,
            "max_seconds": self.longest,
            "nodes_per_second": round(self.nodes / self.counted_seconds) if self.nodes else None,
            "forfeits": {cause: self.forfeits[cause] for cause in FORFEITS},
        }


class Tally:
    """Every figure but the opener's is the first engine's."""

    def __init__(self, terms: Terms, sprt: Sprt | None) -> None:
        self._sprt = sprt
        self._sides = [_Side(engine) for engine in terms.engines]
        self._pairs: dict[int, list[float]] = {}
        self._opener_pairs: dict[int, list[float]] = {}

    def add(self, result: Result) -> None:
        pair = result.fixture.number // 2
        self._pairs.setdefault(pair, []).append(result.score)
        self._opener_pairs.setdefault(pair, []).append(result.opener_score)
        for side, replies in zip(self._sides, result.replies, strict=True):
            for reply in replies:
                side.add(reply)
        if result.ending in FORFEITS:
            self._sides[int(result.score)].forfeits[result.ending] += 1

    def to_json(self) -> dict[str, Any]:
        pairs = list(self._pairs.values())
        scores = [score for pair in pairs for score in pair]
        score = sum(scores) / len(scores) if scores else None
        interval = score_interval(pairs)
        openers = list(self._opener_pairs.values())
        return {
            "games": len(scores),
            "wins": scores.count(1),
            "draws": scores.count(0.5),
            "losses": scores.count(0),
            "score": score,
            "score_interval": list(interval),
            "elo": None if score is None else elo(score),
            "elo_interval": [elo(end) for end in interval],
            "opener_score": sum(map(sum, openers)) / len(scores) if scores else None,
            "opener_score_interval": list(score_interval(openers)),
            "sprt": self._sprt
            and {
                **asdict(self._sprt),
                "llr": self._sprt.log_likelihood_ratio(pairs),
                "bound": Sprt.BOUND,
                "verdict": self._sprt.verdict(pairs),
            },
            "engines": [side.to_json() for side in self._sides],
        }


def score_text(summary: dict[str, Any]) -> str:
    return "+{wins} ={draws} -{losses}".format_map(summary)


def summary_text(summary: dict[str, Any]) -> str:
    first, second = summary["engines"]
    stopped = ", stopped early" if summary["interrupted"] else ""
    lines = [
        f"{first['name']} against {second['name']}: {score_text(summary)}"
        f" in {summary['games']} games (seed {summary['seed']}{stopped})"
    ]
    if summary["games"]:
        scores = [summary["score"], *summary["score_interval"]]
        lines.append("Score {:.1%} (95%: {:.1%} to {:.1%})".format(*scores))
        lines.append("Elo {} (95%: {} to {})".format(*map(_elo_text, scores)))
        if summary["opening_rule"] != "free":
            opener = [summary["opener_score"], *summary["opener_score_interval"]]
            lines.append("The opener scores {:.1%} (95%: {:.1%} to {:.1%})".format(*opener))
    if test := summary["sprt"]:
        verdict = f"{test['verdict']} accepted" if test["verdict"] else "undecided"
        lines.append(
            "SPRT {elo0:g} against {elo1:g}: LLR {llr:.2f} of +/-{bound:.2f}, ".format_map(test)
            + verdict
        )
    return "\n".join([*lines, _side_text(first), _side_text(second)])


def _elo_text(score: float) -> str:
    gap = elo(score)
    return ("+inf" if score else "-inf") if gap is None else f"{round(gap):+d}"


def _side_text(side: dict[str, Any]) -> str:
    facts = []
    if side["moves"]:
        mean, longest = 1000 * side["mean_seconds"], 1000 * side["max_seconds"]
        facts.append(f"{mean:.0f} ms a move (longest {longest:.0f})")
    if side["nodes_per_second"]:
        facts.append(f"{side['nodes_per_second']:,} nodes a second")
    forfeits = [f"{cause} {count}" for cause, count in side["forfeits"].items() if count]
    facts.append(f"forfeits: {', '.join(forfeits) or 'none'}")
    return f"{side['name']}: {'; '.join(facts)}"
