"""Names in old charsets: detected, or read as the user says."""

import pytest

from gomoku.game.errors import GomokuError
from gomoku.records import read_records
from gomoku.records.decoding import ENCODINGS

PLAYERS = {
    "utf-8": ("Jiří", "李安"),
    "utf-16": ("Jiří", "李安"),
    "gbk": ("张伟", "王芳"),
    "big5": ("陳志明", "許功蓋"),
    "shift-jis": ("中村しげる", "山口ゆうすけ"),
    "euc-kr": ("박민준", "이서연"),
    "windows-1250": ("Tomáš Němec", "Michał Żukowski"),
    "windows-1251": ("Иван Петров", "Ольга Сушкова"),
    "windows-1252": ("Björn Åström", "François Müller"),
}
RECORDS = {
    "sgf": "(;PB[{}]PW[{}];B[hh];W[ig])",
    "moves": '[Black "{}"]\n[White "{}"]\n\n1. h8 i9',
    "psq": "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n{}\n{}\n-1\n",
}


def players(data, **options):
    tree = read_records(data, **options).trees[0]
    assert tree.game_at().moves == ((7, 7), (8, 6))
    return (*tree.root.properties["PB"], *tree.root.properties["PW"])


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("kind", RECORDS)
def test_names_are_read_in_each_encoding(kind, encoding):
    data = RECORDS[kind].format(*PLAYERS[encoding]).encode(encoding)
    assert players(data, encoding=encoding) == PLAYERS[encoding]
    assert players(data) == PLAYERS[encoding]


def test_the_choice_beats_what_the_file_declares():
    sgf = "(;CA[windows-1252]PB[Иван]PW[Ян];B[hh];W[ig])".encode("koi8-r")
    assert players(sgf, encoding="KOI8-R") == ("Иван", "Ян")
    rif = (
        '<?xml version="1.0" encoding="UTF-8"?><database><player id="1" name="李"/>'
        '<game black="1" white="1"><move>h8 i9</move></game></database>'
    )
    assert players(rif.encode("gbk"), encoding="gbk") == ("李", "李")


def test_a_library_takes_the_choice():
    library = b"\xffRenLib\xff".ljust(20, b"\xff") + b"\x78\x48" + "흑".encode("cp949") + b"\0\0"
    assert read_records(library, encoding="euc-kr").trees[0].main_line()[1].comment == "흑"


def test_a_full_width_list_opens_once_its_encoding_is_named():
    assert read_records("1．h8 2．i9".encode("big5"), encoding="big5").games[0].moves[1] == (8, 6)


def test_half_a_character_at_the_end_of_a_name_is_no_wrong_choice():
    data = b"(;PB[%s]PW[Bo];B[hh];W[ig])" % "张伟".encode("gbk")[:3]
    assert players(data, encoding="gbk") == ("张", "Bo")


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "zlib", "\0"])
@pytest.mark.parametrize("kind", RECORDS)
def test_a_wrong_choice_is_refused(kind, encoding):
    with pytest.raises(GomokuError) as caught:
        read_records(RECORDS[kind].format("张伟", "王芳").encode("gbk"), encoding=encoding)
    assert (caught.value.code, caught.value.details) == ("wrong_encoding", {"encoding": encoding})
