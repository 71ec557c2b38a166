"""Threads as users ask for them: in the library, on the command line and in a match."""

import json
import math
import sys

import pytest

import gomoku
from gomoku import Game
from gomoku.arena.match.settings import Terms, parse_engine
from gomoku.engine.search import Limits
from gomoku.interfaces.cli.main import main
from gomoku.players import threads
from gomoku.players.algorithms import create_searcher, threaded

QUIET = "f3h6h1e2g7"


@pytest.fixture
def children(monkeypatch):
    started = []

    class Noted(threads.Child):
        def __init__(self, *args):
            super().__init__(*args)
            started.append(self)
            self.has_ended = False

        def end(self):
            super().end()
            self.has_ended = True

    monkeypatch.setattr(threads, "Child", Noted)
    return started


def search_until_helped(searcher):
    searcher.start(Game(QUIET), Limits(time=60))
    while searcher.advance(0.02) and searcher.report().nodes == searcher.nodes:
        pass
    return searcher.report()


@pytest.mark.compiled
@pytest.mark.parametrize("algorithm", ["alphabeta", "mcts", "perfect"])
def test_other_processes_help_and_end_with_the_block(algorithm, children):
    searcher = create_searcher(algorithm)
    with threaded(searcher, algorithm, 3):
        assert search_until_helped(searcher).nodes > searcher.nodes
    assert [child.has_ended for child in children] == [True, True]


@pytest.mark.compiled
def test_a_search_goes_on_when_a_thread_dies(children):
    searcher = create_searcher("mcts")
    with threaded(searcher, "mcts", 2):
        search_until_helped(searcher)
        children[0].end()
        with pytest.warns(UserWarning, match="a thread failed"):
            searcher.advance(math.inf, searcher.nodes + 3000)
        assert searcher.advance(0)


def test_a_thread_that_cannot_start_leaves_one(monkeypatch):
    monkeypatch.setattr(threads, "_COMMAND", (sys.executable, "-c", "input()"))
    with pytest.warns(UserWarning, match="could not start"):
        report = gomoku.analyse(Game(QUIET), nodes=30, seed=1, threads=2)
    assert report.candidates == gomoku.analyse(Game(QUIET), nodes=30, seed=1).candidates


@pytest.mark.parametrize("count", [0, -1, 65, 1.5, "2", True, None])
def test_a_bad_count_is_refused(count):
    with pytest.raises(gomoku.GomokuError, match="threads"):
        gomoku.best_move(Game(QUIET), nodes=10, threads=count)


@pytest.mark.parametrize("algorithm", ["level-3", "classic-uct"])
def test_levels_and_classics_have_one_thread(algorithm):
    with pytest.raises(gomoku.GomokuError, match="has one thread"):
        gomoku.analyse(Game(QUIET), algorithm=algorithm, threads=2)


def test_a_match_s_threads_go_to_those_that_can_use_them():
    texts = {"mcts": 4, "mcts threads=1": 1, "alphabeta threads=2": 2, "level-3": 1, "cmd=x": 1}
    for text, count in texts.items():
        assert Terms((parse_engine(text, Limits(), threads=4),)).threads == count


@pytest.mark.compiled
def test_the_commands_take_threads(capsys, children):
    assert main(["analyse", QUIET, "--nodes=500", "--threads=2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["nodes"] >= 500
    assert len(children) == 1
    words = ["--nodes=200", "--games=2", "--jobs=1", "--json"]
    assert main(["match", "mcts threads=2", "alphabeta", *words]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2
    assert all(child.has_ended for child in children)
