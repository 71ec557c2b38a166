"""Walks a stored proof: the winner's move in each position, and how each defence fails."""

from dataclasses import dataclass, replace

from gomoku.book import Book, Place
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour
from gomoku.game.symmetry import inverse, transform
from gomoku.proof.plans import PASS, Plan, to_cell, to_move, to_point
from gomoku.proof.replay import NO_LIMIT, Replay
from gomoku.proof.steps import damaged, read_step


@dataclass(frozen=True)
class Branch:
    """A position inside a proof. Points come and go as the user sees them; None is a pass."""

    book: Book
    place: Place
    winner: Colour
    plies: int
    frame: Game  # the position, turned as the plan has it
    symmetry: int  # which leads there
    plan: Plan | None
    links: tuple[int, ...] | None = None  # if the position has a step of its own

    @classmethod
    def at(cls, book: Book, place: Place) -> "Branch | None":
        step = read_step(book, place.key)
        if step is None:
            return None
        frame, plan = Place.from_key(place.key).game(), step.read_plan()
        return cls(book, place, step.winner, step.plies, frame, place.symmetry, plan, step.links)

    @classmethod
    def find(cls, book: Book, game: Game) -> "Branch | None":
        """Most positions have no step. They lie in the plan of an earlier one."""
        place, later = Place.of(game), list[Point]()
        for move in (*reversed(game.moves), None):
            branch = cls.at(book, place)
            for reply in reversed(later):
                branch = branch and branch.after(reply)
            if branch or move is None:
                return branch
            place = place.before(move)
            later.append(move)
        return None

    @property
    def move(self) -> Point | None:
        """The winner's, if it is the winner's turn."""
        if self.place.to_move is not self.winner or not self.frame.takes_stones:
            return None
        if self.links:
            return self._seen(self.links[0])
        return self._seen(self._replay().forced_move() or self._plan().move)

    def defences(self) -> dict[Point | None, int]:
        """Each move of the loser's, and the plies that the game then lasts. The longest first."""
        if self.place.to_move is self.winner or self.frame.is_over:
            return {}
        replay, plies = self._replay(), dict[Point | None, int]()
        forced = replay.forced_move()
        for cell in (*map(to_cell, self.frame.legal_moves()), PASS):
            move = self._seen(cell) if cell else None
            if cell in (self.links or ()):
                step = read_step(self.book, self.place.after(move).key)
                plies[move] = step.plies + 1 if step else 0
            else:
                plies[move] = replay.wins_after(cell, self._plan_after(cell, forced), NO_LIMIT)
        if not all(plies.values()):
            raise damaged("a defence is not beaten")
        return dict(sorted(plies.items(), key=lambda item: -item[1]))

    def after(self, move: Point | None) -> "Branch | None":
        """None if the proof does not cover the move, as when the winner plays another."""
        place = self.place.after(move)
        cell = to_cell(move and transform(move, self.symmetry, place.size))
        if cell in (self.links or ()):
            return Branch.at(self.book, place)
        if self.plan is None:
            return None
        frame = self.frame.copy() if cell else self.frame.as_setup(place.to_move)
        if point := to_move(cell):
            frame.play(point, allow_foul=True)
        plan = self._plan_after(cell, self._replay().forced_move())
        plies = Replay(frame, self.winner, False).wins(plan, NO_LIMIT) if frame.takes_stones else 0
        if not plies and frame.winner is not self.winner:
            return None
        return replace(self, place=place, plies=plies, frame=frame, plan=plan, links=None)

    def line(self) -> tuple[Point, ...]:
        """The play to the five, against the defences that last longest."""
        branch: Branch | None = self
        moves = []
        while branch and (move := branch.move or next(filter(None, branch.defences()), None)):
            moves.append(move)
            branch = branch.after(move)
        return tuple(moves)

    def _plan_after(self, cell: int, forced: int) -> Plan:
        plan = self._plan()
        if self.place.to_move is self.winner:
            return plan if forced else plan.then
        # A step lists its answer to a forced block too, where a plan just goes on.
        return plan if forced and self.links is None else plan.replies.get(cell, plan)

    def _plan(self) -> Plan:
        if self.plan is None:
            raise damaged("a plan is missing")
        return self.plan

    def _replay(self) -> Replay:
        return Replay(self.frame, self.winner, False)

    def _seen(self, cell: int) -> Point:
        return transform(to_point(cell), inverse(self.symmetry), self.place.size)
