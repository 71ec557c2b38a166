"""A user's bot in the page. `move` runs its code, so it is only sent to a separate worker."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import lru_cache
from typing import NotRequired, TypedDict

from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker.handlers import Reporting, request
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.positions import GameIn, LimitsIn
from gomoku.interfaces.worker.requests.play import Report, report_of
from gomoku.players.bots import files
from gomoku.players.bots.bot import Bot, Code
from gomoku.players.bots.searcher import BotSearcher

_FRAME_SECONDS = 0.08
_PRINTED = 4096  # characters: the end of what is printed between two frames is kept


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

    doing: str  # "loading" the code, "thinking", or "nothing" that the bot answers for
    printed: str  # since the last one
    report: NotRequired[Report]


@request
def move(
    code: str, game: int, position: GameIn, limits: LimitsIn, seed: int | None = None
) -> Reporting[Activity, Report]:
    """The code is run from its top whenever it, or the number of the `game`, has changed."""
    output = _Output()
    try:
        yield output.activity("loading")
        with output.capturing():
            searcher = _load(code, game)
        yield output.activity("thinking")
        with output.capturing():
            searcher.start(position, limits, seed=seed)
        while not searcher.is_finished:
            with output.capturing():
                searcher.advance(_FRAME_SECONDS)
            yield {**output.activity("thinking"), "report": report_of(searcher)}
    except GomokuError as error:
        yield output.activity("nothing")
        if _is_fetched(error.__context__):
            _load.cache_clear()
            raise error.__context__ or error from None
        raise
    return report_of(searcher)


@lru_cache(maxsize=1)
def _load(code: str, game: int) -> BotSearcher:
    bot = Bot(Code(code, "bot.py"))
    bot.load()
    return BotSearcher(bot)


def _is_fetched(error: BaseException | None) -> bool:
    """Whether the bot lacked what the dispatcher then gets: numpy, or a network's weights."""
    if isinstance(error, ModuleNotFoundError):
        return error.name == "numpy"
    return isinstance(error, FileNotFoundError) and "/gomoku/" in str(error.filename)


class _Output(io.TextIOBase):
    _text = ""

    def write(self, text: str) -> int:
        self._text = (self._text + text)[-_PRINTED:]
        return len(text)

    @contextmanager
    def capturing(self) -> Iterator[None]:
        with redirect_stdout(self), redirect_stderr(self):
            yield

    def activity(self, doing: str) -> Activity:
        printed, self._text = self._text, ""
        return {"doing": doing, "printed": printed}
