"""The referee of an exercise. It judges a move on its merits, whatever the stored solution is."""

from dataclasses import dataclass
from enum import StrEnum

from gomoku.analysis.forcing import Line, is_lost, longest_defence
from gomoku.analysis.steps import Steps, after, search_steps
from gomoku.engine.search import Limits, Searcher
from gomoku.engine.solver import defence_steps, solve_steps
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.players.decisions import scaled
from gomoku.teaching.shapes import five_points, shapes_at

CHECK_LIMITS = Limits(nodes=2_000_000)  # nodes, so that a slow phone gives the same verdict
_REPLY_LIMITS = Limits(nodes=20_000)


class Goal(StrEnum):
    WIN = "win"
    DEFEND = "defend"  # leave the opponent no win by threats
    FOUR = "four"  # these three: make that shape
    THREE = "three"
    BROKEN_THREE = "broken_three"
    FOUL = "foul"  # point at a forbidden point


class Outcome(StrEnum):
    SOLVED = "solved"
    RIGHT = "right"  # proved to keep the goal within reach, so play goes on
    STANDS = "stands"  # a defence against which no win was found, nor ruled out
    STOPPED = "stopped"  # the reply leaves no win by threats
    LOSES = "loses"  # the opponent now has a proved win
    MISSES = "misses"  # not the shape or the point that was asked for
    UNCLEAR = "unclear"  # no win was found within the budget
    IDLE = "idle"  # it only puts the win off, in a position that a pass would win too


@dataclass(frozen=True)
class Answer:
    """`line` starts with the computer's reply, if any, and runs as far as anything is proved."""

    outcome: Outcome
    line: Line = ()


def answer_steps(
    searcher: Searcher,
    game: Game,
    move: Point,
    goal: Goal = Goal.WIN,
    known: Line = (),
    limits: Limits = CHECK_LIMITS,
) -> Steps[Answer]:
    """`known` is a proved way to the goal. A move that follows it needs no new proof."""
    if goal is Goal.FOUL and move not in game.stones:
        return Answer(Outcome.SOLVED if move in game.forbidden_points() else Outcome.MISSES)
    following = game.copy()
    following.play(move)
    if following.is_over:
        lost = goal is Goal.WIN and not following.winner
        return Answer(Outcome.STOPPED if lost else Outcome.SOLVED)
    if goal not in (Goal.WIN, Goal.DEFEND):
        if any(shape.kind == goal.value for shape in shapes_at(game, move)):
            return Answer(Outcome.SOLVED)
        return Answer(Outcome.MISSES, ((yield from _reply(searcher, following)),))
    if known[:1] == (move,) and len(known) > 2:
        return Answer(Outcome.RIGHT, known[1:])
    if goal is Goal.DEFEND:
        return (yield from _judge_defence(searcher, following, limits))
    answer = yield from _judge_attack(searcher, following, limits)
    slower = answer.outcome is Outcome.RIGHT and 0 < len(known) <= len(answer.line)
    if slower and not shapes_at(game, move) and (yield from pass_wins(searcher, game, limits)):
        return Answer(Outcome.IDLE)
    return answer


def pass_wins(searcher: Searcher, game: Game, limits: Limits = CHECK_LIMITS) -> Steps[bool]:
    """Whether the side to move could waste its turn: no reply is found that stops it then."""
    answer = yield from _judge_attack(searcher, game.as_setup(game.to_move.other), limits)
    return answer.outcome in (Outcome.RIGHT, Outcome.SOLVED) or not answer.line


def _judge_attack(searcher: Searcher, game: Game, limits: Limits) -> Steps[Answer]:
    counter = yield from solve_steps(game, "vcf", scaled(limits, 0.01))
    if counter.status == "win":
        return Answer(Outcome.LOSES, counter.line)
    # A short look settles most moves. Only a move that may well win earns the whole budget.
    for share in (0.05, 1):
        defences = yield from defence_steps(game, "vct", scaled(limits, share))
        if is_lost(defences):
            line = yield from longest_defence(game, defences.threat.line, limits)
            if not line:
                break
            # With no move after the reply, the reply is a foul: Black had nothing else.
            return Answer(Outcome.RIGHT if len(line) > 1 else Outcome.SOLVED, line)
        reply = yield from _reply(searcher, game, defences.moves or defences.undecided)
        following = after(game, reply)
        if defences.moves or following.is_over:
            return Answer(Outcome.STOPPED, (reply,))
        win = yield from solve_steps(following, "vct", scaled(limits, 0.25))
        if win.status != "win":
            return Answer(Outcome.STOPPED if win.status == "none" else Outcome.UNCLEAR, (reply,))
    return Answer(Outcome.UNCLEAR)


def _judge_defence(searcher: Searcher, game: Game, limits: Limits) -> Steps[Answer]:
    limits = scaled(limits, 0.15)
    win = yield from solve_steps(game, "vct", limits)
    if win.status == "win":
        return Answer(Outcome.LOSES, win.line)
    fives = five_points(game, game.moves[-1])
    if len(fives) != 1 or (blocked := after(game, *fives)).is_over:
        return Answer(Outcome.SOLVED if win.status == "none" else Outcome.STANDS)
    # A four only gains time: once it is blocked, the threat may still be there.
    defences = yield from defence_steps(blocked, "vct", limits)
    if defences.status != "threat":
        return Answer(Outcome.SOLVED if defences.status == "none" else Outcome.STANDS, (*fives,))
    if is_lost(defences):
        rest = yield from longest_defence(blocked, defences.threat.line, limits)
        return Answer(Outcome.LOSES, (*fives, *rest))
    if not defences.moves:
        return Answer(Outcome.UNCLEAR, (*fives,))
    quiet = [move for move in defences.moves if not five_points(blocked, move)]
    return Answer(Outcome.RIGHT, (*fives, (quiet or defences.moves)[0]))


def _reply(searcher: Searcher, game: Game, among: Line = ()) -> Steps[Point]:
    report = yield from search_steps(searcher, game, _REPLY_LIMITS, only=among)
    return report.move
