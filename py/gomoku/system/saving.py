"""How every command writes a file: whole or not at all, and without losing the one it replaces."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


def check_destination(path: Path) -> None:
    """Raise the `OSError` that saving would, before the work whose result would be lost."""
    if not _is_stream(path):
        with _scratch_beside(path):
            pass


def save_file(path: Path, data: bytes | str, *, force: bool = False) -> None:
    """Write `path` in one step. Unless `force`, its old content stays beside it, with a note.

    Text is UTF-8 with its line ends as given, whatever the locale.
    """
    data = data.encode() if isinstance(data, str) else data
    if _is_stream(path):
        path.write_bytes(data)
        return
    target = path.resolve()  # A symbolic link stays one.
    with _scratch_beside(path) as scratch:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
            if not force and target.read_bytes() not in (b"", data):
                print(f"note: the old {path} is kept as {_keep(target)}", file=sys.stderr)
        scratch.replace(target)


def append_file(path: Path, text: str) -> None:
    """Add `text` to a log of games. A write that fails or is interrupted leaves none of it."""
    data = memoryview(text.encode())
    with _blamed_on(path), path.open("ab", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        try:
            while data:
                data = data[file.write(data) :]
        except BaseException:
            if path.is_file():
                file.truncate(size)
            raise


def _is_stream(path: Path) -> bool:
    """A device or pipe, such as /dev/stdout, is written to and never replaced."""
    special = path.parent.as_posix() in ("/dev", "/dev/fd") or not path.is_file()
    return special and path.exists() and not path.is_dir()


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    scratch = path.resolve().with_name(f".gomoku-{secrets.token_hex(4)}.part")
    with _blamed_on(path):
        if path.is_dir() or (path.exists() and not os.access(path, os.W_OK)):
            code = errno.EISDIR if path.is_dir() else errno.EACCES
            raise OSError(code, os.strerror(code))
        scratch.touch(exist_ok=False)
        try:
            yield scratch
        finally:
            scratch.unlink(missing_ok=True)


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    """Errors name the user's file, not the scratch file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _keep(path: Path) -> str:
    """Give the file a second name that is still free, and return that name."""
    names = (path.with_name(f"{path.name}.bak{n if n > 1 else ''}") for n in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    try:
        backup.hardlink_to(path)
    except OSError:  # FAT and some network drives have no hard links.
        path.rename(backup)
    return backup.name
