"""Find the boards that are drawn in a text, and cut their rows into cells."""

import re
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from gomoku.game.rules import MIN_SIZE

BLACK_MARKS, WHITE_MARKS = "XxBb●⚫#@×✕", "OoWw○⚪◯〇"
_STONE = re.compile(f"[{BLACK_MARKS}{WHITE_MARKS}]")
_SIGNS = f"{BLACK_MARKS}{WHITE_MARKS}.+_*·•∙・･‧⋅,┌┬┐├┼┤└┴┘┏┯┓┠┨┗┷┛╋十□\\-"
_CELL = re.compile(rf"[{_SIGNS}]|[0-9]{{1,3}}")
_ROW = re.compile(rf"""[{_SIGNS}0-9\s()\[\]<>|│─;:"'\ufe0f]+""")
# Nothing, the columns' letters or numbers, or a line of the frame.
_RULER = re.compile(r"[\[\],│─=]*|(?:abcde|01234|12345)[a-z0-9]*|[+:]+(?:---+[+:]*)+")
_ALPHABETS = f"{ascii_lowercase} {ascii_lowercase.replace('i', '')}"
_FEWEST_ROWS = 2  # of a part of a board, whose rows are numbered


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    label: int | None = None


def is_ruler(line: str) -> bool:
    return bool(_RULER.fullmatch(_squeezed(line)) or column_letters(line))


def column_letters(line: str) -> str:
    """The letters, if that is all the line holds."""
    letters = _squeezed(line)
    return letters if len(letters) >= MIN_SIZE and letters in _ALPHABETS else ""


def _squeezed(line: str) -> str:
    return re.sub(r"[\s|$]", "", line).lower()


def find_boards(lines: list[str]) -> list[list[Row]]:
    rows = [Row(n, line, _cells(line)) for n, line in enumerate(lines, 1) if not is_ruler(line)]
    runs = (
        list(run) for is_row, run in groupby(rows, lambda row: len(row.cells) >= MIN_SIZE) if is_row
    )
    boards = [_without_row_numbers(_without_frame(run)) for run in runs]
    return [board for board in boards if len(board) >= _FEWEST_ROWS and _is_drawing(board)]


def usual_width(rows: list[Row]) -> int:
    widths = [len(row.cells) for row in rows]
    return max(set(widths), key=widths.count)


def _cells(line: str) -> list[str]:
    line = line.removeprefix("$$")
    if not _ROW.fullmatch(line) or re.search("-[2-9]|[0-9]:[0-9]{2}\\b", line):
        return []
    if line.count(",") >= MIN_SIZE - 1:  # Fewer are star points. A matrix may have -1 for White.
        line = line.replace(",", " ")
    line = re.sub(r"(?<!\S)-1\b|(?<=\[)-1\b", "2", line)
    if re.search(r"\+-+\+", line):  # The dashes join the points.
        line = line.replace("-", " ")
    if digits := re.fullmatch(r"\s*+(?:([0-9]{1,2}) ?[:|]\s*+)?([012]+)\s*+", line):
        return [*filter(None, [digits[1]]), *digits[2]]
    return _CELL.findall(line)


def _without_frame(rows: list[Row]) -> list[Row]:
    """A line of dashes above or below a board looks like a row, but for its length."""
    width = usual_width(rows)
    ends = (rows[0], rows[-1])
    frames = [row for row in ends if set(row.cells) <= set("-_") and len(row.cells) != width]
    return [row for row in rows if row not in frames]


def _without_row_numbers(rows: list[Row]) -> list[Row]:
    for side, rest in ((0, slice(1, None)), (-1, slice(-1))):
        labels = sorted(int(row.cells[side]) for row in rows if row.cells[side].isdigit())
        if labels and labels == list(range(labels[0], labels[0] + len(rows))):
            rows = [row._replace(cells=row.cells[rest], label=int(row.cells[side])) for row in rows]
    has_dots = all(row.label is not None and re.match(r"\s*[0-9]+\. ", row.text) for row in rows)
    if has_dots and rows and usual_width(rows) == len(rows) + 1:  # "15. " only numbers the row.
        return [row._replace(cells=row.cells[1:]) for row in rows]
    return rows


def _is_drawing(rows: list[Row]) -> bool:
    """Rows of numbers alone may be coordinates, unless they make a square."""
    has_stones = any(_STONE.search(row.text) for row in rows)
    if len(rows) < MIN_SIZE:
        return has_stones and rows[0].label is not None
    has_signs = has_stones or any("." in row.cells for row in rows)
    return has_signs or usual_width(rows) == len(rows)
