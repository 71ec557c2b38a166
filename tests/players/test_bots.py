"""A bot's file: what it may answer, and what each of its faults costs."""

import subprocess
import sys

import pytest

from gomoku import Game, GomokuError, Rule
from gomoku.arena.match.games import Fixture, play_game
from gomoku.arena.match.settings import Terms, parse_engine
from gomoku.engine.search import Limits
from gomoku.players.bots import player
from gomoku.players.bots.bot import Bot, Code
from gomoku.players.bots.files import STARTERS, read_bot, starter
from gomoku.players.bots.searcher import BotSearcher


def choosing(*lines, top=""):
    return f"{top}\ndef choose(game):\n" + "".join(f"    {line}\n" for line in lines)


def search(source, game=None, nodes=50, seed=1):
    bot = Bot(Code(source, "bot.py"))
    bot.load()
    return BotSearcher(bot).search(game or Game("a1"), Limits(nodes=nodes), seed=seed)


def rows(report):
    return [(each.move, each.win_rate, each.visits) for each in report.candidates]


@pytest.mark.parametrize(
    "answer",
    ["'h8'", "' H8'", "(7, 7)", "[7, 7]", "np.array([7, 7])", "np.unravel_index(112, (15, 15))"],
)
def test_a_move_is_a_point_or_its_name(answer):
    report = search(choosing(f"return {answer}", top="import numpy as np"))
    assert rows(report) == [((7, 7), None, 0)]


@pytest.mark.parametrize(
    "lines",
    [
        ["yield [('h8', 0.6, 30), ((8, 7), 0.4, 10)]"],
        ["return [['h8', 0.6, 30], {'move': 'i8', 'win_rate': 0.4, 'visits': 10}]"],
        ["yield", "yield 'b2'", "yield [('h8', 0.6, 30), ('i8', 0.4, 10)]", "yield []"],
        ["yield [('i8', 0.4, 10), ('h8', 0.6, 30)]", "return 'h8'"],
    ],
)
def test_candidates_become_a_report(lines):
    report = search(choosing(*lines))
    assert rows(report) == [((7, 7), 0.6, 30), ((8, 7), 0.4, 10)]
    assert report.visits == 40


def test_an_endless_generator_stops_at_its_limit():
    source = choosing(
        "for n in itertools.count(1):", "    yield 'h8', 0.5, n", top="import itertools"
    )
    assert rows(search(source, nodes=123)) == [((7, 7), 0.5, 123)]


def test_a_seed_repeats_a_bot_and_the_game_is_its_own_copy():
    lines = "game.undo()", "return random.randrange(1, 15), np.random.randint(15)"
    source, game = choosing(*lines, top="import random, numpy as np"), Game("a1")
    moves = [search(source, game, seed=seed).move for seed in (1, 1, 2)]
    assert moves[0] == moves[1] != moves[2]
    assert game == Game("a1")


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        (choosing("game.play('a1')"), "bot_failed", "occupied (bot.py, line 3: game.play('a1'))"),
        (choosing("yield", "exit()"), "bot_failed", "line 4: exit()"),
        (choosing("return choose(game)"), "bot_failed", "RecursionError"),
        ("x = 1\ndef choose(game)", "bot_failed", "line 2: def choose(game)"),
        ("def choose(): pass", "bot_failed", "TypeError"),
        ("def pick(game): pass", "no_choose", "choose(game)"),
        (choosing("pass"), "no_move", "without giving a move"),
        (choosing("return 112"), "bad_point", "'112' is not a point"),
        (choosing("return 'a1'"), "occupied", "a1"),
        (choosing("yield [('h8', 60, 1)]"), "bad_candidate", "from 0 to 1"),
        (choosing("yield [('h8', float('nan'), 1)]"), "bad_candidate", "nan"),
    ],
)
def test_a_fault_names_its_cause(source, code, words):
    with pytest.raises(GomokuError) as caught:
        search(source)
    assert caught.value.code == code
    assert words in str(caught.value)


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_opens_and_moves_legally(name, rule):
    for game in Game(size=7, rule=rule), Game("c4a1e4a3d3a5d5g1", size=7, rule=rule):
        assert search(starter(name), game, nodes=8).move in game.legal_moves()


@pytest.mark.parametrize("name", STARTERS[1:])
def test_a_starter_completes_its_five(name):
    game = Game("a1a3b1b3c1c3d1d3", size=5)
    assert search(starter(name), game, nodes=400).move == (4, 4)


@pytest.mark.parametrize("charset", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_file_opens_however_an_editor_saved_it(tmp_path, charset):
    source = choosing("return 'h8'", top="# 我的五子棋程序：总是下在棋盘的中间")
    (tmp_path / "bot.py").write_bytes(source.replace("\n", "\r\n").encode(charset))
    assert read_bot(tmp_path / "bot.py").source == source


def play(tmp_path, source, games=1, options="time=60", tolerance=0):
    """The bot is Black, and a1 wins for it."""
    (tmp_path / "bot.py").write_text(source)
    texts = f"'{tmp_path / 'bot.py'}' name=bot {options}", "classic-greedy"
    terms = Terms(tuple(parse_engine(text, Limits()) for text in texts), tolerance)
    players = [engine.create_player(tolerance) for engine in terms.engines]
    fixture = Fixture(0, 9, Rule.FREESTYLE, Game("b1a9c1c9d1e9e1g9", size=9).moves, 1)
    try:
        return [play_game(fixture, players, terms) for _ in range(games)]
    finally:
        players[0].close()


@pytest.mark.parametrize(
    ("line", "cause", "detail"),
    [
        ("return 1 / 0", "error", "ZeroDivisionError: division by zero (bot.py, line 3: return"),
        ("input()", "error", "EOFError"),
        ("return 'b1'", "illegal", "b1 is already occupied"),
        ("os._exit(3)", "crash", "status 3"),
        ("while True: pass", "time", "no answer in 0.1 s"),
    ],
)
def test_a_fault_forfeits_each_game_with_its_cause(tmp_path, line, cause, detail):
    options = "time=0.1" if cause == "time" else "time=60"
    for result in play(tmp_path, choosing(line, top="import os"), 2, options):
        assert (result.score, result.ending) == (0, cause)
        assert detail in result.detail


def test_a_file_that_never_loads_is_waited_for_once(tmp_path, monkeypatch):
    launches, child = [], player.Child
    monkeypatch.setattr(player, "LOAD_SECONDS", 0.1)
    monkeypatch.setattr(player, "Child", lambda *words: launches.append(1) or child(*words))
    assert [result.ending for result in play(tmp_path, "while True: pass", 2)] == ["time"] * 2
    assert len(launches) == 1


def test_each_game_starts_afresh_and_prints_reach_the_log(tmp_path, capsys):
    (tmp_path / "neighbour.py").write_text("MOVES = ['a1']")
    (tmp_path / "json.py").write_text("raise SystemExit")
    lines = "print('\\x1b[2J', len(moves))", "os.write(1, b'7,7')", "return moves.pop()"
    source = choosing(*lines, top="import os, json, neighbour; moves = list(neighbour.MOVES)")
    assert [result.ending for result in play(tmp_path, source, 2)] == ["five"] * 2
    assert capsys.readouterr() == ("", "bot:  [2J 1\nbot: 7,7\n" * 2)


def test_a_flood_of_prints_is_cut(tmp_path):
    source = choosing("for n in range(20_000): print(n)", "return 'a1'")
    play(tmp_path, source, options=f"time=60 'log={tmp_path / 'log'}'")
    lines = (tmp_path / "log").read_text().splitlines()
    assert ("left out" in lines[0], lines[-1], len(lines) < 1000) == (True, "19999", True)


def test_a_bot_speaks_the_protocol_whatever_it_prints(tmp_path):
    source = choosing("print('0,0')", "return 10 // (2 - len(game.moves)), 3")
    (tmp_path / "my bot.py").write_text(source)
    command = [sys.executable, "-m", "gomoku.interfaces.gomocup", "--algorithm", "my bot.py"]
    script = "START 15\nINFO timeout_turn 60000\nBEGIN\nTURN 1,1\nRESTART\nTURN 1,1\nEND\n"
    done = subprocess.run(command, input=script, cwd=tmp_path, capture_output=True, text=True)
    ok, first, error, again, second = done.stdout.splitlines()
    assert (ok, first, again, second) == ("OK", "5,3", "OK", "10,3")
    assert error.startswith("ERROR ZeroDivisionError")
    assert "my bot.py, line 4" in error
    assert done.stderr.count("DEBUG 0,0\n") == 3
