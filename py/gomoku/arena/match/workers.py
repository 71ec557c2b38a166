"""Play games side by side, each in a process that can be stopped at any moment."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator
from multiprocessing.connection import Connection, wait

from gomoku.arena.match.games import Fixture, Result, new_match, play_game
from gomoku.arena.match.settings import Terms, bad_match
from gomoku.players.decisions import ForfeitError
from gomoku.players.player import Player


def stopping_signals() -> list[signal.Signals]:
    """Those that would end a process with no cleaning up. `nohup` takes SIGHUP off the list."""
    names = (name for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name))
    numbers = (signal.Signals[name] for name in names)
    return [number for number in numbers if signal.getsignal(number) is not signal.SIG_IGN]


@contextlib.contextmanager
def signals_as_interrupts() -> Iterator[None]:
    handlers = {n: signal.signal(n, signal.default_int_handler) for n in stopping_signals()}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def play_games(
    terms: Terms, fixtures: Iterator[Fixture], jobs: int
) -> Generator[Result, None, None]:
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
            worker.join(1)
            while worker.is_alive():  # a signal that another thread caught wakes no waiting one
                worker.terminate()
                worker.join(1)


def _receive(pipe: Connection) -> Result:
    try:
        message: Result | str = pipe.recv()
    except (EOFError, ConnectionError):
        raise ChildProcessError("a process that was playing a game died") from None
    if isinstance(message, str):
        raise bad_match(message)
    return message


def _work(pipe: Connection, terms: Terms) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    for number in {signal.SIGTERM, *stopping_signals()}:
        signal.signal(number, _leave)
    threading.Thread(target=_follow_parent, daemon=True).start()
    players: dict[int, Player] = {}
    try:
        with contextlib.suppress(EOFError, ConnectionError):
            while True:
                pipe.send(_play(pipe.recv(), players, terms))
    finally:
        _ignore_signals()
        for player in players.values():
            player.close()


def _play(fixture: Fixture, players: dict[int, Player], terms: Terms) -> Result | str:
    """An engine that cannot even start is a mistake in the command, not a run of lost games."""
    for index in players.keys() - fixture.pairing:
        players[index].close()
    for index in fixture.pairing:
        if index not in players:
            engine = terms.engines[index]
            players[index] = engine.create_player(terms.tolerance)
            try:
                if terms.bots_must_load or not engine.bot:
                    players[index].begin(new_match(fixture, terms))
            except (ForfeitError, OSError) as error:
                return f"{engine.name} did not start: {error}"
    pair = [players[index] for index in fixture.pairing]
    return play_game(fixture, pair, terms.between(fixture.pairing))


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers, nor they their programs."""
    if parent := multiprocessing.parent_process():
        parent.join()
        while True:
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(1)


def _leave(*_: object) -> None:
    _ignore_signals()
    sys.exit()


def _ignore_signals() -> None:
    for number in stopping_signals():
        signal.signal(number, lambda *_: None)  # SIG_IGN complains of one that is pending
