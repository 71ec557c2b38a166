import pytest

from gomoku.game.errors import GomokuError
from gomoku.records import MAX_BYTES, read_records, tree_from_json, tree_to_json, write_sgf
from gomoku.records.reading import open_records

TOO_MUCH = {
    "bytes": (lambda: b" " * (MAX_BYTES + 1), "too_large"),
    "nodes": (lambda: "(" + ";" * 500_001 + ")", "too_many_nodes"),
    "brackets": (lambda: "(;B[hh]" + "(" * 500_001, "too_many_nodes"),
    "values": (lambda: "(;XX" + "[]" * 2_000_001 + ")", "too_many_nodes"),
    "moves": (lambda: "h8" * 500_001, "too_many_nodes"),
    "lines": (lambda: "Piskvorky 15x15" + "\n1,1" * 1_000_001, "too_many_nodes"),
    "passes": (lambda: "(;AB[aa:oo]" + ";B[]" * 9000 + ")", "too_much_setup"),
    "rectangles": (lambda: "(;AE" + "[aa:oo]" * 9000 + ")", "too_much_setup"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_beyond_a_limit_is_refused(name):
    make, code = TOO_MUCH[name]
    with pytest.raises(GomokuError) as caught:
        read_records(make())
    assert caught.value.code == code


def test_punctuation_in_a_comment_is_not_counted_as_nodes():
    comment = ";([" * 500_001
    assert read_records(f"(;C[{comment}])").trees[0].root.comment == comment


def test_deep_nesting_needs_no_stack():
    depth = 10_000
    tree = read_records("(;" + "(;C[x]" * depth + "(;B[hh])" + ")(;)" * depth + ")").trees[0]
    assert tree.game_at().moves == ((7, 7),)
    again = read_records(write_sgf(tree_from_json(tree_to_json(tree)))).trees[0]
    assert sum(1 for _ in again.walk()) == 2 * depth + 2


def test_warnings_are_capped_and_counted():
    warnings = read_records("(;B[hh](;W[aa])" + "(;W[hh])" * 80 + ")").warnings
    assert [warning.code for warning in warnings] == ["bad_variation"] * 50 + ["more_warnings"]
    assert warnings[-1].details == {"count": 30}


@pytest.mark.parametrize("line", ["ab", "x", "1.", "-", "(a)", "h8", "k3 x7q"])
def test_junk_is_refused_long_before_its_end(line):
    steps = []
    with pytest.raises(GomokuError):
        steps.extend(open_records(f"{line}\n" * 50_000))
    assert max(steps, default=0) < 0.06  # Parsing every line is 0.25 of the progress.


def test_a_long_list_is_unchanged_by_the_early_look_at_its_first_game():
    records = read_records("Game 1\n1. h8 i9\n(the usual)\n2. j10 1-0\n" * 1600)
    assert len(records.trees) == 1600
    assert write_sgf(records.trees[0]) == write_sgf(records.trees[-1])
