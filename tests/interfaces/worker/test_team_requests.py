import pytest

from asking import ask, start
from gomoku.game.errors import GomokuError
from gomoku.game.steps import finish
from gomoku.interfaces.worker.handlers import Job

POSITION = {"moves": "f3h6h1e2g7"}


@pytest.mark.parametrize("algorithm", ["alphabeta", "mcts"])
def test_a_helper_s_nodes_reach_the_leader_s_report(algorithm):
    job = Job()
    leader = start("play.search", job, position=POSITION, algorithm=algorithm, team="t")
    helper = start("team.work", job, team="t", algorithm=algorithm)
    own = next(leader)["nodes"]
    assert next(helper) > 0  # it naps until its first letter
    answer = None
    for _ in range(20):
        letter = ask("team.lead", team="t", seat=1, answer=answer)["letter"]
        answer = ask("team.answer", team="t", letter=letter)["letter"]
        next(helper)
    job.stopped = True
    finish(helper)
    assert finish(leader)["nodes"] >= own + 18
    assert ask("team.lead", team="t", seat=1) == {"letter": None}
    assert ask("team.answer", team="t", letter=letter) == {"letter": None}


def test_a_level_takes_no_help():
    steps = start("play.search", Job(), position=POSITION, algorithm="level-12", team="t")
    next(steps)
    assert ask("team.lead", team="t", seat=1) == {"letter": None}
    steps.close()


def test_the_leader_s_seat_is_refused():
    with pytest.raises(GomokuError, match="seat"):
        ask("team.lead", team="t", seat=0)
