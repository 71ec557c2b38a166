"""Our links: a position in a URL's fragment, as in `#moves=h8i9&size=15&rule=freestyle`.

A match adds `opening=rif`, and `steps=3.take-black_4.offer-g7`: each action that is no stone,
after the count of the moves before it. A clock adds `clock=300&increment=5`.
"""

import re
from urllib.parse import unquote_plus, urlencode

from gomoku.game.clock import TimeControl
from gomoku.game.describe import position_json
from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.match_tree import clock_facts, clock_of, opening_of, tree_of
from gomoku.game.points import is_name, join_names, point_name
from gomoku.game.rules import Colour, Rule, check_size
from gomoku.game.tree import GameTree, Node
from gomoku.records.decoding import narrow
from gomoku.records.draft import Draft, Reading, Tally
from gomoku.records.move_text import split_moves

_KEYS = "moves|size|rule|black|white|first|opening|clock"
_WORD_KEYS = ("size", "rule", "first", "opening", "steps", "clock", "increment")
_VALUE = r"[^&#\s]*(?: [a-z][0-9][^&#\s]*)*"  # up to a space, unless a move comes next
_START = r"(?:[#?&]|^\s{0,99})"
_LINK = re.compile(
    rf"{_START}(?:{_KEYS})=(?![^&]*\n\s*[a-z][0-9])|[#?&](?:{_KEYS})=", re.IGNORECASE
)
_FIELD = re.compile(rf"{_START}(?:amp;)?({_KEYS}|steps|increment)=({_VALUE})", re.IGNORECASE)
_STEP = re.compile(r"([0-9]{1,3})\.([\w-]+)")
MAX_LINK = 20_000


def write_link(game: Game) -> str:
    """The fragment to put after the page's address."""
    # A record keeps a forbidden last move, which a position leaves out.
    fields = {**position_json(game), "moves": join_names(game.moves, game.size)}
    keys = ["moves", "size", "rule", *(colour for colour in Colour if fields[colour])]
    keys += ["first"] * bool(game.setup or game.first is Colour.WHITE)
    return "#" + urlencode({key: fields[key] for key in keys})


def write_match_link(tree: GameTree, node: Node) -> str:
    """The line to `node`, with its clock and all that was chosen in its opening."""
    link, more = write_link(tree.game_at(node)), {}
    if actions := _opening_actions(tree, node):
        moves, steps = list[str](), []
        for action in actions:
            if is_name(action):
                moves.append(action)
            else:
                steps.append(f"{len(moves)}.{action}")
        link = "#" + urlencode({"moves": "".join(moves), "size": tree.size, "rule": tree.rule})
        more["steps"] = "_".join(steps)
    if actions is not None:
        more = {"opening": tree.root.properties["OR"][0], **more}
    if clock := clock_of(tree):
        more["clock"] = f"{clock.base:.12g}"
        more["increment"] = f"{clock.increment:.12g}" if clock.increment else ""
    return link + "".join(f"&{key}={value}" for key, value in more.items() if value)


def _opening_actions(tree: GameTree, node: Node) -> list[str] | None:
    """The whole line as a match under its opening rule, or None if the record does not give one."""
    match, path = opening_of(tree, node), node.path()
    if match is None or not match.opening_rule.steps or any(step.setup for step in path):
        return None
    plies = [step for step in path if step.colour]
    if any(step.colour is not list(Colour)[index % 2] for index, step in enumerate(plies)):
        return None
    rest = [point_name(s.move, tree.size) if s.move else "pass" for s in plies[len(match.plies) :]]
    actions = [*match.actions, *rest]
    try:
        _replay(match.start, match.opening_rule.name, actions)
    except GomokuError:  # A choice is missing, or a stone lies where the rule forbids.
        return None
    return actions


def is_link(text: str) -> bool:
    return len(text) <= MAX_LINK and bool(_LINK.search(narrow(text)))


def read_link(text: str, size: int, _tally: Tally) -> Reading:
    """A key that comes again starts another link."""
    fields: dict[str, str] = {}
    for line in narrow(text).split("\n"):
        found = {key.lower(): unquote_plus(value).lower() for key, value in _FIELD.findall(line)}
        if "moves" in found and "moves" in fields:
            yield _draft(fields, size)
            fields = {}
        fields |= found
    yield _draft(fields, size)


def _draft(fields: dict[str, str], size: int) -> Draft:
    for key in _WORD_KEYS:  # A link in a message may have punctuation after it.
        if word := re.match(r"\s*([^\s.,;)>\]\"']+(?:\.[\w-]+)*)", fields.pop(key, "")):
            fields[key] = word[1]
    if "size" in fields:
        size = check_size(int(s) if re.fullmatch(r"[0-9]{1,9}", s := fields["size"]) else s)
    start = Game(
        size=size,
        rule=fields.get("rule", Rule.FREESTYLE),
        black=split_moves(fields.get("black", "")),
        white=split_moves(fields.get("white", "")),
        first=fields.get("first", Colour.BLACK),
    )
    moves, rules = split_moves(fields.get("moves", "")), (start.rule,) * ("rule" in fields)
    if fields.keys() & {"opening", "steps"}:
        actions = _actions(moves, fields.get("steps", ""))
        return _replay(start, fields.get("opening", "free"), actions, _clock(fields), rules)
    draft = Draft(GameTree.from_game(start), rules)
    draft.describe(**clock_facts(_clock(fields)))
    draft.add_line(moves, start.first)
    return draft


def _replay(
    start: Game,
    opening: str,
    actions: list[str],
    clock: TimeControl | None = None,
    rules: tuple[Rule, ...] = (),
) -> Draft:
    """A match refuses a forbidden move, but a record may end in one."""
    try:
        return Draft(tree_of(Match(start, opening, actions, clock=clock)), rules)
    except GomokuError as error:
        is_last = error.details.get("index") == len(actions) - 1
        if not (error.code == "forbidden" and is_last and is_name(actions[-1])):
            raise
    draft = Draft(tree_of(Match(start, opening, actions[:-1], clock=clock)), rules)
    draft.add_move(draft.tree.main_line()[-1], Colour.BLACK, actions[-1])
    return draft


def _actions(moves: list[str], steps: str) -> list[str]:
    actions: list[str] = []
    done = 0
    for text in filter(None, steps.split("_")):
        step = _STEP.fullmatch(text)
        if not step or not done <= int(step[1]) <= len(moves):
            raise _bad_setting("steps", text)
        actions += [*moves[done : int(step[1])], step[2]]
        done = int(step[1])
    return actions + moves[done:]


def _clock(fields: dict[str, str]) -> TimeControl | None:
    if "clock" not in fields:
        return None
    try:
        return TimeControl(float(fields["clock"]), float(fields.get("increment", 0)))
    except ValueError:
        raise _bad_setting("clock", f"{fields['clock']}+{fields.get('increment', 0)}") from None


def _bad_setting(name: str, value: str) -> MalformedError:
    shown = value[:30]
    return MalformedError("bad_setting", f"{name} cannot be {shown!r}", name=name, value=shown)
