"""A slow referee, written from the rule text alone. It shares no code with the package.

The package follows runs outwards from a stone. This looks at every five-cell window instead.
"""

from functools import cache

LINES = ((1, 0), (0, 1), (1, 1), (1, -1))
OTHER = {"black": "white", "white": "black"}


def step(point, line, count):
    return point[0] + count * line[0], point[1] + count * line[1]


@cache
def within_reach(point, line):
    return [step(point, line, count) for count in range(-4, 5) if count]


@cache
def windows(size, point, line):
    """Each five cells in a row that hold `point`, with the cells just before and after them."""
    found = []
    for start in range(-4, 1):
        before, *cells, after = (step(point, line, start + i) for i in range(-1, 6))
        if all(0 <= x < size and 0 <= y < size for x, y in cells):
            found.append((cells, before, after))
    return found


class Referee:
    """Points are (x, y), colours "black" and "white", and rules go by their names."""

    def __init__(self, size, rule, stones=()):
        self.size = size
        self.rule = str(rule)
        self.stones = {point: str(colour) for point, colour in dict(stones).items()}

    def empty_points(self):
        span = range(self.size)
        return [(x, y) for y in span for x in span if (x, y) not in self.stones]

    def is_legal(self, point, colour):
        on_board = 0 <= point[0] < self.size and 0 <= point[1] < self.size
        if not on_board or point in self.stones:
            return False
        return not (self.rule == "renju" and colour == "black" and self.foul(point))

    def legal_moves(self, colour):
        return [point for point in self.empty_points() if self.is_legal(point, colour)]

    def neighbours(self, point, colour, line):
        return list(map(self.stones.get, within_reach(point, line))).count(colour)

    def gaps(self, point, colour, line, count):
        """With a stone on `point`: each possible five through it that lacks `count` stones.

        Yields the window's cells and the empty ones among them.
        """
        if self.neighbours(point, colour, line) + count < 4:
            return
        exact = self.rule == "standard" or (self.rule, colour) == ("renju", "black")
        get = self.stones.get
        for cells, before, after in windows(self.size, point, line):
            rest = [cell for cell in cells if cell != point and get(cell) != colour]
            too_long = exact and colour in (get(before), get(after))
            if len(rest) == count and not too_long and not any(map(get, rest)):
                yield cells, rest

    def makes_five(self, point, colour):
        return any(any(self.gaps(point, colour, line, 0)) for line in LINES)

    def five_points(self, colour):
        return {point for point in self.empty_points() if self.makes_five(point, colour)}

    def fives_after(self, point, colour):
        """The points that would complete a five together with a stone on `point`."""
        return {rest[0] for line in LINES for _, rest in self.gaps(point, colour, line, 1)}

    def fours(self, point, colour, line):
        """Each four that a stone on `point` makes in a line: its stones, and its five points."""
        found = {}
        for cells, (gap,) in self.gaps(point, colour, line, 1):
            found.setdefault(frozenset(cells) - {gap}, []).append(gap)
        return found

    def straight_four_points(self, point, colour, line):
        """The points that would give a straight four in this line with a stone on `point`."""
        found = []
        for other in {cell for _, rest in self.gaps(point, colour, line, 2) for cell in rest}:
            self.stones[other] = colour
            if any(len(ends) == 2 for ends in self.fours(point, colour, line).values()):
                found.append(other)
            del self.stones[other]
        return found

    def foul(self, point):
        """Why Renju forbids Black this empty point, or None."""
        if sum(self.neighbours(point, "black", line) for line in LINES) < 4:
            return None
        if self.makes_five(point, "black"):
            return None
        if any(self._makes_six(point, line) for line in LINES):
            return "overline"
        if sum(len(self.fours(point, "black", line)) for line in LINES) >= 2:
            return "double_four"
        threes = [self.straight_four_points(point, "black", line) for line in LINES]
        if sum(map(bool, threes)) < 2:
            return None
        self.stones[point] = "black"
        real = sum(
            any(not self.makes_five(other, "black") and not self.foul(other) for other in others)
            for others in threes
        )
        del self.stones[point]
        return "double_three" if real >= 2 else None

    def _makes_six(self, point, line):
        cells = [step(point, line, count) for count in range(-5, 6)]
        marks = [
            "x" if cell == point or self.stones.get(cell) == "black" else "." for cell in cells
        ]
        return "xxxxxx" in "".join(marks)
