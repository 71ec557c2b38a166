"""PlayOK's records. They look like PGN, but their tags and results name seats, not colours."""

import re

from gomoku.game.points import join_names
from gomoku.game.rules import Colour, Rule
from gomoku.records.draft import Draft
from gomoku.records.openings import note_opening
from gomoku.records.typed.order import Order
from gomoku.records.typed.tokens import MOVES, Kind

PLAYOK_RULES = (Rule.STANDARD, Rule.FREESTYLE)
_SWAP2 = "61"  # in the GameType tag, before the board's size
_OTHER_SEAT = {"PB": "PW", "PW": "PB", "BR": "WR", "WR": "BR"}
_OTHER_RESULT = {"B+": "W+", "W+": "B+"}


def is_playok(facts: dict[str, str]) -> bool:
    site = facts.get("PC", "").lower()
    game_type = re.fullmatch(r"6[0-9],[0-9]+", facts.get("gametype", ""))
    return bool(game_type) or "playok" in site or "kurnik" in site


def take_offers(order: Order) -> list[str] | None:
    """Take Renju's two offered fifths out of the moves. None if the game is not Renju.

    There the opener places three stones while the other seat skips. The fifth that is kept is
    listed again.
    """
    turns = [at for at, (_, token) in enumerate(order.items) if token.kind in (*MOVES, Kind.SKIP)]
    skips = [order.items[at][1].value == "--" for at in turns[:4]]
    if skips != [False, True, False, True]:
        return None
    offers = [at for at in turns if order.items[at][1].kind in MOVES][4:6]
    return [order.items.pop(at)[1].value.lower() for at in reversed(offers)][::-1]


def settle_seats(draft: Draft, order: Order, game_type: str, offers: list[str] | None) -> None:
    """The second seat chooses after three stones, or leaves the choice to the first after five."""
    stones, colour = order.choice or (0, None)
    taken = [f"take-{colour}"] if colour else []
    if offers is not None:
        draft.rules = (Rule.RENJU, *PLAYOK_RULES)
        fifth = [node.move for node in draft.tree.main_line()[5:6] if node.move]
        kept = join_names(fifth, draft.tree.size)
        note_opening(draft, "rif", taken, [name for name in offers if name != kept])
    elif colour:
        note_opening(draft, "swap2", ["place-two"] * (stones > 3) + taken)
    elif game_type.startswith(_SWAP2):
        note_opening(draft, "swap2", ["place-two"] * (len(draft.tree.main_line()) > 4))
    if colour and (stones == 3) is (colour is Colour.BLACK):  # The second seat holds Black.
        root = draft.tree.root
        root.properties = {_OTHER_SEAT.get(k, k): value for k, value in root.properties.items()}
        if "RE" in root.properties:
            root.properties["RE"] = [_OTHER_RESULT.get(r, r) for r in root.properties["RE"]]
