cimport cython

cdef int BLACK, WHITE, EMPTY, WALL, CELLS, OFF_BOARD, MOST_WINDOWS

@cython.final
cdef class Windows:
    cdef int size, count, turn, questions, told
    cdef unsigned long long key
    cdef long long plays
    cdef bint has_fouls
    cdef object rule
    cdef dict position
    cdef int overline_wins[2]
    cdef int steps[4]
    cdef int lengths[4]
    cdef int fives[2]
    cdef short stones[1024]
    cdef short counts[4096]
    cdef unsigned long long[::1] keys
    cdef short[::1] listed, earlier_lengths, history
    cdef void play(self, int cell) noexcept
    cdef inline void _list(self, int which, int window) noexcept
    cdef void back_to(self, int count) noexcept
    @cython.locals(found=int, cell=int, window=int, is_longer=cython.bint)
    cdef int find_fives(self, int colour) noexcept
    cdef bint is_legal(self, int cell) except -1
    cdef bint referee_sees_five(self, int cell, int colour) except -1
    @cython.locals(fours=int, threes=int, black=int, is_four=cython.bint, is_three=cython.bint)
    cdef bint _may_be_foul(self, int cell) noexcept
    cdef dict _tell(self)
