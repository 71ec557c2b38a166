"""The standings for a terminal, a spreadsheet and a browser. In each, a name is only text."""

import csv
import io
from collections.abc import Iterable, Sequence
from html import escape
from unicodedata import east_asian_width

from gomoku.arena.match.games import FORFEITS
from gomoku.arena.tournament.standings import Standing
from gomoku.system.terminal import printable

Table = list[list[str]]  # a row of heads, then the rows

_RATINGS = "Ratings are Elo, with a mean of 0."
_CROSS = "A cell is the row's points against the player of that number."
_STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { margin: 1rem clamp(0.5rem, 3vw, 3rem) }
div { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.3em 0.6em; border-bottom: 1px solid #8886; text-align: right }
td { white-space: pre }
tr:hover { background: #8882 }
.text { text-align: left }
"""


def as_text(title: str, standings: Sequence[Standing]) -> str:
    parts = [title]
    for heading, note, table in _sections(standings):
        cells = [[printable(cell) for cell in row] for row in table]
        widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
        lines = [
            "  ".join(
                _padded(cell, width, left=_is_text(table, i))
                for i, (cell, width) in enumerate(zip(row, widths, strict=True))
            ).rstrip()
            for row in cells
        ]
        parts.append("\n".join([f"{heading}. {note}", *lines]))
    return "\n\n".join(parts)


def as_html(title: str, standings: Sequence[Standing]) -> str:
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>Tournament</title><style>{_STYLE}</style>",
        f"<h1>Tournament</h1><p>{escape(title)}</p>",
    ]
    for heading, note, table in _sections(standings):
        parts.append(f'<h2>{heading}</h2><p>{note}</p><div tabindex="0"><table>')
        for number, row in enumerate(table):
            tag, looks = "td" if number else "th", ("", ' class="text"')
            cells = (
                f"<{tag}{looks[_is_text(table, i)]}>{escape(c)}</{tag}>" for i, c in enumerate(row)
            )
            parts.append(f"<tr>{''.join(cells)}</tr>")
        parts.append("</table></div>")
    return "\n".join([*parts, "</html>\n"])


def as_csv(standings: Sequence[Standing]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    plain = ("score", "points", "games", "wins", "draws", "losses", "rating")
    heads = ["rank", "name", *plain, "rating_low", "rating_high", "forfeits"]
    causes, rivals = (f"forfeits_{c}" for c in FORFEITS), (f"vs {s['name']}" for s in standings)
    writer.writerow([*heads, *causes, *rivals])
    for each in standings:
        # An apostrophe keeps a spreadsheet from reading the name as a formula.
        name = "'" * each["name"].lstrip().startswith(tuple("=+-@")) + each["name"]
        figures = [*map(each.get, plain), *each["rating_interval"]]
        forfeits = [each["forfeits"].get(cause, 0) for cause in FORFEITS]
        writer.writerow([each["rank"], name, *figures, sum(forfeits), *forfeits, *each["against"]])
    return "\ufeff" + text.getvalue()  # without the mark, Excel guesses another character set


def _sections(standings: Sequence[Standing]) -> Iterable[tuple[str, str, Table]]:
    heads = ["Rank", "Name", "Score", "Points", "Games", "Rating", "95% interval", "Forfeits"]
    yield "Standings", _RATINGS, [heads, *map(_row, standings)]
    numbers = [str(number) for number in range(1, len(standings) + 1)]
    rows = [
        [number, each["name"], *("" if p is None else f"{p:g}" for p in each["against"])]
        for number, each in zip(numbers, standings, strict=True)
    ]
    yield "Cross table", _CROSS, [["No.", "Name", *numbers], *rows]
    faults = [
        [str(count), each["name"], cause, each["faults"][cause]]
        for each in standings
        for cause, count in each["forfeits"].items()
    ]
    if faults:
        yield "Forfeits", "Each lost its game.", [["Games", "Name", "Cause", "The first"], *faults]


def _row(each: Standing) -> list[str]:
    return [
        str(each["rank"]),
        each["name"],
        "" if each["score"] is None else f"{each['score']:.1%}",
        f"{each['points']:g}",
        str(each["games"]),
        f"{each['rating']:+d}",
        "{:+d} to {:+d}".format(*each["rating_interval"]),
        str(sum(each["forfeits"].values())),
    ]


def _is_text(table: Table, column: int) -> bool:
    return table[0][column] in ("Name", "Cause", "The first")


def _padded(cell: str, width: int, *, left: bool) -> str:
    gap = " " * (width - _width(cell))
    return cell + gap if left else gap + cell


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text)
