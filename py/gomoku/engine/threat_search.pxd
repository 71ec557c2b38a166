cimport cython
cimport gomoku.engine.constants_c as k
from gomoku.engine.board cimport Board
from gomoku.engine.solver_moves cimport ThreatMoves

ctypedef unsigned long long u64

cdef int SOLVED, UNTRIED, REFUTED, MAX_NODES, EDGES_PER_NODE, QUIET, PATIENT

@cython.final
cdef class ThreatSearch:
    cdef public int P[16]
    cdef Board board
    cdef ThreatMoves moves
    cdef readonly long long nodes
    cdef readonly bint full
    cdef bint threes, patient
    cdef readonly int size
    cdef int limit, start_count, root, capacity, depth, best, runner_up
    cdef u64[::1] keys
    cdef int[::1] proofs, disproofs, firsts, slots, children
    cdef short[::1] ends
    cdef unsigned short[::1] edges
    cdef int path[2 * k.POINTS + 2]
    cdef int path_stones[2 * k.POINTS + 2]
    cdef int proof_bounds[2 * k.POINTS + 2]
    cdef int disproof_bounds[2 * k.POINTS + 2]
    cdef int first_attack
    cdef short hints[4096]
    cdef int wins[k.CELLS]
    @cython.locals(attacking=cython.bint)
    cdef void _step(self) noexcept
    cdef void _push(self, int node, int proof_bound, int disproof_bound) noexcept
    @cython.locals(attacking=cython.bint, least=int, most=int, total=int, open_count=int, own=int, other=int, end=int)
    cdef void _update(self, int node) noexcept
    cdef int _cost(self, int edge) noexcept
    @cython.locals(key=u64, attacking=cython.bint, patient=cython.bint)
    cdef int _visit(self, bint quiet) noexcept
    @cython.locals(threes=cython.bint)
    cdef int _expand_attack(self, u64 key, bint quiet) noexcept
    cdef int _expand_defence(self, u64 key, bint patient) noexcept
    @cython.locals(lines=int, guess=int)
    cdef int _guess(self, int cell) noexcept
    cdef int _hint(self) noexcept
    @cython.locals(mask=int, slot=int)
    cdef int _slot(self, u64 key) noexcept
    cdef int _add_node(self, u64 key, int end) noexcept
    cdef void _add_edge(self, int cell, int guess) noexcept
    cdef int _add_win(self, u64 key, int end) noexcept
    cdef bint _has_room(self) noexcept
    @cython.locals(node=int)
    cdef _allocate(self, int capacity)
    cdef int _proved_node(self) noexcept
    cdef int _proved_move(self, int node) noexcept
    cdef bint _play_proof(self) noexcept
    cdef void _finish(self) noexcept
