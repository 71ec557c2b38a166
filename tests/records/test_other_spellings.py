"""What other programs and people write for the same thing."""

import pytest

from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match_tree import opening_of
from gomoku.game.points import join_names
from gomoku.records import read_records, write_sgf

STONES = {"h8": "●", "i8": "●", "g8": "○", "i9": "○"}
LETTERS = "abcdefghijklmno"


def diagram(rows=range(15, 0, -1), columns=LETTERS, label="{:2} ", empty=".", ruler=True):
    lines = [
        label.format(row) + " ".join(STONES.get(f"{x}{row}", empty) for x in columns)
        for row in rows
    ]
    return "\n".join(lines + ["   " + " ".join(columns.upper())] * ruler)


def moves_of(records):
    return join_names(records.games[0].moves, 15)


@pytest.mark.parametrize(
    "drawn",
    [
        {"label": "{:2}: ", "empty": "・"},
        {"label": "{:02}："},
        {"label": "{:2}. "},
        {"label": "{:2}) "},
        {"rows": range(15, 5, -1)},
        {"rows": range(12, 0, -1), "ruler": False},
        {"rows": range(9, 6, -1)},
        {"columns": "efghijk"},
        {"rows": range(12, 3, -1), "columns": "defghijkl"},
    ],
    ids=str,
)
def test_a_diagram_or_a_part_of_one(drawn):
    game = read_records(diagram(**drawn)).games[0]
    assert (game.size, game.stones) == (15, Game(black="h8i8", white="g8i9").stones)


def test_a_part_lies_on_the_board_that_was_asked_for():
    game = read_records(diagram(range(11, 5, -1), "efghijk"), size=19).games[0]
    assert (game.size, game.stones) == (19, Game(size=19, black="h8i8", white="g8i9").stones)


def test_a_part_that_does_not_name_its_columns_is_refused():
    with pytest.raises(GomokuError, match="column letters"):
        read_records(diagram(range(12, 3, -1), "defghijkl", ruler=False))


@pytest.mark.parametrize(("choice", "black"), [("white", "ann"), ("black", "bo")])
def test_playok_lists_both_offered_fifths_and_the_kept_one_again(choice, black):
    records = read_records(
        '[Site "kurnik"]\n[Black "ann"]\n[White "bo"]\n\n'
        f"1. h8 -- 2. h9 -- 3. h6 {choice} 4. -- i8 5. j7 -- 6. i7 i7 7. -- j7 8. k6 j8"
    )
    tree = records.trees[0]
    assert (moves_of(records), tree.rule) == ("h8h9h6i8i7j7k6j8", "renju")
    assert tree.root.properties["PB"] == [black]
    assert {"offer-i7", "offer-j7", f"take-{choice}"} < set(opening_of(tree).actions)


@pytest.mark.parametrize(
    ("head", "result"),
    [
        ("{{C5}[甲][乙][先手胜][2020.08.01 北京][校赛]", "B+"),
        ("{{C5}{甲}{乙}{后手胜}{2020.08.01 北京}{校赛}", "W+"),
        ("{[C5][甲][乙]平局[2020.08.01 北京][校赛]", "0"),
        ("{【C5】【甲】vs【乙】【先手胜】【2020.08.01 北京】【校赛】", "B+"),
    ],
)
def test_heads_of_the_contest(head, result):
    records = read_records(head + ";B(H,8);W(I,9);B(J,10)}")
    facts = records.trees[0].root.properties
    assert moves_of(records) == "h8i9j10"
    assert [facts[name][0] for name in ("PB", "PW", "RE", "EV")] == ["甲", "乙", result, "校赛"]


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("Soosõrv-8", "soosyrv-8"),
        ("Soosorv 8", "soosyrv-8"),
        ("索索夫8", "soosyrv-8"),
        ("Тарагучи-10", "taraguchi-10"),
    ],
)
def test_spellings_of_a_rule(name, opening):
    tree = read_records(f"(;RU[{name}];B[hh])").trees[0]
    assert (tree.rule, tree.root.properties["OR"]) == ("renju", [opening])


@pytest.mark.parametrize(
    "end", ["?init_steps=h8_i9_i7", "?id=a1&steps=H8-I9-I7&x=1", "?q=h8,i9,i7", "/board/h8i9i7"]
)
def test_moves_in_another_sites_link(end):
    assert moves_of(read_records("https://example.org/play" + end)) == "h8i9i7"


def test_an_id_that_looks_like_moves_is_not_a_game():
    with pytest.raises(GomokuError, match="holds no moves"):
        read_records("https://example.org/play?id=a1b2c3")


def test_a_player_is_found_by_the_name_in_their_own_script():
    database = (
        '<database><player id="1" name="An" surname="Li" native_name="李安"/>'
        '<player id="2" name="Bo"/><game black="2" white="2"><move>h8 h9</move></game>'
        '<game black="2" white="1"><move>h8 i9</move></game></database>'
    )
    for words in ("李安", "white:李安", "an li"):
        assert [game.moves[1] for game in read_records(database, find=words).games] == [(8, 6)]


@pytest.mark.parametrize(
    ("spelled", "date", "is_kept"),
    [
        ("2020.8.1", "2020-08-01", False),
        ("2020/08/01", "2020-08-01", False),
        ("20200801", "2020-08-01", False),
        ("２０２０年８月１日", "2020-08-01", False),
        ("1.8.2020", "2020-08-01", False),
        ("8/31/2020", "2020-08-31", False),
        ("August 1st, 2020", "2020-08-01", False),
        ("1 августа 2020", "2020-08-01", False),
        ("2020.08.??", "2020-08", False),
        ("2020-08-01,02", "2020-08-01,02", False),
        ("2020.08.01 09:00", "2020-08-01", True),
        ("01/08/2020", "2020", True),
        ("2020.02.30", "2020", True),
        ("last summer", None, True),
    ],
)
def test_a_date_is_written_as_sgf_wants_it_and_nothing_is_lost(spelled, date, is_kept):
    saved = write_sgf(read_records(f'[Date "{spelled}"]\nh8 i9').trees)
    facts = read_records(saved).trees[0].root.properties
    assert facts.get("DT", [None]) == [date]
    assert facts.get("GC") == ([f"Date: {spelled}"] if is_kept else None)
    assert write_sgf(read_records(saved).trees) == saved
