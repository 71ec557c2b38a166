cimport cython
from gomoku.proof.windows cimport Windows

cdef int EMPTY, CELLS, MOST_WINDOWS, FAILED, REMEMBERED

@cython.final
cdef class Replay:
    cdef Windows board
    cdef int attacker, stamp, waiting_count
    cdef long long moves_left
    cdef bint refereed
    cdef int[::1] marks
    cdef short[::1] waiting, won_ends
    cdef unsigned long long[::1] won_keys
    cdef list won_plans
    cpdef int wins(self, object plan, long long budget) except -2
    cpdef int wins_after(self, int reply, object plan, long long budget) except -2
    cpdef int forced_move(self) except -2
    cdef int _follow(self, object plan) except -2
    cdef int _force(self) except -2
    cdef int _five(self, int fives, int plies) except -2
    @cython.locals(move=int)
    cdef int _attack(self, object plan) except -2
    @cython.locals(slot=int, replies=dict, end=int, after=int)
    cdef int _defend(self, object plan) except -2
    @cython.locals(move=int, end=int, window=int)
    cdef int _threaten(self, object plan) except -2
    cdef inline void _wait(self, int cell) noexcept
