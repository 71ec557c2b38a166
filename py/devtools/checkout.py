"""The commands of build.py, run once it has set up the environment.

Each imports its own tools, since only some commands have Playwright installed.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from devtools.native import NoNativeBuildError, write_native
from gomoku.site.cache import Cache
from gomoku.site.programs import say
from gomoku.site.serve import serve
from gomoku.site.write import write_site


class Checkout:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._cache = Cache(root / "build" / "cache")
        self._native = root / "build" / "native"

    def run(self, args: argparse.Namespace) -> int:
        if args.native:
            return self._run_natively(args.command, args.flags)
        site = args.out or self._root / "dist"
        if args.command not in ("test", "types"):
            write_site(site, self._cache, compiled=not args.interpreted)
        status: int = getattr(self, args.command)(site, args)
        return status

    def build(self, site: Path, args: argparse.Namespace) -> int:
        if not (args.out or args.interpreted):
            try:
                self._build_native()
            except NoNativeBuildError as error:
                say(f"Built only the site: {error}")
        return 0

    def serve(self, site: Path, args: argparse.Namespace) -> int:
        serve(site, args.port, open_browser=False)
        return 0

    def test(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.checks import install_tools, run_checks

        with ThreadPoolExecutor() as pool:
            # Mostly a wait for downloads, during which the engine can be compiled.
            installed = pool.submit(install_tools, self._root, browsers=not args.quick)
            if not args.quick:
                write_site(site, self._cache, compiled=not args.interpreted)
            self._build_native()
            installed.result()
        return run_checks(self._root, site, quick=args.quick)

    def types(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.checks import check_page_types, install_tools

        install_tools(self._root, browsers=False)
        return check_page_types(self._root)

    def bench(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.bench import Builds, bench

        self._build_native()
        return bench(Builds(self._root / "py", self._native, self._cache), as_json=args.json)

    def brain(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.brain import write_brain

        command = write_brain(self._root / "build" / "brain", self._cache)
        say(f"This command speaks the Gomocup protocol:\n{command}")
        return 0

    def startup(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.startup import measure_startup

        return measure_startup(site, self._cache, args.runs)

    def drawing(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.drawing import measure_drawing

        return measure_drawing(site, args.pairs)

    def review(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.page_speeds import measure_review

        return measure_review(site, args.runs)

    def workers(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.workers import play_workers

        return play_workers(self._root, site, args.algorithm, args.pairs)

    def games(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.page_speeds import measure_game_list

        return measure_game_list(site, args.count)

    def zero(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.page_speeds import measure_self_play

        return measure_self_play(site)

    def animation(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.animation import write_animation

        return write_animation(site, self._root / "docs" / "images" / "thinking.webp")

    def soak(self, site: Path, args: argparse.Namespace) -> int:
        from devtools.soak import soak

        return soak(site, args.games, args.minutes)

    def _run_natively(self, module: str, flags: list[str]) -> int:
        self._build_native()
        path = os.pathsep.join([str(self._native), str(self._root / "py")])
        command = [sys.executable, "-m", f"devtools.{module}", *flags]
        return subprocess.run(command, env=os.environ | {"PYTHONPATH": path}).returncode

    def _build_native(self) -> None:
        write_native(self._native, self._cache)
        say(f"The native engine is ready in {self._native}")
