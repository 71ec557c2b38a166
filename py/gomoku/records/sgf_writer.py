"""Write SGF (FF[4], to be saved as UTF-8)."""

from collections.abc import Iterable

from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule
from gomoku.game.tree import GameTree, Node
from gomoku.records.dates import standard_date
from gomoku.records.rule_names import rules_named

MOVES = {"B": Colour.BLACK, "W": Colour.WHITE}
SETUP = {"AE": None, "AB": Colour.BLACK, "AW": Colour.WHITE}
_LETTERS = {colour: letter for letter, colour in MOVES.items()}


def write_sgf(trees: GameTree | Iterable[GameTree]) -> str:
    games = [trees] if isinstance(trees, GameTree) else trees
    return "".join(write_branch(tree.root, _header(tree)) + "\n" for tree in games)


def write_branch(top: Node, header: dict[str, list[str]] | None = None) -> str:
    """`top` and all that follows it, in brackets. `header` overrides the properties of `top`."""
    parts, on_main_line = ["("], top.parent is None
    stack: list[Node | str] = [")", top]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            parts.append(node)
            continue
        parts.append(_node_text(node, (header if node is top else None) or {}))
        branches = _branches(node, on_main_line)
        on_main_line = on_main_line and bool(node.children)  # It is written first, to its end.
        if len(branches) == 1:  # An unplayable one brings its own brackets.
            stack.append(branches[0])
            continue
        for branch in reversed(branches):
            stack += [branch, "\n"] if isinstance(branch, str) else [")", branch, "\n("]
    return "".join(parts)


def point_code(point: Point) -> str:
    return chr(ord("a") + point[0]) + chr(ord("a") + point[1])


def _header(tree: GameTree) -> dict[str, list[str]]:
    # The record's own words, such as "Soosyrv-8", stay as long as they give the tree's rule.
    rule = tree.root.properties.get("RU")
    if not rule or (*rules_named(rule[0]), Rule.FREESTYLE)[0] is not tree.rule:
        rule = [tree.rule.title()]
    return {"GM": ["4"], "FF": ["4"], "CA": ["UTF-8"], "SZ": [str(tree.size)], "RU": rule}


def _branches(node: Node, on_main_line: bool) -> list[Node | str]:
    """The children, with the unplayable variations back in their places."""
    branches: list[Node | str] = []
    children = iter(node.children)
    for place, text in node.unplayable:
        while len(branches) < place and (child := next(children, None)):
            branches.append(child)
        branches.append(text)
    branches.extend(children)
    if branches and isinstance(branches[0], str) and on_main_line:
        # A file whose main line is illegal would not open again.
        first = node.children[0] if node.children else Node()
        branches = [first, *(branch for branch in branches if branch is not first)]
    return branches


def _node_text(node: Node, header: dict[str, list[str]]) -> str:
    properties = dict(header)
    for name, stone in SETUP.items() if node.setup else ():
        properties[name] = [point_code(point) for point, s in node.setup.items() if s is stone]
    before = ""
    if node.setup and node.colour:  # SGF forbids the two in one node.
        before, properties = _joined(properties), {}
    if node.colour:
        properties[_LETTERS[node.colour]] = [point_code(node.move) if node.move else ""]
    if node.to_move:
        properties["PL"] = [_LETTERS[node.to_move]]
    if node.comment:
        properties["C"] = [node.comment]
    for name, values in node.properties.items():
        properties[name] = properties.get(name) or values
    if properties.get("DT"):
        _standardise_date(properties)
    return before + _joined(properties)


def _standardise_date(properties: dict[str, list[str]]) -> None:
    """What DT cannot hold, such as the hour, stays in the game's comment."""
    spelled = ",".join(properties["DT"])
    date, is_all = standard_date(spelled)
    properties["DT"] = [date] if date else []
    if not is_all:
        properties["GC"] = ["\n".join([*properties.get("GC", ()), f"Date: {spelled}"])]


def _joined(properties: dict[str, list[str]]) -> str:
    return ";" + "".join(
        name + "".join(f"[{_escape(name, value)}]" for value in values)
        for name, values in properties.items()
        if values
    )


def _escape(name: str, value: str) -> str:
    value = value.replace("\\", "\\\\").replace("]", "\\]")
    if name in ("LB", "FG"):  # two parts, of which the second is free text
        first, colon, text = value.partition(":")
        return first + colon + text.replace(":", "\\:")
    if name == "AP":
        return value.replace(":", "\\:", max(value.count(":") - 1, 0))
    return value
