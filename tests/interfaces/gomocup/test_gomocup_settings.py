import pytest

from gomoku.engine.search import Limits
from gomoku.interfaces.gomocup.settings import Settings


def told(*lines):
    settings = Settings()
    for line in lines:
        settings.read(line)
    return settings


@pytest.mark.parametrize("turn", [200, 1000, 30_000])
@pytest.mark.parametrize("match", [[], ["timeout_match 0", "time_left 2147483647"]])
def test_without_a_match_limit_nearly_all_the_turn_is_used(turn, match):
    seconds = told(f"timeout_turn {turn}", *match).limits(225).time
    assert 0.9 * turn <= 1000 * seconds <= turn - 10


def test_time_already_used_is_deducted():
    settings = told("timeout_turn 1000")
    assert settings.limits(225, used=0.4).time == pytest.approx(settings.limits(225).time - 0.4)
    assert settings.limits(225, used=2).time == 0


@pytest.mark.parametrize("match", [2, 10, 180])
@pytest.mark.parametrize("sends_time_left", [True, False])
def test_the_match_clock_lasts_until_the_board_is_full(match, sends_time_left):
    settings, left = told("timeout_turn 30000", f"timeout_match {match}000"), match
    for empty in range(400, 0, -2):
        if sends_time_left:
            settings.read(f"time_left {int(1000 * left)}")
        used = settings.limits(empty).time + 0.008
        settings.spend(used)
        left -= used
    assert 0 < left < 0.25 * match


def test_a_new_game_gets_the_whole_match_time():
    settings = told("timeout_match 60000")
    fresh = settings.limits(225)
    settings.read("time_left 900")
    settings.spend(0.1)
    settings.reset_clock()
    assert settings.limits(225) == fresh


@pytest.mark.parametrize(
    ("lines", "limits"),
    [
        (["timeout_turn 0"], Limits(0)),
        (["timeout_turn 0", "max_node 500"], Limits(nodes=500)),
        (["MAX_DEPTH 4", "max_node -1"], Limits(depth=4)),
        (["time_left -30", "timeout_match 90000"], Limits(0)),
        (["max_node 0", "folder C:\\a b"], Limits(5)),
    ],
)
def test_limits(lines, limits):
    assert told(*lines).limits(225) == limits


@pytest.mark.parametrize(
    ("lines", "megabytes"),
    [
        (["max_memory 0"], 32),
        ([f"max_memory {60 * 2**20}"], 12),
        (["max_memory 1"], 1),
        (["hash_size 131072"], 128),
        (["hash_size 131072", f"max_memory {60 * 2**20}"], 12),
    ],
)
def test_memory(lines, megabytes):
    assert told(*lines).memory_mb(32, 1) == megabytes


@pytest.mark.parametrize(
    ("lines", "threads", "megabytes"),
    [
        ([], 2, 32),
        (["thread_num 0"], 2, 32),
        (["thread_num 1"], 1, 32),
        (["THREAD_NUM 3", "hash_size 98304"], 3, 32),
        (["thread_num 500"], 4, 32),
        (["thread_num 4", f"max_memory {120 * 2**20}"], 2, 12),
        (["thread_num 4", "max_memory 1"], 1, 1),
    ],
)
def test_threads_share_the_cores_and_the_memory(lines, threads, megabytes, monkeypatch):
    monkeypatch.setattr("gomoku.interfaces.gomocup.settings.usable_cores", lambda: 4)
    settings = told(*lines)
    assert settings.threads(2) == threads
    assert settings.memory_mb(32, threads) == megabytes
