import random
import sqlite3

import pytest

from gomoku.book import Book, Entry, Estimate, Place, Proof
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.points import point_name, split_names, to_point
from gomoku.game.rules import Colour
from gomoku.game.symmetry import SYMMETRIES, canonical, transform


def line(names):
    return tuple(to_point(name, 15) for name in split_names(names))


def shown(book, game):
    return {point_name(move.move, game.size): move for move in book.moves(game)}


def searched(book, game, nodes, **rates):
    best = max(rates, key=rates.get)
    own = Estimate(rates[best], nodes, line(best), lines=len(rates))
    moves = {line(m)[0]: Entry(Estimate(1 - r, nodes // len(rates))) for m, r in rates.items()}
    book.store(game, Entry(own), moves)


def random_game(rng):
    size = rng.choice([5, 15, 16, 22])
    points = rng.sample(Game(size=size).empty_points(), rng.randint(0, 7))
    return Game(points, size=size, rule=rng.choice(["freestyle", "standard"]))


def test_a_key_is_the_same_in_every_orientation_and_reads_back():
    rng = random.Random(1)
    for _ in range(40):
        game = random_game(rng)
        place = Place.of(game)
        for symmetry in SYMMETRIES:
            moves = [transform(move, symmetry, game.size) for move in game.moves]
            assert Place.of(Game(moves, size=game.size, rule=game.rule)).key == place.key
        assert canonical(Place.from_key(place.key).game())[0] == canonical(game)[0]
        assert place.child_keys() == {p: place.after(p).key for p in game.empty_points()}
        assert place.unpack(place.pack(game.moves)) == game.moves


def test_rule_size_and_side_to_move_are_kept_apart():
    games = [Game("c3"), Game("c3", rule="renju"), Game("c3", size=16), Game(black="c3")]
    assert len({Place.of(game).key for game in games}) == 4


def test_a_position_is_found_in_another_order_and_turned():
    book = Book()
    searched(book, Game("h8h9j10f6"), 1000, i9=0.7, g9=0.4)
    assert {n: m.win_rate for n, m in shown(book, Game("f10j6h8h9")).items()} == {
        "g9": 0.7,
        "i9": 0.4,
    }


def test_more_work_replaces_less_and_never_the_other_way():
    book, game = Book(), Game("h8h9j10")
    for nodes, rate, kept in [(1000, 0.7, 0.7), (100, 0.2, 0.7), (5000, 0.6, 0.6)]:
        searched(book, game, nodes, i9=rate)
        assert shown(book, game)["i9"].win_rate == book.entry(game).estimate.win_rate == kept


def test_a_deep_value_is_carried_back_through_several_moves():
    book = Book()
    searched(book, Game("h8h9j10"), 1000, i9=0.5, g9=0.45)
    searched(book, Game("h8h9j10i9"), 1000, g7=0.5, g8=0.4)
    searched(book, Game("h8h9j10i9g8"), 9000, f8=0.1, i8=0.05)
    assert shown(book, Game("h8h9j10"))["i9"].win_rate == pytest.approx(0.1)
    assert book.entry(Game("h8h9j10")).estimate.line[:1] == line("g9")
    assert shown(book, Game("h8h9"))["j10"].win_rate == pytest.approx(0.55)


def test_a_glance_does_not_overturn_a_long_search():
    book, game = Book(), Game("h8h9j10")
    searched(book, game, 10**6, i9=0.5)
    searched(book, Game("h8h9j10a1"), 100, g7=0.1)
    assert book.entry(game).estimate.win_rate == 0.5
    assert [(n, m.uncertain) for n, m in shown(book, game).items()] == [("i9", False), ("a1", True)]


def test_a_proof_is_carried_back_while_no_defence_is_left():
    book, game = Book(), Game("h8h9j10")
    book.store(game, Entry(defences=line("i9g9")))
    book.store(Game("h8h9j10i9"), Entry(proof=Proof(Colour.BLACK, 5, line("g7"))))
    assert shown(book, game)["i9"].proven == -3
    assert book.proof(game) is None
    book.store(Game("h8h9j10g9"), Entry(proof=Proof(Colour.BLACK, 7, line("g7"))))
    assert book.proof(game).winner is Colour.BLACK
    assert book.proof(Game("h8h9")).line[:1] == line("j10")
    assert book.proof(Game("h8")) is None


def test_a_move_order_that_is_a_foul_carries_nothing():
    book = Book()
    before = Game("g8a1i8c1h7e1h9g1", rule="renju")  # h8 would be a double three
    book.set_comment(before, "listed")
    same = Game(rule="renju", black="g8i8h7h9h8", white="a1c1e1g1", first="white")
    book.store(same, Entry(proof=Proof(Colour.BLACK, 4)))
    assert book.proof(before) is None
    assert book.moves(before) == []


def test_words_stay_whatever_is_found(tmp_path):
    game = Game("h8h9j10")
    with Book(tmp_path / "a.db") as book:
        book.set_label(game, "i9", "A")
        book.set_comment(Game("h8h9j10i9"), "主变")
        searched(book, game, 1000, i9=0.5)
    with Book(tmp_path / "a.db") as book:
        assert (book.moves(game)[0].label, book.moves(game)[0].comment) == ("A", "主变")
        book.set_label(game, "i9", "")
        assert book.labels(game) == {}


def test_other_files_are_refused_and_left_alone(tmp_path):
    (tmp_path / "text").write_text("h8 i9 " * 100)
    other = sqlite3.connect(tmp_path / "other")
    other.execute("CREATE TABLE t(a)")
    other.close()
    with Book(tmp_path / "new") as book:
        book.connection.execute("PRAGMA user_version = 99")
    for name, code in [("text", "not_a_book"), ("other", "not_a_book"), ("new", "book_too_new")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(GomokuError) as error:
            Book(tmp_path / name)
        assert (error.value.code, (tmp_path / name).read_bytes()) == (code, before)
