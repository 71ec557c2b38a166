"""Plays a plan against every defence, on the checker's own board. It chooses no move itself.

At each free turn of the defender's, the plan must win by fours alone if the defender passes. A
reply is then played out unless it cannot disturb that run of fours. To disturb it, a stone must
take a cell that the run uses, or be the fourth of the defender's in a window, at once or with a
later block, or change a foul. Where the referee was asked about a foul, every reply is played out.

A win is measured by its end: the most stones that are on the board when the five is made.
"""

from array import array

from gomoku.game.game import Game
from gomoku.game.rules import Colour
from gomoku.proof.plans import PASS, Plan
from gomoku.proof.windows import COLOURS, Windows

EMPTY, CELLS, MOST_WINDOWS = 2, 1024, 2048
FAILED = -1
NO_LIMIT = 1 << 60
REMEMBERED = 1 << 12  # wins, by a key of 63 bits, so that other orders of moves are not replayed


class Replay:
    """With `refereed`, the referee confirms every five too."""

    def __init__(self, game: Game, attacker: Colour, refereed: bool) -> None:
        self.board = Windows(game)
        self.attacker = COLOURS.index(attacker)
        self.refereed = refereed
        self.moves_left = self.stamp = self.waiting_count = 0
        self.marks = array("i", bytes(4 * CELLS))  # a cell is marked while it holds `stamp`
        self.waiting = array("h", bytes(2 * game.size**4))  # the replies of each turn under way
        self.won_keys = array("Q", bytes(8 * REMEMBERED))
        self.won_ends = array("h", bytes(2 * REMEMBERED))
        self.won_plans: list[Plan | None] = [None] * REMEMBERED

    def wins(self, plan: Plan, budget: int) -> int:
        """The plies that the plan takes at the most. 0 if it fails, or needs more free moves."""
        self.moves_left, self.waiting_count = budget, 0
        return max(0, self._follow(plan) - self.board.count)

    def wins_after(self, reply: int, plan: Plan, budget: int) -> int:
        """Likewise, with this move of the defender's first: an empty cell, or PASS."""
        count, defender = self.board.count, self.attacker ^ 1
        if self.board.turn != defender or self.board.find_fives(defender):
            return 0
        if reply == PASS:
            self.board.turn = self.attacker
        elif 0 < reply < CELLS and self.board.stones[reply] == EMPTY:
            self.board.play(reply)
        else:
            return 0
        plies = self.wins(plan, budget)
        self.board.back_to(count)
        self.board.turn = defender
        return plies and plies + 1

    def forced_move(self) -> int:
        """The cell where the side to move makes five, or else must block one. PASS if none."""
        turn = self.board.turn
        is_forced = self.board.find_fives(turn) or self.board.find_fives(turn ^ 1)
        return self.board.fives[0] if is_forced else PASS

    @property
    def stones_played(self) -> int:
        return self.board.plays

    def _follow(self, plan: Plan) -> int:
        count = self.board.count
        end = self._force()
        if not end:
            end = self._attack(plan) if self.board.turn == self.attacker else self._defend(plan)
        self.board.back_to(count)
        return end

    def _force(self) -> int:
        """Play forced blocks. Returns the end of a win, FAILED, or 0 once a side has a choice."""
        while True:
            mover = self.board.turn
            if self.board.find_fives(mover):
                return self._five(1, 1) if mover == self.attacker else FAILED
            fives = self.board.find_fives(mover ^ 1)
            if not fives:
                return 0
            if fives > 1 or not self.board.is_legal(self.board.fives[0]):
                return FAILED if mover == self.attacker else self._five(fives, 2)
            self.board.play(self.board.fives[0])

    def _five(self, fives: int, plies: int) -> int:
        for which in range(fives):
            cell = self.board.fives[which]
            if self.refereed and not self.board.referee_sees_five(cell, self.attacker):
                return FAILED
        self.board.fives[1] = self.board.fives[fives - 1]
        return self.board.count + plies

    def _attack(self, plan: Plan) -> int:
        move = plan.move
        self.moves_left -= 1
        if self.moves_left < 0 or not self.board.is_legal(move):
            return FAILED
        self.board.play(move)
        return self._follow(plan.then)

    def _defend(self, plan: Plan) -> int:
        slot = self.board.key % REMEMBERED
        if self.won_keys[slot] == self.board.key and self.won_plans[slot] is plan:
            return self.won_ends[slot]
        first, count, replies = self.waiting_count, self.board.count, plan.replies
        end = self._threaten(plan)
        last = self.waiting_count
        for entry in range(first, last):
            reply = self.waiting[entry]
            if end != FAILED and self.board.is_legal(reply):
                self.board.play(reply)
                after = self._follow(replies.get(reply, plan))
                self.board.back_to(count)
                end = FAILED if after == FAILED else max(end, after)
        self.waiting_count = first
        if end != FAILED:
            self.won_keys[slot], self.won_ends[slot] = self.board.key, end
            self.won_plans[slot] = plan
        return end

    def _threaten(self, plan: Plan) -> int:
        """The end of the run of fours after a pass. The replies that may disturb it now wait."""
        count, defender, questions = self.board.count, self.attacker ^ 1, self.board.questions
        threes = self.board.lengths[2 * defender]
        self.board.turn = self.attacker
        end = 0
        while not end:
            move = plan.move
            if self.board.turn == self.attacker and self.board.is_legal(move):
                self.board.play(move)
                plan = plan.then
                end = self._force()
            else:
                end = FAILED
        # The run's stones and windows can still be read after it is taken back.
        played, new_threes = self.board.count, self.board.lengths[2 * defender]
        self.board.back_to(count)
        self.board.turn = defender
        if end == FAILED:
            return FAILED
        self.stamp += 1
        if self.board.questions != questions:
            for cell in range(CELLS):
                self._wait(cell)
        for ply in range(count, played):
            self._wait(self.board.history[ply])
        self._wait(self.board.fives[0])
        self._wait(self.board.fives[1])
        for entry in range(new_threes):
            window = self.board.listed[2 * defender * MOST_WINDOWS + entry]
            if entry >= threes or self.board.counts[window] == 3 + 21 * defender:
                for place in range(5):
                    self._wait(window % CELLS + place * self.board.steps[window // CELLS])
        return end + 1

    def _wait(self, cell: int) -> None:
        if self.board.stones[cell] == EMPTY and self.marks[cell] != self.stamp:
            self.marks[cell] = self.stamp
            self.waiting[self.waiting_count] = cell
            self.waiting_count += 1
