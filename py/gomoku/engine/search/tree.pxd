cimport cython

cdef int _ABOVE_VISITS

@cython.final
cdef class Tree:
    cdef readonly int capacity, count
    cdef double[::1] wins, priors
    cdef int[::1] visits, children, siblings, places
    cdef short[::1] moves, proofs
    cdef signed char[::1] is_complete
    @cython.locals(cell=int, highest=int, proof=int, rank=int)
    cdef int favourite(self, int parent) noexcept
    cdef int add(self, int parent, int last, int cell, double prior) noexcept
    cdef bint make_room(self) noexcept
    cdef int _new(self, int cell, double prior) noexcept
    cdef void _link(self, int parent, int last, int node) noexcept
    cdef void _keep(self, int root, int fewest) noexcept
    cdef void _move(self, int node, int place) noexcept
