"""Other people's files, which are read from beside the repository when they are there."""

import json
from pathlib import Path

import pytest

from gomoku.records import read_records, tree_from_json, tree_to_json, write_sgf

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "records"
INDEX = FOLDER / "expected.json"
EXPECTED = json.loads(INDEX.read_text("utf-8"))["files"] if INDEX.exists() else {}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_gives_its_known_result(name):
    known = EXPECTED[name]
    records = read_records((FOLDER / name).read_bytes())
    assert records.format == known["format"].replace("pos_bottom", "moves")
    assert len(records.trees) == known["games"]
    forks = any(len(node.children) > 1 for node in records.trees[0].walk())
    assert forks == known.get("has_variations", False)
    for tree, facts in zip(records.trees, known.get("all_games", [known]), strict=True):
        moves = [list(node.move) for node in tree.main_line() if node.move]
        game = tree.game_at()
        assert (tree.size, len(moves), game.winner) == (
            facts["size"],
            facts["moves"],
            facts["five"],
        )
        assert moves[:3] == facts["first_three"]
        assert (moves[-1] if moves else None) == facts["last"]
        for colour in ("black", "white"):
            stones = [list(point) for point, stone in game.setup.items() if stone == colour]
            assert sorted(stones) == sorted(facts.get(f"setup_{colour}", []))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_survives_json_and_sgf(name):
    trees = read_records((FOLDER / name).read_bytes()).trees
    text = write_sgf(trees)
    assert "\ufffd" not in text
    assert write_sgf(tree_from_json(tree_to_json(tree)) for tree in trees) == text
    assert write_sgf(read_records(text.encode()).trees) == text
