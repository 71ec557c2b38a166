"""Turn a typed move list into games."""

import re
from dataclasses import replace
from itertools import islice

from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule, check_size
from gomoku.game.tree import GameTree, Node
from gomoku.records.checking import check_draft
from gomoku.records.draft import MAX_NODES, Draft, Reading, Tally, check_count, located, square_size
from gomoku.records.move_text import split_moves
from gomoku.records.results import result_named
from gomoku.records.rule_names import opening_rule_named, rules_named
from gomoku.records.typed.games import Block, share_out
from gomoku.records.typed.lines import Line, parse_lines
from gomoku.records.typed.order import Order, settle
from gomoku.records.typed.playok import PLAYOK_RULES, is_playok, settle_seats, take_offers
from gomoku.records.typed.tables import flatten_tables
from gomoku.records.typed.tokens import MOVES, POINT, Kind, Token, normalise, number_in, tokenize

_PAST_FIRST_GAME = 3000  # lines with moves: far more than a game has, with its remarks


def read_typed(text: str, size: int, tally: Tally) -> Reading:
    """`size` is for lists that state none."""
    count = text.count("\n") + 1
    check_count(count - 1, 2 * MAX_NODES, "lines")
    text = normalise(text)
    check_count(POINT.subn("", text, MAX_NODES + 1)[1], MAX_NODES, "moves")
    lines, with_moves = [], 0
    for line in parse_lines(flatten_tables(text)):
        yield line.number / count / 2
        lines.append(line)
        with_moves += bool(line.moves)
        if line.moves and with_moves == _PAST_FIRST_GAME:
            _check_first_game(lines, size)
    for block in share_out(lines, size, tally):
        yield 0.5 + block.lines[0].number / count / 2
        tally.add_nodes(sum(len(line.moves) for line in block.lines))
        try:
            yield _draft(block, size, tally)
        except GomokuError as error:  # Like a bad move, it costs only this game.
            draft = Draft(GameTree(size))
            draft.faults[draft.tree.root] = error.with_traceback(None)
            yield draft


def _check_first_game(lines: list[Line], size: int) -> None:
    """A bad first game stops the reading, so junk need not be parsed to its end for that."""
    copies, tally = [replace(line, items=line.items[:]) for line in lines], Tally()
    for block in islice(share_out(copies, size, tally), 1):
        list(check_draft(_draft(block, size, tally), tuple(Rule), tally))


def _draft(block: Block, size: int, tally: Tally) -> Draft:
    facts = dict(block.heading.facts)
    playok = is_playok(facts)
    game_type = facts.pop("gametype", "")
    stated = facts.pop("SZ", "") or (game_type.partition(",")[2] if playok else "")
    rule = facts.get("RU", "")
    draft = Draft(GameTree(_stated_size(stated) if stated else size), rules_named(rule))
    order = settle(block.lines)
    head = block.lines[0]
    if (
        head.first_number not in (None, 0, 1)
        and sum(len(line.numbers) for line in block.lines) == 1
    ):
        tally.ignore(head.number, str(head.first_number))
    if head.setup:
        _set_up(draft, split_moves(head.setup[0]), split_moves(head.setup[1]), head.number)
        draft.tree.root.to_move = Colour.BLACK
    if order.lists:
        black, white = ([token.value for _, token in order.lists[colour]] for colour in Colour)
        is_game = len(black) - len(white) in (0, 1)
        message = "each side's stones are listed apart, so " + (
            "they are played in turn" if is_game else "they are set up"
        )
        tally.warn("sides_in_turn" if is_game else "sides_set_up", message)
        if not is_game:
            _set_up(draft, black, white, line=head.number)
            order.items = []
    offers = take_offers(order)
    ending = _add_moves(draft, order)
    facts["RE"] = result_named(facts.get("RE", "")) or ending
    draft.describe(**facts, OR=opening_rule_named(rule))
    if playok:
        draft.rules = draft.rules or PLAYOK_RULES
    if playok or order.uses_turns or offers is not None:
        settle_seats(draft, order, game_type, offers)
    return draft


def _stated_size(text: str) -> int:
    size = re.match(r"([0-9]{1,9})(?:x([0-9]{1,9}))?", text)
    return check_size(square_size(int(size[1]), int(size[2] or size[1])) if size else text[:20])


def _set_up(draft: Draft, black: list[str], white: list[str], line: int) -> None:
    try:
        draft.tree.root.setup.update(Game(size=draft.tree.size, black=black, white=white).setup)
    except GomokuError as error:
        raise located(error, f"line {line}", line=line) from None


def _add_moves(draft: Draft, order: Order) -> str:
    """Add the moves with their remarks and variations. Returns the result that ends them, or ""."""
    tokens = [token for _, token in order.items]
    nodes = draft.add_line(_moves_in(tokens))
    count, ending = 0, ""
    remarks: dict[Node, list[str]] = {}
    for token in tokens:
        if token.kind in MOVES:
            count, ending = count + 1, ""
        elif token.kind in (Kind.SCORE, Kind.WORD, Kind.ASIDE):
            ending = ending or result_named(token.value, list(Colour)[count % 2])
            if token.kind is Kind.WORD or (
                token.kind is Kind.ASIDE and not _add_variation(draft, nodes, token, order)
            ):
                remarks.setdefault(nodes[count], []).append(token.value)
    for node, texts in remarks.items():
        node.comment = "\n".join(filter(None, texts))
    return ending


def _moves_in(tokens: list[Token]) -> list[str | None]:
    return [None if t.kind is Kind.PASS else t.value for t in tokens if t.kind in MOVES]


def _add_variation(draft: Draft, nodes: list[Node], aside: Token, order: Order) -> bool:
    """An aside is a variation if it is only moves, and its number says where it branches off."""
    tokens = tokenize(aside.value)
    plain = all(token.kind in (Kind.NUMBER, Kind.POINT) for token in tokens)
    moves = _moves_in(tokens)
    if not (plain and moves and tokens[0].kind is Kind.NUMBER) or "(" in aside.value:
        return False
    is_reply = order.per_number == 2 and bool(re.match(r"[0-9]+[. ]*(\.\.|…)", aside.value))
    before = (number_in(tokens[0]) - 1) * order.per_number + is_reply
    if order.uses_turns or not 0 <= before < len(nodes) - 1:
        return False
    node = nodes[before]
    for index, move in enumerate(moves, before):
        node = draft.add_move(node, list(Colour)[index % 2], move)
    return True
