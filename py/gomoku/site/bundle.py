"""Turns the page's TypeScript into the files that a browser loads, with esbuild."""

import json
import platform
import re
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from gomoku.site.cache import Cache, digest
from gomoku.site.files import Files, read_folder, to_zip, unzip
from gomoku.site.options import OPTIONS_FILE, options_module
from gomoku.site.programs import node_program, run, say

_SCRIPT = Path(__file__).with_name("bundle.mjs")
_CODE = (".ts", ".tsx", ".js")
_NOT_SERVED = (*_CODE, "entries.json")
_FIRST = ("start.js", "main.js")


class Bundle(NamedTuple):
    files: Files
    preloads: list[str]  # the modules that the first screen imports
    licences: bytes  # of the libraries in it


def bundle_page(page: Path, cache: Cache) -> Bundle:
    """static/entries.json says where to start. Files that are not code are served as they are."""
    sources = {
        name: content
        for name, content in read_folder(page / "static").items()
        if not name.endswith(".d.ts")
    } | {OPTIONS_FILE: options_module()}
    code = {name: content for name, content in sources.items() if name.endswith(_CODE)}
    job = json.dumps(_entries(sources)).encode()
    packages = {name: (page / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def make(scratch: Path) -> bytes:
        libraries = _libraries(packages, cache)
        inputs = {f"static/{name}": content for name, content in code.items()}
        _write(scratch, libraries | inputs | {"job.json": job, _SCRIPT.name: _SCRIPT.read_bytes()})
        for program in scratch.glob("node_modules/@esbuild/*/bin/esbuild"):
            program.chmod(0o755)
        made = json.loads(run("bundle the page", node_program("node"), _SCRIPT.name, cwd=scratch))
        about = {
            "preloads": json.dumps(_preloads(made["outputs"])).encode(),
            "licences": _licences(made["inputs"], libraries),
        }
        return to_zip(read_folder(scratch / "out") | about)

    recipe = (_SCRIPT.read_bytes(), Path(__file__).read_bytes(), job, *packages.values())
    files = unzip(cache.get("page", digest(*recipe, *code, *code.values()), make))
    preloads, licences = json.loads(files.pop("preloads")), files.pop("licences")
    plain = {name: content for name, content in sources.items() if not name.endswith(_NOT_SERVED)}
    return Bundle(plain | files, preloads, licences)


def _entries(sources: Files) -> dict[str, Any]:
    return {
        kind: [
            f"static/{name}"
            for name in sources
            if any(PurePosixPath("/", name).match(f"/{pattern}") for pattern in patterns)
        ]
        for kind, patterns in json.loads(sources["entries.json"]).items()
    }


def _libraries(packages: Files, cache: Cache) -> Files:
    """node_modules with esbuild and what the page imports, and none of the checking tools."""

    def make(scratch: Path) -> bytes:
        say("Installing esbuild and the page's libraries")
        _write(scratch, packages)
        command = (node_program("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit")
        run("install the page's libraries", *command, cwd=scratch)
        found = read_folder(scratch / "node_modules", "node_modules/")
        return to_zip({name: content for name, content in found.items() if "/.bin/" not in name})

    inputs = digest(packages["package-lock.json"], platform.system(), platform.machine())
    return unzip(cache.get("page-libraries", inputs, make))


def _write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _preloads(outputs: dict[str, Any]) -> list[str]:
    modules = [f"out/{name}" for name in _FIRST]
    for name in modules:  # grows as it goes
        for target in outputs[name]["imports"]:
            if target["kind"] == "import-statement" and target["path"] not in modules:
                modules.append(target["path"])
    return [name.removeprefix("out/") for name in modules[len(_FIRST) :]]


def _licences(inputs: list[str], libraries: Files) -> bytes:
    used = set(re.findall(r"^node_modules/((?:@[^/]+/)?[^/]+)/", "\n".join(inputs), re.MULTILINE))
    return b"\n\n".join(
        f"===== {name} =====\n\n".encode() + libraries[f"node_modules/{name}/LICENSE"]
        for name in sorted(used)
    )
