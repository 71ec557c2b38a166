cimport cython
cimport gomoku.engine.packed_c as packed
from gomoku.engine.board.board cimport Board

ctypedef short* Row
ctypedef unsigned int u32

@cython.final
cdef class Sums:
    cdef Board board
    cdef int side, count, active_count
    cdef Py_ssize_t changes
    cdef const short[::1] points, lines, reaches, squares, rows
    cdef int steps[4]
    cdef int starts[k.CELLS]
    cdef short history[k.POINTS]
    cdef short stones[k.CELLS]
    cdef u32 shapes[k.CELLS]
    cdef u32 mixes[k.CELLS]
    cdef short active[k.POINTS + 1]
    cdef short places[k.CELLS]
    cdef short changed[k.POINTS + 1]
    cdef u32 old_shapes[k.POINTS + 1]
    cdef u32 old_mixes[k.POINTS + 1]
    cdef short toggled[k.POINTS + 1]
    cdef short senders[k.POINTS + 1]

    @cython.locals(place=int, lane=int, x=int, y=int, kept=int)
    cdef _start_rows(self, const short[::1] edges)
    @cython.locals(cell=int, toggles=Py_ssize_t, senders=Py_ssize_t, slot=Py_ssize_t)
    cdef void update(self) noexcept
    @cython.locals(same=int, cell=int)
    cdef inline void _follow_stones(self) noexcept
    @cython.locals(distance=int, direction=int)
    cdef inline void _visit(self, int cell) noexcept
    cdef inline void _check(self, Py_ssize_t cell) noexcept
    @cython.locals(share=short[k.LANES], lane=Py_ssize_t, x=int, y=int, first=int, start=int)
    cdef inline void _add_square(self, int cell, int whose, short sign) noexcept
    @cython.locals(gain=short[k.LANES], lane=Py_ssize_t, own=int, other=int)
    cdef inline void _keep(self, Py_ssize_t change, int cell) noexcept
    cdef inline void _toggle(self, int cell) noexcept
    @cython.locals(old=short[k.LANES], new=short[k.LANES], gain=short[k.LANES], share=short[k.LANES], directions=int[5], count=int, cell=int, direction=int, distance=int, lane=Py_ssize_t)
    cdef inline void _send(self, Py_ssize_t change) noexcept
    cdef inline Row _point(self, int row) noexcept
    @cython.locals(row=int)
    cdef inline Row _line(self, u32 shapes, int direction) noexcept
    @cython.locals(swapped=u32)
    cdef inline u32 _sent(self, u32 shapes) noexcept

cdef short _wrapped(short total) noexcept
cdef short _positive(short total) noexcept
