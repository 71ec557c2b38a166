"""Play games side by side, each in a process that can be stopped at any moment."""

from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, wait
from itertools import islice

from gomoku.arena.match.games import Fixture, Result, new_match, play_game
from gomoku.arena.match.settings import Terms, bad_match
from gomoku.players.decisions import ForfeitError
from gomoku.players.player import Player
from gomoku.system.processes import at_worker_exit, process_pool

# A worker keeps its players from game to game, by their place among the engines.
_players: dict[int, Player] = {}


def play_games(
    terms: Terms, fixtures: Iterator[Fixture], jobs: int
) -> Generator[Result, None, None]:
    """Yield games as they end. Closing the generator abandons those under way."""
    with process_pool(jobs) as pool:
        running = [pool.submit(_play, fixture, terms) for fixture in islice(fixtures, jobs)]
        while running:
            wait(running, return_when=FIRST_COMPLETED)
            done = next(game for game in running if game.done())
            running.remove(done)
            result = done.result()
            if isinstance(result, str):
                raise bad_match(result)
            yield result
            running += [pool.submit(_play, fixture, terms) for fixture in islice(fixtures, 1)]


def _play(fixture: Fixture, terms: Terms) -> Result | str:
    """An engine that cannot even start is a mistake in the command, not a run of lost games."""
    for index in _players.keys() - fixture.pairing:
        _players[index].close()
    for index in fixture.pairing:
        if index not in _players:
            engine = terms.engines[index]
            _players[index] = engine.create_player(terms.tolerance)
            at_worker_exit(_players[index].close)
            try:
                if terms.bots_must_load or not engine.bot:
                    _players[index].begin(new_match(fixture, terms))
            except (ForfeitError, OSError) as error:
                return f"{engine.name} did not start: {error}"
    pair = [_players[index] for index in fixture.pairing]
    return play_game(fixture, pair, terms.between(fixture.pairing))
