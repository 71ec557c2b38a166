"""`gomoku serve`: build the page and serve it on this machine."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.site.serve import USUAL_PORT

    parser.add_argument("--port", type=int, help=f"default {USUAL_PORT}, or any if that is taken")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    from gomoku.site.cache import Cache
    from gomoku.site.programs import require_web_extra
    from gomoku.site.serve import serve
    from gomoku.site.write import write_site

    require_web_extra()
    cache = Cache()
    write_site(cache.folder / "site", cache)
    serve(cache.folder / "site", args.port, open_browser=not args.no_browser)
    return 0
