"""The commands of build.py, run once it has set up the environment."""

import argparse
from pathlib import Path

from gomoku.tools.site.cache import Cache
from gomoku.tools.site.programs import say
from gomoku.tools.site.serve import serve
from gomoku.tools.site.write import write_site


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.cache = Cache(root / "build" / "cache")
        self.native = root / "build" / "native"

    def run(self, args: argparse.Namespace) -> int:
        site = args.out or self.root / "dist"
        write_site(site, self.cache, compiled=not args.interpreted)
        if args.command == "serve":
            serve(site, args.port, open_browser=False)
        elif not (args.out or args.interpreted):
            self._build_native(required=False)
        return 0

    def _build_native(self, *, required: bool) -> None:
        from gomoku.tools.site.native import NoNativeBuildError, write_native

        try:
            write_native(self.native, self.cache)
            say(f"The native engine is ready in {self.native}")
        except NoNativeBuildError as error:
            if required:
                raise
            say(f"Built only the site: {error}")
