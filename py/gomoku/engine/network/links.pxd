cimport cython
cimport gomoku.engine.packed_c as packed
from gomoku.engine.network.network cimport Network
from gomoku.engine.network.sums cimport Sums

cdef class LinkNetwork(Network):
    cdef const short[::1] layers, biases, outputs, heads
    cdef Sums black, white, sums
    cdef unsigned long long key
    cdef unsigned long long[::1] remembered
    cdef int view
    cdef short hidden[(k.LAYERS + 1) * k.LANES]

    @cython.locals(slot=Py_ssize_t, check=cython.ulonglong, value=int, doubt=int, word=int)
    cdef int value(self) noexcept
    cdef int draw_odds(self) noexcept
    @cython.locals(total=int, both=short, lane=Py_ssize_t)
    cdef inline int _head(self, int head) noexcept
    @cython.locals(query=short[k.LANES], total=int, lane=Py_ssize_t, cell=int)
    cdef void rate(self, int context, int count) noexcept
    @cython.locals(lane=Py_ssize_t)
    cdef inline void _look(self) noexcept
    @cython.locals(totals=int[k.LANES], part=cython.ushort[k.LANES], lane=Py_ssize_t)
    cdef inline void _pool(self, int count) noexcept
    @cython.locals(inputs=short[k.LANES], totals=int[k.LANES], total=int, lane=Py_ssize_t, first=Py_ssize_t)
    cdef inline void _layer(self, int layer, int source) noexcept

cdef short _positive(short total) noexcept
cdef short _activity(short total) noexcept
