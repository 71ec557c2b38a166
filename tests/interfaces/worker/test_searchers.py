import gc
import weakref

from gomoku.engine.search import Limits
from gomoku.game.game import Game
from gomoku.interfaces.worker.searchers import KEPT, borrow


def test_a_searcher_is_lent_again_but_never_to_two_at_once():
    with borrow("level-1") as first, borrow("level-1") as second:
        assert first is not second
    with borrow("level-1") as again:
        assert again is first


def test_a_dropped_searcher_is_freed_before_the_next_is_made():
    lent = []
    gc.disable()
    try:
        for level in range(2, 7):
            with borrow(f"level-{level}") as searcher:
                lent.append(weakref.ref(searcher))
                assert sum(ref() is not None for ref in lent) <= KEPT
                searcher.start(Game("h8"), Limits())
    finally:
        gc.enable()
