"""The searchers' constants that trade one thing for another. `gomoku tune` turns them all."""


class AlphaBetaDials:
    """Depths are in sixteenths of a ply, and scores and priors in UNITs.

    A name with _ply is added once for each ply of depth left.
    """

    def __init__(self) -> None:
        self.futility, self.futility_ply = 40, 52  # this far above beta, a node is not searched
        self.hopeless, self.hopeless_ply = 175, 60  # nor this far below alpha; plies are squared
        self.four_tries, self.four_tries_ply = 28, 15  # stones for a new node's search of fours
        self.moves, self.moves_4_plies = 2, 7  # how many moves a node tries
        self.root_moves, self.root_moves_ply = 8, 2
        self.prior_gap, self.prior_gap_ply = 370, 110  # and how far below the best prior
        self.four_cost, self.three_cost = 9, 14  # depth used by a threat
        self.defence_cost = 5  # by a defence to a three
        self.gap_cost = 2  # more for each UNIT below the best prior
        self.ahead_cost, self.behind_cost = 3, 7  # and for each that a node is from the window
        self.no_hash_move_cost = 7
        self.late_reduction, self.gap_reduction, self.cut_reduction = 25, 9, 3
        self.principal_relief = 19
        self.history_limit, self.history_rate = 350, 8
        self.counter = 160  # added to the prior of the move that last refuted the same stone
        self.correction = 64  # in 64ths: how much of the network's learned error is taken off
        self.doubt_futility = 14  # in 64ths: how much each grade of doubt widens the margin
        self.doubt_cost = 3  # depth regained for four grades


class MctsDials:
    def __init__(self) -> None:
        self.exploration = 0.47  # the weight of a move's prior against its win rate
        self.exploration_growth = 0.075  # more for each fourth root of a node's visits
        self.lopsided = 0.5  # the share of it that is gone where one side is sure to win
        self.caution = 0.095  # how much worse than its parent an untried move is assumed to be
        self.prior_percent = 49  # of the priors' log-odds: less than all, so more moves get a look
        self.value_percent = 112  # likewise of a leaf's value
        self.doubt_percent = 7  # less for each grade of the network's doubt
        self.proof_bonus = 0.6  # how much more than an estimate a proved outcome weighs in a mean
        self.pardon = 0.38  # how much of a worse move's shortfall is kept from its parent's mean
        self.credit = 0.28  # and how much of a better one's lead is added again
        self.catching_up = 0.7  # how fast a node's mean moves to that of a better-known twin
