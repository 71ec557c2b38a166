cimport cython
cimport gomoku.engine.constants_c as k

ctypedef unsigned long long u64

@cython.final
cdef class Table:
    cdef u64[::1] words
    cdef int mask, age
    cdef int move, value, estimate, depth, bound
    @cython.locals(slot=Py_ssize_t)
    cdef bint probe(self, u64 key, int ply) noexcept
    @cython.locals(slot=Py_ssize_t, high=u64, low=u64)
    cdef void store(self, u64 key, int ply, int depth, int bound, int value, int estimate, int move) noexcept
    @cython.locals(depth=int, age=int)
    cdef int _worth(self, Py_ssize_t slot) noexcept

cdef int _shift_proof(int value, int plies) noexcept
