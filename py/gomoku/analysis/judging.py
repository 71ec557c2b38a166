"""From readings to verdicts. Nothing here searches: it says which readings it still needs.

Moves are judged from the last to the first. The move that was played is then valued by all that
is known about the rest of the game, and a proof found late carries back as far as it holds.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gomoku.analysis.forcing import Line
from gomoku.analysis.opening_review import Decision, Opening
from gomoku.analysis.readings import (
    LOST,
    NO_HOPE,
    SECOND_LOOK,
    WON,
    Question,
    Reading,
    Value,
    Want,
    final_value,
)
from gomoku.analysis.turning import losers_moves, turning_move
from gomoku.analysis.verdicts import HOPELESS, MoveReview, verdict_on
from gomoku.game.game import Game
from gomoku.game.points import Point

BEHIND = 0.3  # a recommendation below this win rate may well lose, and is checked harder
HARD_LOOK = 6  # the effort of that check
SUDDEN = 3  # a move that loses in so few is marked even where the best move is hopeless
MOST_TRIES = 6  # recommendations refuted before a position is given up


# By the number of moves before it: what a longer search made of a position's moves, best first.
Looks = Mapping[int, Sequence[Reading]]


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Judgement:
    """`moves` are the last ones, as far back as the readings go, and `wanted` is what is missing.

    Only the first of `wanted` is certain to be used. The others keep spare workers busy, and
    whether they were answered changes no verdict.
    """

    def __init__(
        self, game: Game, opening: Opening, readings: Mapping[Question, Reading], looks: Looks
    ) -> None:
        self._game, self._played = game, game.moves
        self._opening, self._readings = opening, readings
        looks = {number: look for number, look in looks.items() if number >= opening.length}
        self._proofs: dict[int, Value] = {}  # like the next two, by position, for its mover
        self._seen: dict[int, Value] = {}
        self._seen_best = {number: look[0] for number, look in looks.items()}
        for number, look in sorted(looks.items()):
            self._note(number, look[0].value)
            for reading in look:
                if reading.line[:1] == self._played[number : number + 1]:
                    self._note(number + 1, reading.value.flipped)
        self.moves: list[MoveReview] = []
        self.decisions: list[Decision] = []
        self.wanted: list[Question] = []
        self._likely: list[Question] = []  # next, for the move that is being judged
        while not self._judge_all():
            self.moves.clear()

    def _note(self, number: int, value: Value) -> None:
        (self._proofs if value.proved else self._seen)[number] = value
        if value.lost:
            self._proofs[number + 1] = WON

    def _ask(self, question: Question) -> Reading:
        if question not in self._readings:
            raise _UnansweredError(question)
        return self._readings[question]

    def _survey(self, number: int) -> Question:
        without = self._played[number : number + 1]
        return Question(Want.BEST, number, without=without, only=self._opening.allowed(number))

    def _defence(self, number: int) -> Question:
        return replace(self._survey(number), want=Want.DEFENCE, effort=SECOND_LOOK)

    def _judge_all(self) -> bool:
        """False when a new proof bears on the moves that were already judged."""
        number = len(self._played)
        try:
            value = self._last_value()
            while number:
                number -= 1
                move = self._judge(number, value.flipped)
                if move.after.won and not value.lost:
                    self._note(number + 1, LOST)
                    return False
                self.moves.insert(0, move)
                value = move.before
            self._advise_on_the_turn()
            self.decisions = self._opening.decisions(self.moves, self._ask)
        except _UnansweredError as missing:
            likely = [question for question in self._likely if question not in self._readings]
            guesses = [*self._earlier_defence(missing.question), *self._guess_ahead(number)]
            self.wanted = [*dict.fromkeys([missing.question, *guesses, *likely])]
        return True

    def _advise_on_the_turn(self) -> None:
        """A game can slip away with no move that earns a verdict. Its turn still gets advice."""
        turned = turning_move(losers_moves(self.moves) or ())
        if turned and not turned.better and self._opening.is_move(number := turned.number - 1):
            other = self._seen_best.get(number) or self._ask(self._survey(number))
            if other.line[:1] not in ((), (turned.move,)):
                checked = self._check(number, other.line[0], turned.after)
                if checked.value.win_rate > turned.after.win_rate:
                    self.moves[number] = replace(turned, better=checked.line)

    def _earlier_defence(self, stuck: Question) -> list[Question]:
        """A player who has no defence here mostly had to look for one a move before, too."""
        if stuck != self._defence(stuck.number):
            return []
        numbers = range(stuck.number - 2, self._opening.unjudged - 1, -2)
        for earlier in map(self._defence, numbers):
            if earlier not in self._readings:
                return [earlier]
            if not self._readings[earlier].value.lost:
                break
        return []

    def _guess_ahead(self, stuck: int) -> list[Question]:
        # From the opening on, since near the end proofs make many surveys needless.
        surveys = {n: self._survey(n) for n in range(self._opening.unjudged, stuck)}
        guesses = [question for question in surveys.values() if question not in self._readings]
        if guesses:
            return guesses
        value = None
        for number in reversed(surveys):
            played, value = value and value.flipped, self._readings[surveys[number]].value
            try:
                value = self._judge(number, played).before if played else value
            except _UnansweredError as missing:
                if missing.question.want is not Want.FINISH:  # too long for a guess
                    guesses.append(missing.question)
        return guesses

    def _last_value(self) -> Value:
        """The last position may be unfinished, or resigned."""
        number = len(self._played)
        if self._game.is_over:
            return final_value(self._game)
        return self._as_seen(number, self._ask(self._survey(number)).value)

    def _as_seen(self, number: int, value: Value) -> Value:
        """A proof comes first, and then the longer search."""
        return value if value.proved else self._proofs.get(number) or self._seen.get(number, value)

    def _judge(self, number: int, played: Value) -> MoveReview:
        move, self._likely = self._played[number], []
        colour = self._game.first.other if number % 2 else self._game.first
        if number == self._opening.picked:
            before = self._opening.before_offers(played, self._ask)
            return MoveReview(number + 1, colour, move, before, played)
        if played.won or self._proofs.get(number) == LOST or number < self._opening.unjudged:
            return MoveReview(number + 1, colour, move, played, played)
        other, losers = self._alternative(number, played)
        if number + 1 < self._opening.length:  # the refutations know nothing of the rule to come
            other, losers = (Reading(NO_HOPE) if other.value.lost else other), []
        if other.value.won and not played.proved and self._wins_too(number, other.line):
            return MoveReview(number + 1, colour, move, WON, WON)
        before = _better_of(other.value, played)
        verdict = verdict_on(before, played)
        before = self._as_seen(number, before)
        if played.lost:
            losers.insert(0, (move,))
        refuted = () if before.lost else self._finished(number, losers)
        is_sudden = any(line[0] == move and len(line) <= 2 * SUDDEN for line in refuted)
        is_advice = other.value.win_rate >= HOPELESS or (is_sudden and other.line)
        if verdict is not verdict_on(before, played) or not is_advice:
            verdict = None
        better = other.line if verdict else ()
        return MoveReview(number + 1, colour, move, before, played, verdict, better, refuted)

    def _finished(self, number: int, losers: list[Line]) -> tuple[Line, ...]:
        self._likely = [Question(Want.FINISH, number, line, effort=SECOND_LOOK) for line in losers]
        ends = [self._ask(question).line for question in self._likely]
        return tuple(line + end for line, end in zip(losers, ends, strict=True) if end)

    def _wins_too(self, number: int, win: Line) -> bool:
        """A second look before saying that a win was missed."""
        if self._played[number] == win[0]:
            return True
        return self._ask(Question(Want.LOST, number + 1, effort=SECOND_LOOK)).value.lost

    def _alternative(self, number: int, played: Value) -> tuple[Reading, list[Line]]:
        """The best move but the one played, and how the moves tried before it were refuted.

        A move that would earn the played one a verdict has to pass a check. If it does much worse
        there than it promised, the next is tried too.
        """
        question = self._defence(number) if played.lost else self._survey(number)
        seen = self._seen_best.get(number)
        losers: list[Line] = []
        best = Reading(NO_HOPE)  # of those that shrank under the check
        for _ in range(MOST_TRIES):
            if seen and (seen.value.won or seen.line[0] not in question.without):
                other = seen
            else:
                other = self._ask(question)
            if other.value.proved or not verdict_on(other.value, played):
                return (best if best.line and not other.value.won else other), losers
            if best.line and other.value.win_rate <= best.value.win_rate:
                break
            checked = self._check(number, other.line[0], played)
            if checked.value.lost:
                losers.append(checked.line[:2])
            elif other is seen:
                return other, losers
            else:
                best = max(checked, best, key=lambda reading: reading.value.win_rate)
                if checked.value.win_rate >= min(other.value.win_rate / 2, BEHIND):
                    break
            question = replace(question, without=question.without + other.line[:1])
        return best, losers

    def _check(self, number: int, move: Point, played: Value) -> Reading:
        """Put a move on the board, and give what follows more than the game's own moves got."""
        looks = [Question(Want.BEST, number, (move,), effort=e) for e in (SECOND_LOOK, HARD_LOOK)]
        self._likely = looks if played.win_rate < HOPELESS else []
        for look in looks:
            reply = self._ask(look)
            value = reply.value.flipped
            if value.proved or played.win_rate >= HOPELESS or value.win_rate >= BEHIND:
                break
            # A quiet move may win: the expected one, or the one that won in the game.
            for answer in dict.fromkeys(reply.line[:1] + self._played[number + 1 : number + 2]):
                following = Question(Want.DEFENCE, number, (move, answer), effort=SECOND_LOOK)
                if answer != move and self._ask(following).value.lost:
                    return Reading(LOST, (move, answer))
        return Reading(value, (move, *reply.line))


def _better_of(other: Value, played: Value) -> Value:
    if other.lost:
        return played
    return other if other.won else Value(max(other.win_rate, played.win_rate))
