"""`gomoku site FOLDER`: write the static site."""

import argparse
from pathlib import Path

from gomoku.site.assemble import build_site
from gomoku.site.cache import Cache
from gomoku.site.files import write_folder
from gomoku.site.programs import require_web_extra, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where to write; other files there are kept")


def run(args: argparse.Namespace) -> int:
    require_web_extra()
    write_site(args.folder, Cache())
    return 0


def write_site(folder: Path, cache: Cache, *, compiled: bool = True) -> None:
    say(f"Building the site in {folder}")
    files = build_site(cache, compiled=compiled)
    write_folder(folder, files)
    say(f"The site is ready: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
