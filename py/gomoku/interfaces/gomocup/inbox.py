"""The manager's lines, read on a thread so that a search can see YXSTOP and END."""

import contextlib
import os
import re
import threading
from collections import deque
from dataclasses import dataclass
from time import perf_counter

_LONGEST_LINE = 4096


@dataclass(frozen=True)
class Line:
    command: str  # the first word, in capitals
    argument: str
    arrived: float


class Inbox:
    def __init__(self) -> None:
        self._lines: deque[Line] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._unfinished = b""

    def listen(self, descriptor: int) -> None:
        threading.Thread(target=self._read, args=(descriptor,), daemon=True).start()

    def feed(self, data: bytes) -> None:
        arrived = perf_counter()
        *lines, rest = re.split(rb"[\r\n]", self._unfinished + data)
        self._unfinished = rest[:_LONGEST_LINE]
        with self._changed:
            for line in lines:
                words = line[:_LONGEST_LINE].decode("utf-8-sig", "replace").split()
                if words:
                    self._lines.append(Line(words[0].upper(), " ".join(words[1:]), arrived))
            self._changed.notify()

    def close(self) -> None:
        self.feed(b"\n")
        with self._changed:
            self._closed = True
            self._changed.notify()

    def peek(self) -> Line | None:
        """Wait for the next line, and leave it there. None at the end of the input."""
        with self._changed:
            self._changed.wait_for(lambda: self._lines or self._closed)
            return self._lines[0] if self._lines else None

    def take(self) -> Line | None:
        with self._changed:
            return self.peek() and self._lines.popleft()

    def waiting(self, command: str) -> Line | None:
        with self._changed:
            return next((line for line in self._lines if line.command == command), None)

    def _read(self, descriptor: int) -> None:
        # Not sys.stdin: a thread that holds its lock makes Python abort noisily on exit.
        with contextlib.suppress(OSError):
            while data := os.read(descriptor, 65536):
                self.feed(data)
        self.close()
