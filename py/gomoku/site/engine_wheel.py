"""The package as the page installs it.

Unpacking a file costs Pyodide more than importing it, so the modules stay in one archive, as
bytecode. Only kernels and data need real folders, whose packages also look in that archive.
"""

import zipfile
from pathlib import Path, PurePosixPath

from gomoku.site.cache import Cache, digest
from gomoku.site.downloads import PLATFORM
from gomoku.site.files import Files, to_zip, unzip
from gomoku.site.runtime import bytecode_recipe, to_bytecode
from gomoku.site.wheels import repack

# The site tells its builds apart by their hashes, so the wheels need no version of their own.
_NAME = "gomoku-0"
_NOT_IN_THE_PAGE = (
    "gomoku/arena/",
    "gomoku/training/",
    "gomoku/site/",
    "gomoku/system/processes.py",
    "gomoku/system/cluster.py",
    "gomoku/players/threads.py",
    "gomoku/interfaces/cli/",
    "gomoku/interfaces/gomocup/",
    "gomoku/interfaces/pettingzoo.py",
)
_SHOWN = ("gomoku/classic/", "gomoku/players/bots/starters/")  # the page shows their text
_ARCHIVE = "gomoku/modules.zip"
_LOOK_IN_ARCHIVE = f"__path__.append(__path__[0].replace('gomoku', '{_ARCHIVE}/gomoku', 1));"


def data_files(sources: Files) -> Files:
    """What is in a folder called data stays out of the wheels, and is fetched when first read."""
    return {name: content for name, content in for_the_page(sources).items() if "/data/" in name}


def engine_wheel(sources: Files, extensions: Files, cache: Cache) -> tuple[str, bytes]:
    """A wheel's file name and content. Without extensions it is the interpreted engine."""
    tag = f"cp311-abi3-{PLATFORM}" if extensions else "py3-none-any"
    data, files = data_files(sources), for_the_page(extensions)
    left_out = {*data, *(name.partition(".")[0] + ".py" for name in extensions)}
    modules = {name: code for name, code in for_the_page(sources).items() if name not in left_out}
    folders = {folder for name in data | files for folder in PurePosixPath(name).parents}
    outside = sorted(modules.keys() & {f"{folder}/__init__.py" for folder in folders})
    modules |= {name: _LOOK_IN_ARCHIVE.encode() + modules[name] for name in outside}
    modules = _as_bytecode(modules, cache)
    files |= {f"{name}c": modules.pop(f"{name}c") for name in outside}
    files[_ARCHIVE] = to_zip(modules, zipfile.ZIP_STORED)  # The wheel compresses it as a whole.
    files[f"{_NAME}.dist-info/METADATA"] = b"Metadata-Version: 2.1\nName: gomoku\nVersion: 0\n"
    files[f"{_NAME}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nRoot-Is-Purelib: {str(not extensions).lower()}\nTag: {tag}\n".encode()
    )
    return f"{_NAME}-{tag}.whl", repack(files)


def _as_bytecode(modules: Files, cache: Cache) -> Files:
    shown = {name: code for name, code in modules.items() if name.startswith(_SHOWN)}
    rest = {name: code for name, code in modules.items() if name not in shown}

    def make(scratch: Path) -> bytes:
        return to_zip(to_bytecode(rest, scratch, cache))

    inputs = digest(bytecode_recipe(), *rest, *rest.values())
    return shown | unzip(cache.get("engine-bytecode", inputs, make))


def for_the_page(files: Files) -> Files:
    return {
        name: content
        for name, content in files.items()
        if not name.startswith(_NOT_IN_THE_PAGE) and not name.endswith(".pxd")
    }
