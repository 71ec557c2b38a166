"""Shown against observed win rates, as a small SVG picture."""

from typing import NamedTuple

BAND = 0.04  # drawn either side of the diagonal


class Tenth(NamedTuple):
    shown: float
    observed: float
    positions: int
    error: float  # the standard error of `observed`


def plot(title: str, tenths: list[Tenth]) -> str:
    corners = [(0, 0), (BAND, 0), (1, 1 - BAND), (1, 1), (1 - BAND, 1), (0, BAND)]
    band = " ".join(f"{_x(x)},{_y(y)}" for x, y in corners)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 340 350" width="340"'
        ' font-family="sans-serif" font-size="12" text-anchor="middle">',
        '<rect width="340" height="350" fill="white"/>',
        f'<text x="190" y="18">{title} (band: {BAND * 100:.0f} points)</text>',
        f'<polygon points="{band}" fill="#e3edf7"/>',
        f'<path d="M{_x(0)},{_y(1)}V{_y(0)}H{_x(1)}M{_x(0)},{_y(0)}L{_x(1)},{_y(1)}"'
        ' fill="none" stroke="#888"/>',
        '<text x="190" y="342">win rate shown</text>',
        '<text transform="translate(14,165) rotate(-90)">score observed</text>',
    ]
    for tick in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<text x="{_x(tick)}" y="320">{tick:.0%}</text>')
        parts.append(f'<text x="35" y="{_y(tick) + 4}">{tick:.0%}</text>')
    for tenth in tenths:
        x, observed, reach = _x(tenth.shown), tenth.observed, 2 * tenth.error
        low, high = _y(max(0, observed - reach)), _y(min(1, observed + reach))
        parts.append(f'<path d="M{x},{low}V{high}" stroke="#05a"/>')
        parts.append(f'<circle cx="{x}" cy="{_y(observed)}" r="3" fill="#05a"/>')
    return "\n".join([*parts, "</svg>", ""])


def _x(rate: float) -> int:
    return round(55 + 270 * rate)


def _y(rate: float) -> int:
    return round(302 - 270 * rate)
