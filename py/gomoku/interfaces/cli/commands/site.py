"""`gomoku site`: write the page as static files."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where to write; other files there are kept")


def run(args: argparse.Namespace) -> int:
    from gomoku.site.cache import Cache
    from gomoku.site.programs import require_web_extra
    from gomoku.site.write import write_site

    require_web_extra()
    write_site(args.folder, Cache())
    return 0
