cimport cython
cimport gomoku.engine.packed_c as packed
from gomoku.engine.board.board cimport Board
from gomoku.engine.network.network cimport Network
from gomoku.engine.solver.fours cimport FourSearch
from gomoku.engine.search.dials cimport AlphaBetaDials
from gomoku.engine.search.moves cimport MoveLists
from gomoku.engine.search.table cimport Table

cdef int LEAST_COST, POSTED_DEPTH, MOST_ERROR

@cython.final
cdef class Frame:
    cdef Frame parent, child
    cdef int ply, depth, alpha, beta, estimate, raw, doubt, discount, context
    cdef int hash_move, best_move, best, bound, tried, top_entry, entry, move, full_depth
    cdef bint expects_cut, is_principal, is_forced, is_reduced, is_narrow
    cdef long long plays_before

@cython.final
cdef class AlphaBetaPass:
    cdef Board board
    cdef AlphaBetaDials dials
    cdef Table table
    cdef Network network
    cdef FourSearch fours
    cdef MoveLists moves
    cdef Frame root, frame
    cdef bint is_done
    cdef int root_count
    cdef int log2[512]
    cdef int root_moves[k.POINTS]
    cdef int values[k.CELLS]
    cdef long long visits[k.CELLS]
    cdef int counters[2 * k.CELLS]
    cdef int corrections[2 * k.CELLS]

    cpdef bint run(self, long long until)
    cdef void _clear(self, Frame frame) noexcept
    cdef int _open(self, Frame frame) noexcept
    @cython.locals(known=bint)
    cdef int _size_up(self, Frame frame) noexcept
    cdef int _answering(self, Frame frame) noexcept
    cdef bint _table_decides(self, Frame frame) noexcept
    cdef bint _play_next(self, Frame frame) noexcept
    cdef int _next_root_move(self, Frame frame) noexcept
    @cython.locals(may_prune=bint)
    cdef int _next_move(self, Frame frame) noexcept
    cdef int _cost(self, Frame frame) noexcept
    cdef int _reduction(self, Frame frame) noexcept
    cdef bint _search_again(self, Frame frame, int value) noexcept
    cdef void _absorb(self, Frame frame, int value) noexcept
    cdef void _remember(self, Frame frame, int target) noexcept
    @cython.locals(lost=bint)
    cdef int _close(self, Frame frame) noexcept
    cdef void _correct(self, Frame frame) noexcept
    cdef int _store(self, Frame frame) noexcept
