"""Numbers that the compiled modules share. The builder writes their values into the kernels."""

BLACK = 0
WHITE = 1
EMPTY = 2
WALL = 3

# A cell is row * STRIDE + column on a grid with MARGIN walls all round, so no scan leaves it.
STRIDE = 32
MARGIN = 5
CELLS = 1024
POINTS = 484
NO_CELL = 0  # a wall, so never a move
LOG_SIZE = 19845  # a stone changes 41 cells at most, and the log is written one entry ahead

# Shapes: what a stone would make along one line. "Wide" ones have more ways to grow.
DEAD = 0
ONE = 1
OPEN_ONE = 2
WIDE_OPEN_ONE = 3
TWO = 4
OPEN_TWO = 5
WIDE_OPEN_TWO = 6
WIDEST_OPEN_TWO = 7
THREE = 8
WIDE_THREE = 9
OPEN_THREE = 10
WIDE_OPEN_THREE = 11
FOUR = 12
OPEN_FOUR = 13
FIVE = 14
FOUL = 15  # Renju's Black only: an overline, or two fours in one line

# Masks over a cell's eight shapes.
BLACK_SHAPES = 0x0F0F0F0F
TWO_OR_MORE = 0xCCCCCCCC
THREE_OR_MORE = 0x88888888
SHAPE_PAIRS = 256  # both colours' shapes along one line

# Threats: what a stone would make with its four lines together.
MAKES_NOTHING = 0
MAKES_THREE = 1
MAKES_DOUBLE_THREE = 2
MAKES_FOUR = 3
MAKES_FOUR_PLUS = 4  # a four that also builds on another line
MAKES_FOUR_THREE = 5
MAKES_OPEN_FOUR = 6  # or two fours: either way, two points that make five
MAKES_FIVE = 7

# A code packs a cell's threat over its mix: the number of its four shapes, order ignored.
MIXES = 3876
PAIRS = 136  # mixes of two shapes
MIX_MASK = 4095
SUSPECT = 4096  # may be forbidden
THREAT_SHIFT = 13

ABOVE_ALL = 0x7FFFFFFF  # higher than any ranked move

# Move-order contexts: what the side to move is facing.
FACING_NOTHING = 0
FACING_FORK = 1
FACING_THREE = 2
CONTEXTS = 3

# Scores. A win in n plies is WIN - n; estimates stay within MAX_ESTIMATE.
UNIT = 200  # score for one unit of log-odds, in values and in move priors
MAX_ESTIMATE = 4000
PROVEN = 29000
WIN = 30000
INFINITY = 31000
UNKNOWN = 32000

# The networks.
NEAR_CLASSES = 22  # offsets from a stone, up to symmetry
MIX_LANES = 16  # the width of the small network
LANES = 32  # and of the shipped one
REACH = 4  # how many cells a message travels
STONE_REACH = 3  # and how far a stone itself is felt, in any direction
STONE_SPAN = 7
LAYERS = 3
# What a network says of a position, each with its own row of outputs.
VALUE = 0
DRAW = 1  # the log-odds of a draw, less the usual ones
DOUBT = 2  # the logarithm of how far a search will move the value, less the usual one
HEADS = 3
DOUBTS = 16  # grades of it; four more are e times as far
USUAL_DOUBT = 8
# Its integers stand for fractions, with this many bits after the point.
POINT_BITS = 5  # what a cell keeps and sends
REACH_BITS = 5  # the share of a message that arrives; a cell's sums have both
POOL_BITS = 2  # dropped from the pool
HIDDEN_BITS = 7
WEIGHT_BITS = 8
MAX_HIDDEN = 16383
REMEMBERED = 1 << 16  # values
POOLED_AT_ONCE = 64  # so many cells' activities fit in 16 bits

MAX_PLY = 120
PLY = 16  # depths are counted in sixteenths of a ply
CHILDREN_AT_ONCE = 3  # for an MCTS node: a fifth more playouts a second than one at a time

# Bounds in the transposition table.
UPPER = 1
LOWER = 2
EXACT = 3

# The solver's graph.
SOLVED = 1 << 28  # the disproof number of a win, and the proof number of a failure
UNTRIED = 0  # the child of an edge not yet followed
REFUTED = 1  # the node shared by all attacks that fail on sight
