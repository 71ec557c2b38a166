"""Compiles kernels to WebAssembly extensions with Zig's clang, so no Emscripten SDK is needed."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from gomoku.site.cache import Cache
from gomoku.site.downloads import PYODIDE, stock_pyodide
from gomoku.site.files import Files, unzip
from gomoku.site.kernels import Kernel, compile_kernels
from gomoku.site.programs import BuildError, run, say

_COMPILE = (
    "cc",
    "--target=wasm32-wasi",
    # The default CPU emits extended constants, which Node 20 refuses.
    "-mcpu=mvp+mutable_globals+sign_ext+bulk_memory+nontrapping_fptoint+simd128",
    "-O3",
    # The board's small helpers must be inlined: calls cost far more here than natively.
    *("-mllvm", "-inlinehint-threshold=1000"),
    "-g0",
    "-fno-wrapv",
    "-fPIC",
    "-fvisibility=default",
    "-DNDEBUG",
    # The limited API is what makes the host Python's headers valid for Pyodide's Python.
    "-DPy_LIMITED_API=0x030B0000",
)
_LINK = (
    "wasm-ld",
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "--import-memory",
    # Or a kernel would reach its own functions and data through the shared import table.
    "-Bsymbolic",
    "--strip-all",
)


def wasm_extensions(sources: Files, cache: Cache) -> Files:
    return compile_kernels(sources, ".abi3.so", lambda kernel: _extension(kernel, cache))


def _extension(kernel: Kernel, cache: Cache) -> bytes:
    def make(scratch: Path) -> bytes:
        say(f"Compiling {kernel.module} to WebAssembly")
        _write_headers(scratch / "include", cache)
        (scratch / "kernel.c").write_bytes(kernel.to_c(cache))
        export = f"--export=PyInit_{Path(kernel.path).name}"
        for step in (
            (*_COMPILE, "-Iinclude", "-c", "kernel.c", "-o", "kernel.o"),
            (*_LINK, export, "kernel.o", "-o", "kernel.so"),
        ):
            command = (sys.executable, "-m", "ziglang", *step)
            run(f"compile {kernel.module}", *command, cwd=scratch, ZIG_GLOBAL_CACHE_DIR="zig")
        return (scratch / "kernel.so").read_bytes()

    tools = f"{version('ziglang')} {PYODIDE.version} {sys.version} {_COMPILE} {_LINK}"
    return cache.get(f"{kernel.module}.wasm", kernel.fingerprint + tools, make)


def _write_headers(folder: Path, cache: Cache) -> None:
    """The host Python's headers, with a pyconfig.h that describes Pyodide's platform."""
    host = Path(sysconfig.get_path("include"))
    if not (host / "Python.h").exists():
        raise BuildError("Python's C headers are needed: install them (python3-dev on Debian)")
    shutil.copytree(host, folder, copy_function=shutil.copyfile)
    stdlib = unzip(stock_pyodide(cache)["python_stdlib.zip"])
    settings = stdlib["_sysconfigdata__emscripten_wasm32-emscripten.py"].decode()
    found = re.findall(r"""['"]((?:SIZEOF|ALIGNOF|HAVE)_\w+)['"]: ([1-9]\d*)""", settings)
    lines = [f"#define {name} {value}" for name, value in [("_GNU_SOURCE", 1), *found]]
    (folder / "pyconfig.h").write_text("\n".join(lines) + "\n", encoding="utf-8")
