"""The contract and the tactics of the two playing searchers."""

import pytest

from gomoku.engine.board.board import Board, to_cell
from gomoku.engine.network.weights import load_weights
from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts import TreeSearch
from gomoku.engine.search.mcts_searcher import Mcts, _choice
from gomoku.engine.search.table import Table
from gomoku.engine.search.tree import Tree
from gomoku.engine.search.win_rates import Scale, draw_rate
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.points import point_name
from gomoku.game.rules import Rule
from gomoku.players.algorithms import LEVELS, create_searcher
from positions import crowded_game, labelled
from proofs import replay_win

QUIET = "d9d8e10f9"


@pytest.fixture(params=[AlphaBeta, Mcts])
def make(request):
    return lambda: request.param(memory_mb=1)


def best(searcher, game, nodes=1, **options):
    return point_name(searcher.search(game, Limits(nodes=nodes), seed=1, **options).move, game.size)


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (0, 1), (1, 1), (1, -1)])
def test_a_gapped_four_is_completed_or_blocked_at_any_budget(make, rule, dx, dy):
    stones = [(5 + i * dx, 7 + i * dy) for i in (0, 1, 2, 4)]
    for first in ("black", "white"):
        game = Game(rule=rule, black=stones, white="a1c1", first=first)
        assert make().search(game, Limits(nodes=1)).move == (5 + 3 * dx, 7 + 3 * dy)


def test_a_five_that_was_passed_up_is_still_seen(make):
    game = Game("h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10")
    assert best(make(), game) == "e7"


def test_an_open_four_is_made_and_called_a_win_in_two(make):
    report = make().search(Game("h8a1i8a3j8a5"), Limits(nodes=50), seed=1)
    assert point_name(report.move, 15) in ("g8", "k8")
    assert (report.proven, report.win_rate) == (2, 1.0)


def test_black_stays_legal_when_the_only_block_is_forbidden(make):
    game = Game("h8g6f6g5f7g4h7g3g2a1", rule="renju")
    report = make().search(game, Limits(nodes=600), seed=1)
    assert report.move in game.legal_moves()
    assert (report.proven, report.win_rate) == (-1, 0.0)


def test_white_wins_by_a_four_whose_block_is_forbidden(make):
    game = Game(rule="renju", black="h8f6f7h7g2", white="g6g5g3a1", first="white")
    assert make().search(game, Limits(nodes=100), only=["g4"]).proven == 2
    assert make().search(game, Limits(nodes=2000), seed=1).proven > 0


def test_a_report_is_ready_before_any_work(make):
    game, searcher = Game(QUIET), make()
    searcher.start(game, Limits())
    assert searcher.report().move in game.legal_moves()


@pytest.mark.compiled
def test_slices_do_not_change_the_result(make):
    def outcome(slice_nodes):
        searcher = make()
        searcher.start(Game(QUIET), Limits(nodes=700), seed=3, lines=2)
        while True:
            searcher._slice = slice_nodes
            searcher.report()
            if not searcher.advance(0):
                return searcher.nodes, searcher.report().candidates

    assert outcome(7) == outcome(5000)


def test_a_search_can_be_abandoned_for_another_size_and_rule(make):
    searcher = make()
    for game in (Game(QUIET), Game("c3", size=5, rule="renju"), Game("v22", size=22), Game(QUIET)):
        searcher.start(game, Limits(), seed=1)
        for _ in range(3):
            searcher.advance(0)
        assert searcher.report().move in game.legal_moves()


def test_only_the_asked_moves_are_searched(make):
    report = make().search(Game("h8a1i8a3j8"), Limits(nodes=100), only=["o15"])
    assert [(c.move, c.proven) for c in report.candidates] == [((14, 0), -2)]


@pytest.mark.parametrize(
    "options", [{"only": ["d9"]}, {"only": ["z1"]}, {"lines": 0}, {"seed": ""}]
)
def test_bad_settings_are_refused(make, options):
    with pytest.raises(GomokuError):
        make().start(Game(QUIET), Limits(), **options)


def test_the_depth_limit_is_kept(make):
    assert make().search(Game(QUIET), Limits(depth=3), seed=1).depth == 3


def test_lines_are_exact_and_sorted_and_bound_the_rest():
    candidates = AlphaBeta(1).search(Game(QUIET), Limits(depth=3), seed=1, lines=3).candidates
    rates = [c.win_rate for c in candidates]
    assert [c.at_most for c in candidates[:4]] == [False, False, False, True]
    assert rates[:3] == sorted(rates[:3], reverse=True)
    assert max(rates[3:]) <= rates[2]


def test_mcts_leaves_its_favourite_only_for_a_well_tried_better_move():
    favourite, better = (1, 1, 1000, 400.0, 0), (2, 2, 400, 220.0, 0)
    lucky, lost = (3, 3, 20, 19.0, 0), (4, 4, 900, 800.0, -6)
    assert _choice([favourite, lucky, lost]) == favourite
    assert _choice([favourite, better, lucky, lost]) == better


SCALE = Scale(2, 0, renju_doubt=1, renju_white=1.5, bend=0, draws=6, room=3, renju_room=0.5, omen=1)


def test_under_renju_white_gains_away_from_the_centre():
    def rate(moves, rule="renju"):
        return SCALE.win_rate(0, Game(moves, rule=rule), 0)

    assert rate("") == rate("b2c3", "freestyle") == pytest.approx(0.5)
    assert rate("h8h9") == rate("h8h9i9") == pytest.approx(0.5)
    assert rate("b2c3") < 0.45 < 0.55 < rate("b2c3d3")


def test_a_lead_counts_for_less_on_a_smaller_board():
    wide, small = Game("c3", size=20), Game("c3", size=9)
    assert 1 > SCALE.win_rate(999, wide, 0) > SCALE.win_rate(2, wide, 0) > 0.95
    assert 0.5 < SCALE.win_rate(2, small, 0) < 0.65
    assert 0 < SCALE.win_rate(-999, small, 0) < 0.01
    assert SCALE.win_rate(-2, small, 0) == pytest.approx(1 - SCALE.win_rate(2, small, 0))


@pytest.mark.parametrize("odds", [(1, 2, 1), (4, 1, 0.25), (0.1, 30, 10), (2, 0.001, 0.5)])
def test_the_draw_rate_is_that_of_the_odds_behind_the_win_rate(odds):
    win, draw, _ = (part / sum(odds) for part in odds)
    assert draw_rate(win + draw / 2, odds[1]) == pytest.approx(draw)


def test_a_proof_leaves_no_draw_and_a_tiny_board_little_else():
    def draws(game):
        return Mcts(1).search(game, Limits(nodes=50), seed=1).draw_rate

    assert draws(Game("h8a1i8a2j8a3k8g8")) == 0
    assert draws(Game("c3", size=5)) > 0.95


def test_a_lead_counts_for_less_where_the_network_expects_a_draw():
    game = Game(QUIET)
    assert 0.5 < SCALE.win_rate(1, game, 2) < SCALE.win_rate(1, game, -2)


@pytest.mark.parametrize("scale", [AlphaBeta.scale, Mcts.scale])
@pytest.mark.parametrize("rule", ["freestyle", "renju"])
def test_a_higher_score_never_shows_a_lower_rate(scale, rule):
    rates = [scale.win_rate(step / 10, Game(QUIET, rule=rule), 0) for step in range(-80, 80)]
    assert rates == sorted(rates)


def test_a_level_shows_the_same_rate_for_the_same_score():
    game = Game(QUIET)
    for name in ("level-1", "level-5", "mcts"):
        searcher = create_searcher(name)
        shown = searcher.search(game, Limits(nodes=24), seed=1).win_rate
        rate = Mcts.scale.win_rate(searcher.score / 200, game, searcher.draw_odds)
        assert shown == pytest.approx(rate, abs=0.003)


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["alphabeta", "mcts"])
def test_a_long_search_makes_less_of_the_same_score(name):
    game, searcher = Game("h8h9j10"), create_searcher(name)
    shown = searcher.search(game, Limits(nodes=100_000), seed=1).win_rate
    unfaded = searcher.scale.win_rate(searcher.score / 200, game, searcher.draw_odds)
    assert 0.005 < abs(unfaded - 0.5) - abs(shown - 0.5) < 0.1


def test_the_tree_is_reused_after_two_moves():
    game, searcher = Game(QUIET), Mcts(1)
    for move in searcher.search(game, Limits(nodes=400), seed=1).line[:2]:
        game.play(move)
    report = searcher.search(game, Limits(nodes=1), seed=1)
    assert sum(c.visits for c in report.candidates) > 5


def test_a_forgotten_search_leaves_no_trace(make):
    def candidates(searcher):
        return searcher.search(Game(QUIET), Limits(nodes=150), seed=1).candidates

    used = make()
    candidates(used)
    used.forget()
    assert candidates(used) == candidates(make())


@pytest.mark.compiled
@pytest.mark.parametrize("moves", [QUIET, QUIET + "c11"])
def test_mcts_starts_from_what_it_knows_of_a_position_reached_before(moves):
    game, searcher = Game(moves), Mcts(8)
    line = searcher.search(game, Limits(nodes=5000), seed=1).line
    game.play(line[0])  # the new tree's paths start a move later, and must lead to the same keys

    def stones_placed(is_remembered):
        board, tree = Board(game), Tree(1)
        table = searcher.table if is_remembered else Table(1)
        search = TreeSearch(board, load_weights(game.rule), tree, table, searcher.dials, 1)
        tree.plant({to_cell(line[1]): 1.0})
        search.restart()
        search.run(200, 99)
        return board.plays

    assert stones_placed(True) < 0.2 * stones_placed(False)


@pytest.mark.parametrize("dial", ["pardon", "credit"])
def test_a_position_is_worth_more_to_its_mover_than_the_mean_of_the_moves_tried(dial):
    def surplus(share):
        searcher = Mcts(1)
        searcher.dials.pardon = searcher.dials.credit = searcher.dials.proof_bonus = 0
        setattr(searcher.dials, dial, share)
        searcher.search(Game(QUIET), Limits(nodes=100), seed=1, only=["g7"])
        ((node, _, visits, wins, _),) = searcher._tree.child_rows(0)
        replies = searcher._tree.child_rows(node)
        return 1 - wins / visits - sum(row[3] for row in replies) / sum(row[2] for row in replies)

    assert abs(surplus(0)) < 0.003 < surplus(1)


@pytest.mark.compiled
def test_a_full_tree_is_thinned_and_the_search_goes_on():
    searcher = Mcts(1)
    report = searcher.search(Game("d9d8i12"), Limits(nodes=100_000), seed=1)
    assert sum(c.visits for c in report.candidates) > 3 * searcher._tree.capacity


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", [5, 6])
def test_small_games_run_to_the_end_with_legal_lines(make, rule, size):
    game, searcher = Game(size=size, rule=rule), make()
    while game.legal_moves():
        report = searcher.search(game, Limits(nodes=20), seed=2)
        twin = game.copy()
        for move in report.line:
            twin.play(move)
        game.play(report.move)
    assert len(game.moves) >= 9


@pytest.mark.compiled
@pytest.mark.parametrize("rule", Rule)
def test_claimed_wins_and_losses_hold_against_every_reply(make, rule):
    searcher, prover, checked = make(), AlphaBeta(4), 0

    def choose(now):
        return prover.search(now, Limits(nodes=300_000), seed=1).line

    for seed in range(60):
        game = crowded_game(seed, 8, rule, 14 + seed % 12)
        if game.is_over:
            continue
        proven = searcher.search(game, Limits(nodes=3000), seed=1).proven
        if proven and 2 <= abs(proven) <= 4:
            replay_win(game, choose, game.to_move if proven > 0 else game.to_move.other)
            checked += 1
    assert checked >= 8


@pytest.mark.compiled
def test_short_tactics_are_proved(make):
    searcher = make()
    for position in labelled("tactics"):
        if position["plies"] <= 9:
            report = searcher.search(Game(position["moves"]), Limits(nodes=300_000), seed=1)
            assert (report.proven or 0) > 0, position["moves"]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_five_and_blocks_a_four(level):
    for first in ("black", "white"):
        game = Game(black="h8i8j8k8", white="g8a1c1", first=first)
        assert best(create_searcher(level), game, nodes=30) == "l8"


def test_level_one_overlooks_some_threes_but_stays_by_the_stones():
    game, searcher = Game("h8h9i8i9j8"), create_searcher("level-1")
    moves = [searcher.search(game, Limits(), seed=seed).move for seed in range(30)]
    blocks = [move in ((6, 7), (10, 7)) for move in moves]
    assert any(blocks) and not all(blocks)
    assert all(any(max(abs(x - a), abs(y - b)) <= 2 for a, b in game.stones) for x, y in moves)


@pytest.mark.compiled
@pytest.mark.parametrize("level", ["level-2", "level-6"])
def test_games_vary_and_a_seed_reproduces_one(level):
    def moves(seed):
        game, searcher = Game(), create_searcher(level)
        while len(game.moves) < 10 and not game.is_over:
            game.play(searcher.search(game, Limits(), seed=seed).move)
        return game.moves

    assert moves(1) == moves(1)
    assert len({moves(seed) for seed in range(6)}) >= 4
