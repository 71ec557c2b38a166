import pytest

from asking import ask, start
from gomoku.game.errors import GomokuError
from gomoku.game.steps import finish
from gomoku.interfaces.worker.handlers import Job

SIX = "a8a1b8c1c8e1e8g1f8i1d8"


def test_a_stopped_search_answers_with_its_best_move():
    job = Job()
    steps = start("play.search", job, position={"moves": "h8i9"}, algorithm="mcts")
    assert next(steps)["side"] == "black"
    job.stopped = True
    with pytest.raises(StopIteration) as end:
        next(steps)
    assert end.value.value["move"] == end.value.value["candidates"][0]["move"]


def test_searches_side_by_side_do_not_share_a_searcher():
    jobs = Job(), Job()
    black = start("play.search", jobs[0], position={"moves": "h8i9"})
    white = start("play.search", jobs[1], position={"moves": "h8i9h9"})
    next(black), next(white)
    for job in jobs:
        job.stopped = True
    assert (finish(black)["side"], finish(white)["side"]) == ("black", "white")


def test_a_finished_game_is_not_searched():
    with pytest.raises(GomokuError) as error:
        finish(start("play.search", Job(), position={"moves": SIX}))
    assert error.value.code == "game_over"


def test_an_endless_search_ends_when_stopped():
    job = Job()
    steps = start("play.search", job, position={"moves": "h8"})
    next(steps)
    job.stopped = True
    assert finish(steps)["side"] == "white"


def test_an_unknown_algorithm_is_refused():
    with pytest.raises(GomokuError) as caught:
        ask("play.search", position={}, algorithm="magic")
    assert caught.value.code == "bad_algorithm"


@pytest.mark.compiled
@pytest.mark.parametrize("algorithm", ["mcts", "alphabeta"])
def test_an_inquiry_goes_on_with_the_search_on_screen_whatever_else_was_searched(algorithm):
    params = {"position": {"moves": "h8h9"}, "algorithm": algorithm, "limits": {"nodes": 2000}}
    first = ask("play.search", **params, inquiry={})
    ask("play.search", **params | {"position": {"moves": "a1"}})
    second = ask("play.search", **params, inquiry={"focus": "c4"})
    assert second["nodes"] >= first["nodes"] + 2000
    (row,) = [each for each in second["candidates"] if "c4" in (each["move"], *each["twins"])]
    assert second["explanation"]["win_rate"] == row["win_rate"]
    assert "explanation" not in first
    other = ask("play.search", **params, inquiry={"only": "a1b2"})
    assert {each["move"] for each in other["candidates"]} == {"a1", "b2"}
    assert other["nodes"] < second["nodes"]


@pytest.mark.compiled
def test_an_inquiry_that_had_to_wait_for_its_weights_starts_afresh(monkeypatch):
    def missing(rule):
        raise FileNotFoundError(rule)

    params = {"position": {"moves": "c3", "size": 7}, "limits": {"nodes": 50}, "inquiry": {}}
    with monkeypatch.context() as patch:
        patch.setattr("gomoku.engine.search.engine_searcher.load_weights", missing)
        with pytest.raises(FileNotFoundError):
            ask("play.search", **params)
    report = ask("play.search", **params)
    assert (report["side"], report["nodes"] < 1000) == ("white", True)
    assert report["move"][0] <= "g"
