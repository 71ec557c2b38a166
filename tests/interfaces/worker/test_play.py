import pytest

from gomoku.engine.solver import finish
from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker import play
from gomoku.interfaces.worker.dispatch import Job
from gomoku.records import read_records

SIX = "a8a1b8c1c8e1e8g1f8i1d8"


def ruling(**position):
    return play.position({"position": position}, Job())


def test_a_position_comes_back_tidy():
    reply = ruling(moves="H8, I9", black="A1 b2", first="white")
    assert reply["position"] == {
        "size": 15,
        "rule": "freestyle",
        "moves": "h8i9",
        "black": "a1b2",
        "white": "",
        "first": "white",
    }
    assert (reply["to_move"], reply["over"]) == ("white", False)


def test_six_in_a_row_under_each_rule():
    won = ruling(moves=SIX)
    assert (won["winner"], len(won["winning_line"]), won["overline"]) == ("black", 6, [])
    idle = ruling(moves=SIX, rule="standard")
    assert (idle["over"], len(idle["overline"])) == (False, 6)
    assert ruling(moves=SIX.removesuffix("d8"), rule="renju")["forbidden"] == {"d8": "overline"}


def test_the_idle_six_is_still_explained_after_the_reply():
    assert ruling(moves=SIX + "o1", rule="standard")["overline"]
    assert not ruling(moves=SIX + "o1o15", rule="standard")["overline"]


def test_black_loses_when_only_forbidden_points_are_left():
    rows = ["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"]
    stones = {"X": "", "O": "", ".": ""}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            stones[mark] += f"{'abcdef'[x]}{6 - y}"
    position = {"size": 6, "rule": "renju", "black": stones["X"], "white": stones["O"]}
    assert ruling(**position)["winner"] == "white"
    assert not ruling(**position, first="white")["over"]


@pytest.mark.parametrize(
    ("moves", "kind", "points"),
    [
        ("h8", None, []),
        ("h8a1i8a3j8", "open_four", ["g8", "k8"]),
        ("h8g8i8a3j8a5k8", "five", ["l8"]),
    ],
)
def test_only_the_most_urgent_threat_is_named(moves, kind, points):
    assert play.threats({"position": {"moves": moves}}, Job()) == {"kind": kind, "points": points}


def test_the_heat_map_is_for_the_side_to_move():
    weights = play.heat({"position": {"white": "h8i8", "first": "white"}}, Job())["weights"]
    assert weights[7][9] == 12


def test_a_stopped_search_answers_with_its_best_move():
    job = Job()
    steps = play.search({"position": {"moves": "h8i9"}, "algorithm": "mcts"}, job)
    assert next(steps)["side"] == "black"
    job.stopped = True
    with pytest.raises(StopIteration) as end:
        next(steps)
    assert end.value.value["move"] == end.value.value["candidates"][0]["move"]


def test_searches_side_by_side_do_not_share_a_searcher():
    jobs = Job(), Job()
    black = play.search({"position": {"moves": "h8i9"}}, jobs[0])
    white = play.search({"position": {"moves": "h8i9h9"}}, jobs[1])
    next(black), next(white)
    for job in jobs:
        job.stopped = True
    assert (finish(black)["side"], finish(white)["side"]) == ("black", "white")


def test_a_finished_game_is_not_searched():
    with pytest.raises(GomokuError) as error:
        finish(play.search({"position": {"moves": SIX}}, Job()))
    assert error.value.code == "game_over"


def test_exported_games_read_back_with_names_and_results():
    games = [
        {"position": {"moves": SIX}, "black": "你]", "result": "black"},
        {"position": {"moves": "c3", "size": 9}, "result": "white", "resigned": True},
    ]
    won, resigned = read_records(finish(play.export({"games": games}, Job()))["sgf"]).trees
    assert (won.game_at().winner, won.root.properties["PB"]) == ("black", ["你]"])
    assert (resigned.size, resigned.root.properties["RE"]) == (9, ["W+R"])
