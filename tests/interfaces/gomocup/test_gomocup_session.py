import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gomoku import Game, Rule, point_name
from gomoku.engine.search import Limits
from gomoku.interfaces.gomocup.inbox import Inbox
from gomoku.interfaces.gomocup.settings import Settings
from gomoku.interfaces.gomocup.stones import to_game
from gomoku.interfaces.gomocup.thinker import Thinker
from gomoku.interfaces.gomocup.yixin import YixinSession

PROGRAM = [sys.executable, "-m", "gomoku.interfaces.gomocup"]
MOVE = re.compile(r"\d+,\d+")
SEARCHERS = pytest.mark.parametrize("algorithm", ["alphabeta", "mcts"])


def talk(*lines, algorithm="alphabeta", seed=1, verbose=False):
    inbox, replies = Inbox(), []
    inbox.feed("\r\n".join(["INFO hash_size 1024", "INFO max_node 20", *lines]).encode())
    inbox.close()
    YixinSession(inbox, replies.append, Thinker(algorithm, seed), verbose=verbose).run()
    return "\n".join(replies).splitlines()


def board(game, command="BOARD"):
    stones = (f"{x},{y},{1 if c is game.to_move else 2}" for (x, y), c in game.stones.items())
    return "\n".join([command, *stones, "DONE"])


def point(reply):
    return tuple(map(int, reply.split(",")))


def answer(game, rule, algorithm):
    ok, reply = talk(f"START {game.size}", f"INFO rule {rule}", board(game), algorithm=algorithm)
    assert ok == "OK"
    return point_name(point(reply), game.size)


def test_a_conversation():
    lines = "ABOUT", "start 20", "BEGIN", "TURN 19,0", "RESTART", "TURN 19,0", "END", "ABOUT"
    about, ok, first, second, restarted, third = talk(*lines)
    assert re.fullmatch(r'name="[\w-]+", version="[\d.]+"', about)
    assert ok == restarted == "OK"
    Game([point(first), (19, 0), point(second)], size=20)
    Game([(19, 0), point(third)], size=20)


@pytest.mark.compiled
def test_thread_num_starts_and_ends_helpers(monkeypatch):
    monkeypatch.setattr("gomoku.interfaces.gomocup.settings.usable_cores", lambda: 4)
    thinker, told = Thinker("alphabeta", 1), Settings()
    for count in (2, 1):
        told.read(f"thread_num {count}")
        thinker.fit_memory(told, may_grow=True)
        searcher = thinker.player.searcher
        searcher.start(Game("f3h6h1e2g7"), Limits(time=60 if count > 1 else 0.2))
        while searcher.advance(0.02) and searcher.report().nodes == searcher.nodes:
            pass
        assert (searcher.report().nodes > searcher.nodes) == (count > 1)


def test_takeback_frees_the_point():
    position = board(Game("a15b15"), "YXBOARD")
    replies = talk("START 15", position, "TURN 1,0", "TAKEBACK 1,0", "TURN 1,0")
    assert replies[:3] == ["OK", "ERROR 1,0 is already occupied", "OK"]
    assert MOVE.fullmatch(replies[3])


@SEARCHERS
def test_a_forbidden_block_is_not_played(algorithm):
    game = Game("h8g6f6g5f7g4h7g3g2a1", rule="renju")
    move = answer(game, 4, algorithm)
    assert move != "g7"
    game.play(move)


@SEARCHERS
def test_a_five_that_was_passed_up_still_counts(algorithm):
    game = Game("h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10")
    assert answer(game, 0, algorithm) == "e7"


@SEARCHERS
@pytest.mark.parametrize(("rule", "move"), [(0, "f8"), (1, "e1"), (2, "e1"), (4, "e1")])
def test_an_overline_is_judged_by_the_rule_in_force(algorithm, rule, move):
    game = Game(black="c8d8e8g8h8", white="a1b1c1d1o15")
    assert answer(game, rule, algorithm) == move


@pytest.mark.parametrize("rule", [0, 1, 4])
@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (0, 1), (1, 1), (-1, 1)])
def test_a_four_with_a_gap_is_blocked(rule, dx, dy):
    theirs = [(7 + step * dx, 7 + step * dy) for step in (-3, -2, -1, 1)]
    game = Game(black="a1a3a5a7", white=theirs)
    assert answer(game, rule, "alphabeta") == "h8"


@pytest.mark.parametrize("rule", list(Rule))
def test_colours_follow_from_the_stones_in_any_order(rule):
    unordered = {(0, 0): True, (5, 5): False, (6, 6): False}
    game = to_game(unordered, 15, rule)
    assert (game.to_move, game.stones[0, 0], game.stones[5, 5]) == ("white", "white", "black")


@pytest.mark.parametrize("moves", ["g8a1i8a3h7a5h9a7", "g8a1i8a3h7a5h9"])
@pytest.mark.parametrize("engine", ["black", "white"])
def test_forbidden_points_are_blacks_whichever_side_we_are(moves, engine):
    stones = [f"{x},{y},{1 if c == engine else 2}" for (x, y), c in Game(moves).stones.items()]
    lines = "START 15", "yxboard", *stones, "done", "yxshowforbid", "INFO rule 4", "yxshowforbid"
    assert talk(*lines) == ["OK", "FORBID .", "FORBID 0707."]


@pytest.mark.parametrize(
    ("stones", "counts"),
    [([], {3}), (["7,7", "8,7", "9,9"], {0, 1, 2}), (["7,7", "8,7", "9,9", "1,1", "2,5"], {0, 1})],
)
def test_swap2(stones, counts):
    _, reply = talk("START 15", "SWAP2BOARD", *stones, "DONE")
    added = [] if reply == "SWAP" else reply.split()
    assert len(added) in counts
    Game([point(text) for text in stones + added])


def test_games_vary_and_a_seed_repeats_one():
    def game(seed):
        return tuple(talk("START 9", "TURN 4,4", "TURN 0,0", "TURN 8,0", seed=seed))

    assert game(1) == game(1)
    assert any(game(seed) != game(1) for seed in range(2, 8))


@SEARCHERS
def test_only_a_forced_move_is_played_without_thought(algorithm):
    def nodes(moves):
        _, message, _ = talk("START 15", board(Game(moves)), algorithm=algorithm, verbose=True)
        return int(message.split()[4])

    assert nodes("") == nodes("h8g8i8a1j8a3k8") == 1
    assert nodes("h8i9") >= 20


def test_a_message_comes_only_when_asked_for():
    _, message, move = talk("START 15", "TURN 7,7", verbose=True)
    assert re.match(r"MESSAGE depth \d+ nodes \d+ ", message)
    assert talk("START 15", "TURN 7,7") == ["OK", move]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("HELLO", "UNKNOWN"),
        ("DONE", "UNKNOWN"),
        ("START 4", "ERROR the board size must be 5 to 22"),
        ("START", "ERROR expected a size"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        ("BEGIN", "ERROR BEGIN needs an empty board"),
        ("TURN 15,0", "ERROR 15,0 is off the 15x15 board"),
        ("TURN -1,0", "ERROR -1,0 is off"),
        ("TURN 1", "ERROR expected x,y"),
        ("TURN " + "9" * 9000 + ",1", "ERROR expected x,y"),
        ("TAKEBACK 1,1", "ERROR there is no stone on 1,1"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is already occupied"),
        ("BOARD\n1,1,3\nDONE", "ERROR the owner must be 1 or 2"),
        ("BOARD\nrubbish\n1,1,1\nDONE", "ERROR expected x,y,owner"),
        ("BOARD\n1,1,1", "ERROR TAKEBACK came before DONE"),
        (board(Game("a1b1a2b2a3b3a4b4a5")), "ERROR the game is already over"),
        ("SWAP2BOARD\n1,1\nDONE", "ERROR Swap2 takes 0, 3 or 5 stones"),
        ("INFO rule 8\nTURN 1,1\nINFO rule 0", "ERROR rule 8 is not supported"),
        ("INFO game_type 1\nINFO rule 2\nTURN 1,1\nINFO rule 0", "ERROR rule 2, the continuous"),
        ("START 15 20", "ERROR the board must be square"),
        ("yxswap2step2", "ERROR this step takes 3 stones, not 1"),
        ("yxnbest 0", "ERROR lines must be"),
        ("yxsoosorvstep4 9\n7,7\n7,8\n7,9\n1,1\ndone", "ERROR move 5: 'declare-9' is not"),
        ("INFO timeout_turn soon\nTURN 1,1", "ERROR INFO timeout_turn needs a whole number"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_command_gets_one_line_and_changes_nothing(lines, reply):
    replies = talk("START 15", "YXBOARD", "7,7,2", "DONE", lines, "TAKEBACK 7,7", "BEGIN")
    _, error, taken_back, move = replies
    assert error.startswith(reply)
    assert taken_back == "OK"
    assert MOVE.fullmatch(move)


@pytest.mark.parametrize("line", ["BEGIN", "TURN 1,1", "BOARD\nDONE", "RESTART", "YXSHOWFORBID"])
def test_start_must_come_first(line):
    assert talk(line) == ["ERROR START must come first"]


def test_a_full_board_gets_an_error():
    stones = [f"{x},{y},{1 + (x // 2 + y) % 2}" for x in range(5) for y in range(5)]
    assert talk("START 5", "BOARD", *stones, "DONE") == ["OK", "ERROR the game is already over"]


numbers = st.one_of(st.integers(-1, 7), st.integers(0, 5), st.integers())
tuples = st.lists(numbers, min_size=1, max_size=4).map(lambda n: ",".join(map(str, n)))
cells = st.tuples(st.integers(0, 5), st.integers(0, 5))
keys = st.sampled_from(["rule", "timeout_turn", "timeout_match", "time_left", "max_memory"])
words = """START RESTART RECTSTART BEGIN TURN TAKEBACK BOARD YXBOARD SWAP2BOARD DONE YXSHOWFORBID
YXNBEST YXBALANCEONE YXBALANCETWO YXBLOCK YXSWAP2STEP1 YXSWAP2STEP2 YXSOOSORVSTEP6"""
fuzzed_lines = st.one_of(
    st.text(max_size=20).filter(lambda text: "END" not in text.upper()),
    tuples,
    st.builds("{} {}".format, st.sampled_from(words.split()), tuples),
    st.builds("INFO {} {}".format, keys, numbers),
    st.builds("TURN {0[0]},{0[1]}".format, cells),
    st.dictionaries(cells, st.integers(1, 2), max_size=36).map(
        lambda stones: "\n".join(
            ["BOARD", *(f"{x},{y},{f}" for (x, y), f in stones.items()), "DONE"]
        )
    ),
)


@settings(max_examples=40, derandomize=True)
@given(st.lists(fuzzed_lines, max_size=15), st.sampled_from(["alphabeta", "mcts"]))
def test_fuzzed_lines_never_stop_the_engine(lines, algorithm):
    recovery = "INFO rule 0", "START 6", "BEGIN", "START 6", "TURN 0,0"
    replies = talk("START 6", *lines, *recovery, algorithm=algorithm)
    allowed = r"OK|SWAP|\d+,\d+( \d+,\d+)*|FORBID (\d{4})*\.|(ERROR|UNKNOWN|MESSAGE) [^\r\n]+"
    assert all(re.fullmatch(allowed, reply) for reply in replies)
    Game([(0, 0), point(replies[-1])], size=6)


def test_the_program_survives_any_bytes_and_writes_nothing_stray():
    script = b"\xef\xbb\xbfSTART 15\r\xff\xfe\x00\n\nINFO timeout_turn 0\r\nTURN 0,0\nEND"
    done = subprocess.run(
        [*PROGRAM, "--force-utf8"], input=script, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.fullmatch(rb"OK\nUNKNOWN [ -~]+\n\d+,\d+\n", done.stdout)


def test_yxstop_and_end_cut_a_search_short():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(PROGRAM, text=True, bufsize=1, **pipes) as engine:
        try:
            # Each OK shows that the request sent with it has been read.
            engine.stdin.write(
                "INFO timeout_turn 3600000\nSTART 15\n" + board(Game("h8i9k6")) + "\n"
            )
            assert engine.stdout.readline() == "OK\n"
            engine.stdin.write("YXSTOP\n")
            assert MOVE.fullmatch(engine.stdout.readline().strip())
            engine.stdin.write("RESTART\nSWAP2BOARD\nDONE\n")
            assert engine.stdout.readline() == "OK\n"
            engine.stdin.write("YXSTOP\n")
            assert len(MOVE.findall(engine.stdout.readline())) == 3
            engine.stdin.write("RESTART\n" + board(Game("h8i9k6")) + "\n")
            assert engine.stdout.readline() == "OK\n"
            assert engine.communicate("END\n", timeout=120) == ("", "")
            assert engine.returncode == 0
        finally:
            engine.kill()


def test_an_unknown_algorithm_is_refused_in_one_line():
    done = subprocess.run([*PROGRAM, "--algorithm=x"], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "unknown algorithm 'x'" in done.stderr


@pytest.mark.compiled
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@SEARCHERS
def test_a_memory_limit_that_comes_after_start_is_kept(algorithm):
    limit = 70_000_000
    script = f"START 20\nINFO max_memory {limit}\nINFO max_node 20000\nSWAP2BOARD\nDONE\nTURN 0,0\n"
    command = [*PROGRAM, "--algorithm", algorithm]
    with subprocess.Popen(command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdin.write(script)
        run.stdin.flush()
        assert MOVE.fullmatch([run.stdout.readline() for _ in range(3)][-1].strip())
        peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{run.pid}/status").read_text())
    assert 1024 * int(peak[1]) < limit


def test_a_trapped_black_still_gets_an_answer():
    black = "a1b1c1e1f1 c2d2 a3b3e3f3 c4d4 a5b5e5f5 c6d6"
    white = "a2b2e2f2 c3d3 a4b4e4f4 c5d5 a6b6e6f6"
    assert answer(Game(size=6, rule="renju", black=black, white=white), 4, "alphabeta") == "d1"


# What Yixin-Board sends when it starts, and after each move.
YIXIN = "info show_detail 3", "yxshowinfo", "START 15 15", "INFO max_depth 225", "INFO rule 2"
QUERY = "yxquerydatabaseallt\n7,7\ndone"


def yixin(*lines):
    replies = talk(*YIXIN, *lines)
    assert replies[2] == "OK"
    return replies[3:]


def test_yixin_board_plays_renju_and_sees_the_search():
    game = Game(black="c8d8e8g8h8", white="a1b1c1d1o15")
    *shown, move = yixin("INFO game_type 0", QUERY, "yxblockpathreset", board(game))
    assert point_name(point(move), 15) == "e1"
    assert f"MESSAGE REALTIME BEST {move}" in shown
    assert all(line.startswith(("MESSAGE ", "INFO ")) for line in shown)


def test_yixin_board_gets_ranked_lines_named_row_first():
    replies = yixin(board(Game("h8a1i8a3j8a5k8a7"), "yxboard"), "yxblock\n6,7\ndone", "yxnbest 3")
    assert replies[-1] == "11,7"
    assert "MESSAGE (1) +M1 H4" in replies
    replies = yixin("INFO max_node 300", board(Game("h8i9"), "yxboard"), "yxnbest 3")
    assert [line[:11] for line in replies[-4:-1]] == [f"MESSAGE ({n})" for n in (1, 2, 3)]
    assert {"INFO PV 2", "INFO NUMPV 3", "INFO PV DONE"} <= set(replies)


@pytest.mark.parametrize(("command", "count"), [("yxbalanceone 0", 1), ("yxbalancetwo 0", 2)])
def test_yixin_board_gets_stones_that_balance(command, count):
    game = Game("h8i9")
    stones = yixin(board(game, "yxboard"), command)[-1].split()
    assert len(Game([*game.moves, *map(point, stones)]).moves) == 2 + count


@pytest.mark.parametrize(
    ("moves", "command", "reply"),
    [
        ("", "yxswap2step1", r"MOVE1 \d+ \d+;MOVE2 \d+ \d+;MOVE3 \d+ \d+"),
        ("h8a1h9", "yxswap2step2", "SWAP1 YES"),
        ("a1h8o15", "yxswap2step2", "SWAP1 NO"),
        ("h8a1h9a15i9", "yxswap2step3", "SWAP2 YES"),
        ("a1h8o15h9a15", "yxswap2step3", "SWAP2 NO"),
    ],
)
def test_yixin_boards_swap2(moves, command, reply):
    replies = yixin("INFO max_node 600", board(Game(moves), "yxboard"), command)
    assert re.fullmatch(reply, ";".join(line.removeprefix("MESSAGE SWAP2 ") for line in replies))


@pytest.mark.parametrize(
    ("step", "moves", "reply"),
    [
        ("1", None, r"MOVE1 7 7;MOVE2 [6-8] [6-8];MOVE3 [5-9] [5-9]"),
        ("2", "h8h9i9", "SWAP1 (YES|NO)"),
        ("3", "h8h9i9", r"MOVE4 \d+ \d+ [1-8]"),
        ("4 1", "h8h9i9a1", "SWAP2 NO"),
        ("5 2", "h8h9i9g7", r"MOVE5 REFRESH;(MOVE5 \d+ \d+;){2}MOVE5 DONE"),
        ("6", "h8h9i9g7i8o1", "MOVE5C 14 14"),
    ],
)
def test_yixin_boards_soosyrv(step, moves, reply):
    block = [*(f"{x},{y}" for x, y in Game(moves).moves), "done"] if moves else []
    replies = yixin("INFO max_node 900", f"yxsoosorvstep{step}", *block)
    assert re.fullmatch(reply, ";".join(line.removeprefix("MESSAGE SOOSORV ") for line in replies))


@pytest.mark.parametrize(("owner", "answer"), [(1, "REFUSE"), (2, "ACCEPT")])
@pytest.mark.parametrize("count", [7, 8])
def test_a_draw_is_answered_by_who_is_winning_whoever_is_to_move(owner, answer, count):
    moves = Game("h8a1i8a3j8a5k8a7").moves[:count]
    stones = (f"{x},{y},{3 - owner if i % 2 else owner}" for i, (x, y) in enumerate(moves))
    assert talk("START 15", "YXBOARD", *stones, "DONE", "yxdraw")[1:] == [f"MESSAGE DRAW {answer}"]


def test_resigning_and_asking_for_the_table_are_understood():
    assert talk("START 15", "yxresign", "yxshowhashusage") == ["OK", "MESSAGE hash size 1 MB"]


@SEARCHERS
def test_a_gigabyte_of_tables_is_not_written_before_a_move(algorithm):
    """Writing it takes seconds of the move's time. Memory in use tells the same, with no clock."""
    script = (
        "import resource; from gomoku.interfaces.gomocup.main import main;"
        f"main(['--algorithm', '{algorithm}']);"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_minflt)"
    )
    lines = "START 15\nINFO hash_size 2097152\nINFO max_node 50\nTURN 7,7\nYXHASHCLEAR\nTURN 0,0\n"
    said = subprocess.check_output([sys.executable, "-c", script], input=lines, text=True).split()
    assert MOVE.fullmatch(said[-2])
    assert int(said[-1]) * 4096 < 2**29
