"""Choose a subcommand, run it, and turn bad input into one line and exit status 2."""

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from gomoku import __version__
from gomoku.game.errors import GomokuError
from gomoku.interfaces.cli.commands import COMMANDS, GROUPS
from gomoku.interfaces.cli.notice import slow_engine_notice
from gomoku.system.terminal import flush_output, prepare_streams, printable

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
    args = _parser(words[0]).parse_args(words)
    command = COMMANDS[args.command]
    status: int = command.module.run(args)
    if command.searches:  # last, so that an error stays one line
        flush_output()
        if notice := slow_engine_notice():
            print(notice, file=sys.stderr)
    return status


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="gomoku",
        usage="gomoku COMMAND ...",
        description=f"Play, analyse and solve Gomoku and Renju.\n\n{_overview()}",
        epilog="`gomoku COMMAND --help` lists a command's flags.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gomoku {__version__}")
    commands = parser.add_subparsers(
        prog="gomoku", dest="command", metavar="COMMAND", required=True, help=argparse.SUPPRESS
    )
    for name, command in COMMANDS.items():
        flags = commands.add_parser(name, description=command.summary)
        if name == chosen:  # the others' flags would import what they name
            command.module.add_arguments(flags)
    return parser


def _overview() -> str:
    width = max(map(len, COMMANDS)) + 2
    return "\n\n".join(
        "\n".join([f"{title}:", *(f"  {name:{width}}{c.summary}" for name, c in group.items())])
        for title, group in GROUPS.items()
    )
