"""Draw a position as an SVG diagram, with no styles, scripts or outside files."""

from html import escape
from unicodedata import east_asian_width

from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour

_CELL = 40
_MARGIN = 52
_LINE_HEIGHT = 24
_HALF_CHARACTER = 9  # a generous width for a Latin letter; a Chinese character takes two
_MAX_LINES = 8
_NEVER_FIRST = "，。、；：！？）"  # may hang into the margin rather than start a line
_INK, _WOOD, _RED = "#1c1a17", "#e9c98c", "#d22f27"
_FILLS = {Colour.BLACK: _INK, Colour.WHITE: "#fff"}


def write_svg(game: Game, *, title: str = "", caption: str = "", numbers: bool = True) -> str:
    """`title` goes above the board and `caption` below it."""
    side = 2 * _MARGIN + (game.size - 1) * _CELL
    above, below = (_wrap(text, (side - 32) // _HALF_CHARACTER) for text in (title, caption))
    top = (len(above) + 0.5) * _LINE_HEIGHT if above else 0
    height = top + side + ((len(below) + 0.5) * _LINE_HEIGHT if below else 0)
    name = " ".join(above) or f"Gomoku, {game.size}x{game.size}, {game.rule}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{height:g}"'
        f' viewBox="0 0 {side} {height:g}" role="img" font-family="sans-serif" font-size="16"'
        f' text-anchor="middle" fill="{_INK}">',
        f"<title>{escape(name)}</title>",
        f'<rect width="{side}" height="{height:g}" fill="{_WOOD}"/>',
        *(_text(side / 2, (i + 1) * _LINE_HEIGHT, line) for i, line in enumerate(above)),
        f'<g transform="translate(0 {top:g})">',
        *_board(game.size, side),
        *_stones(game, numbers),
        *(_text(side / 2, side + (i + 0.5) * _LINE_HEIGHT, line) for i, line in enumerate(below)),
        "</g>",
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _at(index: int) -> int:
    return _MARGIN + index * _CELL


def _text(x: float, y: float, text: str, fill: str = _INK) -> str:
    # Not every program honours dominant-baseline, so the baseline is lowered by hand.
    return f'<text x="{x:g}" y="{y + 5.5:g}" fill="{fill}">{escape(text)}</text>'


def _circle(point: Point, radius: int, attributes: str = "") -> str:
    return f'<circle cx="{_at(point[0])}" cy="{_at(point[1])}" r="{radius}" {attributes}/>'


def _board(size: int, side: int) -> list[str]:
    end = _at(size - 1)
    grid = "".join(f"M{_MARGIN} {_at(i)}H{end}M{_at(i)} {_MARGIN}V{end}" for i in range(size))
    parts = [f'<path d="{grid}" stroke="{_INK}" stroke-linecap="square" fill="none"/>']
    corners = (3, size - 4) if size >= 12 else ()
    stars = [(x, y) for x in corners for y in corners] + [(size // 2, size // 2)] * (size % 2)
    parts += [_circle(star, 4) for star in stars]
    for i in range(size):
        for edge in (18, side - 18):
            parts += [_text(_at(i), edge, chr(ord("a") + i)), _text(edge, _at(i), str(size - i))]
    return parts


def _stones(game: Game, numbers: bool) -> list[str]:
    parts = [
        _circle(point, 18, f'fill="{_FILLS[colour]}" stroke="{_INK}"')
        for point, colour in game.stones.items()
    ]
    ringed = game.winning_line or game.moves[-1:]
    parts += [_circle(p, 18, f'fill="none" stroke="{_RED}" stroke-width="3"') for p in ringed]
    for number, (x, y) in enumerate(game.moves if numbers else (), 1):
        parts.append(_text(_at(x), _at(y), str(number), _FILLS[game.stones[x, y].other]))
    return parts


def _wrap(text: str, columns: int) -> list[str]:
    """Lines that fit, without the control characters that XML forbids."""
    lines: list[str] = []
    line = ""
    for char in " ".join(text.split()):
        if not char.isprintable():
            continue
        line += char
        if char in _NEVER_FIRST and line[-2:-1] not in _NEVER_FIRST:
            continue
        if sum(1 + (east_asian_width(c) in "WF") for c in line) > columns:
            cut = line.rfind(" ", len(line) // 2) + 1 or len(line) - 1
            lines.append(line[:cut].rstrip())
            line = line[cut:]
            if len(lines) == _MAX_LINES:
                return [*lines[:-1], lines[-1] + "…"]
    return [*lines, line] if line else lines
