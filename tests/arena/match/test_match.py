import json
import os
import shlex
import signal
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import fmean

import pytest

from gomoku import Game, Rule
from gomoku.arena.match.games import Fixture, play_game
from gomoku.arena.match.openings import fixtures
from gomoku.arena.match.settings import Terms, parse_engine
from gomoku.engine.search import Limits
from gomoku.game.clock import TimeControl
from gomoku.game.match import Match
from gomoku.game.match_tree import opening_of
from gomoku.game.opening_rules import OPENING_RULES
from gomoku.interfaces.cli.main import main
from gomoku.players.algorithms import create_searcher
from gomoku.records import read_records

FAKE = Path(__file__).with_name("fake_engine.py")
RELEASED = Path(__file__).parents[2] / "data" / "released"


def fake(*words, options=""):
    command = shlex.join([sys.executable, "-S", str(FAKE), *map(str, words)])
    return f"cmd={shlex.quote(command)} name={shlex.quote(words[0])} {options or 'time=60'}"


def match(capsys, *words):
    assert main(["match", "--json", *map(str, words)]) == 0
    return json.loads(capsys.readouterr().out)


def play(black, white, opening="", rule=Rule.FREESTYLE, **terms):
    engines = tuple(parse_engine(text, Limits()) for text in (black, white))
    terms = Terms(engines, **terms)
    players = [engine.create_player(terms.tolerance) for engine in engines]
    try:
        return play_game(Fixture(0, 15, rule, Game(opening).moves, 1), players, terms)
    finally:
        for player in players:
            player.close()


def test_each_opening_is_played_with_both_colours(capsys, tmp_path):
    (tmp_path / "openings").write_text(
        "# White, then Black, has a four\n\n"
        + "\n".join(["a1b15c1c15e1d15g1e15i1", "b15a1c15c1d15e1e15g1"])
    )
    result = match(
        capsys, fake("one"), fake("two"), "--games=4", "--jobs=2",
        "--openings", tmp_path / "openings", "--save", tmp_path / "games.jsonl",
    )  # fmt: skip
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert len({(game["opening"], game["players"]["black"]) for game in games}) == 4
    assert all(Game(game["moves"]).winner == game["winner"] for game in games)
    assert (result["wins"], result["draws"], result["losses"], result["elo"]) == (2, 0, 2, 0)
    assert result["elo_interval"][0] < 0 < result["elo_interval"][1]
    side = result["engines"][0]
    assert side["moves"] == 2
    assert side["nodes_per_second"] == pytest.approx(12_000 / side["mean_seconds"], abs=1)


def test_a_seed_repeats_a_match_whatever_the_jobs(capsys, tmp_path):
    def games(seed, jobs):
        path = tmp_path / f"{seed}-{jobs}.sgf"
        flags = "--games=2", "--size=9", "--draw-after=7", f"--seed={seed}", f"--jobs={jobs}"
        match(capsys, "alphabeta nodes=30", "level-1", *flags, "--save", path)
        trees = read_records(path.read_bytes()).trees
        assert [tree.root.properties["RE"] for tree in trees] == [["0"], ["0"]]
        return {tree.root.properties["PB"][0]: tree.game_at().moves for tree in trees}

    assert games(1, jobs=1) == games(1, jobs=2) != games(2, jobs=1)


def test_our_protocol_engine_plays_a_match(capsys):
    command = shlex.quote(f"{shlex.quote(sys.executable)} -m gomoku.interfaces.gomocup")
    flags = "--games=2", "--jobs=1", "--rule=renju", "--size=9", "--draw-after=9"
    result = match(capsys, f"cmd={command} nodes=20", fake("fair"), *flags)
    assert result["games"] == 2
    assert not any(any(side["forfeits"].values()) for side in result["engines"])


@pytest.mark.parametrize(
    ("engine", "cause", "detail"),
    [
        (fake("crash"), "crash", "out of luck"),
        (fake("hang", options="time=0.01"), "time", "no reply"),
        (fake("illegal"), "illegal", "off the 15x15 board"),
        (fake("error"), "error", "no idea"),
        (fake("forbidden"), "forbidden", "h8 is forbidden"),
    ],
    ids=["crash", "time", "illegal", "error", "forbidden"],
)
def test_forfeits_name_their_cause(engine, cause, detail):
    outcome = play(engine, fake("fair"), "g8a1i8a3h7a5h9a7", Rule.RENJU, tolerance=0)
    assert (outcome.winner, outcome.ending, outcome.score) == ("white", cause, 0)
    assert detail in outcome.detail


def test_sprt_stops_the_match_and_forfeits_go_to_the_right_side(capsys):
    result = match(capsys, fake("fair"), fake("illegal"), "--sprt", 0, 400, "--jobs=1")
    assert result["sprt"]["verdict"] == "H1"
    assert result["wins"] == result["games"] == result["engines"][1]["forfeits"]["illegal"] < 20
    assert not any(result["engines"][0]["forfeits"].values())


@pytest.mark.parametrize(
    ("send", "counts"), [("turn", [1, 1, 2]), ("board", [1, 3, 0]), ("start", [3, 3, 0])]
)
def test_how_a_position_is_sent(tmp_path, send, counts):
    log = tmp_path / "log"
    engine = fake("fair", log, options=f"nodes=7 send={send} info.thread_num=1 pause=0.001")
    outcome = play(fake("fair"), engine, "h8", Rule.STANDARD, draw_after=6)
    assert (outcome.ending, outcome.score) == ("length", 0.5)
    lines = log.read_text().splitlines()
    words = [line.split()[0] for line in lines]
    assert [words.count(word) for word in ("START", "BOARD", "TURN")] == counts
    settings = {"rule 1", "timeout_turn 0", "max_node 7", "thread_num 1"}
    assert {"7,7,2", "END", *(f"INFO {setting}" for setting in settings)} <= set(lines)


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_match_reports_its_games_and_leaves_no_engine(tmp_path, name):
    number = signal.Signals[name]
    log = tmp_path / "log"
    log.touch()
    words = ["match", fake("hang-later", log), fake("fair"), "--jobs=1", "--draw-after=6"]
    (tmp_path / "openings").write_text("h8i9j10")
    words.append(f"--openings={tmp_path}/openings")
    with subprocess.Popen(
        [sys.executable, "-m", "gomoku", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # Tests run as a background job inherit "ignore SIGINT", or SIGHUP.
        preexec_fn=lambda: [
            signal.signal(n, signal.SIG_DFL) for n in (signal.SIGINT, signal.SIGHUP)
        ],
    ) as process:
        while "hanging" not in log.read_text() and process.poll() is None:
            time.sleep(0.02)
        # A terminal signals the whole group.
        (os.kill if name == "SIGKILL" else os.killpg)(process.pid, number)
        out, err = process.communicate(timeout=60)
    if name != "SIGKILL":
        assert (process.returncode, err) == (130, "")
        assert "+0 =2 -0 in 2 games" in out
        assert "stopped early" in out
    with pytest.raises(ProcessLookupError):
        os.kill(int(log.read_text().split()[1]), 0)


def test_an_opponents_escape_codes_do_not_reach_the_terminal(capsys):
    assert main(["match", fake("fair"), fake("escape"), "--games=2", "--jobs=1"]) == 0
    err = capsys.readouterr().err
    assert "forfeits: ERROR" in err
    assert err.replace("\n", "").isprintable()


@pytest.mark.compiled
@pytest.mark.parametrize("name", sorted(set(OPENING_RULES) - {"free"}))
def test_every_opening_rule_between_any_players(name):
    texts = (
        "mcts nodes=50",
        fake("fair", options="nodes=50 opening=engine"),
        "level-2 opening=random",
    )
    for number, pair in enumerate([texts[:2], texts[::2]]):
        terms = Terms(tuple(parse_engine(text, Limits()) for text in pair), 1, 8, name)
        players = [engine.create_player(1) for engine in terms.engines]
        result = play_game(Fixture(number + 1, 15, Rule.RENJU, (), 1), players, terms)
        players[1].close()
        assert (result.ending, result.match.in_opening) == ("length", False)


@pytest.mark.compiled
def test_saved_games_keep_their_openings_and_the_opener_is_scored(capsys, tmp_path):
    words = "alphabeta nodes=100", "level-2 opening=random", "--games=2", "--jobs=1", "--seed=1"
    for name in ("games.jsonl", "games.sgf"):
        summary = match(capsys, *words, "--opening-rule=Soosyrv-8", "--save", tmp_path / name)
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    trees = read_records((tmp_path / "games.sgf").read_bytes()).trees
    assert (summary["rule"], summary["opening_rule"]) == ("renju", "soosyrv-8")
    assert [game["players"][game["opener"]] for game in games] == list(words[:2])
    scores = [(game["winner"] == game["opener"]) + (not game["winner"]) / 2 for game in games]
    assert summary["opener_score"] == sum(scores) / 2
    for game, tree in zip(games, trees, strict=True):
        replayed, opening = (
            Match(Game(rule="renju"), "soosyrv-8", game["actions"]),
            opening_of(tree),
        )
        assert replayed.game.winner == game["winner"]
        assert not opening.in_opening
        assert opening.actions == replayed.actions[: len(opening.actions)]


@pytest.mark.parametrize(
    ("opener", "chooser", "actions"),
    [
        ("fair", "SWAP", "take-black"),
        ("fair", "3,3", "take-white d12"),
        ("swap", "3,3 4,4", "place-two d12 e11 take-black"),
        ("5,5", "3,3 4,4", "place-two d12 e11 take-white f10"),
    ],
)
def test_programs_answer_swap2_themselves(opener, chooser, actions):
    result = play(fake(opener), fake(chooser), opening_rule="swap2", draw_after=8)
    assert " ".join(result.match.actions).startswith(f"h8 i7 a1 {actions}")
    assert result.ending == "length"


def test_a_wrong_number_of_swap2_stones_forfeits():
    result = play(fake("fair"), fake("1,1 2,2 3,3"), opening_rule="swap2")
    assert (result.ending, result.score) == ("illegal", 1)


def test_a_program_is_told_its_clock_and_loses_when_it_runs_out(tmp_path):
    log = tmp_path / "log"
    engine = fake("hang", log, options="nodes=5")
    result = play(engine, fake("fair"), "h8h9", clock=TimeControl(0.05, 2), tolerance=0)
    assert (result.ending, result.score) == ("time", 0)
    told = {"INFO timeout_match 50", "INFO time_increment 2000", "INFO time_left 50"}
    assert told <= set(log.read_text().splitlines())


def test_the_released_versions_files_open_and_take_more_games(capsys, tmp_path):
    for name in ("match.sgf", "match.jsonl"):
        (tmp_path / name).write_bytes((RELEASED / name).read_bytes())
        flags = "--games=2", "--jobs=1", "--draw-after=6"
        match(capsys, fake("one"), fake("two"), *flags, "--save", tmp_path / name)
    games = [json.loads(line) for line in (tmp_path / "match.jsonl").read_text().splitlines()]
    trees = read_records((tmp_path / "match.sgf").read_bytes()).trees
    assert len(games) == len(trees) == 4
    assert games[0].keys() <= games[2].keys()
    for game, tree in zip(games[:2], trees, strict=False):
        assert tree.game_at() == Game(game["moves"], rule="renju")
        assert tree.game_at().winner == game["winner"]
        assert tree.root.properties["PB"] == [game["players"]["black"]]


def test_limits_come_from_the_engine_then_the_match():
    shared = Limits(time=3)
    assert parse_engine("mcts nodes=5", shared).limits == Limits(nodes=5)
    assert parse_engine("mcts", shared).limits == shared
    assert parse_engine("mcts", Limits()).limits == Limits(time=0.2)
    assert parse_engine("level-2", shared).limits == Limits()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nobody"], "unknown algorithm 'nobody'"),
        ([""], "needs an algorithm, a bot"),
        (["mcts pause=1"], "no option 'pause'"),
        (["mcts time=soon"], "time must be"),
        (["mcts nodes=0"], "nodes must be"),
        (["mcts level-1"], "more than once"),
        (["cmd='x"], "no closing quotation"),
        (["cmd=./no-such-program"], "did not start"),
        ([fake("refuse")], "did not start: ERROR bad size"),
        (["mcts opening=wild"], "opening must be one of own, engine, random"),
        (["mcts", "--opening-rule=swap3"], "unknown opening rule 'swap3'"),
        (["mcts", "--opening-rule=rif", "--size=7"], "RIF needs a board of 9x9"),
        (["mcts", "--opening-rule=pro", "--openings=good"], "--openings cannot go with Pro"),
        (["mcts", "--clock=5+x"], "--clock must be seconds"),
        (["mcts", "--clock=0"], "--clock must be seconds"),
        (["mcts", "--save=no/folder"], "no/folder"),
        (["mcts", "--games=3"], "must be even"),
        (["mcts", "--jobs=0"], "--jobs must be"),
        (["mcts", "--sprt", "5", "5"], "ELO0 below ELO1"),
        (["mcts", "--openings=openings"], "line 2: move 2: h8 is already occupied"),
    ],
)
def test_bad_input_gets_one_line(capsys, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    Path("openings").write_text("h8\nh8h8\n")
    Path("good").write_text("h8\n")
    assert main(["match", "--jobs=1", fake("fair"), *words]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.compiled
@pytest.mark.parametrize(("rule", "size"), [("freestyle", 20), ("renju", 15), ("standard", 9)])
def test_the_default_openings_are_fair(rule, size):
    pairs = islice(fixtures([], size, Rule(rule), 1), 0, 40, 2)
    games = [Game(fixture.opening, size=size, rule=rule) for fixture in pairs]
    # One search of an opening is up to 15 points off by itself.
    limits = Limits(nodes=40_000)
    looks = [[create_searcher().search(g, limits, seed=seed) for seed in range(2)] for g in games]
    rates = [fmean(report.win_rate for report in reports) for reports in looks]
    assert len({game.moves for game in games}) == 20
    assert fmean(abs(rate - 0.5) for rate in rates) < 0.15
