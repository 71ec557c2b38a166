"""Builds a copy of the package with native kernels, so that a checkout keeps its source clean."""

import sys
import sysconfig
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

from gomoku.site import directives
from gomoku.site.cache import Cache, digest
from gomoku.site.directives import NATIVE_FLAGS, with_vector_clones
from gomoku.site.files import write_folder
from gomoku.site.kernels import Kernel, compile_kernels, package_sources
from gomoku.site.programs import BuildError, say


class NoNativeBuildError(BuildError):
    """The C compiler is missing or failed. The site can be built without it."""


def write_native(folder: Path, cache: Cache) -> None:
    sources = package_sources()
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    extensions = compile_kernels(sources, suffix, lambda kernel: _extension(kernel, cache))
    write_folder(folder, sources | extensions)


def _extension(kernel: Kernel, cache: Cache) -> bytes:
    def make(scratch: Path) -> bytes:
        say(f"Compiling {kernel.module} for this machine")
        source = scratch / "kernel.c"
        source.write_bytes(with_vector_clones(kernel.to_c(cache)))
        extension = Extension(kernel.module, [str(source)], extra_compile_args=NATIVE_FLAGS)
        command = build_ext(Distribution({"ext_modules": [extension]}))
        command.build_lib = command.build_temp = str(scratch)
        command.ensure_finalized()
        try:
            command.run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            message = f"the native engine needs a working C compiler ({error})"
            raise NoNativeBuildError(message) from None
        return Path(command.get_ext_fullpath(kernel.module)).read_bytes()

    inputs = digest(kernel.fingerprint, sys.version, Path(directives.__file__).read_bytes())
    return cache.get(f"{kernel.module}.native", inputs, make)
