"""The same game, however it was typed or saved."""

import pytest

from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.records import read_records

MOVES = Game("h8i9j10g7h11").moves
CLEAN = {
    "moves": "h8 i9 j10 g7 h11\n",
    "numbered": "1. h8 i9\n2. j10 g7\n3. h11\n",
    "column": "h8\ni9\nj10\ng7\nh11\n",
    "link": "https://example.org/#moves=h8i9j10g7h11&size=15&rule=freestyle\n",
    "sgf": "(;GM[4]SZ[15]\n;B[hh];W[ig]\n;B[jf];W[gi];B[he])\n",
    "psq": "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,6,31\n7,9,0\n8,5,0\n-1\n",
}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
CHANGES = {
    "none": str,
    "upper": str.upper,
    "lower": str.lower,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "spaces": lambda text: "  " + text.replace("\n", " \t\n  "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "full width": lambda text: text.translate(WIDE),
    "title": lambda text: "Club final (A1 league), round 3: Ann v Bo\n" + text,
    "chinese title": lambda text: "五子棋 第1局\n" + text,
    "end-of-file mark": lambda text: text + "\x1a",
}


def games(data, **options):
    return [tree.game_at().moves for tree in read_records(data, **options).trees]


def error_of(data, **options):
    with pytest.raises(GomokuError) as caught:
        read_records(data, **options)
    return caught.value


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("kind", CLEAN)
def test_a_change_of_spelling_changes_nothing(kind, change):
    records = read_records(CHANGES[change](CLEAN[kind]).encode())
    assert [tree.game_at().moves for tree in records.trees] == [MOVES]
    assert not records.warnings


@pytest.mark.parametrize(
    "charset", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk", "big5"]
)
@pytest.mark.parametrize("kind", CLEAN)
def test_a_change_of_charset_changes_nothing(kind, charset):
    text = "五子棋\n" + CLEAN[kind]
    assert games(text.encode(charset)) == [MOVES]
    # Wholly full-width UTF-16 is not recognised without its mark.
    if kind in ("moves", "numbered", "psq") and not charset.endswith(("-le", "-be")):
        assert games(text.translate(WIDE).encode(charset)) == [MOVES]


@pytest.mark.parametrize(
    "text",
    [
        "h8i9j10g7h11",
        "H8,I9, J10;G7\tH11.",
        "1.h8 2.i9 3.j10 4.g7 5.h11 1-0",
        "1 h8 2 i9 3 j10 4 g7 5 h11",
        "1) h8 i9 2) j10! g7?? 3) h11",
        "1、h8，2、i9，3、j10，4、g7，5、h11。",
        "1: h8\n2: i9\n3: j10\n4: g7\n5: h11",
        "1. h8 i9 2. j10\ng7 3. h11",
        "h8-i9-j10-g7-h11",
        '"h8","i9","j10","g7","h11",,',
        "Moves: h8 i9 j10 g7 h11",
        "黑h8 白i9 黑j10 白g7 黑h11",
        '[Black "Ann"]\n[Round "a1"]\n\n1. h8 i9 2. j10 white 3. -- g7 4. h11 0-1',
        "Look (https://example.org/#moves=h8%20i9j10g7h11&rule=renju) at this",
        "#size=15&moves=h8i9j10g7h11 is the game",
    ],
)
def test_ways_to_write_moves(text):
    assert games(text) == [MOVES]


@pytest.mark.parametrize(
    "text",
    [
        "h8 i9 j10\nh8 h9 h10",
        "1. h8 i9\n2. j10\n\n1. h8 h9\n2. h10",
        "First\nh8 i9 j10\nSecond\nh8 h9 h10",
        "Game 1: h8i9j10\nGame 2: h8h9h10",
        "(;B[hh];W[ig];B[jf]) and then (;B[hh];W[hg];B[hf]) the end",
        "Piskvorky 15x15\n8,8\n9,7\n10,6\n-1\nPiskvorky 15x15\n8,8\n8,7\n8,6",
    ],
)
def test_several_games(text):
    assert games(text) == [Game("h8i9j10").moves, Game("h8h9h10").moves]


def test_a_wrapped_game_is_joined_and_says_so():
    records = read_records("h8 i9 j10\ng7 h11")
    assert [tree.game_at().moves for tree in records.trees] == [MOVES]
    assert [warning.code for warning in records.warnings] == ["lines_joined"]


def test_a_finished_game_is_not_joined_to_the_next():
    assert len(games("a1 b1 a2 b2 a3 b3 a4 b4 a5\nh8 i9 j10")) == 2


@pytest.mark.parametrize(
    ("data", "code", "details"),
    [
        ("h8 i9 h8", "occupied", {"number": 3, "move": "h8"}),
        ("h8\ni9\nh8", "occupied", {"number": 3}),
        ("h8 i9 p16", "off_board", {"number": 3, "size": 15}),
        ("h8 9 j10", "bad_point", {"number": 2, "move": "9"}),
        ("h8 ii9 j10", "bad_point", {"number": 2}),
        ("hh8i9j10", "bad_point", {"number": 1}),
        ("hh8\ni9\nj10", "bad_point", {"number": 1}),
        ("h8i9j", "bad_point", {"number": 3}),
        ("h8 h100", "bad_point", {"number": 2}),
        ("h8\ni9\njj\ng7", "bad_line", {"line": 3}),
        ("a1b1a2b2a3b3a4b4a5b5", "game_over", {"number": 10}),
        ("h8 i9 h8\nh8 i9 j10", "occupied", {"game": 1, "number": 3}),
        ("(;B[hh];W[hh])", "occupied", {"number": 2}),
        ("(;B[hh];W[zz])", "off_board", {"number": 2}),
        ("(;B[hh];W[h8])", "bad_point", {"number": 2}),
        ("(;B[hh];W[ig]", "truncated", {}),
        ("(;B[hh];W[i", "truncated", {}),
        ("(;B[hh]\nC[a [1d] player!];W[ig])", "bad_line", {"line": 2}),
        ("(;SZ[15:20])", "not_square", {"size": "15x20"}),
        ("(;SZ[99])", "bad_size", {"size": "99"}),
        ("Piskvorky 15x15\n8,8,0\n0,7,0", "off_board", {"number": 2, "move": "0,7"}),
        ("Piskvorky 15x15\n8,8,0\n9,x,0\n7,7,0", "bad_line", {"line": 3}),
        ("Piskvorky 15x15\n8,8,0\n9,x,0\n-1", "bad_line", {"line": 3}),
        ("Piskvorky 15x15\n8,8,0\n9", "bad_line", {"line": 3}),
        ("Ann\nBo\n7,7,0\n8,8,0", "bare_coordinates", {"line": 3}),
        ("#moves=h8&size=big", "bad_size", {}),
        ("#moves=h8&rule=caro", "bad_rule", {}),
        ("#moves=h8&black=h8", "occupied", {"number": 1}),
        (" \n", "empty_record", {}),
        ("hello", "unknown_format", {}),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 255)), "unknown_format", {}),
    ],
)
def test_bad_input_is_named(data, code, details):
    error = error_of(data)
    assert error.code == code
    assert details.items() <= error.details.items()
    assert "number" not in details or f"move {details['number']}:" in str(error)


def test_a_later_bad_game_is_reported_and_the_rest_load():
    records = read_records("(;B[hh])(;B[aa];W[aa])(;SZ[3])(;B[bb])")
    assert [tree.game_at().moves for tree in records.trees] == [((7, 7),), ((1, 1),)]
    assert [(w.details["game"], w.details["cause"]) for w in records.warnings] == [
        (2, "occupied"),
        (3, "bad_size"),
    ]


def test_play_after_an_overline_shows_the_standard_rule():
    moves = "a1h8a2h10a3h12a5j8a6j10a4j12"
    records = read_records(moves)
    assert records.trees[0].rule == "standard"
    assert [warning.code for warning in records.warnings] == ["rule_guessed"]
    assert error_of(moves, rule="freestyle", force=True).code == "game_over"


def test_a_foul_ends_a_renju_game_or_is_blamed_if_play_goes_on():
    link = "#rule=renju&moves=f8a1g8a3h9a5h10a7h8"
    records = read_records(link)
    assert records.trees[0].game_at().winner == "white"
    assert [warning.code for warning in records.warnings] == ["ends_in_foul"]
    error = error_of(link + "a9")
    assert (error.code, error.details["number"]) == ("forbidden", 9)


def test_settings_fill_gaps_and_beat_the_record_only_by_force():
    assert games("h8", size=20) == [((7, 12),)]
    assert read_records("(;B[hh])", size=20, rule="renju").trees[0].size == 15
    assert read_records("(;B[hh])", rule="renju").trees[0].rule == "renju"
    assert read_records("(;RU[1];B[hh])", rule="renju").trees[0].rule == "standard"
    assert read_records("(;RU[1];B[hh])", rule="renju", force=True).trees[0].rule == "renju"
    assert error_of("(;SZ[15])", size=20, force=True).code == "size_conflict"


def test_set_up_stones_after_the_moves():
    game = read_records("h8i9{a1b2}{c3}").trees[0].game_at()
    assert game.stones == Game("h8i9", black="a1b2", white="c3").stones


@pytest.mark.parametrize("count", [3, 12, 40])
@pytest.mark.parametrize("pattern", ["{m}，", "{m}、", "{m}；", "{n}、{m}\n", "第{n}手 {m}\n"])
def test_a_list_in_gbk_whose_only_chinese_is_repeated(pattern, count):
    names = [f"{'acegikmo'[n % 8]}{1 + 3 * (n // 8)}" for n in range(count)]
    text = "".join(pattern.format(m=name, n=n) for n, name in enumerate(names, 1))
    assert read_records(text.encode("gbk")).trees[0].game_at().moves == Game(names).moves


@pytest.mark.parametrize("count", [2, 3, 5])
@pytest.mark.parametrize("separator", ["–", "\u00a0", "•"])
@pytest.mark.parametrize("charset", ["cp1252", "gb18030", "cp932"])
def test_a_list_read_in_the_wrong_charset_never_loses_moves_in_silence(separator, count, charset):
    names = ["h8", "i9", "j10", "g7", "h11"][:count]
    text = separator.join(names).encode("cp1252").decode(charset, "replace")
    if "i9" in text:
        assert read_records(text).games[0].moves == MOVES[:count]
    else:
        with pytest.raises(GomokuError, match="is not a point"):
            read_records(text)
