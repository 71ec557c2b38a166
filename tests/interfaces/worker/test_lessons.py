import sys
from math import log, sqrt

import pytest

from asking import ask, start
from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker.handlers import Job
from gomoku.interfaces.worker.requests import lessons

POSITION = {"size": 6, "moves": "c3d3c4d4"}
PLAYERS = {"first": "classic-greedy", "second": "classic-greedy"}
SETTINGS = {
    "darts": {},
    "flat": {"position": POSITION},
    "bandit": {"c": 1, "pulls": [0, 4]},
    "mcts": {"position": POSITION, "c": 1},
    "greed": {},
    "pruning": {},
    "counts": {"position": POSITION, "depth": 3},
    "guidance": {"position": POSITION},
    "puct": {"position": POSITION, "c": 1.5},
    "match": {"position": POSITION, "time": 5, "games": 2, **PLAYERS},
    "scoring": {"code": "def score(point): return point.x", "games": 2},
}


def step(lesson, more, at=0, seed=1, **settings):
    settings = SETTINGS.get(lesson, {}) | settings
    state = ask(
        "lessons.step", lesson=lesson, settings=settings, seed=seed, at=at, more=more, seconds=600
    )
    return state.pop("view")[lesson] | state


@pytest.mark.parametrize("lesson", SETTINGS)
def test_a_restarted_worker_replays_to_the_same_state(lesson):
    assert step(lesson, 0)["steps"] == 0
    step(lesson, 5)
    continued = step(lesson, 3, at=5)
    lessons._runs.clear()
    assert step(lesson, 3, at=5) == continued
    assert continued["steps"] == 8


def test_the_seed_changes_the_darts():
    assert step("darts", 5, seed=1)["darts"] != step("darts", 5, seed=2)["darts"]


def test_a_request_that_runs_out_of_time_still_advances():
    state = ask("lessons.step", lesson="darts", settings={}, seed=1, at=7, more=10**6, seconds=0)
    assert state["steps"] == 8


def test_the_marked_lines_are_the_ones_that_ran():
    lines = ask("lessons.source", lesson="mcts")["lines"]
    listing = {line["number"]: line["text"] for line in lines}
    calls = {"expand": "node.expand(", "simulate": "playout()", "backup": "node.add("}
    for at, (phase, call) in enumerate(calls.items()):
        state = step("mcts", 1, at=at)
        ran = [listing[number] for number in state["ran"]]
        assert state["phase"] == phase
        assert f'yield Step("{phase}"' in ran[-1]
        assert [text for text in calls.values() if text in "".join(ran)] == [call]


def test_the_ucb_terms_explain_the_selection():
    state = step("mcts", 32 * 3 + 1)  # every one of 32 moves has had its round
    top = state["choice"]["rows"][0]
    assert (state["phase"], state["path"]) == ("select", [top["move"]])
    assert state["choice"]["side"] == "black"
    assert top["total"] == pytest.approx(top["wins"] + sqrt(log(32)))


def test_the_trees_take_edited_leaves():
    assert step("pruning", 99)["read"] == 7
    edited = step("pruning", 99, leaves=[3, 12, 8, 2, 4, 6, 2, 5, 14])
    assert (edited["read"], edited["line"], edited["done"]) == (5, "00", True)
    greed = step("greed", 99)
    assert (greed["greedy"], greed["line"], greed["seen"][""]["value"]) == ("000", "110", 80)


def test_four_searches_agree_and_only_pruning_saves():
    rows = step("counts", 999)["rows"]
    assert len({row["value"] for row in rows}) == 1
    whole, ordered, pruned, both = (row["leaves"] for row in rows)
    assert whole == ordered == 10 * 9 * 8
    assert both < pruned < whole


def test_the_four_directions_add_up():
    j8 = ask("lessons.weights", position={"white": "h8i8", "black": "g8"})["white"]["j8"]
    assert j8["weight"] == 5.25
    assert j8["parts"][0] == {"run": ["h8", "i8", "j8"], "open_ends": 1, "weight": 2.25}


def test_a_race_gives_each_its_time_unless_it_has_finished():
    state = step("race", 1, position=POSITION, first="classic-greedy", second="mcts")
    assert state["finished"] == [True, False]
    assert state["reports"][1]["seconds"] >= 0.1


@pytest.mark.parametrize("name", ["classic-greedy", "classic-minimax", "classic-alphabeta"])
def test_a_search_without_win_rates_shows_its_score(name):
    state = step("race", 1, position={"moves": "h8i9"}, first=name, second="classic-flat")
    assert [report["win_rate"] is None for report in state["reports"]] == [True, False]
    assert [score is None for score in state["scores"]] == [False, True]


def test_a_match_changes_colours_and_scores_for_the_first_player():
    timid = "def score(point): return -max(run.length for run in point.mine + point.theirs)"
    state = step("scoring", 999, code=timid)
    assert (state["done"], state["game"], state["colour"]) == (True, 2, "black")
    assert (state["score"]["losses"], state["score"]["points"]) == (2, 0)


def test_the_students_function_sees_the_lines_and_can_print():
    code = "def score(p):\n    if (p.x, p.y) == (0, 0): print(p.lines[0], p.mine[0])\n    return 1"
    told = []
    settings = {"code": code, "games": 2}
    job = Job(tell=told.append)
    list(start("lessons.step", job, lesson="scoring", settings=settings, seed=1, at=0, more=1))
    assert "".join(each["printed"] for each in told) == "####*.... Run(length=1, open_ends=1)\n"


def test_missing_numpy_is_left_to_the_dispatcher(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    for code in ("import numpy", "def score(point):\n    import numpy"):
        with pytest.raises(ModuleNotFoundError):
            step("scoring", 1, code=code)


@pytest.mark.parametrize(
    ("code", "error", "line"),
    [
        ("def score(point):\n    return (", "score_failed", 2),
        (
            "def half(x):\n    return x / 0\ndef score(point):\n    return half(1)",
            "score_failed",
            2,
        ),
        ("\n\nraise SystemExit", "score_failed", 3),
        ("def score(point):\n    return score(point)", "score_failed", 2),
        ("def score(): return 1", "score_failed", 0),
        ("score = 3", "no_score_function", None),
        ("def score(point): pass", "bad_score", None),
        ("def score(point): return float('nan')", "bad_score", None),
    ],
)
def test_mistakes_in_the_students_code_name_their_line(code, error, line):
    with pytest.raises(GomokuError) as caught:
        step("scoring", 1, code=code)
    assert (caught.value.code, caught.value.details.get("line")) == (error, line)


@pytest.mark.parametrize(
    ("lesson", "settings", "error"),
    [
        ("chess", {}, "bad_request"),
        ("bandit", {"pulls": [5]}, "bad_request"),
        ("bandit", {"c": -1}, "bad_request"),
        ("pruning", {"leaves": [1, 2]}, "bad_request"),
        ("pruning", {"leaves": ["1"] * 9}, "bad_request"),
        ("greed", {"leaves": [-15] * 12}, "bad_request"),
        ("greed", {"depth": 4, "width": 3}, "bad_request"),
        ("flat", {"position": {"black": "a1b1c1d1e1"}}, "game_over"),
        ("match", {"first": "oracle"}, "bad_algorithm"),
    ],
)
def test_bad_settings_are_refused(lesson, settings, error):
    with pytest.raises(GomokuError) as caught:
        step(lesson, 1, **settings)
    assert caught.value.code == error


def test_on_a_tie_the_words_and_the_ring_name_the_same_move():
    states = [step("mcts", 1, at) for at in range(3, 60)]
    assert any(len(s["candidates"]) > 1 and s["candidates"][0]["visits"] == 1 for s in states)
    assert [s["best"] for s in states] == [s["candidates"][0]["move"] for s in states]


@pytest.mark.parametrize("lesson", ["mcts", "puct"])
def test_the_table_holds_the_most_visited_move_and_the_next(lesson):
    for at in range(6, 400):
        state = step(lesson, 1, at, seed=7)
        rows = state["choice"]["rows"]
        if state["phase"] != "select":
            assert state["candidates"][0]["move"] in [row["move"] for row in rows]
        else:
            assert rows[0]["move"] == state["path"][-1]
        assert all(row["total"] == pytest.approx(row["rate"] + row["bonus"]) for row in rows)


def test_puct_and_its_rivals_have_had_as_many_rounds():
    state = step("puct", 2 + 3 * 5)
    visits = [sum(c["visits"] for c in each["candidates"]) for each in state["rivals"]["reports"]]
    assert visits == [state["rounds"]] * 2
    top = state["choice"]["rows"][0]
    wanted = 1.5 * top["prior"] * sqrt(state["choice"]["visits"]) / (1 + top["visits"])
    assert top["bonus"] == pytest.approx(wanted)


def test_a_teacher_sets_the_shape_of_a_tree():
    state = step("pruning", 999, depth=3, width=2)
    assert (state["widths"], len(state["leaves"])) == ([2, 2, 2], 8)
    assert step("pruning", 0, depth=3, width=2, seed=2)["leaves"] != state["leaves"]
    assert step("greed", 99, depth=1, width=2, leaves=[0, 100])["seen"][""]["value"] == 100
