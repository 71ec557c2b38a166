"""A position from a picture that the browser has decoded."""

from base64 import b64decode
from typing import TypedDict

from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.params import bad_request
from gomoku.pictures.files import LONGEST_SIDE


class Seen(TypedDict):
    size: int
    black: list[str]
    white: list[str]
    first: Colour
    doubtful: list[str]
    corners: list[list[float]]  # of the grid: x and y, clockwise from the top left


@request
def read(
    width: int, height: int, base64: str, corners: list[list[float]] | None = None, *, job: Job
) -> Steps[Seen]:
    """`base64` holds a canvas's RGBA bytes. `corners` say roughly where the board is."""
    import numpy as np

    from gomoku.pictures.reading import read_picture

    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise bad_request("width", f"width and height must be 1 to {LONGEST_SIDE}")
    try:
        pixels = np.frombuffer(b64decode(base64, validate=True), np.uint8).reshape(height, width, 4)
    except ValueError:
        raise bad_request("base64", "base64 must hold four bytes for each pixel") from None
    reading = yield from job.finish(read_picture(pixels[..., :3], corners))

    def names(points: list[Point]) -> list[str]:
        return [point_name(point, reading.size) for point in points]

    return {
        "size": reading.size,
        "black": names(reading.black),
        "white": names(reading.white),
        "first": reading.to_move,
        "doubtful": names(reading.doubtful),
        "corners": reading.corners,
    }
