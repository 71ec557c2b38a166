"""The `pbrain-gomoku` command."""

import argparse
import contextlib
import os
import sys
import warnings
from collections.abc import Sequence

from gomoku.game.errors import GomokuError
from gomoku.interfaces.gomocup.inbox import Inbox
from gomoku.interfaces.gomocup.thinker import Thinker
from gomoku.interfaces.gomocup.yixin import YixinSession


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="pbrain-gomoku", description="Play by the Gomocup protocol on standard input."
    )
    add = parser.add_argument
    kinds = "or a level, or a bot's .py file (default: alphabeta)"
    add("--algorithm", default="alphabeta", metavar="NAME", help=kinds)
    add("--seed", type=int, help="with a node limit, makes games repeat (default: random)")
    add("--threads", type=int, default=1, metavar="N", help="until INFO thread_num (default: 1)")
    add("--verbose", action="store_true", help="send a MESSAGE with depth and nodes for each move")
    add("--trust", action="store_true", help="let a bot use your files and your network")
    add("--force-utf8", action="store_true", help=argparse.SUPPRESS)  # Yixin-Board's, on Windows
    args = parser.parse_args(argv)
    warnings.simplefilter("ignore")  # Piskvork would read one as a bad reply
    inbox = Inbox()
    inbox.listen(sys.stdin.fileno())  # first, so that loading the engine counts as time used
    try:
        thinker = Thinker(args.algorithm, args.seed, trusted=args.trust, threads=args.threads)
    except GomokuError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    with contextlib.suppress(KeyboardInterrupt, OSError):  # OSError: the manager has gone
        YixinSession(inbox, _say, thinker, verbose=args.verbose).run()
    thinker.close()
    return 0


def _say(line: str) -> None:
    # Unbuffered, and ASCII whatever the console's encoding.
    os.write(sys.stdout.fileno(), line.encode("ascii", "replace") + b"\n")
