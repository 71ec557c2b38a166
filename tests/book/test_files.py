import json
import struct
import subprocess
import sys
from pathlib import Path

import lz4.frame
import pytest

from gomoku import Game, read_records
from gomoku.book import Book, Entry, Estimate, Proof
from gomoku.book.changes import Journal, apply
from gomoku.book.files import import_file
from gomoku.book.merging import to_bytes
from gomoku.game.rules import Colour
from gomoku.game.steps import finish
from gomoku.interfaces.cli.main import main

LIBRARY = (
    "(;SZ[15]RU[Renju];B[hh];W[hg]LB[ig:A][hi:b]C[直止]"
    "(;B[ig]GB[2]C[花月\nsure win];W[gi])(;B[hi]C[松月])(;B[hj]GW[1]))"
)


@pytest.fixture
def gomoku(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("library.sgf").write_text(LIBRARY, encoding="utf-8")

    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def shown(gomoku, position, *more, book="book"):
    return {m["move"]: m for m in gomoku("book", "show", book, position, *more, "--json")["moves"]}


def words(moves):
    return {name: (move["label"], move["comment"]) for name, move in moves.items()}


def rapfi(*records, charset="utf-8"):
    head = [(b"\0\0\0", b"\0" * 5 + b'charset="UTF-8"')] * (charset == "utf-8")
    rows = [
        (
            bytes([rule, 15, 15, *(n for point in (*black, *white) for n in point)]),
            struct.pack("<bhh", label, value, 4 * 9 + 3) + text.encode(charset) if label else b"",
        )
        for rule, black, white, label, value, text in records
    ]
    pieces = (struct.pack("<H", len(piece)) + piece for row in head + rows for piece in row)
    return struct.pack("<I", len(head + rows)) + b"".join(pieces)


DATABASE = (
    (2, [(7, 7)], [(7, 6)], -1, 0, "@BTXT@86A\n78甲\b黑棋必胜的开局\b第二行文字"),
    (2, [(7, 7), (8, 6)], [(7, 6)], ord("w"), -29970, "花月开局是黑棋必胜"),
    (2, [(7, 7), (7, 9)], [(7, 6)], -1, -35, ""),
    (2, [(7, 7), (9, 9)], [(7, 6)], ord("l"), 0, ""),
    (2, [(7, 7), (7, 8)], [(7, 6)], 0, 0, ""),
    (0, [(7, 7), (255, 255)], [(7, 6)], ord("d"), 0, ""),
)


def test_a_library_is_found_turned_and_its_claims_are_no_proofs(gomoku):
    assert "Positions read: 7 of renju" in gomoku("book", "import", "book", "library.sgf")
    moves = shown(gomoku, "h8i8", "--rule", "renju")
    assert words(moves) == {
        "i9": ("A", "花月\nsure win"),
        "i7": ("A", "花月\nsure win"),
        "g8": ("b", "松月"),
        "f8": ("W+", ""),
    }
    assert {(m["proven"], m["win_rate"], m["nodes"]) for m in moves.values()} == {(None, None, 0)}
    assert shown(gomoku, "h8i8") == moves  # the book's only rule
    assert shown(gomoku, "h8i8", "--rule", "freestyle") == {}
    assert "New to the book: 0." in gomoku("book", "import", "book", "library.sgf")
    assert shown(gomoku, "h8i8") == moves


@pytest.mark.parametrize("pack", [bytes, lz4.frame.compress])
@pytest.mark.parametrize("charset", ["utf-8", "gbk"])
def test_a_database_of_rapfi(gomoku, pack, charset):
    Path("rapfi.db").write_bytes(pack(rapfi(*DATABASE, charset=charset)))
    assert "5 of renju, 1 of freestyle" in gomoku("book", "import", "book", "rapfi.db")
    moves = shown(gomoku, "h8h9", "--rule=renju")
    labels = {name: move["label"] for name, move in moves.items()}
    assert labels == {"i9": "A", "g9": "A", "h7": "甲", "h6": "+35", "j6": "l", "f6": "l"}
    assert moves["g9"]["comment"] == "花月开局是黑棋必胜"
    assert not any(move["proven"] for move in moves.values())
    with Book("book") as book:
        assert book.comment(Game("h8g8", rule="renju")) == "黑棋必胜的开局\n第二行文字"


@pytest.mark.parametrize("pack", [bytes, lz4.frame.compress])
def test_a_file_that_is_cut_short_adds_nothing(gomoku, pack):
    Path("rapfi.db").write_bytes(pack(rapfi(*DATABASE * 100))[:-30])
    assert "cut short" in gomoku("book", "import", "book", "rapfi.db", status=2)
    with Book("book") as book:
        assert book.count() == 0


@pytest.mark.parametrize("name", ["out.sgf", "out.LIB"])
def test_an_export_reads_back_the_same(gomoku, name):
    gomoku("book", "import", "book", "library.sgf")
    gomoku("book", "export", "book", name)
    gomoku("book", "import", "again", name, "--rule=renju")
    for position in ("", "h8", "h8h9", "h8h9i9"):
        assert words(shown(gomoku, position, book="again")) == words(shown(gomoku, position))


def test_an_export_has_numbers_and_the_positions_that_no_move_leads_to(gomoku):
    with Book("book") as book:
        book.store(Game("h8"), Entry(Estimate(0.25, 1000)))
        book.store(Game("a1", black="h8i8j8", white="a15"), Entry(proof=Proof(Colour.BLACK, 4)))
    trees = read_records(gomoku("book", "export", "book")).trees
    assert [tree.root.properties["LB"][0].partition(":")[2] for tree in trees] == ["75%", "win"]
    assert len(trees[1].root.setup) == 4


def test_the_user_s_words_outlast_a_library_and_another_book():
    book, other, game = Book(), Book(), Game("h8h9", rule="renju")
    for each, text in ((book, "mine"), (other, "too")):
        each.set_label(game, "i9", text)
        each.set_comment(game, text)
    finish(import_file(book, LIBRARY))
    assert (book.labels(game)[8, 6], book.comment(game)) == ("mine", "mine\n\n直止")
    finish(import_file(book, to_bytes(other)))
    assert (book.labels(game)[8, 6], book.comment(game)) == ("mine/too", "mine\n\n直止\n\ntoo")


def test_changes_replay_into_an_equal_book_however_often():
    book, copy = Book(), Book()
    journal = Journal(book)
    book.store(Game("h8i9"), Entry(Estimate(0.7, 500, ((6, 6),))))
    first = journal.take()
    book.store(Game("h8i9"), Entry(Estimate(0.9, 900)))
    book.set_label(Game("h8"), "i9", "x")
    for changes in (first, second := journal.take(), first, second):
        apply(copy, changes)
    assert copy.moves(Game("h8")) == book.moves(Game("h8")) != []
    assert journal.take() == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["show", "missing", "h8"], "there is no book"),
        (["show", "library.sgf", "h8"], "not a book"),
        (["import", "library.sgf", "book"], "not a book"),
        (["export", "book", "out.pdf"], "use .sgf or .lib"),
        (["export", "book", "--rule=standard"], "no positions of standard"),
    ],
)
def test_bad_input(gomoku, words, message):
    gomoku("book", "import", "book", "library.sgf")
    assert message in gomoku("book", *words, status=2)
    assert Path("library.sgf").read_text(encoding="utf-8") == LIBRARY


def test_a_kill_in_the_middle_of_a_write_loses_nothing_that_was_stored(tmp_path):
    script = """
import sys
from gomoku import Game
from gomoku.book import Book
book = Book(sys.argv[1])
book.set_comment(Game("h8"), "stored")
book.connection.execute("PRAGMA cache_size = 2")  # so that the write reaches the file
with book.transaction():
    for point in Game().legal_moves():
        book.set_comment(Game([point]), "half " * 2000)
    print(flush=True)
    input()
"""
    path, pipe = tmp_path / "book", subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script, path], stdin=pipe, stdout=pipe) as writer:
        writer.stdout.readline()
        assert path.stat().st_size > 100_000
        writer.kill()
    with Book(path) as book:
        assert (book.comment(Game("h8")), book.comment(Game("a1"))) == ("stored", "")
