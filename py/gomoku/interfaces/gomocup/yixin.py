"""The commands that Yixin-Board adds to the protocol: analysis, Swap2 and Soosyrv-8.

It sends a point row first. The rules are the same on a transposed board, so that matters only
where a point is named for a person to read.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from time import perf_counter

from gomoku.engine.search import Candidate, Report, Searcher
from gomoku.engine.search.engine_searcher import plies_to_win
from gomoku.game.errors import IllegalMoveError, MalformedError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.points import Point, join_names, point_name
from gomoku.game.steps import finish
from gomoku.interfaces.gomocup.session import Commands, Session
from gomoku.interfaces.gomocup.settings import most_threads
from gomoku.interfaces.gomocup.stones import point_text, read_numbers, to_game
from gomoku.players.balance import even_stones
from gomoku.players.judge import Judge
from gomoku.players.swap2 import swap2_match

# Bits of INFO show_detail.
_MARK_BEST, _LABEL_POINTS = 1, 2
_SHOW_EVERY = 0.25  # seconds
_SCORE_UNIT = 200  # a score is this many times the log-odds of winning


class YixinSession(Session):
    _blocked: frozenset[Point] = frozenset()
    _next_show = 0.0

    def _list_commands(self) -> Commands:
        # It asks its database about every position, and we have none.
        queries = (f"YXQUERYDATABASE{what}" for what in ("ALL", "ALLT", "ONE", "TEXT"))
        return {
            **super()._list_commands(),
            **dict.fromkeys(queries, self._skip_block),
            "YXSHOWINFO": self._show_info,
            "YXBOARD": self._set_board,
            "YXSHOWFORBID": self._show_forbidden,
            "YXHASHCLEAR": lambda _: self._thinker.player.searcher.forget(),
            "YXSHOWHASHUSAGE": lambda _: f"MESSAGE hash size {self._thinker.table_mb} MB",
            "YXDRAW": self._answer_draw,
            "YXRESIGN": lambda _: None,  # the user has resigned, and a new game starts as ever
            "YXSTOP": lambda _: None,  # a search has seen it already, if one was running
            "YXNBEST": lambda text: self._rank(*read_numbers(text, "a number of moves")),
            "YXSEARCHDEFEND": lambda _: self._rank(self._started_size() ** 2),
            "YXBALANCEONE": lambda _: self._balance(1),
            "YXBALANCETWO": lambda _: self._balance(2),
            "YXBLOCK": lambda _: self._block(self._blocked.union(self._read_points())),
            "YXBLOCKUNDO": lambda _: self._block(self._blocked.difference(self._read_points())),
            "YXBLOCKRESET": lambda _: self._block(frozenset()),
            "YXBLOCKPATHRESET": lambda _: None,
            "YXSWAP2STEP1": lambda _: self._place("SWAP2", self._new_match("swap2")),
            "YXSWAP2STEP2": lambda _: self._swap2_step(3),
            "YXSWAP2STEP3": lambda _: self._swap2_step(5),
            "YXSOOSORVSTEP1": lambda _: self._place("SOOSORV", self._new_match("soosyrv-8")),
            "YXSOOSORVSTEP2": lambda _: self._soosyrv_swap(1, self._soosyrv(3)),
            "YXSOOSORVSTEP3": self._soosyrv_fourth,
            "YXSOOSORVSTEP4": lambda count: self._soosyrv_swap(2, self._soosyrv(4, count)),
            "YXSOOSORVSTEP5": self._soosyrv_offer,
            "YXSOOSORVSTEP6": self._soosyrv_pick,
        }

    def _skip_block(self, _: str) -> None:
        self._read_block()

    def _show_info(self, _: str) -> str:
        self._settings.is_yixin = True
        threads = f"MESSAGE INFO MAX_THREAD_NUM {most_threads()}"
        return f"{threads}\nMESSAGE INFO MAX_HASH_SIZE 20"  # 2**20 KB

    def _set_board(self, _: str) -> None:
        self._stones = self._read_board()

    def _position(self) -> Game:
        return to_game(self._stones, self._started_size(), self._settings.rule)

    def _show_forbidden(self, _: str) -> str:
        points = self._position().forbidden_points()
        return "FORBID " + "".join(f"{x:02}{y:02}" for x, y in points) + "."

    def _answer_draw(self, _: str) -> str:
        # A draw is usually offered on the user's own turn, when the last stone is ours.
        is_theirs = next(reversed(self._stones.values()), False)
        stones = {point: ours != is_theirs for point, ours in self._stones.items()}
        game = to_game(stones, self._started_size(), self._settings.rule)
        user = game.to_move if is_theirs else game.to_move.other
        match = self._decided(Match(game).after(f"{user}-offers-draw"))
        return f"MESSAGE DRAW {'ACCEPT' if match.actions[-1] == 'accept-draw' else 'REFUSE'}"

    def _block(self, points: frozenset[Point]) -> None:
        self._blocked = points

    def _choices(self, game: Game) -> tuple[Point, ...]:
        return (
            tuple(p for p in game.legal_moves() if p not in self._blocked) if self._blocked else ()
        )

    def _rank(self, count: int) -> str:
        game = self._position()
        report = self._search(game, replace(self._budget(game), lines=count))
        for place, candidate in enumerate(report.candidates[:count], 1):
            self._say(f"MESSAGE ({place}) {_line_text(candidate, game.size)}")
        self._stones[report.move] = True
        return point_text(report.move)

    def _balance(self, count: int) -> str:
        game = self._position()
        budget = self._budget(game)
        judge = Judge(self._thinker.player.judging_searcher, budget)
        rates = finish(even_stones(game, count, judge, self._choices(game)))
        if not rates:
            raise IllegalMoveError("game_over", "the game ends before that")
        stones, rate = next(iter(rates.items()))
        self._say(f"MESSAGE after {_names(stones, game.size)} Black wins {rate:.0%}")
        return " ".join(map(point_text, stones))

    def _watch(self, searcher: Searcher, *, done: bool) -> None:
        detail = self._settings.detail
        if not detail or not (done or perf_counter() >= self._next_show):
            return
        self._next_show = perf_counter() + _SHOW_EVERY
        report = searcher.report()
        if detail & _MARK_BEST:
            self._say(f"MESSAGE REALTIME BEST {point_text(report.move)}")
            self._say(f"MESSAGE REALTIME PV {' '.join(map(point_text, report.line))}")
            self._say(f"MESSAGE REALTIME VAL {_score(report.candidates[0])}")
        if detail & _LABEL_POINTS:
            self._say("\n".join(_labels(report, searcher.task.lines)))
        if done:
            line = _line_text(report.candidates[0], self._started_size())
            self._say(f"MESSAGE depth {report.depth} nodes {report.nodes} {line}")

    def _new_match(self, opening_rule: str, actions: Iterable[str] = ()) -> Match:
        start = Game(size=self._started_size(), rule=self._settings.rule)
        return Match(start, opening_rule, actions)

    def _decided(self, match: Match) -> Match:
        budget = self._budget(match.game)
        decision = finish(self._thinker.player.decide(match, budget))
        self._settings.spend(self._used())
        return match.after(*decision.actions)

    def _place(self, topic: str, match: Match) -> str:
        moves = list(enumerate(self._decided(match).game.moves, 1))[len(match.game.moves) :]
        return "\n".join(f"MESSAGE {topic} MOVE{number} {x} {y}" for number, (x, y) in moves)

    def _swap2_step(self, count: int) -> str:
        _check_count(len(self._stones), count)
        match = self._decided(swap2_match(self._position()))
        if match.actions[-1] == "place-two":
            return self._place("SWAP2", match)
        answer = "YES" if match.actions[-1] == "take-black" else "NO"
        return f"MESSAGE SWAP2 SWAP{count // 2} {answer}"

    def _soosyrv(self, stones: int, count: str = "") -> Match:
        """The match so far, from a block of points. Any after the fourth are offers.

        Who swapped does not matter to the next choice, so here nobody did.
        """
        names = [point_name(point, self._started_size()) for point in self._read_points()]
        _check_count(min(len(names), 5), stones)
        offers = [f"offer-{name}" for name in names[4:]]
        actions = names[:3]
        if stones > 3:
            actions += ["take-white", names[3], f"declare-{count or len(offers)}"]
        return self._new_match(
            "soosyrv-8", [*actions, "take-black", *offers] if offers else actions
        )

    def _soosyrv_swap(self, number: int, match: Match) -> str:
        swapped = self._decided(match).colour_of(0) is not match.colour_of(0)
        return f"MESSAGE SOOSORV SWAP{number} {'YES' if swapped else 'NO'}"

    def _soosyrv_fourth(self, _: str) -> str:
        match = self._decided(self._decided(self._soosyrv(3).after("take-white")))
        x, y = match.game.moves[-1]
        return f"MESSAGE SOOSORV MOVE4 {x} {y} {match.declared}"

    def _soosyrv_offer(self, count: str) -> str:
        offered = self._decided(self._soosyrv(4, count).after("take-black")).offered
        words = ["REFRESH", *(f"{x} {y}" for x, y in offered), "DONE"]
        return "\n".join(f"MESSAGE SOOSORV MOVE5 {word}" for word in words)

    def _soosyrv_pick(self, _: str) -> str:
        x, y = self._decided(self._soosyrv(5)).game.moves[-1]
        return f"MESSAGE SOOSORV MOVE5C {x} {y}"


def _check_count(count: int, wanted: int) -> None:
    if count != wanted:
        raise MalformedError("bad_step", f"this step takes {wanted} stones, not {count}")


def _labels(report: Report, lines: int) -> Iterator[str]:
    """What puts a win rate on each of the best points."""
    shown = [c for c in report.candidates[:lines] if c.win_rate is not None]
    for index, candidate in enumerate(shown):
        score = _proof(candidate) or _score(candidate)
        yield f"INFO PV {index}\nINFO NUMPV {len(shown)}\nINFO DEPTH {report.depth}"
        yield f"INFO EVAL {score}\nINFO WINRATE {candidate.win_rate:.3f}"
        yield f"INFO BESTLINE {' '.join(map(point_text, candidate.line))}\nINFO PV DONE"


def _score(candidate: Candidate) -> int:
    rate = 0.5 if candidate.win_rate is None else min(max(candidate.win_rate, 1e-9), 1 - 1e-9)
    return round(_SCORE_UNIT * math.log(rate / (1 - rate)))


def _proof(candidate: Candidate) -> str:
    """Such as +M5: a five of its own, on the fifth stone from here."""
    plies = plies_to_win(candidate.proven or 0)
    return f"{'+' if plies > 0 else '-'}M{abs(plies)}" if plies else ""


def _line_text(candidate: Candidate, size: int) -> str:
    rate = "" if candidate.win_rate is None else f"{candidate.win_rate:.0%}"
    return f"{_proof(candidate) or rate} {_names(candidate.line, size)}".strip()


def _names(points: Iterable[Point], size: int) -> str:
    return join_names(((y, x) for x, y in points), size, " ").upper()
