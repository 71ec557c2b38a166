"""A user's bot in the page. `move` runs its code, so it is only sent to a separate worker."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from gomoku.interfaces.worker.handlers import Job, Reporting, request
from gomoku.interfaces.worker.own_code import Printer
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.positions import GameIn, LimitsIn
from gomoku.interfaces.worker.requests.play import Report, report_of
from gomoku.players.bots import files
from gomoku.players.bots.bot import Bot, Code
from gomoku.players.bots.searcher import BotSearcher

_FRAME_SECONDS = 0.08


class Source(TypedDict):
    code: str


@request
def starter(name: str) -> Source:
    if name not in files.STARTERS:
        raise bad_request("name", f"name must be one of {', '.join(files.STARTERS)}")
    return {"code": files.starter(name)}


@request
def read(data: list[int]) -> Source:
    """The text in a file's bytes."""
    return {"code": files.source_of(bytes(byte % 256 for byte in data))}


class Activity(TypedDict):
    """Only the page can end code that never returns, so it is told when to start its watch."""

    doing: NotRequired[str]  # "loading" the code, "thinking", or "nothing" that the bot answers for
    printed: NotRequired[str]
    report: NotRequired[Report]


@request
def move(
    job: Job, code: str, game: int, position: GameIn, limits: LimitsIn, seed: int | None = None
) -> Reporting[Activity, Report]:
    """The code is run from its top whenever it, or the number of the `game`, has changed."""
    printer = Printer(lambda text: job.tell({"printed": text}))
    try:
        yield {"doing": "loading"}
        with printer.running():
            searcher = _load(code, game)
        yield {"doing": "thinking"}
        with printer.running():
            searcher.start(position, limits, seed=seed)
        while not searcher.is_finished:
            with printer.running():
                searcher.advance(_FRAME_SECONDS)
            yield {"report": report_of(searcher)}
    except (ModuleNotFoundError, FileNotFoundError):
        _load.cache_clear()  # it starts again when the part has arrived
        yield {"doing": "nothing"}
        raise
    return report_of(searcher)


@lru_cache(maxsize=1)
def _load(code: str, game: int) -> BotSearcher:
    bot = Bot(Code(code, "bot.py"))
    bot.load()
    return BotSearcher(bot)
