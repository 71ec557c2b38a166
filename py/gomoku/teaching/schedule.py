"""Which puzzle comes next."""

import hashlib
import random
from collections import Counter
from collections.abc import Collection, Sequence

from gomoku.teaching.collection import Entry, offered
from gomoku.teaching.progress import DAY, Attempt, puzzle_rating

GAP = 6  # other attempts before a puzzle that was not solved returns; it doubles each time
NEAREST = 25  # the puzzles around the wanted rating, of which one is drawn
DAILY_BAND = 200  # players whose ratings round to the same multiple of this share a daily puzzle
DAILY_NEAREST = 60


def due_puzzles(attempts: Sequence[Attempt], now: float) -> list[str]:
    """Those not solved at the last attempt, once enough others or a day have gone by."""
    misses = Counter(attempt.puzzle for attempt in attempts if attempt.result != "solved")
    last = {attempt.puzzle: place for place, attempt in enumerate(attempts)}
    return [
        puzzle
        for puzzle, place in sorted(last.items(), key=lambda item: item[1])
        if attempts[place].result != "solved"
        and (
            len(attempts) - place > GAP << (misses[puzzle] - 1) or now - attempts[place].time > DAY
        )
    ]


def next_puzzle(
    among: Sequence[Entry],
    rating: float,
    attempts: Sequence[Attempt],
    seen: Collection[str],
    now: float,
) -> str:
    """One that is due, but never two of those running; otherwise a new one near `rating`.

    Only new ones are drawn from `among`: a missed puzzle returns whatever the filters are.
    """
    tried = [attempt.puzzle for attempt in attempts]
    ids = {entry.id for entry in offered()}
    due = [puzzle for puzzle in due_puzzles(attempts, now) if puzzle in ids and puzzle not in seen]
    if due and tried.count(tried[-1]) == 1:
        return due[0]
    known = {*tried, *seen}
    fresh = [entry for entry in among if entry.id not in known] or list(among)
    fresh.sort(key=lambda entry: abs(puzzle_rating(entry) - rating))
    return random.Random(now).choice(fresh[:NEAREST]).id


def daily_puzzle(date: str, rule: str, rating: float, known: Collection[str] = ()) -> str:
    """Drawn by the date from those of the rule near `rating`, and not one of the `known`."""
    band = round(rating / DAILY_BAND) * DAILY_BAND
    entries = [entry for entry in offered() if entry.rule == rule]
    entries = [entry for entry in entries if entry.id not in known] or entries
    entries.sort(key=lambda entry: abs(puzzle_rating(entry) - band))
    ids = (entry.id for entry in entries[:DAILY_NEAREST])
    return min(ids, key=lambda puzzle: hashlib.sha256(f"{date} {puzzle}".encode()).digest())
