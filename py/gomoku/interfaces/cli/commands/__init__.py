"""The commands, a module each, grouped as `gomoku --help` shows them.

A module has `add_arguments(parser)` and `run(args)`, which returns the exit status. All of them are
imported at every start, so at its top a module imports only from `game`, `system` and this command
line. The engine, the readers and the libraries are imported by the functions that use them.
"""

from types import ModuleType
from typing import NamedTuple

from gomoku.interfaces.cli.commands import (
    analyse,
    book,
    calibrate,
    classics,
    convert,
    gallery,
    listing,
    margins,
    match,
    prove,
    puzzles,
    review,
    selfplay,
    serve,
    show,
    site,
    solve,
    starters,
    study,
    tournament,
    train,
    tune,
)


class Command(NamedTuple):
    module: ModuleType
    summary: str
    searches: bool = False  # then a slow install is worth a notice


GROUPS = {
    "for players": {
        "serve": Command(serve, "play in a browser on this computer"),
        "analyse": Command(analyse, "rank the moves in a position", searches=True),
        "solve": Command(solve, "look for a forced win, or the defences to one", searches=True),
        "prove": Command(prove, "prove who wins, quiet moves included", searches=True),
        "review": Command(review, "find the mistakes in a game", searches=True),
        "study": Command(study, "turn a position, even it up, or look up its notes"),
        "book": Command(book, "look into a book of positions, or import and export one"),
        "show": Command(show, "print a position or a saved game"),
        "list": Command(listing, "list or search the games of a file"),
        "convert": Command(convert, "write a game in another format"),
    },
    "for students and bot writers": {
        "starters": Command(starters, "write six bots to begin from"),
        "match": Command(match, "play two engines against each other"),
        "tournament": Command(tournament, "rank a folder of bots in a round robin"),
        "classics": Command(classics, "measure the classic algorithms"),
    },
    "for hosts and maintainers": {
        "site": Command(site, "write the page as static files"),
        "selfplay": Command(selfplay, "play games to learn from"),
        "train": Command(train, "improve the network by rounds of self-play"),
        "tune": Command(tune, "tune a searcher's constants by self-play"),
        "calibrate": Command(calibrate, "check win rates against game results"),
        "margins": Command(margins, "measure Swap2's margin, or review's mark for a mistake"),
        "puzzles": Command(puzzles, "generate puzzles"),
        "gallery": Command(gallery, "judge the 26 named openings"),
    },
}

COMMANDS = {name: command for group in GROUPS.values() for name, command in group.items()}
