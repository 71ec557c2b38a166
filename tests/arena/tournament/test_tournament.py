import csv
import json
import math
import random
from html.parser import HTMLParser
from pathlib import Path

import pytest

from gomoku import Rule
from gomoku.arena.match.games import Fixture
from gomoku.arena.match.settings import Terms, parse_engine
from gomoku.arena.tournament.journal import Journal
from gomoku.arena.tournament.ratings import fit_ratings
from gomoku.engine.search import Limits
from gomoku.interfaces.cli.main import main
from gomoku.records import read_records

ODD = "=1+1 <b>]张'三"
FLAGS = "--games=2", "--size=7", "--jobs=1", "--time=60"
FIRST_POINT = "def choose(game):\n    print('thinking')\n    return game.legal_moves()[0]"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / f"{ODD}.py").write_text(FIRST_POINT)
    (tmp_path / "broken.PY").write_text("def choose(game)")
    (tmp_path / "_helper.py").write_text("")
    (tmp_path / "notes.txt").write_text("")
    return tmp_path


def tournament(capsys, folder, *words):
    assert main(["tournament", str(folder), "classic-greedy", "--json", *FLAGS, *words]) == 0
    return json.loads(capsys.readouterr().out)


def journal(folder):
    return (folder / "results/games.jsonl").read_text().splitlines()


def test_every_output_tells_the_same_and_keeps_a_name_as_text(capsys, folder):
    standings = tournament(capsys, folder)["standings"]
    assert [
        (s["name"], s["score"], s["games"], s["forfeits"], s["against"]) for s in standings
    ] == [
        ("classic-greedy", 1, 4, {}, [None, 2, 2]),
        (ODD, 0.5, 4, {}, [0, None, 2]),
        ("broken", 0, 4, {"error": 4}, [0, 0, None]),
    ]
    assert "line 1" in standings[2]["faults"]["error"]
    out = folder / "results"
    rows = list(csv.DictReader((out / "standings.csv").read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == ["classic-greedy", f"'{ODD}", "broken"]
    assert [int(row["rating"]) for row in rows] == [each["rating"] for each in standings]
    texts, page = [], HTMLParser()
    page.handle_data = texts.append
    page.feed((out / "index.html").read_text("utf-8"))
    assert texts.count(ODD) == 2
    facts = [tree.root.properties for tree in read_records(out / "games.sgf").trees]
    winners = [each[f"P{each['RE'][0][0]}"][0] for each in facts]
    assert sorted(winners) == [ODD] * 2 + ["classic-greedy"] * 4
    assert "thinking\n" in (out / "logs" / f"{ODD}.log").read_text()
    assert main(["tournament", str(folder), "classic-greedy", *FLAGS]) == 0
    assert f"{ODD}  " in capsys.readouterr().out


def test_a_rerun_plays_only_what_is_missing(capsys, folder, monkeypatch):
    add = Journal.add

    def add_three(self, result):
        add(self, result)
        if len(self.played) == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add", add_three)
        assert main(["tournament", str(folder), "classic-greedy", "--json", *FLAGS]) == 130
    stopped = json.loads(capsys.readouterr().out)
    assert (stopped["games"], stopped["interrupted"]) == (3, True)
    with (folder / "results/games.jsonl").open("a") as file:
        file.write('{"version": 1, "ga')  # as a power cut leaves it
    assert tournament(capsys, folder)["games"] == 6
    assert len(journal(folder)) == 1 + 6
    (folder / "broken.PY").write_text(FIRST_POINT)
    mended = tournament(capsys, folder)
    assert len(journal(folder)) == 1 + 6 + 4
    assert [(each["games"], each["forfeits"]) for each in mended["standings"]] == [(4, {})] * 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["missing"], "missing"),
        (["empty"], "holds no bot"),
        ([".", "level-99"], "unknown algorithm"),
        ([".", "gone.py"], "cannot read the bot gone.py"),
        ([".", "classic-uct c=-1"], "c must be a number from 0"),
        ([".", "--games=3"], "must be even"),
        ([".", "--games=1000000"], "at most"),
    ],
)
def test_a_bad_command_is_refused_before_any_game(capsys, folder, monkeypatch, words, message):
    monkeypatch.chdir(folder)
    (folder / "empty").mkdir()
    assert main(["tournament", *words]) == 2
    assert message in capsys.readouterr().err
    assert not list(folder.rglob("results"))


def test_a_starter_plays_a_match_and_a_broken_bot_does_not_start(capsys, folder):
    assert main(["starters", str(folder / "new bots")]) == 0
    bot = capsys.readouterr().out.splitlines()[0]
    assert main(["match", bot, "classic-uct c=0.5 nodes=5", "--json", *FLAGS]) == 0
    sides = json.loads(capsys.readouterr().out)["engines"]
    assert [(side["moves"] > 0, any(side["forfeits"].values())) for side in sides] == [(1, 0)] * 2
    assert main(["match", bot, str(folder / "broken.PY"), *FLAGS]) == 2
    assert "did not start: SyntaxError" in capsys.readouterr().err


def test_two_players_are_rated_by_their_score():
    (first, _), (second, _) = fit_ratings([[0, 7500], [2500, 0]])
    assert first == pytest.approx(-second)
    assert first - second == pytest.approx(400 * math.log10(3), abs=0.1)


def test_about_95_in_100_intervals_hold_the_true_rating():
    rng, true, held = random.Random(1), [-250, -100, 0, 50, 300], []
    for _ in range(200):
        points = [[0] * 5 for _ in true]
        for i in range(5):
            for j in range(i):
                chance = 1 / (1 + 10 ** ((true[j] - true[i]) / 400))
                points[i][j] = sum(rng.random() < chance for _ in range(8))
                points[j][i] = 8 - points[i][j]
        held += [
            abs(r - t) < reach for (r, reach), t in zip(fit_ratings(points), true, strict=True)
        ]
    assert 0.93 < sum(held) / len(held) < 0.98


def test_a_tournament_of_the_last_release_goes_on_from_its_own_openings(capsys, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.py").write_text(
            "def choose(game):\n    return game.legal_moves()[0]\n"
        )
    (tmp_path / "results").mkdir()
    old = (Path(__file__).parents[2] / "data/released/tournament.jsonl").read_text().splitlines()
    (tmp_path / "results/games.jsonl").write_text("\n".join(old[:3]))
    assert main(["tournament", str(tmp_path), "--games=4", "--size=7", "--jobs=1"]) == 0
    assert "3 of 4 games were played before" in capsys.readouterr().err
    assert [json.loads(line)["key"] for line in journal(tmp_path)] == [
        json.loads(line)["key"] for line in old
    ]


@pytest.mark.parametrize("changed", ["_deep.py", "ann.txt", "program.py"])
def test_games_are_played_again_when_a_file_that_a_player_relies_on_changes(tmp_path, changed):
    texts = {"ann.py": "import _helper", "_helper.py": "from _deep import x", "bo.py": ""}
    for name in (*texts, "_deep.py", "ann.txt", "program.py"):
        (tmp_path / name).write_text(texts.get(name, ""))
    words = [tmp_path / "ann.py", tmp_path / "bo.py", f"cmd='python3 {tmp_path}/program.py'"]

    def keys():
        terms = Terms(tuple(parse_engine(str(word), Limits()) for word in words))
        rounds = [Fixture(0, 7, Rule.FREESTYLE, (), 1)]
        games = Journal(tmp_path / "games.jsonl", terms, rounds, keep_openings=True)
        return {fixture.pairing: games._key(fixture) for fixture in games.fixtures}

    before = keys()
    (tmp_path / changed).write_text("x = 1")
    kept = [pairing for pairing, key in keys().items() if key == before[pairing]]
    assert kept == [(0, 1) if changed == "program.py" else (1, 2)]
