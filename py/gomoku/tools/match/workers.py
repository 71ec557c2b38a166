"""Play games side by side, each in a process that can be stopped at any moment."""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator
from multiprocessing.connection import Connection, wait

from gomoku.game.game import Game
from gomoku.tools.match.games import Fixture, Outcome, play_game
from gomoku.tools.match.players import ForfeitError, OwnPlayer, Player
from gomoku.tools.match.program import ProgramPlayer
from gomoku.tools.match.settings import Engine, Terms, bad_match


def play_games(
    terms: Terms, fixtures: Iterator[Fixture], jobs: int
) -> Generator[Outcome, None, None]:
    """Yield games as they end. Closing the generator abandons those under way."""
    context = multiprocessing.get_context("spawn")
    workers = []
    busy: list[Connection] = []
    try:
        for _, fixture in zip(range(jobs), fixtures, strict=False):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_work, args=(theirs, terms), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()
            ours.send(fixture)
            busy.append(ours)
        while busy:
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                yield _receive(pipe)
                if following := next(fixtures, None):
                    pipe.send(following)
                else:
                    busy.remove(pipe)
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _receive(pipe: Connection) -> Outcome:
    try:
        message: Outcome | str = pipe.recv()
    except (EOFError, ConnectionError):
        raise ChildProcessError("a process that was playing a game died") from None
    if isinstance(message, str):
        raise bad_match(message)
    return message


def _work(pipe: Connection, terms: Terms) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    signal.signal(signal.SIGTERM, _leave)
    players = [_create_player(engine, terms) for engine in terms.engines]
    try:
        with contextlib.suppress(EOFError, ConnectionError):
            fixture: Fixture = pipe.recv()
            if problem := _try_out(players, terms, fixture):
                pipe.send(problem)
                return
            while True:
                pipe.send(play_game(fixture, players, terms))
                fixture = pipe.recv()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for player in players:
            player.close()


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit()


def _create_player(engine: Engine, terms: Terms) -> Player:
    return ProgramPlayer(engine, terms.tolerance) if engine.command else OwnPlayer(engine)


def _try_out(players: list[Player], terms: Terms, fixture: Fixture) -> str | None:
    """An engine that cannot even start is a mistake in the command, not a run of lost games."""
    for player, engine in zip(players, terms.engines, strict=True):
        try:
            player.begin(Game(size=fixture.size, rule=fixture.rule))
        except (ForfeitError, OSError) as error:
            return f"{engine.name} did not start: {error}"
    return None
