cimport cython

@cython.final
cdef class AlphaBetaDials:
    cdef public int counter, correction, doubt_futility, doubt_cost
    cdef public int futility, futility_ply, hopeless, hopeless_ply, four_tries, four_tries_ply
    cdef public int moves, moves_4_plies, root_moves, root_moves_ply, prior_gap, prior_gap_ply
    cdef public int four_cost, three_cost, defence_cost, gap_cost, ahead_cost, behind_cost
    cdef public int no_hash_move_cost, late_reduction, gap_reduction, cut_reduction
    cdef public int principal_relief, history_limit, history_rate

@cython.final
cdef class MctsDials:
    cdef public double exploration, exploration_growth, caution, proof_bonus
    cdef public double lopsided, pardon, credit, catching_up
    cdef public int prior_percent, value_percent, doubt_percent
