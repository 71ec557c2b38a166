"""Piskvork's .psq: a header, a 1-based `x,y,milliseconds` for each move, and a trailer."""

import re

from gomoku.game.errors import IllegalMoveError
from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule
from gomoku.game.tree import GameTree, Node
from gomoku.records.decoding import narrow
from gomoku.records.draft import MAX_NODES, Draft, Tally, bad_line, check_count, square_size
from gomoku.records.move_text import refuse_setup
from gomoku.records.rule_names import rules_named

_HEADER = re.compile(
    r"^[^\w\n]{0,9}piskvorky[^\S\n]*([0-9]{1,9})[^\S\n]*[x×][^\S\n]*([0-9]{1,9})(.*)",
    re.IGNORECASE | re.MULTILINE,
)
_MOVE = re.compile(r'([0-9]{1,9})[\s,;|"]+([0-9]{1,9})(?:[\s,;|"]+-?[0-9.]+)?')
_CODE = re.compile(r"-?[0-9]{1,2}")
# Starts with a number, but is neither an end code nor the league line.
_BROKEN_MOVE = re.compile(r"-?[0-9]+\s*,(?!\s*[a-zA-Z]{4})|(?!0$|15$)[0-9]{1,2}$")
_LEAGUE = re.compile(r'[012][\s,;"]+([a-zA-Z].*)')
_PADDING = ' \t\u00a0\ufeff,;"'


def write_psq(game: Game, black: str = "", white: str = "") -> str:
    """A record as Gomocup's judge writes it, whose last line is the only place for the rule."""
    refuse_setup(game, "psq")
    result = {None: 0, Colour.BLACK: 1, Colour.WHITE: 2}[game.winner]
    lines = [f"Piskvorky {game.size}x{game.size}, 0:0, 0"]
    lines += [f"{x + 1},{y + 1},0" for x, y in game.moves]
    if black or white or game.rule is not Rule.FREESTYLE:
        lines += [_name_line(black, "Black"), _name_line(white, "White")]
        lines += ["-1", f"{result},{game.rule.title()}"]
    else:
        lines.append("-1")
    return "\r\n".join(lines) + "\r\n"


def is_psq(text: str) -> bool:
    return bool(_HEADER.search(narrow(text[:4096])))


def read_psq(text: str, tally: Tally) -> list[Draft]:
    """One game for each header, so that files joined end to end can be read."""
    check_count(text.count("\n"), 2 * MAX_NODES, "lines")
    games: list[tuple[re.Match[str], list[tuple[int, str]]]] = []
    for number, line in enumerate(narrow(text).split("\n"), 1):
        if header := _HEADER.match(line):
            games.append((header, []))
        elif games and (content := line.strip(_PADDING)):
            games[-1][1].append((number, content))
    tally.add_nodes(sum(len(lines) + 1 for _, lines in games))
    return [_draft(header, lines) for header, lines in games]


def _draft(header: re.Match[str], lines: list[tuple[int, str]]) -> Draft:
    size = square_size(int(header[1]), int(header[2]))
    draft = Draft(GameTree(size))
    node, colour = draft.tree.root, Colour.BLACK
    trailer: list[tuple[int, str]] = []
    for number, content in lines:
        move = _MOVE.fullmatch(content)
        if not move:
            trailer.append((number, content))
        elif trailer:  # Moves go on, so that was a damaged move and not a player's name.
            raise bad_line(*trailer[0], "a move such as 8,8,0")
        else:
            x, y = int(move[1]), int(move[2])
            node, colour = Node(node, colour, (x - 1, y - 1)), colour.other
            if not (1 <= x <= size and 1 <= y <= size):
                message = f"{x},{y} is off the {size}x{size} board, whose points start at 1,1"
                error = IllegalMoveError("off_board", message, move=f"{x},{y}", size=size)
                draft.faults[node] = error
    if trailer and _BROKEN_MOVE.match(trailer[0][1]):
        raise bad_line(*trailer[0], "a move such as 8,8,0")
    _read_trailer(draft, [content for _, content in trailer], header[3].strip(_PADDING))
    return draft


def _read_trailer(draft: Draft, lines: list[str], header_end: str) -> None:
    properties = draft.tree.root.properties
    if len(lines) >= 3 and _CODE.fullmatch(lines[2]):
        names = lines[:2]
        if header_end.endswith("1") and header_end.count(",") == 1:  # The second player began.
            names.reverse()
        properties["PB"], properties["PW"] = [names[0]], [names[1]]
    if lines and (league := _LEAGUE.fullmatch(lines[-1])):
        properties["RU"] = [league[1]]
        draft.rules = rules_named(league[1])


def _name_line(name: str, default: str) -> str:
    """One line that no reader can take for a move or a header."""
    name = " ".join(name.split()).strip(_PADDING) or default
    plain = narrow(name)
    return f"{default} {name}" if not plain[0].isalpha() or _HEADER.match(plain) else name
