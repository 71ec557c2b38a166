"""Forced wins found the plain way, on the slow referee. For small boards."""

import math

from referee import LINES, OTHER, Referee


class BruteForce:
    """Tries every four (and every three, if asked) for the attacker, and every reply."""

    def __init__(self, game, attacker, threes=False):
        self.referee = Referee(game.size, game.rule, game.stones)
        self.attacker, self.defender = str(attacker), OTHER[attacker]
        self.threes = threes
        self.known = {}

    def attack(self, plies=math.inf):
        """Whether the attacker, to move, wins within this many plies."""
        key = frozenset(self.referee.stones.items()), plies
        if key not in self.known:
            self.known[key] = bool(self.referee.five_points(self.attacker)) or any(
                self._after(move, self.attacker, self.defend, plies - 1)
                for move in self._threats(plies)
            )
        return self.known[key]

    def defend(self, plies):
        """Whether the attacker has a threat that wins against every reply."""
        referee = self.referee
        if referee.five_points(self.defender):
            return False
        if fives := referee.five_points(self.attacker):
            replies = [move for move in fives if referee.is_legal(move, self.defender)]
        elif self.threes and plies >= 4 and self.attack(3):
            replies = referee.legal_moves(self.defender)
        else:
            return False
        return all(self._after(move, self.defender, self.attack, plies - 1) for move in replies)

    def holds(self, move):
        """Whether the defender is safe after this move. A four must leave a safe move behind."""
        if self.referee.makes_five(move, self.defender):
            return True
        return self._after(move, self.defender, self._is_safe)

    def _is_safe(self):
        referee = self.referee
        blocks = referee.five_points(self.defender)
        if not blocks or referee.five_points(self.attacker):
            return not self.attack()
        if len(blocks) > 1 or not referee.is_legal(min(blocks), self.attacker):
            return True
        return self._after(min(blocks), self.attacker, self._has_safe_move)

    def _has_safe_move(self):
        moves = self.referee.legal_moves(self.defender)
        return not self.referee.empty_points() or any(map(self.holds, moves))

    def _threats(self, plies):
        referee, colour = self.referee, self.attacker
        if plies < 3:
            return []
        moves = referee.five_points(self.defender) or [
            move
            for move in referee.empty_points()
            if referee.fives_after(move, colour) or (plies >= 5 and self._is_three(move))
        ]
        return [move for move in moves if referee.is_legal(move, colour)]

    def _is_three(self, move):
        points = self.referee.straight_four_points
        return self.threes and any(points(move, self.attacker, line) for line in LINES)

    def _after(self, move, colour, then, *arguments):
        self.referee.stones[move] = colour
        result = then(*arguments)
        del self.referee.stones[move]
        return result
