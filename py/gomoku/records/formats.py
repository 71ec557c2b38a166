"""Tell a record's format from its content. A new format is a reader and a line here."""

import re
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gomoku.game.errors import MalformedError
from gomoku.records.bdt import is_bdt, read_bdt
from gomoku.records.catalogue import Entry
from gomoku.records.contest import is_contest, read_contest
from gomoku.records.decoding import charset_of_list, codec_named, decode, tidy
from gomoku.records.draft import (
    DEFAULT_SIZE,
    MAX_BYTES,
    MAX_DATABASE_BYTES,
    Draft,
    LimitError,
    Reading,
    Tally,
)
from gomoku.records.json_games import is_json, read_json
from gomoku.records.link import is_link, read_link
from gomoku.records.offsets import is_offsets, read_offsets
from gomoku.records.pos import is_pos, read_pos
from gomoku.records.psq import is_psq, read_psq
from gomoku.records.rapfi import is_rapfi
from gomoku.records.renjunet import is_renjunet, read_renjunet
from gomoku.records.renlib import is_renlib, read_renlib
from gomoku.records.sgf_bytes import is_sgf_bytes, sgf_text
from gomoku.records.sgf_reader import is_sgf, read_sgf
from gomoku.records.site_links import is_site_link, read_site_links
from gomoku.records.text_diagram import is_text_diagram, read_text_diagram
from gomoku.records.typed.reader import read_typed
from gomoku.records.yixin import is_yixin, read_yixin


class _Format(NamedTuple):
    name: str
    fits: Callable[[str], bool]
    read: Callable[[str, int, Tally], Reading]
    own_size: bool = False  # It has a default size, which the reader's settings do not change.


_TEXT_FORMATS = (
    _Format("json", is_json, read_json),
    _Format("psq", is_psq, read_psq),
    _Format("sgf", is_sgf, read_sgf, own_size=True),
    _Format("contest", is_contest, read_contest),
    _Format("bdt", is_bdt, read_bdt),
    _Format("link", is_link, read_link, own_size=True),
    _Format("link", is_site_link, read_site_links, own_size=True),
    _Format("yixin", is_yixin, read_yixin),
    _Format("diagram", is_text_diagram, read_text_diagram),
    _Format("offsets", is_offsets, read_offsets),
    _Format("moves", lambda text: not re.search(r"\0|\A\s*<", text), read_typed),
)
_GZIP = b"\x1f\x8b"
_ARCHIVE = re.compile(rb"PK\x03\x04|Rar!\x1a|7z\xbc\xaf|BZh[1-9]1AY|\xfd7zXZ")


def start_reading(
    data: bytes | str, size: int, force: bool, tally: Tally, encoding: str | None = None
) -> tuple[str, Iterator[Draft | Entry | float]]:
    """The format's name, and its reader at work. With `force`, `size` beats a format's default."""
    if isinstance(data, bytes) and data.startswith(_GZIP):
        data = _unzipped(data)
    if is_renjunet(data):
        _check_length(data, MAX_DATABASE_BYTES)
        if encoding and isinstance(data, bytes):
            data = decode(data, codec_named(encoding), encoding)
        return "renjunet", read_renjunet(data, size, tally)
    if isinstance(data, bytes):
        _refuse_by_name(data)
    _check_length(data, MAX_BYTES)
    if isinstance(data, bytes):
        if is_pos(data):
            return "pos", read_pos(data, size, tally)
        if is_renlib(data):
            return "renlib", read_renlib(data, encoding, tally)
        if is_sgf_bytes(data):
            return start_reading(sgf_text(data, encoding), size, force, tally)
        codec = codec_named(encoding) if encoding else charset_of_list(data)
        return start_reading(decode(data, codec, encoding), size, force, tally)
    text = tidy(data)
    for known in _TEXT_FORMATS:
        if known.fits(text):
            usual = DEFAULT_SIZE if known.own_size and not force else size
            return known.name, known.read(text, usual, tally)
    raise MalformedError("unknown_format", "this is not a record of a game in a known format")


def _check_length(data: bytes | str, most: int) -> None:
    if len(data) > most:
        limit = most >> 20
        raise LimitError("too_large", f"the record is larger than {limit} MB", limit=limit)


def _unzipped(data: bytes) -> bytes:
    """RenjuNet's download is packed like this."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        data = unpacker.decompress(data, MAX_DATABASE_BYTES + 1)
    except zlib.error:
        raise MalformedError("archive", "this archive is damaged: unpack it first") from None
    _check_length(data, MAX_DATABASE_BYTES)
    if not unpacker.eof:
        raise MalformedError("truncated", "the archive is cut short")
    return data


def _refuse_by_name(data: bytes) -> None:
    if _ARCHIVE.match(data):
        message = "this is an archive or an office document: unpack it, or save it as text"
        raise MalformedError("archive", message)
    if is_rapfi(data) and not is_pos(data):
        message = "this is a Rapfi (Yixin) database of positions: `gomoku book import` reads it"
        raise MalformedError("rapfi_database", message)
