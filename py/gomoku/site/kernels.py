"""Finds the engine's kernels (each .py with a .pxd beside it) and translates them to C."""

import os
import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from gomoku.site.cache import Cache, digest
from gomoku.site.declarations import for_cython
from gomoku.site.directives import CYTHON_DIRECTIVES, SHARED_MODULE
from gomoku.site.files import Files, read_folder, write_folder
from gomoku.site.programs import run

PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Kernel:
    path: str  # such as "gomoku/engine/board/board"
    sources: Files  # its .py and every .pxd that it depends on; none for the shared module

    @property
    def module(self) -> str:
        return self.path.replace("/", ".")

    @property
    def fingerprint(self) -> str:
        settings = f"{version('Cython')} {CYTHON_DIRECTIVES} {SHARED_MODULE} {list(self.sources)}"
        return digest(settings, *self.sources.values())

    def to_c(self, cache: Cache) -> bytes:
        def translate(scratch: Path) -> bytes:
            packages = {
                f"{up}/__init__.py" for name in [self.path, *self.sources] for up in _parents(name)
            }
            write_folder(scratch, dict.fromkeys(packages, b"") | self.sources)
            directives = ",".join(f"{key}={value}" for key, value in CYTHON_DIRECTIVES.items())
            if self.sources:
                job = [f"--shared={SHARED_MODULE}", f"{self.path}.py"]
            else:
                job = ["generate-shared", f"{self.path}.c"]
            command = [sys.executable, "-P", "-m", "cython", *job, "-X", directives]
            run(f"translate {self.module}", *command, cwd=scratch, PYTHONPATH="")
            return (scratch / f"{self.path}.c").read_bytes()

        return cache.get(f"{self.module}.c", self.fingerprint, translate)


def package_sources() -> Files:
    """This package as it is written, whether it runs from a checkout or an installation."""
    files = read_folder(PACKAGE, "gomoku/")
    return {name: data for name, data in files.items() if not name.endswith((".so", ".pyd"))}


def find_kernels(sources: Files) -> list[Kernel]:
    paths = [name.removesuffix(".pxd") for name in sources if name.endswith(".pxd")]
    own = [Kernel(path, _sources_of(path, sources)) for path in paths if f"{path}.py" in sources]
    return [Kernel(SHARED_MODULE.replace(".", "/"), {}), *own]


def compile_kernels(sources: Files, suffix: str, compile_one: Callable[[Kernel], bytes]) -> Files:
    kernels = find_kernels(for_cython(sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        binaries = list(pool.map(compile_one, kernels))
    return {kernel.path + suffix: data for kernel, data in zip(kernels, binaries, strict=True)}


def _sources_of(path: str, sources: Files) -> Files:
    """A .pxd counts as needed when a cimport names it. One too many only costs a recompile."""
    needed = [f"{path}.pxd"]
    for name in needed:  # grows as it goes
        statements = re.findall(r".*\bcimport\b(?:\s*\([^)]*|.*)", sources[name].decode())
        words = set(re.findall(r"\w+", " ".join(statements)))
        needed += [
            other
            for other in sources
            if other.endswith(".pxd") and Path(other).stem in words and other not in needed
        ]
    return {name: sources[name] for name in [f"{path}.py", *needed]}


def _parents(name: str) -> list[str]:
    return [parent.as_posix() for parent in Path(name).parents[:-1]]
