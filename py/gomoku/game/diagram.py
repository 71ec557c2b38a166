"""Draw a position as an SVG diagram, with no styles, scripts or outside files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from typing import Protocol
from unicodedata import east_asian_width

from gomoku.game.outcome import Outcome, Reason
from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour, Rule

_CELL = 40
_MARGIN = 52
_LINE_HEIGHT = 24
_HALF_CHARACTER = 9  # a generous width for a Latin letter; a Chinese character takes two
_MAX_LINES = 8
_NEVER_FIRST = "，。、；：！？）"  # may hang into the margin rather than start a line
_INK, _WOOD, _RED = "#1c1a17", "#e9c98c", "#d22f27"
_FILLS = {Colour.BLACK: _INK, Colour.WHITE: "#fff"}
# The page's shades for a move that loses, is even, and wins.
_LOSING, _EVEN, _WINNING = (244, 122, 66), (240, 244, 246), (72, 168, 245)
_BEST = "#0b4fa8"
_ENDINGS = {
    Reason.FOUL: "White wins: Black's last move is forbidden.",
    Reason.TRAPPED: "White wins: every point is forbidden to Black.",
    Reason.FULL: "Drawn: the board is full.",
}


class Position(Protocol):
    """What is drawn of a `Game`. A game draws itself in a notebook, so it is not imported here."""

    @property
    def size(self) -> int: ...
    @property
    def rule(self) -> Rule: ...
    @property
    def stones(self) -> Mapping[Point, Colour]: ...
    @property
    def moves(self) -> tuple[Point, ...]: ...
    @property
    def to_move(self) -> Colour: ...
    @property
    def winning_line(self) -> tuple[Point, ...]: ...
    def outcome(self) -> Outcome | None: ...


@dataclass(frozen=True)
class Disc:
    """A search's candidate, drawn on its point with a label and a smaller one below."""

    point: Point
    win_rate: float | None
    label: str
    detail: str
    best: bool = False


def status_text(game: Position) -> str:
    """Who is to move, or how the game ended."""
    outcome = game.outcome()
    if outcome is None:
        return f"{game.to_move.title()} to move."
    if outcome.reason is not Reason.FIVE:
        return _ENDINGS[outcome.reason]
    ends = (point_name(game.winning_line[i], game.size) for i in (0, -1))
    return f"{str(outcome.winner).title()} wins with {' to '.join(ends)}."


def draw(
    game: Position,
    *,
    title: str = "",
    caption: str = "",
    numbers: bool = True,
    status: str = "",
    discs: Iterable[Disc] = (),
) -> str:
    """`title` and `status` go above the board, and `caption` below it.

    `status` is by default the rule and the side to move, in English.
    """
    side = 2 * _MARGIN + (game.size - 1) * _CELL
    columns = (side - 32) // _HALF_CHARACTER
    status = status or f"{game.rule.title()}. {status_text(game)}"
    above, below = _wrap(title, columns) + _wrap(status, columns), _wrap(caption, columns)
    top = (len(above) + 0.5) * _LINE_HEIGHT
    height = top + side + ((len(below) + 0.5) * _LINE_HEIGHT if below else 0)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{height:g}"'
        f' viewBox="0 0 {side} {height:g}" role="img" font-family="sans-serif" font-size="16"'
        f' text-anchor="middle" fill="{_INK}">',
        f"<title>{escape(' '.join(above))}</title>",
        f'<rect width="{side}" height="{height:g}" fill="{_WOOD}"/>',
        *(_text(side / 2, (i + 1) * _LINE_HEIGHT, line) for i, line in enumerate(above)),
        f'<g transform="translate(0 {top:g})">',
        *_board(game.size, side),
        *_stones(game, numbers),
        *map(_disc, discs),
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


def _stones(game: Position, numbers: bool) -> list[str]:
    parts = [
        _circle(point, 18, f'fill="{_FILLS[colour]}" stroke="{_INK}"')
        for point, colour in game.stones.items()
    ]
    ringed = game.winning_line or game.moves[-1:]
    parts += [_circle(p, 18, f'fill="none" stroke="{_RED}" stroke-width="3"') for p in ringed]
    for number, (x, y) in enumerate(game.moves if numbers else (), 1):
        parts.append(_text(_at(x), _at(y), str(number), _FILLS[game.stones[x, y].other]))
    return parts


def _disc(disc: Disc) -> str:
    lean = 0 if disc.win_rate is None else 2 * disc.win_rate - 1
    shades = zip(_EVEN, _WINNING if lean > 0 else _LOSING, strict=True)
    fill = "".join(f"{round(even + (end - even) * abs(lean)):02x}" for even, end in shades)
    ring = f'stroke="{_BEST}" stroke-width="3"' if disc.best else f'stroke="{_INK}"'
    x, y = map(_at, disc.point)
    return (
        _circle(disc.point, 19, f'fill="#{fill}" {ring}')
        + f'<g font-size="14" font-weight="bold">{_text(x, y - 6, disc.label)}</g>'
        + f'<g font-size="10">{_text(x, y + 6, disc.detail)}</g>'
    )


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
