"""The transposition table: what this searcher, or its team, found out about a position."""

from array import array

from gomoku.engine import constants as k
from gomoku.engine.arrays import untouched_zeros

_WORDS_TO_WIPE = 2**23  # 64 MB. A larger table is quicker to replace.
OUTBOX_WORDS = 2**15


class Table:
    """A bucket is two entries of two words each: the key, and the packed findings."""

    def __init__(self, memory_mb: int) -> None:
        buckets = 1 << (max(1, min(memory_mb, 1024)) << 15).bit_length() - 1
        self.words = untouched_zeros("Q", 4 * buckets)
        self.mask = buckets - 1
        self.age = 0
        self.move = self.value = self.estimate = self.depth = self.bound = 0
        self.seat, self.seats = 0, 1  # in a team
        self.outbox, self.posted = untouched_zeros("Q", OUTBOX_WORDS), 0

    def clear(self) -> None:
        self.age = self.posted = 0
        count = 4 * (self.mask + 1)
        if count > _WORDS_TO_WIPE:
            self.words = untouched_zeros("Q", count)
            return
        for slot in range(count):
            self.words[slot] = 0

    def start_search(self) -> None:
        """From now on, earlier searches' entries give way first."""
        self.age = self.age + 1 & 255

    def probe(self, key: int, ply: int) -> bool:
        """Unpack this position's entry into the table's own fields, if there is one."""
        entry = self._find(key)
        if not entry:
            return False
        self.move = _move(entry)
        self.bound = _bound(entry)
        self.depth = _depth(entry)
        self.estimate = _estimate(entry)
        self.value = _shift_proof(_value(entry), -ply)
        return True

    def store(
        self, key: int, ply: int, depth: int, bound: int, value: int, estimate: int, move: int
    ) -> None:
        slot = (key & self.mask) * 4
        if self.words[slot] != key and (
            self.words[slot + 2] == key or self._worth(slot + 2) < self._worth(slot)
        ):
            slot += 2
        if self.words[slot] == key:
            if (
                bound != k.EXACT
                and -k.PROVEN < value < k.PROVEN
                and self._worth(slot) > depth + 3 * k.PLY
            ):
                return
            if not move:
                move = _move(self.words[slot + 1])
        self.words[slot] = key
        self.words[slot + 1] = _entry(
            _shift_proof(value, ply), estimate, self.age, depth, bound, move
        )

    def owns(self, key: int) -> bool:
        """Whether this position falls to this seat of the team."""
        lot = key >> 40
        return lot % self.seats == self.seat

    def post(self, key: int) -> None:
        """Put this position's entry among the news. What does not fit is dropped."""
        entry = self._find(key)
        if entry and self.posted < OUTBOX_WORDS:
            self.outbox[self.posted], self.outbox[self.posted + 1] = key, entry
            self.posted += 2

    def news(self) -> bytes:
        """The entries posted since the last call."""
        count, self.posted = self.posted, 0
        return bytes(self.outbox[:count])

    def hear(self, news: bytes) -> None:
        """Take in another table's news, but for positions that are better known here."""
        self.heard = array("Q", news)
        for slot in range(0, len(news) // 8 - 1, 2):
            key, entry = self.heard[slot], self.heard[slot + 1]
            depth, value = _depth(entry), _value(entry)
            if not self.probe(key, 0) or self.depth <= depth or abs(value) >= k.PROVEN:
                self.store(key, 0, depth, _bound(entry), value, _estimate(entry), _move(entry))

    def _find(self, key: int) -> int:
        """This position's packed findings, or 0."""
        slot = (key & self.mask) * 4
        if self.words[slot] != key:
            slot += 2
        return self.words[slot + 1] if self.words[slot] == key else 0

    def _worth(self, slot: int) -> int:
        entry = self.words[slot + 1]
        return _depth(entry) - (self.age - _age(entry) & 255) * 2 * k.PLY


def _entry(value: int, estimate: int, age: int, depth: int, bound: int, move: int) -> int:
    """The findings in one word, from its top down: 16, 16, 8, 12, 2 and 10 bits."""
    word = value + 32768 & 65535
    word = (word << 16 | estimate + 32768) << 8 | age
    return word << 24 | min(max(depth, 0), 4095) << 12 | bound << 10 | move


def _value(entry: int) -> int:
    return (entry >> 48) - 32768


def _estimate(entry: int) -> int:
    return (entry >> 32 & 65535) - 32768


def _age(entry: int) -> int:
    return entry >> 24 & 255


def _depth(entry: int) -> int:
    return entry >> 12 & 4095


def _bound(entry: int) -> int:
    return entry >> 10 & 3


def _move(entry: int) -> int:
    return entry & 1023


def _shift_proof(value: int, plies: int) -> int:
    """A search counts proofs from its root, and the table from the position itself."""
    if value >= k.PROVEN:
        return value + plies
    return value - plies if value <= -k.PROVEN else value
