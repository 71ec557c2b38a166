"""Lays out the site. Every folder is named by a hash of its content, so deploys never mix."""

import base64
import hashlib
import json
from pathlib import Path

from gomoku.site.bundle import Bundle, bundle_page
from gomoku.site.cache import Cache, digest
from gomoku.site.downloads import CHARDET, MICROPIP, NUMPY, download
from gomoku.site.engine_wheel import data_files, engine_wheel
from gomoku.site.files import Files, read_folder, unzip
from gomoku.site.kernels import PACKAGE, find_kernels, package_sources
from gomoku.site.programs import BuildError
from gomoku.site.runtime import micropip_wheel, numpy_wheel, pyodide_files
from gomoku.site.wasm import wasm_extensions

_HERE = Path(__file__).parent


def build_site(cache: Cache, *, compiled: bool = True, page: Path | None = None) -> Files:
    """All the site's files, with those that point at the others last."""
    sources = package_sources()
    pyodide = pyodide_files(cache)
    needed = {
        "loader": ("pyodide.js", pyodide["pyodide.js"]),
        "glue": ("pyodide.asm.js", pyodide["pyodide.asm.js"]),
        "wasm": ("pyodide.asm.wasm", pyodide["pyodide.asm.wasm"]),
        "stdlib": ("python_stdlib.gzip", pyodide["python_stdlib.gzip"]),
        "micropip": (MICROPIP.file, micropip_wheel(cache)),
        "interpreted": engine_wheel(sources, {}, cache),
    }
    if compiled and (extensions := wasm_extensions(sources, cache)):
        needed["compiled"] = engine_wheel(sources, extensions, cache)
    libraries = {
        "numpy": (NUMPY.file, numpy_wheel(cache)),
        "chardet": (CHARDET.file, download(CHARDET, cache)),
    }
    data = {path: (Path(path).name, content) for path, content in data_files(sources).items()}

    files: Files = {}

    def publish(name: str, content: bytes) -> dict[str, str | int]:
        path = f"runtime/{digest(content)}/{name}"
        files[path] = content
        return {"url": f"../../{path}", "size": len(content), "hash": integrity(content)}

    manifest = {
        "files": {role: publish(*file) for role, file in needed.items()},
        "parts": {part: publish(*file) for part, file in (libraries | data).items()},
        "kernels": [kernel.module for kernel in find_kernels(sources)],
        "lock": json.loads(pyodide["pyodide-lock.json"]),
    }
    page = page or _find_page()
    bundle = bundle_page(page, cache)
    files |= _page_files(page, bundle, json.dumps(manifest).encode())
    service_worker = _service_worker(bundle.files["sw.js"], files)
    wheels = libraries | {"micropip": needed["micropip"]}
    licences = _licences(page, {project: wheel for project, (_, wheel) in wheels.items()})
    licences["licences/libraries.txt"] = bundle.licences
    return licences | {".nojekyll": b""} | files | {"sw.js": service_worker}


def _find_page() -> Path:
    """An installation carries the page inside the package; a checkout has it further up."""
    for folder in (_HERE / "page", *PACKAGE.parents):
        if (folder / "index.html").is_file() and (folder / "static" / "entries.json").is_file():
            return folder
    raise BuildError("the page's index.html and static/ are missing: install the package again")


def _page_files(page: Path, bundle: Bundle, runtime_manifest: bytes) -> Files:
    static = bundle.files | {"engine/runtime.json": runtime_manifest}
    del static["sw.js"]
    at_root = {
        "manifest.webmanifest": static.pop("manifest.webmanifest"),
        "engine.js": b'export * from "./static/engine/client.js";\n',
        "index.html": _with_preloads((page / "index.html").read_bytes(), bundle.preloads),
    }
    folder = f"static-{digest(*static, *static.values())}/"
    return {folder + name: content for name, content in static.items()} | {
        name: content.replace(b'"static/', f'"{folder}'.encode()).replace(
            b'"./static/', f'"./{folder}'.encode()
        )
        for name, content in at_root.items()
    }


def _with_preloads(html: bytes, modules: list[str]) -> bytes:
    """Name every module that the page needs, or each level of imports costs a round trip."""
    links = "".join(f'  <link rel="modulepreload" href="static/{name}">\n  ' for name in modules)
    return html.replace(b"</head>", f"{links}</head>".encode())


def _service_worker(source: bytes, files: Files) -> bytes:
    release = {
        "version": digest(*files, *files.values()),
        "hashes": {name: integrity(content) for name, content in files.items()},
    }
    return f"const RELEASE = {json.dumps(release, indent=2)};\n\n".encode() + source


def _licences(page: Path, wheels: Files) -> Files:
    files = read_folder(_HERE / "licences", "licences/")
    files["licences/gomoku.txt"] = (page / "LICENSE").read_bytes()
    for project, wheel in wheels.items():
        texts = [
            f"===== {name} =====\n\n".encode() + content
            for name, content in unzip(wheel).items()
            if Path(name).name.startswith("LICENSE") or ".dist-info/licenses/" in name
        ]
        files[f"licences/{project}.txt"] = b"\n\n".join(texts)
    return files


def integrity(content: bytes) -> str:
    """In the form that `fetch` takes as `integrity`."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
