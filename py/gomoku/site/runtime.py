"""Cuts Pyodide, micropip and numpy down to what the page needs, so that it starts sooner."""

import gzip
import json
import zipfile
from collections.abc import Callable
from pathlib import Path

from gomoku.site.cache import Cache, digest
from gomoku.site.downloads import MICROPIP, NUMPY, PYODIDE, Pin, download, stock_pyodide
from gomoku.site.files import Files, read_folder, to_zip, unzip, write_folder
from gomoku.site.programs import node_program, run, say
from gomoku.site.wheels import repack

_RUNNER = Path(__file__).with_name("run_python.mjs")

UNUSED_STDLIB = """
    _pyrepl _pydatetime _pydecimal _pyio antigravity argparse bdb cProfile cmd compileall
    configparser dbm difflib doctest filecmp fileinput ftplib getpass imaplib mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc
    sched shelve smtplib socketserver symtable tabnanny this timeit tomllib trace
    unittest wave wsgiref xml xmlrpc zipapp zoneinfo
    http/cookiejar http/cookies http/server logging/config logging/handlers
    sqlite3/__main__ sqlite3/dump
"""

# Compiling is most of a stock Pyodide's start-up. Docstrings go too, except for Pyodide's own,
# which it reads as it starts.
_TO_BYTECODE = """
import py_compile
from pathlib import Path

for path in sorted(Path("in").rglob("*.py")):
    name = path.relative_to("in")
    py_compile.compile(
        path,
        Path("out", name.with_suffix(".pyc")),
        dfile=str(name),
        doraise=True,
        optimize=0 if "pyodide" in name.parts[0] else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
"""


def pyodide_files(cache: Cache) -> Files:
    """Pyodide with a smaller standard library, as bytecode, and with no package index."""

    def make(scratch: Path) -> bytes:
        say("Compiling Python's standard library to bytecode")
        stock = stock_pyodide(cache)
        unused = tuple(name + end for name in UNUSED_STDLIB.split() for end in ("/", ".py"))
        stdlib = _without(unzip(stock["python_stdlib.zip"]), lambda name: name.startswith(unused))
        lock = json.loads(stock["pyodide-lock.json"]) | {"packages": {}}
        # Compressed as a whole it is a sixth smaller, and Python has nothing to inflate.
        stored = to_zip(to_bytecode(stdlib, scratch, cache), zipfile.ZIP_STORED)
        return to_zip(
            {
                # Not every file server knows that .mjs is JavaScript.
                "pyodide.js": stock["pyodide.mjs"].split(b"//# sourceMappingURL")[0],
                "pyodide.asm.js": stock["pyodide.asm.mjs"],
                "pyodide.asm.wasm": stock["pyodide.asm.wasm"],
                # Nor .gz, which some servers would unpack on the way.
                "python_stdlib.gzip": gzip.compress(stored, mtime=0),
                "pyodide-lock.json": json.dumps(lock).encode(),
            }
        )

    return unzip(cache.get("pyodide-slim", _recipe(PYODIDE), make))


def micropip_wheel(cache: Cache) -> bytes:
    def make(scratch: Path) -> bytes:
        return repack(to_bytecode(unzip(download(MICROPIP, cache)), scratch, cache))

    return cache.get("micropip-slim", _recipe(MICROPIP), make)


def numpy_wheel(cache: Cache) -> bytes:
    folders = ("/tests/", "/include/", "/f2py/", "/testing/", "/_examples/", "/_pyinstaller/")
    endings = (".pyi", ".pxd", ".a", "_tests.cpython-314-wasm32-emscripten.so")

    def unused(name: str) -> bool:
        return name.endswith(endings) or any(folder in name for folder in folders)

    def make(_: Path) -> bytes:
        return repack(_without(unzip(download(NUMPY, cache)), unused))

    return cache.get("numpy-slim", _recipe(NUMPY), make)


def run_in_pyodide(script: str, files: Files, scratch: Path, cache: Cache) -> str:
    """Run a script under Node, in an empty folder that gets these files. Returns its output."""
    return run("run Python in Pyodide", *write_job(script, files, scratch, cache))


def write_job(script: str, files: Files, folder: Path, cache: Cache) -> list[str]:
    """Returns the command that runs the script, in Pyodide and beside these files."""
    runtime = {f"pyodide/{name}": data for name, data in stock_pyodide(cache).items()}
    write_folder(folder, runtime | files | {"main.py": script.encode()})
    return [str(node_program("node")), str(_RUNNER), str(folder)]


def bytecode_recipe() -> str:
    return digest(PYODIDE.sha256, Path(__file__).read_bytes(), _RUNNER.read_bytes())


def _recipe(pin: Pin) -> str:
    return digest(pin.sha256, bytecode_recipe())


def to_bytecode(files: Files, scratch: Path, cache: Cache) -> Files:
    """Only Pyodide's own Python can write the bytecode that it reads."""
    sources = {f"in/{name}": data for name, data in files.items() if name.endswith(".py")}
    run_in_pyodide(_TO_BYTECODE, sources, scratch, cache)
    return read_folder(scratch / "out") | _without(files, lambda name: name.endswith(".py"))


def _without(files: Files, unwanted: Callable[[str], bool]) -> Files:
    return {name: data for name, data in files.items() if not unwanted(name)}
