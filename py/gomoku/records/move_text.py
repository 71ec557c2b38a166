"""Move strings: "h8i9", "1. H8 I9", and files with one game to a line or one over many lines."""

import re
from dataclasses import dataclass, field

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.game import Game
from gomoku.game.points import join_names, split_names, to_point
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree, Node
from gomoku.records.decoding import narrow
from gomoku.records.draft import MAX_NODES, Draft, Tally, bad_line, check_count, located

_SEPARATOR = re.compile(r"""[\s,;|、。"'“”‘’()\[\]>→黑白●○\u200b\ufeff-]+""")
_NUMBER = re.compile(r"(?<![a-zA-Z0-9])[0-9]{1,3}(?:\s?[.、。):]\.{0,2}|(?=[\s,;]+[a-zA-Z][0-9]))")
_DOTTED_NUMBER = re.compile(r"(?<![a-zA-Z0-9])[0-9]{1,3}\s?[.、。):]\.{0,2}")
_FIRST_NUMBER = re.compile(r"""[\s"(]*([0-9]{1,3})(?![0-9])""")
_RESULT = re.compile(r"(?<![a-zA-Z0-9])(?:1-0|0-1|1/2-1/2|\*)\s*$")
_LIKE_A_MOVE = re.compile(r"[a-zA-Z][0-9]{1,2}(?![0-9])")
_RUN_OF_MOVES = re.compile(r"(?:[a-zA-Z][0-9]{1,2}){3}")
_MISTYPED_MOVE = re.compile(r"[a-zA-Z]{2}[0-9]{1,2}|[a-zA-Z][0-9]{3}|[0-9]{1,2}[a-zA-Z]")
_TAG = re.compile(r'\s*\[(\w+)\s+"(.*)"\]\s*')
_SETUP = re.compile(r"([^{}]*)\{([^{}]*)\}\s*\{([^{}]*)\}\s*")
_COORDINATES = re.compile(r"\s*-?[0-9]{1,2}\s*,\s*-?[0-9]{1,2}(?:\s*,[\s0-9,-]*)?")
_SWAP_WORDS = frozenset({"black", "white", "swap"})
_TAGS = {"black": "PB", "white": "PW", "event": "EV", "date": "DT", "site": "PC"}


@dataclass
class _Line:
    number: int
    moves: list[str]
    first_number: int | None
    heading: dict[str, list[str]] = field(default_factory=dict)
    black: str = ""
    white: str = ""


def write_moves(game: Game) -> str:
    refuse_setup(game, "moves")
    return join_names(game.moves, game.size)


def refuse_setup(game: Game, format_name: str) -> None:
    if game.setup or game.first is Colour.WHITE:
        message = (
            f"the {format_name} format cannot hold set-up stones, a pass or White moving first:"
            " use SGF or a link"
        )
        raise MalformedError("setup_not_supported", message, format=format_name)


def split_moves(text: str) -> list[str]:
    """The moves in a piece of text, without numbers and punctuation. `to_point` judges each."""
    return [name for word in _words(narrow(text)) for name in _split_word(word)]


def read_move_text(text: str, size: int, tally: Tally) -> list[Draft]:
    lines = _move_lines(narrow(text), tally)
    return [_draft(game, size, tally) for game in _group(lines, size, tally)]


def add_moves(draft: Draft, moves: list[str], first: Colour) -> None:
    """Give an empty draft its main line."""
    node, colour = draft.tree.root, first
    for name in moves:
        node = Node(node, colour)
        try:
            node.move = to_point(name, draft.tree.size)
        except GomokuError as error:
            draft.faults[node] = error
            return
        colour = colour.other


def _words(text: str) -> list[str]:
    # A bare number counts moves only in a numbered line: elsewhere it is a move without its letter.
    numbers = _NUMBER if _FIRST_NUMBER.match(text) else _DOTTED_NUMBER
    text = numbers.sub(" ", _RESULT.sub("", text))
    words = (word.strip(".!?") for word in _SEPARATOR.split(text, MAX_NODES + 1))
    return [word for word in words if word and word.lower() not in _SWAP_WORDS]


def _split_word(word: str) -> list[str]:
    return split_names(word) if _LIKE_A_MOVE.match(word) else [word]


def _move_lines(text: str, tally: Tally) -> list[_Line]:
    """The lines that hold moves, each with the title or tags that came before it."""
    check_count(text.count("\n"), 2 * MAX_NODES, "lines")
    check_count(_LIKE_A_MOVE.subn("", text, MAX_NODES + 1)[1], MAX_NODES, "moves")
    lines: list[_Line] = []
    heading: dict[str, list[str]] = {}
    unused: tuple[int, str] | None = None
    for number, content in enumerate(text.split("\n"), 1):
        if tag := _TAG.fullmatch(content):
            heading[_TAGS.get(tag[1].lower(), "")] = [tag[2]]
        elif line := _move_line(number, content):
            if lines and unused and _continues(line, lines[-1]):
                raise bad_line(*unused, "moves such as h8")
            line.heading, heading, unused = heading | line.heading, {}, None
            lines.append(line)
        elif _COORDINATES.fullmatch(content):
            message = f"line {number}: x,y moves need a first line such as 'Piskvorky 15x15'"
            raise MalformedError("bare_coordinates", message, line=number)
        elif any(char.isalnum() for char in _RESULT.sub("", _DOTTED_NUMBER.sub("", content))):
            heading.setdefault("GN", [content.strip()])
            unused = unused or (number, content.strip()[:30])
    if unused and lines:
        at, shown = unused
        tally.warn("text_ignored", f"line {at}: {shown!r} is not a move", line=at, text=shown)
    if unused and not lines:
        message = f"{unused[1]!r} is not moves such as h8i9, a link, SGF, psq or RenLib"
        raise MalformedError("unknown_format", message)
    return lines


def _move_line(number: int, content: str) -> _Line | None:
    """None for a title. A line of moves with a slip in it is still a line of moves."""
    if _MISTYPED_MOVE.fullmatch(content.strip()):  # As a title, it would swap the colours.
        return _Line(number, [content.strip()], None)
    if not _LIKE_A_MOVE.search(content) or content.lstrip().startswith(("#", "//")):
        return None
    line = _Line(number, [], None)
    label, _, rest = content.rpartition(":")
    is_label = re.search(r"[^\W0-9]{2}", label) and len(_LIKE_A_MOVE.findall(label)) < 2
    if is_label and _LIKE_A_MOVE.search(rest):  # "Game 3: h8 i9"
        line.heading, content = {"GN": [label.strip()]}, rest
    if setup := _SETUP.fullmatch(content):
        content, line.black, line.white = setup.groups()
    words = _words(content)
    others = sum(not _LIKE_A_MOVE.match(word) for word in words)
    line.moves = [name for word in words for name in _split_word(word)]
    mostly_moves = len(line.moves) - others >= max(others, 1)
    if not (mostly_moves or setup or _RUN_OF_MOVES.search(content)):
        return None
    if first := _FIRST_NUMBER.match(content):
        line.first_number = int(first[1])
    return line


def _continues(line: _Line, before: _Line) -> bool:
    """Whether a line plainly carries on the game of the line before it."""
    if line.first_number == 1 or line.black or line.white:
        return False
    if line.first_number is not None and before.first_number is not None:
        # Numbers count moves or pairs of moves, unless they number the games themselves.
        step = line.first_number - before.first_number
        return 2 * step >= len(before.moves) - 2 or not _repeats([before, line])
    return len(before.moves) <= 2 and len(line.moves) <= 2


def _repeats(lines: list[_Line]) -> bool:
    names = [name.lower() for line in lines for name in line.moves]
    return len(set(names)) < len(names)


def _is_finished(line: _Line, size: int) -> bool:
    try:
        return Game(line.moves, size=size).is_over
    except GomokuError:  # It is reported when the game is checked.
        return False


def _group(lines: list[_Line], size: int, tally: Tally) -> list[list[_Line]]:
    """Share the lines out among games."""
    blocks: list[list[_Line]] = []
    for line in lines:
        titled = line.heading and not (blocks and _continues(line, blocks[-1][-1]))
        if not blocks or titled or line.first_number == 1 or line.black or line.white:
            blocks.append([])
        blocks[-1].append(line)
    games = []
    for block in blocks:
        if all(map(_continues, block[1:], block)):
            games.append(block)
        elif _repeats(block) or _is_finished(block[0], size):
            games.extend([line] for line in block)
        else:
            message = f"{len(block)} lines share no point, so they were read as one game"
            tally.warn("lines_joined", message, lines=len(block))
            games.append(block)
    return games


def _draft(lines: list[_Line], size: int, tally: Tally) -> Draft:
    draft, head = Draft(GameTree(size)), lines[0]
    draft.tree.root.properties = {key: value for key, value in head.heading.items() if key}
    if head.black or head.white:
        try:
            start = Game(size=size, black=split_moves(head.black), white=split_moves(head.white))
        except GomokuError as error:
            raise located(error, f"line {head.number}", line=head.number) from None
        draft.tree.root.setup.update(start.setup)
        draft.tree.root.to_move = Colour.BLACK
    moves = [name for line in lines for name in line.moves]
    tally.add_nodes(len(moves))
    add_moves(draft, moves, Colour.BLACK)
    return draft
