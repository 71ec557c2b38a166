"""The transposition table: what earlier searches found out about a position."""

from gomoku.engine import constants as k
from gomoku.engine.arrays import zeros


class Table:
    """A bucket is two entries of two words each: the key, and the packed findings."""

    def __init__(self, memory_mb: int) -> None:
        buckets = 1 << (max(1, min(memory_mb, 1024)) << 15).bit_length() - 1
        self.words = zeros("Q", 4 * buckets)
        self.mask = buckets - 1
        self.age = 0
        self.move = self.value = self.estimate = self.depth = self.bound = 0

    def clear(self) -> None:
        self.age = 0
        for slot in range(4 * (self.mask + 1)):
            self.words[slot] = 0

    def start_search(self) -> None:
        """From now on, earlier searches' entries give way first."""
        self.age = self.age + 1 & 255

    def probe(self, key: int, ply: int) -> bool:
        """Unpack this position's entry into the table's own fields, if there is one."""
        slot = (key & self.mask) * 4
        if self.words[slot] != key:
            slot += 2
        packed = self.words[slot + 1]
        if self.words[slot] != key or not packed:
            return False
        self.move = packed & 1023
        self.bound = packed >> 10 & 3
        self.depth = packed >> 12 & 4095
        self.estimate = packed >> 32 & 65535
        self.estimate -= 32768
        self.value = packed >> 48
        self.value = _shift_proof(self.value - 32768, -ply)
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
                move = self.words[slot + 1] & 1023
        high = (_shift_proof(value, ply) + 32768) & 65535
        high = high << 16 | estimate + 32768
        low = self.age
        low = low << 24 | min(max(depth, 0), 4095) << 12 | bound << 10 | move
        self.words[slot] = key
        self.words[slot + 1] = high << 32 | low

    def _worth(self, slot: int) -> int:
        depth = self.words[slot + 1] >> 12 & 4095
        age = self.words[slot + 1] >> 24 & 255
        return depth - (self.age - age & 255) * 2 * k.PLY


def _shift_proof(value: int, plies: int) -> int:
    """A search counts proofs from its root, and the table from the position itself."""
    if value >= k.PROVEN:
        return value + plies
    return value - plies if value <= -k.PROVEN else value
