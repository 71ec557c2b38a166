"""Searchers that share a position by letters, taking turns in one process."""

import math

import pytest

from gomoku import Game
from gomoku.engine.search import Candidate, Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.points import to_point
from gomoku.players.team import Helper, Team
from positions import labelled

QUIET = "f3h6h1e2g7"
KINDS = pytest.mark.parametrize("kind", [AlphaBeta, Mcts])


class Crew:
    def __init__(self, kind, seats=2):
        self.leader, *self.others = (kind(4) for _ in range(seats))
        self.team = Team(self.leader)
        self.helpers = [Helper(other, math.inf) for other in self.others]

    def exchange(self):
        for seat, helper in enumerate(self.helpers, 1):
            self.team.read(seat, helper.answer(self.team.letter(seat)))

    def search(self, game, nodes, **options):
        self.leader.start(game, Limits(nodes=nodes), seed=1, **options)
        while not self.leader.is_finished:
            self.exchange()
            for searcher in (*self.others, self.leader):
                searcher.advance(math.inf, searcher.nodes + nodes // 20)
        self.exchange()
        return self.leader.report()


@KINDS
def test_one_report_counts_every_seat_s_nodes_once(kind):
    crew = Crew(kind, seats=3)
    for moves in (QUIET, "m7m4j3"):
        report = crew.search(Game(moves), 60)
        assert all(other.nodes > 0 for other in crew.others)
        assert report.nodes == crew.leader.nodes + sum(other.nodes for other in crew.others)
        assert 0 < sum(candidate.visits for candidate in report.candidates) <= report.nodes


@pytest.mark.parametrize("helped", [1, 400])
def test_an_mcts_team_s_visits_are_its_playouts_however_unevenly_the_seats_work(helped):
    crew = Crew(Mcts)
    crew.leader.start(Game(QUIET), Limits(), seed=1, only=["g5", "f5"])
    crew.exchange()
    crew.leader.advance(math.inf, 40)
    crew.others[0].advance(math.inf, helped)
    crew.exchange()
    report = crew.leader.report()
    assert report.visits == report.nodes == 40 + helped
    assert 0 <= report.visits - sum(candidate.visits for candidate in report.candidates) <= 1


@KINDS
def test_a_helper_weighs_only_the_leader_s_moves(kind):
    crew, only = Crew(kind), [to_point(name, 15) for name in ("a1", "o15")]
    crew.search(Game(QUIET), 40, only=only)
    assert {candidate.move for candidate in crew.others[0].report().candidates} <= set(only)


@KINDS
def test_a_helper_learns_the_leader_s_proofs(kind):
    crew, move = Crew(kind), to_point("g5", 15)
    crew.leader.start(Game(QUIET), Limits())
    crew.leader.learn(Candidate(move, None, 0, (move,), 7))
    crew.exchange()
    assert [(c.move, c.proven) for c in crew.others[0].learned.values()] == [(move, 7)]


@KINDS
def test_a_late_answer_about_another_position_is_ignored(kind):
    crew = Crew(kind)
    crew.leader.start(Game(QUIET), Limits())
    crew.exchange()
    crew.others[0].advance(math.inf, 30)
    late = crew.helpers[0].answer(crew.team.letter(1))
    crew.leader.start(Game(QUIET, rule="renju"), Limits())
    crew.team.read(1, late)
    assert crew.leader.report().nodes == 0


def test_a_helper_rests_when_the_letters_stop():
    leader = Mcts(4)
    leader.start(Game(QUIET), Limits())
    for patience, works in ((0, False), (math.inf, True)):
        helper = Helper(Mcts(4), patience)
        assert not helper.work()
        helper.answer(Team(leader).letter(1))
        assert helper.work() is works


@KINDS
def test_a_disbanded_leader_repeats_a_lone_search(kind):
    crew, limits = Crew(kind), Limits(nodes=60)
    crew.search(Game("m7m4j3"), 60)
    crew.team.disband()
    crew.leader.forget()
    again, alone = (s.search(Game(QUIET), limits, seed=3) for s in (crew.leader, kind(4)))
    assert again.candidates == alone.candidates


@pytest.mark.compiled
def test_mcts_seats_grow_different_parts_of_the_tree():
    crew = Crew(Mcts)
    crew.search(Game(QUIET), 10_000)
    assert sum(crew.leader.visits.values()) > 1.3 * crew.leader.nodes


@pytest.mark.compiled
@pytest.mark.parametrize("seat", [0, 1])
def test_an_mcts_seat_keeps_up_with_a_large_subtree_of_the_other_s(seat):
    """Under one root move, whichever seat owns the main line has most of the work."""
    crew = Crew(Mcts)
    crew.search(Game(QUIET), 60_000, only=["g5"])
    searcher = (crew.leader, *crew.others)[seat]
    assert sum(searcher.visits.values()) > 1.25 * searcher.nodes


@pytest.mark.compiled
@pytest.mark.parametrize("moves", [QUIET, "m7m4j3", "h8i9j7", "h8h9j10"])
def test_an_mcts_team_s_lines_go_on_in_a_helper_s_subtrees(moves):
    report = Crew(Mcts).search(Game(moves), 10_000, lines=3)
    assert min(len(candidate.line) for candidate in report.candidates[:3]) >= 7


@pytest.mark.compiled
def test_alphabeta_goes_deeper_on_what_a_helper_found():
    crew = Crew(AlphaBeta)
    crew.leader.start(Game(QUIET), Limits(nodes=5000), seed=1)
    for _ in range(20):
        crew.exchange()
        crew.others[0].advance(math.inf, crew.others[0].nodes + 5000)
    crew.leader.advance(math.inf)
    assert crew.leader.depth > AlphaBeta(4).search(Game(QUIET), Limits(nodes=5000), seed=1).depth


@pytest.mark.compiled
@KINDS
def test_a_team_never_proves_a_won_position_lost_or_the_win_s_sequel_won(kind):
    crew, wins = Crew(kind), 0
    for position in labelled("tactics")[::6]:
        game = Game(position["moves"])
        report = crew.search(game, 4000)
        assert (report.proven or 0) >= 0
        if (report.proven or 0) > 1:
            wins += 1
            game.play(report.move)
            assert (crew.search(game, 4000).proven or 0) <= 0
    assert wins >= 10
