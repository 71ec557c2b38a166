"""Open any record: tell its format from its content, read it, and check it by the rules."""

from dataclasses import dataclass

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.rules import Rule, check_rule, check_size
from gomoku.game.tree import GameTree
from gomoku.records import renlib
from gomoku.records.checking import check_draft, count_setup
from gomoku.records.decoding import decode, tidy
from gomoku.records.draft import DEFAULT_SIZE, MAX_BYTES, Draft, LimitError, Tally, located
from gomoku.records.link import is_link, read_link
from gomoku.records.move_text import read_move_text
from gomoku.records.psq import is_psq, read_psq
from gomoku.records.sgf_reader import read_sgf
from gomoku.records.sgf_syntax import find_sgf


@dataclass(frozen=True)
class Records:
    """The games of one file, at least one, and what was wrong with it but did not stop it."""

    format: str
    trees: list[GameTree]
    warnings: list[GomokuError]


def read_records(
    data: bytes | str,
    *,
    size: int | None = None,
    rule: Rule | str | None = None,
    force: bool = False,
) -> Records:
    """Read moves, a link, SGF, psq or RenLib.

    `size` is for move strings, and `rule` is tried first for records that name none. With `force`,
    `rule` beats the record's own, and a record of another size is refused.

    >>> read_records("1. H8 I9").trees[0].game_at().moves
    ((7, 7), (8, 6))
    """
    if len(data) > MAX_BYTES:
        limit = MAX_BYTES >> 20
        raise LimitError("too_large", f"the record is larger than {limit} MB", limit=limit)
    tally = Tally()
    usual_size = DEFAULT_SIZE if size is None else check_size(size)
    usual_rule = None if rule is None else check_rule(rule)
    format_name, drafts = _read_drafts(data, usual_size, force, tally)
    if not drafts:
        raise MalformedError("empty_record", "the record holds no moves")
    for draft in drafts:
        count_setup(draft.tree, tally)
    trees = []
    for number, draft in enumerate(drafts, 1):
        try:
            if force and size is not None:
                _check_same_size(draft.tree, size)
            check_draft(draft, _rules_to_try(draft, usual_rule, force, tally), tally)
            trees.append(draft.tree)
        except GomokuError as error:
            if len(drafts) == 1:
                raise
            if number == 1:  # Skipping it would pass the second game off as the first.
                raise located(error, "game 1", game=1) from None
            message = f"game {number} is left out: {error}"
            tally.warn("bad_game", message, **error.details, game=number, cause=error.code)
    return Records(format_name, trees, tally.warnings())


def _read_drafts(
    data: bytes | str, size: int, force: bool, tally: Tally
) -> tuple[str, list[Draft]]:
    if isinstance(data, bytes) and data.startswith(renlib.MAGIC):
        return "renlib", [renlib.read_renlib(data, tally)]
    text = tidy(data if isinstance(data, str) else decode(data))
    # SGF and links have a default of their own, which the reader's settings should not change.
    own_size = size if force else DEFAULT_SIZE
    sgf = find_sgf(text)
    if is_psq(text if sgf is None else text.partition("(")[0]):
        return "psq", read_psq(text, tally)
    if sgf is not None:
        return "sgf", read_sgf(sgf, own_size, tally)
    if is_link(text):
        return "link", [read_link(text, own_size)]
    if "\0" in text or text.lstrip().startswith("<"):
        message = "this is not a record: moves, a link, SGF, psq and RenLib can be read"
        raise MalformedError("unknown_format", message)
    return "moves", read_move_text(text, size, tally)


def _check_same_size(tree: GameTree, size: int) -> None:
    if tree.size != size:
        message = f"the record's board is {tree.size}x{tree.size}, not {size}x{size}"
        raise MalformedError("size_conflict", message, size=tree.size, asked=size)


def _rules_to_try(draft: Draft, usual: Rule | None, force: bool, tally: Tally) -> tuple[Rule, ...]:
    if force and usual:
        return (usual,)
    if draft.rules:
        return draft.rules
    rule = usual or Rule.FREESTYLE
    if name := draft.tree.root.properties.get("RU", [""])[0].strip()[:30]:
        message = f"the rule {name!r} is not known, so the game is read as {rule}"
        tally.warn("unknown_rule", message, name=name, rule=rule.value)
    return rule, Rule.FREESTYLE, Rule.STANDARD
