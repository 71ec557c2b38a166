"""Keeps the results of slow build steps, each under a hash of all that went into it."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

_VERSIONS_KEPT = 4


def digest(*parts: str | bytes) -> str:
    """A short hash for file names."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


class Cache:
    """Safe to share between threads and processes: each result is made once."""

    def __init__(self, folder: Path | None = None) -> None:
        from platformdirs import user_cache_path

        self.folder = Path(folder or os.environ.get("GOMOKU_CACHE") or user_cache_path("gomoku"))
        self.folder = self.folder.resolve()

    def get(self, name: str, inputs: str, make: Callable[[Path], bytes]) -> bytes:
        """The result for these inputs. `make` is given an empty folder to work in."""
        from filelock import FileLock

        shelf = self.folder / name
        shelf.mkdir(parents=True, exist_ok=True)
        entry = shelf / f"{digest(inputs)}.bin"
        with FileLock(entry.with_suffix(".lock")):
            if not entry.exists():
                with tempfile.TemporaryDirectory(prefix="gomoku-") as scratch:
                    draft = entry.with_suffix(".part")
                    draft.write_bytes(make(Path(scratch)))
                    draft.replace(entry)
            with FileLock(shelf / "shelf.lock"):
                entry.touch()
                by_age = sorted(shelf.glob("*.bin"), key=lambda path: path.stat().st_mtime)
                for old in by_age[:-_VERSIONS_KEPT]:
                    old.unlink()
                return entry.read_bytes()
