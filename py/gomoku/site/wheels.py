"""Packs the wheels that micropip installs in the page."""

import tempfile
from pathlib import Path
from zipfile import ZipInfo

from gomoku.site.files import Files, to_zip, unzip


def repack(files: Files) -> bytes:
    """A wheel of exactly these files. Equal files give equal bytes."""
    from wheel.wheelfile import WheelFile

    metadata = next(name for name in files if name.endswith(".dist-info/METADATA"))
    with tempfile.TemporaryDirectory() as scratch:
        # The library finds the .dist-info folder by the file's name.
        path = Path(scratch, metadata.replace(".dist-info/METADATA", "-py3-none-any.whl"))
        with WheelFile(path, "w") as wheel:
            for name, content in files.items():
                if name != wheel.record_path:
                    wheel.writestr(ZipInfo(name), content)
        return to_zip(unzip(path.read_bytes()))  # compressed, and with no dates
