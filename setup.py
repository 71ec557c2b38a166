"""What pyproject.toml cannot say: compile the kernels if possible, and carry the page along."""

import runpy
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

SETTINGS = runpy.run_path("py/gomoku/site/directives.py")
DECLARATIONS = runpy.run_path("py/gomoku/site/declarations.py")
PREPARED = Path("build", "kernels")


class BuildWithPage(build_py):
    def run(self) -> None:
        # Files left by an earlier build would end up in the wheel.
        shutil.rmtree(Path(self.build_lib, "gomoku"), ignore_errors=True)
        super().run()
        page = Path(self.build_lib, "gomoku", "site", "page")
        shutil.copytree("static", page / "static")
        for name in ("index.html", "LICENSE", "package.json", "package-lock.json"):
            shutil.copy(name, page)


class BuildAllOrNone(build_ext):
    """Compiled kernels call each other directly, so they cannot be mixed with interpreted ones."""

    def run(self) -> None:
        self.parallel = True
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            print(
                f"The engine could not be compiled ({error}), so it will run interpreted. "
                "For the fast build, install a C compiler and then this package again.",
                file=sys.stderr,
            )

    def build_extensions(self) -> None:
        # Translating takes a minute, so first see that there is a compiler for the result.
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n", encoding="utf-8")
        self.compiler.compile([str(probe)], output_dir=self.build_temp)
        write_kernels()
        translated = cythonize(  # type: ignore[no-untyped-call]
            kernels(PREPARED),
            force=True,  # the C files of an earlier build have been edited
            build_dir="build/cython",
            include_path=[str(PREPARED)],
            compiler_directives=SETTINGS["CYTHON_DIRECTIVES"],
            shared_utility_qualified_name=SETTINGS["SHARED_MODULE"],
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
            source = Path(extension.sources[0])
            source.write_bytes(SETTINGS["with_vector_clones"](source.read_bytes()))
        super().build_extensions()


def write_kernels() -> None:
    files = {p.relative_to("py").as_posix(): p for p in Path("py").rglob("*") if p.is_file()}
    sources = {name: path.read_bytes() for name, path in files.items()}
    packages = {name: b"" for name in sources if name.endswith("/__init__.py")}
    shutil.rmtree(PREPARED, ignore_errors=True)
    for name, text in (packages | DECLARATIONS["for_cython"](sources)).items():
        (PREPARED / name).parent.mkdir(parents=True, exist_ok=True)
        (PREPARED / name).write_bytes(text)


def kernels(folder: Path) -> list[Extension]:
    sources = sorted(path.with_suffix(".py") for path in folder.rglob("*.pxd"))
    modules = {
        ".".join(source.relative_to(folder).with_suffix("").parts): source.as_posix()
        for source in sources
        if source.exists()
    }
    modules[SETTINGS["SHARED_MODULE"]] = "_shared.c"  # which Cython writes
    return [
        Extension(name, [source], extra_compile_args=SETTINGS["NATIVE_FLAGS"])
        for name, source in modules.items()
    ]


setup(
    cmdclass={"build_py": BuildWithPage, "build_ext": BuildAllOrNone},
    ext_modules=kernels(Path("py")),
)
