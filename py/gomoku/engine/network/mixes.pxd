cimport cython
cimport gomoku.engine.packed_c as packed
from gomoku.engine.network.network cimport Network

cdef class MixNetwork(Network):
    cdef short[::1] rows
    cdef short outputs[2 * k.MIX_LANES]
    cdef int sums[2 * k.MIX_LANES]
    cdef unsigned short seen[2 * k.CELLS]
    @cython.locals(total=int, lane=Py_ssize_t, view=Py_ssize_t)
    cdef int value(self) noexcept
    @cython.locals(lane=Py_ssize_t, old=Py_ssize_t, new=Py_ssize_t)
    cdef inline void _update(self, int place, int colour) noexcept

cdef Py_ssize_t _row(int code, int colour) noexcept
