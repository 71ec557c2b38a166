"""Packs the WebAssembly engine as a Gomocup program for Node, so that it can play matches."""

import shlex
from pathlib import Path

from gomoku.site.cache import Cache
from gomoku.site.kernels import package_sources
from gomoku.site.runtime import write_job
from gomoku.site.wasm import wasm_extensions

# Pyodide has no threads, so lines are read only when one is wanted.
_SCRIPT = """
import sys
sys.path.insert(0, ".")
from gomoku.interfaces.gomocup.inbox import Inbox
from gomoku.interfaces.gomocup.session import Session
from gomoku.interfaces.gomocup.thinker import Thinker

class WaitingInbox(Inbox):
    def peek(self):
        while not (self._lines or self._closed):
            line = sys.stdin.buffer.readline()
            self.feed(line) if line else self.close()
        return super().peek()

say = lambda line: print(line, flush=True)
Session(WaitingInbox(), say, Thinker("alphabeta", None), verbose=True).run()
"""


def write_brain(folder: Path, cache: Cache) -> str:
    """Returns the command that starts it."""
    sources = package_sources()
    return shlex.join(write_job(_SCRIPT, sources | wasm_extensions(sources, cache), folder, cache))
