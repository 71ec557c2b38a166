"""A board drawn in text, as `gomoku show`, RenLib, engines and people draw it.

Stones are marks such as X and O, or their moves' numbers, or 1 and 2 in a matrix.
"""

import re

from gomoku.game.errors import MalformedError
from gomoku.game.points import Point
from gomoku.game.rules import Colour, check_size
from gomoku.game.tree import GameTree
from gomoku.records.decoding import narrow
from gomoku.records.draft import Draft, Reading, Tally, bad_line, square_size
from gomoku.records.rule_names import rules_named
from gomoku.records.text_grid import (
    BLACK_MARKS,
    WHITE_MARKS,
    Row,
    column_letters,
    find_boards,
    is_ruler,
    usual_width,
)
from gomoku.records.typed.headings import Heading
from gomoku.records.typed.reader import read_typed
from gomoku.records.typed.tokens import POINT

_TURN = re.compile(
    r"\b(black|white|x|o)(?:'s)? (?:to (?:move|play)|turn)|([黑黒白])[棋方]?(?:先|番|行棋)"
    r"|(?:to move|to play|turn): *(black|white|x|o)\b",
    re.IGNORECASE,
)
_LEGEND = re.compile(r"\b([xo]) ?[=:] ?(black|white)|(black|white) ?[=:] ?([xo])\b", re.IGNORECASE)
_LONGEST = 200_000


def is_text_diagram(text: str) -> bool:
    return len(text) <= _LONGEST and bool(find_boards(narrow(text).split("\n")))


def read_text_diagram(text: str, size: int, tally: Tally) -> Reading:
    """The text above a diagram belongs to it, and so does the text below the last.

    `size` is for a diagram that shows only a part of the board.
    """
    lines = narrow(text).split("\n")
    boards, start = find_boards(lines), 0
    for rows in boards:
        end = len(lines) if rows is boards[-1] else rows[-1].line
        around = [*range(start, rows[0].line - 1), *range(rows[-1].line, end)]
        about = {at + 1: lines[at] for at in around if not is_ruler(lines[at])}
        yield end / len(lines)
        near = lines[max(0, rows[0].line - 4) : rows[-1].line + 3]
        letters = next(filter(None, map(column_letters, near)), "")
        yield _draft(*_laid_out(rows, letters, size), rows, about, tally)
        start = end


def _laid_out(rows: list[Row], letters: str, size: int) -> tuple[int, dict[Point, str]]:
    """The board's size, and its cells. Numbers and letters say where a part of a board lies."""
    width, first, last = usual_width(rows), rows[0].label, rows[-1].label
    for row in rows:
        if len(row.cells) != width:
            raise bad_line(row.line, row.text, f"a row of {width} points")
    left, top = ord((letters or "a")[0]) - ord("a"), 0
    if first is None or last is None or (width == len(rows) and min(first, last) <= 1 and not left):
        size = square_size(width, len(rows))
    else:
        highest = max(first, last)
        spans_board = not left and width == highest > len(rows)
        size = check_size(width if spans_board else max(size, left + width, highest))
        top = size - first if first > last else first - 1
        if (not letters and width != size) or min(first, last) < 1:
            expected = "a whole board, or a part with column letters and rows numbered from 1"
            raise bad_line(rows[0].line, rows[0].text, expected)
    cells = enumerate(row.cells for row in rows)
    return size, {(left + x, top + y): cell for y, row in cells for x, cell in enumerate(row)}


def _draft(
    size: int, cells: dict[Point, str], rows: list[Row], about: dict[int, str], tally: Tally
) -> Draft:
    text = "\n".join(about.values())
    colours = _colours(text)
    stones, moves = _stones_and_moves(cells, colours)
    if stones and not moves and (listed := _listed_game(text, size, stones)):
        return listed
    heading = Heading()
    for number, line in about.items():
        if len(POINT.findall(line)) > 1:
            tally.ignore(number, line)
        else:
            heading.read(_TURN.sub("", _LEGEND.sub("", line)).strip(" .,"))
    draft = Draft(GameTree(size), rules_named(heading.facts.get("RU", "")))
    draft.describe(**{name: heading.facts.get(name, "") for name in ("GN", "PB", "PW", "RU")})
    turn = _turn(text, rows, colours)
    draft.tree.root.setup.update(stones)
    draft.tree.root.to_move = turn if stones else None
    draft.add_line(moves, draft.tree.root.to_move or Colour.BLACK)
    return draft


def _colours(text: str) -> dict[str, Colour]:
    """What each mark and word stands for. X is Black, unless a legend says otherwise."""
    colours = dict.fromkeys([*BLACK_MARKS, "black", "黑", "黒"], Colour.BLACK)
    colours |= dict.fromkeys([*WHITE_MARKS, "white", "白"], Colour.WHITE)
    if legend := _LEGEND.search(text):
        mark, name = (legend[1] or legend[4]).lower(), (legend[2] or legend[3]).lower()
        if colours[mark] is not colours[name]:
            colours |= {mark: colours[mark].other for mark in "XxOo"}
    return colours


def _stones_and_moves(
    cells: dict[Point, str], colours: dict[str, Colour]
) -> tuple[dict[Point, Colour], list[Point]]:
    stones = {point: colours[cell] for point, cell in cells.items() if cell in colours}
    numbered = sorted((int(c), point) for point, c in cells.items() if c.isdigit() and int(c))
    wrong = next((at for at, (number, _) in enumerate(numbered, 1) if number != at), None)
    if wrong is None:
        return stones, [point for _, point in numbered]
    if numbered[-1][0] > 2:
        wrong = min(wrong, numbered[wrong - 1][0])
        message = f"the diagram must show move {wrong} exactly once"
        raise MalformedError("diagram_numbers", message, move=wrong)
    return stones | {point: list(Colour)[number - 1] for number, point in numbered}, []


def _turn(text: str, rows: list[Row], colours: dict[str, Colour]) -> Colour | None:
    """As stated, or else after the last move, which is the one stone in brackets."""
    if stated := _TURN.search(text):
        return colours[str(stated[stated.lastindex or 0]).lower()]
    marked = [cell for row in rows for cell in re.findall(r"[(\[<](.)[)\]>]", row.text)]
    stones = [colours[cell] for cell in marked if cell in colours]
    return stones[0].other if len(stones) == 1 else None


def _listed_game(text: str, size: int, stones: dict[Point, Colour]) -> Draft | None:
    """The moves beside a diagram, if they put down its stones: they also give their order."""
    try:
        drafts = [
            item
            for item in read_typed(_LEGEND.sub("", text), size, Tally())
            if isinstance(item, Draft)
        ]
    except MalformedError:
        return None
    for draft in drafts:
        if stones.items() <= {node.move: node.colour for node in draft.tree.main_line()}.items():
            return draft
    return None
