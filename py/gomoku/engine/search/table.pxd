cimport cython

ctypedef unsigned long long u64

cdef int OUTBOX_WORDS

@cython.final
cdef class Table:
    cdef u64[::1] words, outbox, heard
    cdef int mask, age, posted
    cdef public int seat, seats
    cdef int move, value, estimate, depth, bound
    cdef bint probe(self, u64 key, int ply) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void store(self, u64 key, int ply, int depth, int bound, int value, int estimate, int move) noexcept
    @cython.locals(lot=int)
    cdef bint owns(self, u64 key) noexcept
    cdef void post(self, u64 key) noexcept
    @cython.locals(slot=Py_ssize_t, key=u64, entry=u64, depth=int, value=int)
    cpdef hear(self, bytes news)
    @cython.locals(slot=Py_ssize_t)
    cdef inline u64 _find(self, u64 key) noexcept
    cdef int _worth(self, Py_ssize_t slot) noexcept

@cython.locals(word=u64)
cdef u64 _entry(int value, int estimate, int age, int depth, int bound, int move) noexcept
cdef int _value(u64 entry) noexcept
cdef int _estimate(u64 entry) noexcept
cdef int _age(u64 entry) noexcept
cdef int _depth(u64 entry) noexcept
cdef int _bound(u64 entry) noexcept
cdef int _move(u64 entry) noexcept
cdef int _shift_proof(int value, int plies) noexcept
