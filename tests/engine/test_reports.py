"""What every report promises, over many positions: its numbers agree with each other."""

import gc
import random
import weakref

import pytest

from gomoku.engine.search import Candidate, Limits, pacing
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.errors import IllegalMoveError
from gomoku.game.game import Game
from gomoku.game.points import to_point
from gomoku.game.rules import Rule
from gomoku.game.symmetry import canonical
from gomoku.players.algorithms import LEVELS, create_searcher

QUIET = "d9d8e10f9"


@pytest.fixture(params=[AlphaBeta, Mcts])
def searcher(request):
    return request.param(memory_mb=1)


def check(report):
    best = report.candidates[0]
    assert sum(c.visits for c in report.candidates) <= report.visits
    points = [point for c in report.candidates for point in (c.move, *c.twins)]
    assert len(points) == len(set(points))
    assert not best.uncertain and not best.at_most
    for c in report.candidates:
        assert (round(100 * c.win_rate) in (0, 100)) == bool(c.proven)
        assert c.win_rate <= best.win_rate or c.uncertain
        assert c.line[0] == c.move


@pytest.mark.compiled
@pytest.mark.parametrize("rule", Rule)
def test_the_numbers_agree_in_every_frame_of_whole_games(searcher, rule):
    rng = random.Random(1)
    for opening in ("", "h8", "h8h9", "h8i9j6", QUIET):
        game = Game(opening, rule=rule)
        while not game.is_over and len(game.moves) < 40:
            searcher.start(game, Limits(nodes=1200), seed=rng.getrandbits(32), lines=3)
            while searcher.advance(1, searcher.nodes + 500):
                check(searcher.report())
            asked = rng.choice(game.legal_moves())
            searcher.resume(Limits(nodes=600), focus=asked)
            searcher.advance(60)
            report = searcher.report()
            check(report)
            assert report.find(asked) is not None
            game.play(report.move)


@pytest.mark.compiled
def test_a_reused_tree_counts_in_the_total():
    game, searcher = Game(QUIET), Mcts(1)
    first = searcher.search(game, Limits(nodes=400), seed=1)
    assert first.visits == first.nodes == 400
    game.play(first.move)
    second = searcher.search(game, Limits(nodes=10), seed=1)
    assert second.visits >= second.candidates[0].visits > second.nodes == 10


@pytest.mark.compiled
@pytest.mark.parametrize("moves", ["", "h8", "h8h9", "h8i9"])
def test_symmetric_moves_share_one_row(searcher, moves):
    game = Game(moves)
    report = searcher.search(game, Limits(nodes=300), seed=1, lines=3)
    keys = [
        {canonical(Game([*game.moves, p]))[0] for p in (c.move, *c.twins)}
        for c in report.candidates
    ]
    assert [len(key) for key in keys] == [1] * len(keys)
    assert len(set.union(*keys)) == len(keys) > 1
    assert any(c.twins for c in report.candidates)


@pytest.mark.parametrize("size", [6, 15])
def test_a_game_opens_in_the_centre(searcher, size):
    report = searcher.search(Game(size=size), Limits(nodes=200), seed=2)
    assert (size // 2, size // 2) in (report.move, *report.candidates[0].twins)


@pytest.mark.compiled
def test_a_focus_continues_the_search_and_gets_a_real_value(searcher):
    before = searcher.search(Game(QUIET), Limits(nodes=400), seed=1)
    searcher.resume(Limits(nodes=600), focus="o1")
    searcher.advance(600)
    after = searcher.report()
    corner = after.find(to_point("o1", 15))
    assert 1000 <= after.nodes < 1100
    assert after.find(before.move).visits >= before.candidates[0].visits
    assert corner.visits > 20 and not corner.at_most
    assert corner.win_rate < after.win_rate


@pytest.mark.parametrize(
    ("moves", "focus", "best", "asked"),
    [
        ("h8a1i8a3j8a5k8", "o1", -1, -1),  # every move loses
        ("h8g8i8a3j8a5k8", "o1", None, -1),  # a four must be blocked
        ("h8a1i8a3j8", "o1", None, -2),  # and so must a three
        ("h8a1i8a3j8a5k8a7", "g8", 1, 1),
        ("h8a1i8a3j8a5k8a7", "l8", 1, 1),
        ("h8a1i8a3j8a5k8a7", "o1", 1, 2),
    ],
)
def test_a_focus_outside_the_roots_moves_is_judged_too(searcher, moves, focus, best, asked):
    searcher.search(Game(moves), Limits(nodes=30), seed=1)
    searcher.resume(Limits(nodes=100), focus=focus)
    searcher.advance(600)
    report = searcher.report()
    assert (report.proven, report.find(to_point(focus, 15)).proven) == (best, asked)


@pytest.mark.compiled
def test_a_proof_from_elsewhere_moves_the_ring_and_ends_the_work_on_that_move(searcher):
    before = searcher.search(Game(QUIET), Limits(nodes=200), seed=1)
    searcher.learn(Candidate(before.move, 0.0, 0, (before.move, (0, 0)), -9))
    searcher.resume(Limits(nodes=200), focus=before.move)
    searcher.advance(600)
    after = searcher.report()
    check(after)
    lost = after.find(before.move)
    assert (lost.proven, lost.line[1], after.proven) == (-9, (0, 0), None)
    assert lost.visits <= before.candidates[0].visits and after.nodes >= 400
    searcher.learn(Candidate((0, 0), 1.0, 0, ((0, 0),), 7))
    assert (searcher.report().move, searcher.report().proven) == ((0, 0), 7)


def test_when_every_move_is_learned_to_lose_the_longest_is_first(searcher):
    searcher.start(Game(QUIET), Limits(), only=[(0, 0), (1, 1)])
    for move, stones in (((0, 0), -9), ((1, 1), -5)):
        searcher.learn(Candidate(move, 0.0, 0, (move,), stones))
    assert not searcher.advance(600)
    assert [c.proven for c in searcher.report().candidates] == [-9, -5]


@pytest.mark.compiled
def test_mcts_gives_each_line_asked_for_a_fair_share():
    report = Mcts(1).search(Game(QUIET), Limits(nodes=1000), seed=1, lines=10)
    assert sum(not c.uncertain for c in report.candidates) >= 8


def test_an_illegal_focus_is_refused(searcher):
    searcher.search(Game(QUIET), Limits(nodes=5))
    with pytest.raises(IllegalMoveError):
        searcher.resume(Limits(), focus="d9")


@pytest.mark.parametrize("level", LEVELS[:4])
def test_a_paced_level_shows_growing_frames_and_plays_the_same(level):
    for seed in range(3):
        searcher = create_searcher(level)
        at_once = searcher.search(Game(QUIET), Limits(), seed=seed)
        searcher.start(Game(QUIET), Limits(), seed=seed)
        frames = [searcher.report() for pause in pacing.paced(searcher, 3600) if pause]
        visits = [frame.visits for frame in frames]
        assert len(visits) >= 8 and visits == sorted(set(visits))
        assert frames[-1].candidates == at_once.candidates
        assert not any(c.at_most for frame in frames for c in frame.candidates)


@pytest.mark.parametrize("moves", ["h8g8i8a3j8a5k8", "h8g8i8a3j8a5k8a7"])
def test_a_five_or_an_only_block_is_not_paced(moves):
    searcher = create_searcher("level-3")
    searcher.start(Game(moves), Limits(), seed=1)
    assert not any(pacing.paced(searcher, 3600))
    assert searcher.report().move == to_point("l8", 15)


def test_frames_start_at_once_and_thin_out(monkeypatch):
    now, shown = [0.0], []
    monkeypatch.setattr(pacing, "perf_counter", lambda: now[0])
    clock = pacing.FrameClock()
    for now[0] in (step / 1000 for step in range(3000)):
        if clock.is_due():
            shown.append(now[0])
    assert shown[0] == 0
    assert sum(time < 1 for time in shown) >= 8
    assert shown[-1] - shown[-2] == pytest.approx(0.2, abs=0.002)


def test_building_tables_is_off_the_clock(monkeypatch):
    now, build = [0.0], Mcts._build

    def slow_build(self):
        now[0] += 60
        build(self)

    monkeypatch.setattr("gomoku.engine.search.searcher.perf_counter", lambda: now[0])
    monkeypatch.setattr(Mcts, "_build", slow_build)
    assert Mcts(1).search(Game(QUIET), Limits(time=1, nodes=100)).nodes == 100


@pytest.mark.parametrize("kind", [AlphaBeta, Mcts])
def test_a_dropped_searcher_frees_its_tables_without_the_collector(kind):
    searcher = kind(1)
    searcher.search(Game(QUIET), Limits(nodes=50))
    dropped = weakref.ref(searcher)
    gc.disable()
    try:
        del searcher
        assert dropped() is None
    finally:
        gc.enable()


def test_a_handful_of_visits_is_uncertain_in_a_small_search_too():
    searcher = Mcts(1)
    searcher.breadth = 7
    best, *others = searcher.search(Game(QUIET), Limits(nodes=100), seed=1).candidates
    thin = [c for c in others if c.visits <= 3 and not c.proven]
    assert best.visits > 6 and thin
    assert all(c.uncertain for c in thin)


@pytest.mark.compiled
def test_an_mcts_line_goes_on_past_a_position_that_another_order_of_moves_reached():
    report = Mcts(4).search(Game("m7m4j3"), Limits(nodes=10_000), seed=1, lines=3)
    assert min(len(candidate.line) for candidate in report.candidates[:3]) >= 7
