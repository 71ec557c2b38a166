"""The third-party files in the site, pinned by version and hash.

They come through npm and pip, so that a user's mirror and proxy settings apply.
"""

import hashlib
import io
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

from gomoku.site.cache import Cache
from gomoku.site.files import Files
from gomoku.site.programs import BuildError, node_program, run, say

PYTHON = "3.14"  # the one inside Pyodide
PLATFORM = "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    file: str
    sha256: str


# 314.0.8 lacks the guard that keeps iOS 18 away from WebAssembly's garbage collection, which
# crashes the page there. A browser test holds any other version to that guard.
PYODIDE = Pin(
    "pyodide",
    "314.0.5",
    "pyodide-314.0.5.tgz",
    "8f8c8aef26dd7ac07658415fcefbc11c12a689196e7815d72e3775c1c764be4b",
)
MICROPIP = Pin(
    "micropip",
    "0.11.1",
    "micropip-0.11.1-py3-none-any.whl",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
)
NUMPY = Pin(
    "numpy",
    "2.6.0rc1",
    f"numpy-2.6.0rc1-cp314-cp314-{PLATFORM}.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
)
CHARDET = Pin(
    "chardet",
    "7.4.3",
    "chardet-7.4.3-py3-none-any.whl",
    "1173b74051570cf08099d7429d92e4882d375ad4217f92a6e5240ccfb26f231e",
)


def download(pin: Pin, cache: Cache) -> bytes:
    def fetch(scratch: Path) -> bytes:
        say(f"Downloading {pin.name} {pin.version}")
        if pin.file.endswith(".whl"):
            command = [sys.executable, "-m", "pip", "download", f"{pin.name}=={pin.version}"]
            command += ["--no-deps", "--only-binary=:all:"]
            command += ["--python-version", PYTHON, "--platform", PLATFORM]
        else:
            command = [node_program("npm"), "pack", f"{pin.name}@{pin.version}"]
        run(f"download {pin.name}", *command, cwd=scratch)
        return checked(pin, (scratch / pin.file).read_bytes())

    return cache.get(pin.name, pin.sha256, fetch)


def checked(pin: Pin, content: bytes) -> bytes:
    if hashlib.sha256(content).hexdigest() != pin.sha256:
        raise BuildError(f"the downloaded {pin.file} does not have its pinned SHA-256")
    return content


def stock_pyodide(cache: Cache) -> Files:
    """The files of Pyodide's npm package."""
    with tarfile.open(fileobj=io.BytesIO(download(PYODIDE, cache))) as archive:
        return {
            member.name.removeprefix("package/"): opened.read()
            for member in archive
            if (opened := archive.extractfile(member))
        }
