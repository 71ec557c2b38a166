"""One pass of principal variation search.

The stack is a chain of frames, not recursion, so a pass can pause after any node and go on
later. A node is opened, then plays its moves one by one and absorbs their values, and is closed.
Proofs are sound: pruning starts only once a move is known not to lose.
"""

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.arrays import filled
from gomoku.engine.board.board import Board
from gomoku.engine.network.kinds import create_network
from gomoku.engine.network.weights import Weights
from gomoku.engine.search.dials import AlphaBetaDials
from gomoku.engine.search.moves import MoveLists
from gomoku.engine.search.table import Table
from gomoku.engine.solver.fours import FourSearch

LEAST_COST = 2  # of a move that is not forced, so that every line ends
POSTED_DEPTH = 16  # from which a team shares its findings
MOST_ERROR = 300  # that one node adds to a correction

_COUNTS = [1, *range(1, 512)]


class Frame:
    """One node on the current path."""

    def __init__(self, ply: int, parent: "Frame | None") -> None:
        self.ply = ply
        self.parent = parent or self
        self.child = self
        self.depth = self.alpha = self.beta = self.estimate = 0
        self.raw = self.doubt = 0  # as the network gave them; the estimate is corrected
        self.discount = 0  # depth that all its moves lose
        self.expects_cut = False
        self.is_principal = False  # the window is open: an exact value is wanted
        self.is_forced = False  # the only move blocks a five
        self.context = 0
        self.hash_move = self.best_move = self.best = self.bound = 0
        self.tried = 0
        self.top_entry = self.entry = 0  # from the move list: the first, and the latest
        self.move = self.full_depth = 0  # of the move being searched
        self.is_reduced = self.is_narrow = False
        self.plays_before = 0


class AlphaBetaPass:
    def __init__(self, board: Board, weights: Weights, table: Table, dials: AlphaBetaDials) -> None:
        self.board = board
        self.dials = dials
        self.table = table
        self.network = create_network(board, weights)
        self.fours = FourSearch(board)
        self.moves = MoveLists(self.network)
        self.root = self.frame = frame = Frame(0, None)
        for ply in range(1, k.MAX_PLY + 1):
            frame.child = Frame(ply, frame)
            frame = frame.child
        self.log2 = [(n**16).bit_length() - 1 for n in _COUNTS]  # in sixteenths
        self.is_done = True
        self.root_moves = filled(k.POINTS)
        self.root_count = 0
        self.values = filled(k.CELLS)
        self.visits = filled(k.CELLS)
        # By the side to move and the stone that it answers.
        self.counters = filled(2 * k.CELLS)  # the latest move that cut
        self.corrections = filled(2 * k.CELLS)  # the network's mean error, in sixteenths

    def abandon(self) -> None:
        """Leave the pass, if one is under way."""
        while self.frame is not self.root:
            self.board.undo()
            self.frame = self.frame.parent
        self.is_done = True

    def reset(self) -> None:
        """Forget the root's results too."""
        self.abandon()
        for cell in range(k.CELLS):
            self.values[cell] = k.UNKNOWN
            self.visits[cell] = 0
        for slot in range(2 * k.CELLS):
            self.moves.bonus[slot] = self.counters[slot] = self.corrections[slot] = 0

    def begin(self, moves: list[int], depth: int, alpha: int, beta: int) -> None:
        """Start a pass over these legal root moves, none of which makes five."""
        if not self.is_done or len(moves) > k.POINTS:
            raise ValueError("a pass is under way, or there are too many moves")
        self.root_count = 0
        for cell in moves:
            if not (0 <= cell < k.CELLS and self.board.stones[cell] == k.EMPTY):
                raise ValueError("a root move is not an empty cell")
            self.root_moves[self.root_count] = cell
            self.root_count += 1
        root = self.root
        root.depth, root.alpha, root.beta = min(depth, 200) * k.PLY, alpha, beta
        root.is_principal = True
        root.context = self.network.context()
        self._clear(root)
        self.is_done = False

    def outcome(self) -> tuple[int, int]:
        """The pass's best value so far, and the move if one has beaten alpha."""
        return self.root.best, self.root.best_move

    def losers_last(self, cells: list[int]) -> list[int]:
        """These root moves, with those proved to lose moved to the end."""
        lost = [cell for cell in cells if self.values[packed.cell_of(cell)] <= -k.PROVEN]
        return [cell for cell in cells if self.values[packed.cell_of(cell)] > -k.PROVEN] + lost

    def value_of(self, cell: int) -> int:
        """A root move's latest value: an upper bound, unless it was best."""
        return self.values[packed.cell_of(cell)]

    def root_visits(self) -> dict[int, int]:
        """The nodes under each root move that has any."""
        return {cell: self.visits[cell] for cell in range(k.CELLS) if self.visits[cell]}

    def run(self, until: int) -> bool:
        """Search until the board has counted this many plays. True once the pass is complete."""
        frame = self.frame
        while not self.is_done and self.board.plays < until:
            if self._play_next(frame):
                frame = frame.child
                value = self._open(frame)
            elif frame is self.root:
                self.is_done = True
                break
            else:
                value = self._close(frame)
            # A node with a value hands it up. Its parent may ask again, deeper or wider.
            while value != k.UNKNOWN:
                if self._search_again(frame.parent, -value):
                    value = self._open(frame)
                else:
                    frame = frame.parent
                    self._absorb(frame, -value)
                    value = k.UNKNOWN
        self.frame = frame
        return self.is_done

    def _clear(self, frame: Frame) -> None:
        frame.best = -k.INFINITY
        frame.bound = k.UPPER
        frame.best_move = frame.tried = frame.top_entry = frame.entry = frame.discount = 0

    def _open(self, frame: Frame) -> int:
        """The node's value if it needs no moves searched, otherwise UNKNOWN."""
        plies = self.fours.verdict()
        if plies > 0:
            return k.WIN - frame.ply - plies
        if plies < 0:
            return -k.WIN + frame.ply - plies
        if self.board.count == self.board.size * self.board.size:
            return 0
        if frame.ply == k.MAX_PLY:
            return self.network.value()
        # No proof found here could be shorter than one that the window already holds.
        if frame.alpha >= k.WIN - frame.ply - 3:
            return frame.alpha
        if frame.beta <= -k.WIN + frame.ply + 4:
            return frame.beta
        self._clear(frame)
        frame.is_principal = frame.beta - frame.alpha > 1
        frame.is_forced = self.fours.move != k.NO_CELL
        frame.hash_move = self.fours.move
        return k.UNKNOWN if frame.is_forced else self._size_up(frame)

    def _size_up(self, frame: Frame) -> int:
        """Try to settle a node by the table, its estimate or a run of fours."""
        frame.context = self.network.context()
        # At a leaf, a fresh estimate is cheaper than waiting for the table's memory.
        known = frame.depth > 0 and self.table.probe(self.board.key, frame.ply)
        if known:
            if self._table_decides(frame):
                return self.table.value
            frame.raw, frame.doubt = (self.table.estimate >> 4) * 2, self.table.estimate & 15
            frame.hash_move = self.table.move
        else:
            frame.raw, frame.doubt = self.network.value(), self.network.doubt
        correction = self.corrections[self._answering(frame)] * self.dials.correction >> 10
        guess = frame.estimate = frame.raw + correction
        doubt = frame.doubt - k.USUAL_DOUBT
        if known and self.table.bound & (k.LOWER if self.table.value > guess else k.UPPER):
            guess = max(-k.MAX_ESTIMATE, min(k.MAX_ESTIMATE, self.table.value))

        if frame.depth <= 0 and guess >= frame.beta:
            return guess
        margin = self.dials.futility + self.dials.futility_ply * max(frame.depth, 0) // k.PLY
        margin = margin * max(64 + doubt * self.dials.doubt_futility, 16) >> 6
        if not frame.is_principal and frame.depth > 0 and guess - margin >= frame.beta > -k.PROVEN:
            return guess - margin
        if not known and self.board.four_counts[self.board.side]:
            more = self.dials.four_tries_ply * max(frame.depth, 0) // k.PLY
            plies = self.fours.find(self.dials.four_tries + more)
            if plies:
                frame.best, frame.bound = k.WIN - frame.ply - plies, k.LOWER
                frame.best_move = self.fours.move
                return self._store(frame)
        if frame.depth <= 0:
            return guess
        margin = self.dials.hopeless + self.dials.hopeless_ply * frame.depth * frame.depth // (
            k.PLY * k.PLY
        )
        if not frame.is_principal and guess + margin <= frame.alpha < k.PROVEN:
            return guess
        if not frame.hash_move and frame.depth > 3 * k.PLY:
            frame.depth -= self.dials.no_hash_move_cost
        if not frame.is_principal and -k.PROVEN < frame.alpha < k.PROVEN:
            ahead = min(max(guess - frame.beta, 0), 4 * k.UNIT)
            behind = min(max(frame.alpha - guess, 0), 4 * k.UNIT)
            frame.discount = (
                ahead * self.dials.ahead_cost + behind * self.dials.behind_cost
            ) // k.UNIT
        frame.discount -= doubt * self.dials.doubt_cost >> 2
        return k.UNKNOWN

    def _answering(self, frame: Frame) -> int:
        return self.board.side * k.CELLS + frame.parent.move

    def _table_decides(self, frame: Frame) -> bool:
        value = self.table.value
        if self.table.bound & k.LOWER and value >= k.PROVEN and value >= frame.beta:
            return True
        if self.table.bound & k.UPPER and value <= -k.PROVEN and value <= frame.alpha:
            return True
        if frame.is_principal or self.table.depth < frame.depth:
            return False
        return self.table.bound & (k.LOWER if value >= frame.beta else k.UPPER) != 0

    def _play_next(self, frame: Frame) -> bool:
        """Play the node's next move and prepare its child. False when none is worth trying."""
        if frame.best >= frame.beta:
            return False
        cell = self._next_root_move(frame) if frame is self.root else self._next_move(frame)
        if not cell:
            return False
        frame.tried += 1
        frame.move = cell
        cost = 0 if frame.is_forced else max(frame.discount + self._cost(frame), LEAST_COST)
        frame.full_depth = frame.depth - cost
        child = frame.child
        child.depth = frame.full_depth
        child.beta = -frame.alpha
        if frame.tried == 1:
            child.alpha = -frame.beta
            child.expects_cut = not (frame.is_principal or frame.expects_cut)
        else:
            child.alpha = -frame.alpha - 1
            child.expects_cut = True
            child.depth = max(child.depth - self._reduction(frame), min(child.depth, 0))
        frame.is_narrow = frame.tried > 1
        frame.is_reduced = child.depth < frame.full_depth
        frame.plays_before = self.board.plays
        self.board.play(cell)
        return True

    def _next_root_move(self, frame: Frame) -> int:
        most = self.dials.root_moves + self.dials.root_moves_ply * frame.depth // k.PLY
        if frame.best > -k.PROVEN and frame.tried >= most:
            return k.NO_CELL
        return self.root_moves[frame.tried] if frame.tried < self.root_count else k.NO_CELL

    def _next_move(self, frame: Frame) -> int:
        if frame.is_forced:
            return k.NO_CELL if frame.tried else frame.hash_move
        if not frame.tried and frame.hash_move and self.board.is_legal(frame.hash_move):
            return frame.hash_move
        may_prune = frame.best > -k.PROVEN
        most = self.dials.moves + self.dials.moves_4_plies * frame.depth // (k.PLY * 4)
        if may_prune and frame.tried >= most:
            return k.NO_CELL
        widest = self.dials.prior_gap + self.dials.prior_gap_ply * frame.depth // k.PLY
        while True:
            if frame.top_entry:
                frame.entry = self.moves.best_below(frame.ply, frame.entry)
            else:
                counter = self.board.side * k.CELLS + self.counters[self._answering(frame)]
                self.moves.bonus[counter] += self.dials.counter
                self.moves.generate(frame.ply)
                self.moves.bonus[counter] -= self.dials.counter
                frame.entry = frame.top_entry = self.moves.best_below(frame.ply, k.ABOVE_ALL)
            gap = packed.rank_gap(frame.top_entry, frame.entry)
            if not frame.entry or (may_prune and gap > widest):
                return k.NO_CELL
            cell = packed.cell_of(frame.entry)
            if cell != frame.hash_move and self.board.is_legal(cell):
                return cell

    def _cost(self, frame: Frame) -> int:
        """How much depth the frame's move uses up."""
        code = self.board.codes[self.board.side * k.CELLS + frame.move]
        if packed.threat_of(code) >= k.MAKES_FOUR:
            return self.dials.four_cost
        gap = packed.rank_gap(frame.top_entry, frame.entry) * self.dials.gap_cost // k.UNIT
        if frame.context == k.FACING_THREE:
            return self.dials.defence_cost + gap
        return (self.dials.three_cost if packed.threat_of(code) >= k.MAKES_THREE else k.PLY) + gap

    def _reduction(self, frame: Frame) -> int:
        """How much less depth a late move gets, until it proves itself."""
        plies = min(frame.depth // k.PLY + 1, 511)
        reduction = self.log2[frame.tried] * self.log2[plies] * self.dials.late_reduction >> 10
        reduction += (
            packed.rank_gap(frame.top_entry, frame.entry) * self.dials.gap_reduction // k.UNIT
        )
        if frame.is_principal:
            reduction -= self.dials.principal_relief
        elif frame.expects_cut:
            reduction += self.dials.cut_reduction
        return max(reduction, 0)

    def _search_again(self, frame: Frame, value: int) -> bool:
        """Prepare the child anew if a reduced or narrow search of it beat alpha."""
        child = frame.child
        if value <= frame.alpha:
            return False
        if frame.is_reduced and value < k.PROVEN:
            frame.is_reduced = False
            child.alpha = -frame.alpha - 1
        elif value < frame.beta and frame.is_narrow:
            frame.is_reduced = frame.is_narrow = False
            child.alpha = -frame.beta
        else:
            return False
        child.beta = -frame.alpha
        child.depth = frame.full_depth
        child.expects_cut = not frame.expects_cut and frame.is_narrow
        return True

    def _absorb(self, frame: Frame, value: int) -> None:
        self.board.undo()
        if frame is self.root:
            self.values[frame.move] = value
            self.visits[frame.move] += self.board.plays - frame.plays_before
        frame.best = max(frame.best, value)
        if value > frame.alpha:
            frame.alpha = value
            frame.best_move = frame.move
            frame.bound = k.LOWER if value >= frame.beta else k.EXACT
            if value >= frame.beta and not frame.is_forced:
                self._remember(frame, self.dials.history_limit)
                self.counters[self._answering(frame)] = frame.move
        elif not frame.is_forced and frame.expects_cut:
            self._remember(frame, -self.dials.history_limit)

    def _remember(self, frame: Frame, target: int) -> None:
        """History: moves that cut rise in later lists, and those that fail sink."""
        slot = self.board.side * k.CELLS + frame.move
        rate = min(self.dials.history_rate * (frame.depth + k.PLY) >> 4, 128)
        self.moves.bonus[slot] += (target - self.moves.bonus[slot]) * rate + 128 >> 8

    def _close(self, frame: Frame) -> int:
        if not frame.tried:
            # With no defence to a three, the open four follows. Otherwise only fouls were left.
            lost = frame.context == k.FACING_THREE and self.board.threat_point(
                self.board.side ^ 1, k.MAKES_OPEN_FOUR
            )
            return -k.WIN + frame.ply + 4 if lost else 0
        if frame.is_forced:
            return frame.best
        if frame.bound & (k.LOWER if frame.best > frame.estimate else k.UPPER):
            self._correct(frame)
        return self._store(frame)

    def _correct(self, frame: Frame) -> None:
        """The network misjudges the same stone alike in many lines, so its error is learned."""
        slot, rate = self._answering(frame), min(max(frame.depth, 0) + k.PLY, 128)
        error = max(-MOST_ERROR, min(MOST_ERROR, frame.best - frame.raw))
        self.corrections[slot] += (16 * error - self.corrections[slot]) * rate >> 9

    def _store(self, frame: Frame) -> int:
        key, ply, depth = self.board.key, frame.ply, frame.depth
        both = (frame.raw >> 1) * 16 + frame.doubt  # they share the table's 16 bits
        self.table.store(key, ply, depth, frame.bound, frame.best, both, frame.best_move)
        if self.table.seats > 1 and depth >= POSTED_DEPTH:
            self.table.post(key)
        return frame.best
