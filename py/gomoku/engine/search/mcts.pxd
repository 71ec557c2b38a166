cimport cython
cimport gomoku.engine.packed_c as packed
from libc cimport math
from gomoku.engine.board.board cimport Board
from gomoku.engine.network.network cimport Network
from gomoku.engine.solver.fours cimport FourSearch
from gomoku.engine.search.dials cimport MctsDials
from gomoku.engine.search.moves cimport MoveLists
from gomoku.engine.search.table cimport Table
from gomoku.engine.search.tree cimport Tree

ctypedef unsigned long long u64

cdef int MOST_VISITS, WHOLE_RATE, ROOT_STEP, MAX_VISITS
cdef int BORDER, NEWS_VISITS
cdef int FOUR_TRIES, VISITS_PER_LEASE, FOCUS_LAG, LINE_LAG

@cython.final
cdef class TreeSearch:
    cdef Board board
    cdef Tree tree
    cdef Table table
    cdef Network network
    cdef FourSearch fours
    cdef MoveLists moves
    cdef MctsDials dials
    cdef double breadth
    cdef readonly int depth
    cdef int focus, lines, held, placed, agreed
    cdef bint is_recalled
    cdef u64 keys[k.MAX_PLY + 1]
    cdef int leases[k.MAX_PLY + 1]
    cdef int path[k.MAX_PLY + 1]
    cdef double odds_against[k.MAX_ESTIMATE + 1]

    @cython.locals(done=int, ply=int)
    cpdef int run(self, int playouts, int depth)
    @cython.locals(goes_on=bint)
    cdef int _descend(self) noexcept
    @cython.locals(key=u64, visits=int, known=int, root=int, count=int, rate=double, gain=double, wins=double)
    cdef bint _ride(self, int ply) noexcept
    @cython.locals(key=u64, visits=int, roundness=int, root=int, is_news=bint)
    cdef void _share(self, int ply) noexcept
    cdef bint _recall(self, int ply) noexcept
    @cython.locals(key=u64, visits=int, rate=int)
    cdef void _note(self, int ply, int move) noexcept
    @cython.locals(focus=int, most=int)
    cdef int _neglected(self) noexcept
    @cython.locals(best=int, highest=double)
    cdef int _surest_below(self, double ceiling) noexcept
    cdef double _floor(self, int node) noexcept
    cdef void _show(self, int ply) noexcept
    cdef void _back_up(self, int ply) noexcept
    @cython.locals(visits=int)
    cdef inline int _sequel(self, int node) noexcept
    cdef inline double _lean(self, int ply) noexcept
    cdef bint _is_forced(self) noexcept
    cdef bint _must_block(self) noexcept
    @cython.locals(rate=double, arrears=double, doubt=int, percent=int, lead=int)
    cdef double _value(self, int ply) noexcept
    @cython.locals(mean=double, explore=double)
    cdef int _select(self, int node, int ply) noexcept
    cdef bint _widen(self, int node, int last) noexcept
    cdef inline double _odds(self, int top, int entry) noexcept
