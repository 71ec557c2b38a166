cimport cython
cimport gomoku.engine.packed_c as packed

ctypedef unsigned long long u64

@cython.final
cdef class Board:
    cdef readonly int size, count, side
    cdef readonly bint renju
    cdef readonly long long plays
    cdef readonly u64 key
    cdef int reach, key_mask, black_codes
    cdef const unsigned char[::1] shape_of
    cdef unsigned short[::1] code_of
    cdef u64[::1] zobrist
    cdef int steps[4]
    cdef u64 lines[256]
    cdef readonly short stones[k.CELLS]
    cdef readonly unsigned int shapes[k.CELLS]
    cdef readonly unsigned short codes[2 * k.CELLS]
    cdef readonly int threat_counts[16]
    cdef readonly short fours[2 * k.CELLS]
    cdef short four_slots[2 * k.CELLS]
    cdef readonly int four_counts[2]
    cdef int history[k.POINTS]
    cdef int log_starts[k.POINTS + 1]
    cdef short log_cells[k.LOG_SIZE]
    cdef unsigned int log_shapes[k.LOG_SIZE]
    cdef unsigned short log_before[2 * k.LOG_SIZE]

    cdef void play(self, int cell) noexcept
    cdef void undo(self) noexcept
    cdef void skip(self) noexcept
    cdef u64 key_after(self, u64 key, int colour, int cell) noexcept
    cdef int five_point(self, int colour) noexcept
    cdef int threat_point(self, int colour, int threat) noexcept
    cdef bint is_legal(self, int cell) noexcept
    cdef bint is_forbidden(self, int cell) noexcept
    cdef bint _can_grow(self, int cell, int direction, int sign) noexcept
    cdef int threat_if_blocked(self, int cell, int colour, int direction, int offset) noexcept
    cdef inline unsigned int _look_up(self, u64 window) noexcept
    cdef inline int _code(self, unsigned int shapes, int colour) noexcept
    cdef void _put(self, int cell, int colour) noexcept
    @cython.locals(change=cython.uint, pair=cython.uint, shift=int)
    cdef inline int _reshape(self, int cell, int direction, int step, int end) noexcept
    cdef void _lift(self) noexcept
    @cython.locals(bits=u64)
    cdef inline void _flip(self, int cell, int direction, int colour) noexcept
    @cython.locals(old_black=int, old_white=int, is_strong=bint)
    cdef inline void _set_codes(self, int cell, int black, int white) noexcept
    cdef void _recount(self, int cell, int colour, int after) noexcept
    @cython.locals(cell=int)
    cdef _clear(self)

cdef unsigned int _key(u64 window) noexcept
cdef int _line(int cell, int direction) noexcept
cdef int _place(int cell, int direction) noexcept
