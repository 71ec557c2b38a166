import json
from dataclasses import replace

import pytest

from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.symmetry import canonical, transform
from gomoku.interfaces.cli.main import main
from gomoku.teaching.collection import load_index, load_puzzle
from gomoku.teaching.puzzles import GRADES, read_puzzles, write_puzzles


def write_games(path, *games):
    rows = [{"rule": game.rule, "size": 15, "moves": join_names(game.moves, 15)} for game in games]
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))


@pytest.mark.compiled
def test_with_no_games_it_plays_its_own_and_tops_a_file_up(tmp_path):
    output = tmp_path / "puzzles.json"
    assert main(["puzzles", str(output), "--each", "1", "--nodes", "300"]) == 0
    puzzles = read_puzzles(output.read_text())
    grades = [next(g for g in GRADES if puzzle.length in GRADES[g]) for puzzle in puzzles]
    assert grades == [*GRADES, *GRADES]
    assert all(Game(p.moves + p.solution, rule=p.rule).winner for p in puzzles)
    assert main(["puzzles", str(output), "--each", "1", "--seed", "2"]) == 0
    assert read_puzzles(output.read_text()) == puzzles


@pytest.mark.compiled
def test_it_finds_a_puzzle_in_a_file_s_game_once_however_it_is_turned(tmp_path, capsys):
    known = load_puzzle(min(e.id for e in load_index().values() if e.theme == "defence"))
    game = Game(known.moves + known.solution + "a1a15o1o15", rule=known.rule)
    turned = Game([transform(move, 5, 15) for move in game.moves], rule=known.rule)
    write_games(tmp_path / "games", game, turned)
    options = ["--games", str(tmp_path / "games"), "--each", "0", "--defences", "9"]
    assert main(["puzzles", str(tmp_path), *options]) == 0
    found = [p for part in tmp_path.glob("part-*") for p in read_puzzles(part.read_text())]
    assert [canonical(p.game)[0] for p in found].count(canonical(known.game)[0]) == 1
    assert "ran out" in capsys.readouterr().err


def test_files_of_another_kind_are_refused_and_left_alone(tmp_path, capsys):
    notes = tmp_path / "notes.json"
    notes.write_text("[]")
    assert main(["puzzles", str(notes)]) == 2
    assert main(["puzzles", str(tmp_path / "new.json"), "--games", str(notes)]) == 2
    assert "not a self-play file" in capsys.readouterr().err
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(notes, "[]")]


@pytest.mark.compiled
def test_checking_again_withdraws_a_puzzle_that_a_wasted_move_wins(tmp_path):
    output = tmp_path / "puzzles.json"
    needless = replace(load_puzzle("f0aa7e42c9"), withdrawn=False)
    output.write_text(write_puzzles([needless, load_puzzle("0f95ee558f")]))
    assert main(["puzzles", str(output), "--each", "0", "--estimate"]) == 0
    checked = {puzzle.id: puzzle.withdrawn for puzzle in read_puzzles(output.read_text())}
    assert checked == {"f0aa7e42c9": True, "0f95ee558f": False}
