"""Sets of files held in memory, and how they are read from and written to folders and archives."""

import io
import json
import tempfile
import zipfile
from pathlib import Path

from gomoku.site.programs import BuildError

Files = dict[str, bytes]  # by relative path, with forward slashes

LEDGER = ".gomoku-files.json"


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        prefix + name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and not path.name.startswith(".") and "__pycache__" not in name
    }


def unzip(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def to_zip(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Equal files give equal bytes, so that a rebuild leaves players' cached copies valid."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, method)
    return buffer.getvalue()


def write_folder(folder: Path, files: Files) -> None:
    """Make the folder hold these files, in order, and drop those that an earlier call wrote.

    A ledger in the folder lists what was written. No other file is deleted or overwritten.
    """
    ours = _read_ledger(folder)
    changed = [name for name, content in files.items() if not _holds(folder / name, content)]
    for name in changed:
        if name not in ours and (folder / name).exists():
            raise BuildError(f"{folder / name} is in the way: move it, or choose another folder")
    _write_ledger(folder, ours | set(changed))  # first, in case the rest is interrupted
    for name in changed:
        _replace(folder / name, files[name])
    for name in ours - set(files):
        (folder / name).unlink(missing_ok=True)
        for parent in (folder / part for part in Path(name).parents[:-1]):
            if parent.is_dir() and not any(parent.iterdir()):
                parent.rmdir()
    _write_ledger(folder, (ours | set(changed)) & set(files))


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _replace(path: Path, content: bytes) -> None:
    """In one step, since a server or a running engine may have the old file open."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def _read_ledger(folder: Path) -> set[str]:
    path = folder / LEDGER
    if not path.exists():
        return set()
    try:
        names = set(json.loads(path.read_bytes())["files"])
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except (ValueError, KeyError, TypeError):
        raise BuildError(f"{path} is damaged: choose an empty folder") from None


def _write_ledger(folder: Path, names: set[str]) -> None:
    _replace(folder / LEDGER, json.dumps({"format": 1, "files": sorted(names)}, indent=1).encode())
