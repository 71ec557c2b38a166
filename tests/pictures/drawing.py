"""Draws boards as other programs do."""

import random
from dataclasses import dataclass
from itertools import product

from PIL import Image, ImageDraw, ImageFont

FINE = 3  # Drawn this much larger and scaled down, for smooth edges.


@dataclass(frozen=True)
class Style:
    board: str = "#dcb35c"
    line: str = "#332211"
    black: str = "#151515"
    white: str = "#f5f5f5"
    outline: str | None = None
    pitch: int = 30
    radius: float = 0.45
    in_squares: bool = False
    crosses: bool = False
    numbers: bool = False
    labels: bool = False
    frame: bool = False


def scatter(size, count, seed=1):
    """Black's and White's points, with two in the corners."""
    corners = [(0, 0), (size - 1, size - 1)]
    others = [point for point in product(range(size), repeat=2) if point not in corners]
    points = (corners + random.Random(seed).sample(others, max(count - 2, 0)))[:count]
    return points[::2], points[1::2]


def draw_board(size, black, white, style=Style(), marks=()):
    """`marks` are (point, radius, fill, outline). The first line is 1.5 squares from the edge."""
    pitch = style.pitch * FINE
    lines = size + style.in_squares
    side = (lines + 2) * pitch
    image = Image.new("RGB", (side, side), style.board)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(pitch * 0.45)
    first, last = 1.5 * pitch, (lines + 0.5) * pitch

    def place(point):
        return [first + (value + style.in_squares / 2) * pitch for value in point]

    def disc(point, radius, fill, outline=None, width=FINE):
        pen.circle(place(point), radius * pitch, fill, outline, width)

    for k in range(lines):
        at = first + k * pitch
        pen.line([at, first, at, last], style.line, FINE)
        pen.line([first, at, last, at], style.line, FINE)
    if style.frame:
        pen.rectangle([pitch / 2, pitch / 2, last + pitch, last + pitch], None, style.line, FINE)
    for k in range(size * style.labels):
        pen.text(place((k, -0.9)), chr(65 + k), style.line, font, "mm")
        pen.text(place((-0.9, k)), str(size - k), style.line, font, "mm")
    if not style.in_squares:
        for point in product((3, size - 4), repeat=2):
            disc(point, 0.12, style.line)
    for turn, (points, colour) in enumerate([(black, style.black), (white, style.white)]):
        for index, point in enumerate(points):
            (x, y), arm = place(point), 0.3 * pitch
            if not style.crosses:
                disc(point, style.radius, colour, style.outline)
            elif turn:
                disc(point, 0.35, None, colour, 3 * FINE)
            else:
                pen.line([x - arm, y - arm, x + arm, y + arm], colour, 3 * FINE)
                pen.line([x - arm, y + arm, x + arm, y - arm], colour, 3 * FINE)
            if style.numbers:
                ink = style.black if turn else style.white
                pen.text((x, y), str(2 * index + turn + 1), ink, font, "mm")
    for mark in marks:
        disc(*mark)
    return image.reduce(FINE)


def window(board=None):
    """A program's window: a title, buttons, a table of moves and, if given, the board."""
    image = Image.new("RGB", (1000, 720), "#ececec")
    pen = ImageDraw.Draw(image)
    pen.rectangle([0, 0, 1000, 30], "#24507a")
    pen.text((10, 8), "Five in a row", "white")
    for k in range(7):
        pen.rectangle([20 + 90 * k, 42, 100 + 90 * k, 66], "white", "grey")
    for row, column in product(range(24), range(3)):
        x, y = 740 + 80 * column, 90 + 24 * row
        pen.rectangle([x, y, x + 80, y + 24], "white", "grey")
        pen.text((x + 8, y + 6), f"{row + 1}. h{column + 8}", "black")
    if board:
        image.paste(board, (47, 93))
    return image
