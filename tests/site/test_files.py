import json

import pytest

from gomoku.site.cache import Cache
from gomoku.site.files import LEDGER, read_folder, to_zip, unzip, write_folder
from gomoku.site.kernels import find_kernels
from gomoku.site.programs import BuildError


def test_a_rewrite_drops_its_own_old_files_and_no_others(tmp_path):
    write_folder(tmp_path, {"index.html": b"1", "old/deep/a.js": b"a", "shared/b.js": b"b"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "shared" / "notes.txt").write_bytes(b"mine")
    write_folder(tmp_path, {"index.html": b"2"})
    assert read_folder(tmp_path) == {
        "CNAME": b"mine",
        "index.html": b"2",
        "shared/notes.txt": b"mine",
    }
    assert not (tmp_path / "old").exists()


def test_someone_else_s_file_is_not_overwritten_and_nothing_is_written(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my blog")
    with pytest.raises(BuildError, match=r"index\.html is in the way"):
        write_folder(tmp_path, {"a.js": b"a", "index.html": b"ours"})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"my blog"]


def test_an_identical_file_of_someone_else_s_stays_theirs(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_folder(tmp_path, {".nojekyll": b""})
    write_folder(tmp_path, {})
    assert (tmp_path / ".nojekyll").exists()


def test_a_ledger_cannot_name_a_file_outside_its_folder(tmp_path):
    outside, site = tmp_path / "outside.txt", tmp_path / "site"
    outside.touch()
    site.mkdir()
    (site / LEDGER).write_text(json.dumps({"files": ["../outside.txt", str(outside)]}))
    write_folder(site, {})
    assert outside.exists()


def test_a_damaged_ledger_is_an_error(tmp_path):
    (tmp_path / LEDGER).write_text("[")
    with pytest.raises(BuildError, match="damaged"):
        write_folder(tmp_path, {})


def test_an_archive_round_trips():
    files = {"a/b.txt": b"b" * 1000, "棋.txt": b""}
    assert unzip(to_zip(files)) == files


def test_the_cache_makes_each_result_once_and_keeps_no_failure(tmp_path):
    cache = Cache(tmp_path)
    with pytest.raises(ZeroDivisionError):
        cache.get("step", "one", lambda _: 1 / 0)
    assert cache.get("step", "one", lambda _: b"first") == b"first"
    assert cache.get("step", "one", lambda _: b"again") == b"first"
    assert cache.get("step", "two", lambda _: b"second") == b"second"


@pytest.mark.parametrize(
    ("edited", "recompiled"),
    [
        ("g/board.py", {"g.board"}),
        ("g/board.pxd", {"g.board", "g.search"}),
        ("g/sizes.pxd", {"g.board", "g.search"}),
        ("g/plain.py", set()),
    ],
)
def test_an_edit_recompiles_just_the_kernels_that_depend_on_it(edited, recompiled):
    sources = dict.fromkeys(["g/board.py", "g/search.py", "g/other.py", "g/plain.py"], b"") | {
        "g/sizes.pxd": b"",
        "g/other.pxd": b"",
        "g/board.pxd": b"cimport g.sizes as k\n",
        "g/search.pxd": b"from g.board cimport Board\n",
    }
    before = {kernel.module: kernel.fingerprint for kernel in find_kernels(sources)}
    after = find_kernels(sources | {edited: sources[edited] + b"# edited\n"})
    assert {k.module for k in after if k.fingerprint != before[k.module]} == recompiled
