cimport cython
cimport gomoku.engine.packed_c as packed
from gomoku.engine.board.board cimport Board

cdef class Network:
    cdef readonly Board board
    cdef int views, doubt
    cdef const short[::1] mix_priors, near_priors
    cdef unsigned char near_classes[2 * k.CELLS]
    cdef short cells[k.POINTS]
    cdef int priors[k.POINTS]
    cdef int value(self) noexcept
    cdef int draw_odds(self) noexcept
    cdef int context(self) noexcept
    cdef void rate(self, int context, int count) noexcept
