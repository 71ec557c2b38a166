"""Choose a subcommand, run it, and turn bad input into one line and exit status 2."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from gomoku import __version__
from gomoku.game.errors import GomokuError
from gomoku.interfaces.cli.console import flush_output, prepare_streams, printable

# Each module has `add_arguments(parser)` and `run(args) -> int`. Only the chosen one is imported.
COMMANDS = {
    "analyse": ("gomoku.interfaces.cli.analyse", "rank the moves in a position"),
    "solve": ("gomoku.interfaces.cli.solve", "look for a forced win, or the defences to one"),
    "review": ("gomoku.interfaces.cli.review", "find the mistakes in a game"),
    "study": ("gomoku.interfaces.cli.study", "turn a position, even it up, or look up its notes"),
    "show": ("gomoku.interfaces.cli.show", "print a position or a saved game"),
    "list": ("gomoku.interfaces.cli.listing", "list or search the games of a file"),
    "convert": ("gomoku.interfaces.cli.convert", "write a game in another format"),
    "match": ("gomoku.arena.match.command", "play two engines against each other"),
    "tournament": ("gomoku.arena.tournament.command", "rank a folder of bots in a round robin"),
    "starters": ("gomoku.arena.tournament.starters", "write five bots to begin from"),
    "serve": ("gomoku.site.serve", "serve the page on this computer"),
    "site": ("gomoku.site.write", "write the page as static files"),
    "selfplay": ("gomoku.training.selfplay", "play games to fit the weights to"),
    "train": ("gomoku.training.train", "improve the network by rounds of self-play"),
    "fit": ("gomoku.training.fit", "fit a small network to self-play games"),
    "calibrate": ("gomoku.training.calibrate", "fit win rates to game results"),
    "margins": (
        "gomoku.training.margins",
        "measure Swap2's margin, or review's mark for a mistake",
    ),
    "puzzles": ("gomoku.training.puzzles.command", "generate puzzles"),
    "gallery": ("gomoku.training.gallery", "judge the 26 named openings"),
    "classics": ("gomoku.arena.classics", "measure the classic algorithms"),
}
_SEARCHING = ("analyse", "solve", "review")

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv) or ["--help"]
    prepare_streams()
    try:
        try:
            return _run(words)
        finally:
            flush_output()
    except BrokenPipeError:  # The reader (`head`, say) has had enough.
        return 1
    except (GomokuError, OSError) as error:
        print(f"gomoku {words[0]}: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(words: list[str]) -> int:
    parser = _Parser(prog="gomoku", description="Analyse, solve and play Gomoku and Renju.")
    parser.add_argument("--version", action="version", version=f"gomoku {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (path, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[0] == name:
            import_module(path).add_arguments(command)
    args = parser.parse_args(words)
    status: int = import_module(COMMANDS[args.command][0]).run(args)
    if args.command in _SEARCHING:  # last, so that an error stays one line
        from gomoku.interfaces.cli.notice import slow_engine_notice

        flush_output()
        if notice := slow_engine_notice():
            print(notice, file=sys.stderr)
    return status
