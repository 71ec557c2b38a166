import random

import pytest

from asking import ask
from gomoku.players.levels import RATINGS
from gomoku.teaching.collection import load_index
from gomoku.teaching.glicko import Rating
from gomoku.teaching.progress import DAY, Attempt, puzzle_rating
from gomoku.teaching.schedule import GAP, daily_puzzle, due_puzzles


def ids(theme, count):
    easy = (e.id for e in load_index().values() if e.theme == theme and e.length == 4)
    return list(easy)[:count]


def log(*results):
    return [{"time": t, "puzzle": puzzle, "result": r} for t, (puzzle, r) in enumerate(results)]


def test_the_worked_example_of_glicko_2():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    rating = Rating(1500, 200).after(results)
    assert (rating.value, rating.deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert rating.volatility == pytest.approx(0.05999, abs=1e-5)


def test_a_rating_finds_a_player_s_strength_and_suggests_that_level():
    rng, strength = random.Random(1), RATINGS["level-5"]
    levels = rng.choices(["level-4", "level-5", "level-6"], k=120)
    scores = [rng.random() < 1 / (1 + 10 ** ((RATINGS[n] - strength) / 400)) for n in levels]
    games = [{"time": t, "level": n, "score": int(scores[t])} for t, n in enumerate(levels)]
    summary = ask("progress.summary", attempts=[], games=games)
    standing = summary["games"]
    assert abs(standing["history"][-1] - strength) < standing["margin"] < 150
    assert (standing["level"], standing["provisional"]) == ("level-5", False)


def test_only_a_first_attempt_without_a_hint_is_rated():
    one, two, three = ids("vcf", 3)
    attempts = log(
        *[(one, "solved"), (two, "failed"), (two, "solved")],
        *[(three, "helped"), (three, "solved"), ("own-0123456789", "solved")],
    )
    start, won, lost = ask("progress.solver", attempts=attempts)["history"]
    assert start < won > lost


def test_the_weakest_theme():
    results = [(puzzle, "solved") for puzzle in ids("vcf", 4)]
    assert ask("progress.summary", attempts=log(*results), games=[])["weakest"] is None
    results += zip(ids("vct", 4), ["solved", "solved", "solved", "failed"], strict=True)
    results += zip(ids("counter", 4), ["solved", "failed", "failed", "failed"], strict=True)
    summary = ask("progress.summary", attempts=log(*results), games=[])
    assert summary["weakest"] == "counter"
    assert {"theme": "counter", "tried": 4, "solved": 1} in summary["themes"]


def test_a_puzzle_is_harder_when_more_levels_fail_or_there_is_more_to_read():
    entry = next(iter(load_index().values()))._replace(level=0, length=3, stones=20)
    by_level = [puzzle_rating(entry._replace(level=level / 2)) for level in range(17)]
    assert by_level == sorted(set(by_level))
    assert RATINGS["level-3"] < by_level[6] < RATINGS["level-4"]
    assert puzzle_rating(entry._replace(length=4)) > by_level[0]
    assert puzzle_rating(entry._replace(stones=40)) > by_level[0]


def test_a_missed_puzzle_returns_later_and_later():
    def others(count):
        return [Attempt(0, f"other {n}", "solved") for n in range(count)]

    missed = [Attempt(0, "it", "failed")]
    assert due_puzzles(missed + others(GAP - 1), 0) == []
    assert due_puzzles(missed + others(GAP), 0) == due_puzzles(missed, 2 * DAY) == ["it"]
    assert due_puzzles(2 * missed + others(GAP), 0) == []
    assert due_puzzles(2 * missed + others(2 * GAP), 0) == ["it"]
    assert due_puzzles([*missed, Attempt(1, "it", "solved")], 2 * DAY) == []


def choose(attempts=(), now=0, **options):
    return ask("puzzles.choose", **{"attempts": attempts, "seen": [], "now": now} | options)


def test_the_choice_follows_the_filters_and_the_rating():
    easy = choose(rule="standard")
    hard = choose(rule="renju", theme="forbidden", offset=900)
    assert easy["exercise"]["position"]["rule"] == "standard"
    assert (hard["theme"], hard["exercise"]["goal"]) == ("forbidden", "win")
    assert easy["rating"] < 800 < 1300 < hard["rating"]


def test_a_missed_puzzle_is_chosen_again_only_when_due():
    missed = choose(rule="renju")["exercise"]["id"]
    attempts = log((missed, "failed"))
    assert choose(attempts, rule="renju")["exercise"]["id"] != missed
    assert choose(attempts, 2 * DAY, rule="renju")["exercise"]["id"] == missed


def test_a_missed_puzzle_returns_whatever_the_filters_are():
    missed = choose(rule="renju", theme="forbidden")["exercise"]["id"]
    again = choose(log((missed, "failed")), 2 * DAY, rule="standard", theme="vcf", offset=600)
    assert again["exercise"]["id"] == missed


def test_a_withdrawn_puzzle_keeps_its_place_in_the_rating_but_does_not_return():
    withdrawn = next(entry for entry in load_index().values() if entry.withdrawn)
    attempts = log((withdrawn.id, "failed"))
    start, lost = ask("progress.solver", attempts=attempts)["history"]
    assert lost < start
    assert choose(attempts, 2 * DAY, rule=withdrawn.rule)["exercise"]["id"] != withdrawn.id


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
@pytest.mark.parametrize("rating", [600, 1250, 1900])
def test_the_daily_puzzle_suits_the_rule_and_the_rating(rule, rating):
    week = [load_index()[daily_puzzle(f"2027-01-0{day}", rule, rating)] for day in range(1, 8)]
    assert len(set(week)) > 4
    assert all(entry.rule == rule and not entry.withdrawn for entry in week)
    assert all(abs(puzzle_rating(entry) - rating) < 300 for entry in week)


def test_the_daily_puzzle_is_a_new_one():
    def daily(attempts=(), seen=()):
        params = {"date": "2027-01-01", "rule": "renju", "attempts": attempts, "seen": seen}
        return ask("puzzles.daily", **params)["exercise"]["id"]

    assert daily() == daily_puzzle("2027-01-01", "renju", 640)
    assert daily() not in (daily(log((daily(), "helped"))), daily(seen=[daily()]))
