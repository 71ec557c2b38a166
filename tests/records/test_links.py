"""Links, by the table that the page's reader and writer share."""

import json
from pathlib import Path

import pytest

from gomoku.game.clock import TimeControl
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.match_tree import tree_of
from gomoku.records import read_records, write_record

ROWS = json.loads((Path(__file__).parents[1] / "data/links.json").read_text("utf-8"))


@pytest.mark.parametrize("row", [row for row in ROWS if "match" in row], ids=lambda r: r["link"])
def test_a_link_keeps_its_match(row):
    terms = row["match"]
    start = Game(**{name: terms[name] for name in ("size", "rule", "black", "white", "first")})
    clock = terms["clock"] and TimeControl(**terms["clock"])
    match = Match(start, terms["opening"], terms["actions"], clock=clock)
    sgf = write_record(read_records(row["link"]).trees[0], "sgf")
    assert sgf == write_record(tree_of(match), "sgf")
    if row["written"]:
        assert write_record(read_records(sgf).trees[0], "link") == row["link"]


@pytest.mark.parametrize("row", [row for row in ROWS if "error" in row], ids=lambda r: r["link"])
def test_a_bad_link_is_refused(row):
    with pytest.raises(GomokuError) as caught:
        read_records(row["link"])
    assert caught.value.code == row["error"]


def test_a_record_that_lacks_a_choice_still_gives_its_moves_and_clock():
    tree = read_records("(;OR[swap2]TM[60];B[hh];W[ig];B[jf];W[aa])").trees[0]
    assert write_record(tree, "link") == "#moves=h8i9j10a15&size=15&rule=freestyle&clock=60"
