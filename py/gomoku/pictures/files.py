"""Picture files, decoded by Pillow. In the page the browser decodes them instead."""

import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.game.errors import MalformedError
from gomoku.game.steps import finish

if TYPE_CHECKING:
    from gomoku.pictures.reading import Reading
    from gomoku.pictures.straighten import Corners

LONGEST_SIDE = 1600  # pixels; a larger picture is scaled down to this
_MOST_PIXELS = 80_000_000
_BEHIND = (200, 200, 200)  # a transparent picture: both black and white show on it
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF")


def is_picture(source: Path | bytes) -> bool:
    if isinstance(source, bytes):
        return source.startswith(_SIGNATURES)
    if not source.is_file():  # A pipe can be read only once.
        return False
    with source.open("rb") as file:
        return file.read(8).startswith(_SIGNATURES)


def read_picture_file(source: Path | bytes, corners: "Corners | None" = None) -> "Reading":
    """`corners` are in the file's own pixels."""
    import numpy as np
    from PIL import Image, ImageOps

    from gomoku.pictures.reading import read_picture

    too_large = MalformedError(
        "picture_too_large", f"the picture has more than {_MOST_PIXELS // 10**6} million pixels"
    )
    file = BytesIO(source) if isinstance(source, bytes) else source
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as opened:
            fits = opened.width * opened.height <= _MOST_PIXELS
            image = ImageOps.exif_transpose(opened).convert("RGBA") if fits else None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise MalformedError(
            "bad_picture", "the picture is damaged, or of an unknown kind"
        ) from None
    if image is None:
        raise too_large
    scale = min(LONGEST_SIDE / max(image.size), 1)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat = Image.new("RGB", image.size, _BEHIND)
    flat.paste(image, mask=image)
    scaled = corners and [[scale * value for value in corner] for corner in corners]
    return finish(read_picture(np.asarray(flat), scaled))
