"""The terminal: streams that may be closed or narrow, and text that must stay text."""

import io
import os
import sys
from pathlib import Path


def printable(text: str) -> str:
    """Text from a file, made safe for one line of a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def prepare_streams() -> None:
    """A closed stream acts as an empty one, and what a console cannot show is spelled out."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would report the same error at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
