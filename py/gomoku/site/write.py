"""Writes the static site to a folder."""

from pathlib import Path

from gomoku.site.assemble import build_site
from gomoku.site.cache import Cache
from gomoku.site.files import write_folder
from gomoku.site.programs import say


def write_site(folder: Path, cache: Cache, *, compiled: bool = True) -> None:
    say(f"Building the site in {folder}")
    files = build_site(cache, compiled=compiled)
    write_folder(folder, files)
    say(f"The site is ready: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
