"""Packs the wheels that micropip installs in the page."""

import base64
import hashlib

from gomoku.tools.site.downloads import PLATFORM
from gomoku.tools.site.files import Files, to_zip

# The site tells its builds apart by their hashes, so the wheels need no version of their own.
_NAME = "gomoku-0"
_NOT_IN_THE_PAGE = ("gomoku/tools/", "gomoku/interfaces/cli/", "gomoku/interfaces/gomocup/")


def engine_wheel(sources: Files, extensions: Files) -> tuple[str, bytes]:
    """A wheel's file name and content. Without extensions it is the interpreted engine."""
    tag = f"cp311-abi3-{PLATFORM}" if extensions else "py3-none-any"
    files = {
        name: content
        for name, content in (sources | extensions).items()
        if not name.startswith(_NOT_IN_THE_PAGE) and not name.endswith(".pxd")
    }
    files[f"{_NAME}.dist-info/METADATA"] = b"Metadata-Version: 2.1\nName: gomoku\nVersion: 0\n"
    files[f"{_NAME}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nRoot-Is-Purelib: {str(not extensions).lower()}\nTag: {tag}\n".encode()
    )
    return f"{_NAME}-{tag}.whl", repack(files)


def repack(files: Files) -> bytes:
    """Zip a wheel's files, with a RECORD that lists exactly these."""
    metadata = next(name for name in files if name.endswith(".dist-info/METADATA"))
    record = metadata.replace("METADATA", "RECORD")
    listed = {name: content for name, content in files.items() if name != record}
    rows = [f"{name},sha256={_hash(content)},{len(content)}\n" for name, content in listed.items()]
    return to_zip(listed | {record: "".join([*rows, f"{record},,\n"]).encode()})


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
