"""The incremental board, held against a fresh one and against a rescan by the slow referee."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gomoku.engine import constants as k
from gomoku.engine.board.board import Board, to_cell
from gomoku.engine.board.playout import PlayoutBoard
from gomoku.engine.board.threats import immediate_threats
from gomoku.engine.build import is_compiled
from gomoku.game.game import Game
from gomoku.game.rules import MAX_SIZE, MIN_SIZE, Colour, Rule
from positions import crowded_game
from referee import LINES, Referee

NAMES = {
    k.MAKES_THREE: "three",
    k.MAKES_DOUBLE_THREE: "double_three",
    k.MAKES_FOUR: "four",
    k.MAKES_FOUR_PLUS: "four",
    k.MAKES_FOUR_THREE: "four_three",
    k.MAKES_OPEN_FOUR: "open_four",
    k.MAKES_FIVE: "five",
}
STRONG = range(k.MAKES_THREE + 1, 8)  # the threats that the board counts


def state(board):
    fours, counts = board.fours, list(board.four_counts)
    return {
        "side": board.side,
        "key": board.key,
        "stones": list(board.stones),
        "shapes": list(board.shapes),
        "codes": list(board.codes),
        "fours": [sorted(fours[side * k.CELLS :][: counts[side]]) for side in range(2)],
        "threat_counts": [n for slot, n in enumerate(board.threat_counts) if slot % 8 in STRONG],
    }


def line_shape(referee, point, colour, line):
    """The least shape of the class that the referee sees, or None below a three."""
    if referee.neighbours(point, colour, line) < 2:
        return None
    if any(referee.gaps(point, colour, line, 0)):
        return k.FIVE
    if fives := {gap for _, (gap,) in referee.gaps(point, colour, line, 1)}:
        return k.OPEN_FOUR if len(fives) > 1 else k.FOUR
    for other in {cell for _, rest in referee.gaps(point, colour, line, 2) for cell in rest}:
        referee.stones[other] = colour
        fours = referee.fours(point, colour, line)
        del referee.stones[other]
        # Two fours in one line win like a straight four, except where they are a foul.
        restricted = (referee.rule, colour) == ("renju", "black")
        fives = {gap for gaps in fours.values() for gap in gaps}
        if len(fives) > 1 and not (restricted and len(fours) > 1):
            return k.OPEN_THREE
    return k.THREE if any(referee.gaps(point, colour, line, 2)) else None


def threat_name(shapes, restricted):
    fours, threes = shapes.count(k.FOUR), shapes.count(k.OPEN_THREE)
    if k.FIVE in shapes:
        return "five"
    if k.OPEN_FOUR in shapes:
        return "open_four"
    if fours:
        return "double_four" if fours > 1 else "four_three" if threes else "four"
    # A legal point of Renju's Black holds one real three at most.
    return "double_three" if threes > 1 and not restricted else "three" if threes else None


def check_against_rescan(game, now):
    referee = Referee(game.size, game.rule, game.stones)
    stones = [k.WALL] * k.CELLS
    for point in referee.empty_points():
        stones[to_cell(point)] = k.EMPTY
    for point, colour in referee.stones.items():
        stones[to_cell(point)] = int(colour == "white")
    assert now["stones"] == stones

    for side, colour in enumerate(Colour):
        threats = [code >> k.THREAT_SHIFT for code in now["codes"][side * k.CELLS :][: k.CELLS]]
        counts = now["threat_counts"][len(STRONG) * side :][: len(STRONG)]
        assert counts == [threats.count(threat) for threat in STRONG]
        assert now["fours"][side] == [c for c in range(k.CELLS) if threats[c] >= k.MAKES_FOUR]
        assert not any(threats[c] for c in range(k.CELLS) if stones[c] != k.EMPTY)
        names = {}
        for point in referee.legal_moves(colour):
            shapes = [line_shape(referee, point, colour, line) for line in LINES]
            for direction, shape in enumerate(shapes):
                held = now["shapes"][to_cell(point)] >> 8 * direction + 4 * side & 15
                held = {k.WIDE_THREE: k.THREE, k.WIDE_OPEN_THREE: k.OPEN_THREE}.get(held, held)
                # FOUL is legal only beside a five.
                assert held == shape or (held < k.THREE and not shape) or held == k.FOUL
            name = threat_name(shapes, game.rule.restricts(colour))
            expected = "open_four" if name == "double_four" else name
            assert NAMES.get(threats[to_cell(point)]) == expected, point
            if name:
                names[point] = name
        assert immediate_threats(game, colour) == names
    return referee


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", range(MIN_SIZE, MAX_SIZE + 1))
@settings(max_examples=4 if is_compiled() else 2, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32), undos=st.lists(st.booleans(), min_size=12, max_size=40))
def test_any_play_and_undo_sequence_equals_a_rescan(rule, size, seed, undos):
    generator = random.Random(f"{rule} {size} {seed}")
    span = min(size, generator.randint(6, 10))
    stones = generator.randint(2, span * span // 3)
    game = crowded_game(
        generator.random(), size, rule, stones, span, generator.choice([0.15, 0.5, 0.85])
    )
    board = PlayoutBoard(game, seed)
    states = [state(board.board)]
    for undo in undos:
        legal = board.legal_moves()
        if game.moves and (not legal or undo):
            board.undo()
            game.undo()
            states.pop()
            assert state(board.board) == states[-1]
        elif legal:
            # Moves next to a stone make the shapes worth checking.
            x, y = generator.choice(list(game.stones))
            near = [p for p in legal if abs(p % size - x) <= 1 and abs(p // size - y) <= 1]
            point = generator.choice(near or legal)
            board.play(point)
            game.play((point % size, point // size))
            states.append(state(board.board))
        assert board.winner == {None: -1, "black": 0, "white": 1}[game.winner]
    board.playout()
    assert state(board.board) == states[-1] == state(Board(game))
    referee = check_against_rescan(game, states[-1])
    if not game.is_over:
        assert board.legal_moves() == [y * size + x for x, y in referee.legal_moves(game.to_move)]


def test_the_key_tells_positions_apart_but_not_move_orders():
    assert Board(Game("h8i9j8")).key == Board(Game("j8i9h8")).key
    others = [Game("h8i9"), Game("i9h8"), Game(black="h8", white="i9", first="white"), Game()]
    assert len({Board(game).key for game in others}) == len(others)


def test_loading_a_game_equals_a_fresh_board():
    board = Board(crowded_game(1, 15, "renju", 80))
    game = crowded_game(2, 15, "renju", 30)
    board.load(game)
    assert state(board) == state(Board(game))


def test_the_largest_board_can_be_filled():
    points = [(x, y) for x in range(MAX_SIZE) for y in range(MAX_SIZE)]
    black = [(x, y) for x, y in points if (x + 2 * y) % 4 < 2]
    board = Board(Game(size=MAX_SIZE, black=black, white=sorted(set(points) - set(black))))
    assert board.count == len(points)
    board.load(Game(size=MAX_SIZE))
    assert state(board) == state(Board(Game(size=MAX_SIZE)))


@pytest.mark.parametrize("point", [-1, 225, 1024, 2**31, 2**64, -(2**64), 7 * 15 + 7])
def test_a_bad_point_never_reaches_the_arrays(point):
    board = PlayoutBoard(Game("h8"), 0)
    with pytest.raises(ValueError, match="point"):
        board.play(point)
    with pytest.raises(ValueError, match="no move"):
        board.undo()
    assert state(board.board) == state(Board(Game("h8")))


def test_a_game_from_a_larger_board_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        Board(Game(size=5)).load(Game("v1", size=22))
