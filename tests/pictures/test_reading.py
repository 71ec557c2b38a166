"""The reader, on pictures that are drawn here."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageFilter

from gomoku.game.errors import MalformedError
from gomoku.pictures.files import read_picture_file
from pictures.drawing import Style, draw_board, scatter, window

PAPER = {"board": "white", "line": "black", "white": "white", "outline": "black"}
STYLES = {
    "wood": Style(labels=True),
    "framed": Style(frame=True),
    "numbered": Style(numbers=True, radius=0.5),
    "paper": Style(**PAPER, numbers=True),
    "night": Style(board="#20242c", line="#566070", black="#050505"),
    "red and yellow": Style(board="#2e7d32", black="#c62828", white="#ffee58"),
    "small": Style(pitch=13),
    "small stones": Style(radius=0.3),
    "in squares": Style(in_squares=True, radius=0.4),
    "noughts and crosses": Style("white", "#99b", "blue", "red", in_squares=True, crosses=True),
}


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def assert_reads(data, size, black, white, corners=None):
    reading = read_picture_file(data, corners)
    assert (reading.size, set(reading.black), set(reading.white)) == (size, set(black), set(white))
    return reading


def refusal(data, corners=None):
    with pytest.raises(MalformedError) as caught:
        read_picture_file(data, corners)
    return caught.value


@pytest.mark.parametrize("style", STYLES)
def test_a_style_is_read_without_a_doubt(style):
    stones = scatter(15, 41)
    reading = assert_reads(saved(draw_board(15, *stones, STYLES[style])), 15, *stones)
    assert (reading.doubtful, reading.to_move) == ([], "white")


@pytest.mark.parametrize(
    ("size", "in_squares"), [(9, 0), (9, 1), (12, 0), (19, 0), (20, 0), (20, 1)]
)
def test_sizes(size, in_squares):
    stones = scatter(size, 20)
    style = Style(pitch=20, in_squares=in_squares)
    assert_reads(saved(draw_board(size, *stones, style)), size, *stones)


@pytest.mark.parametrize("count", [0, 1, 2, 130])
def test_from_an_empty_board_to_a_crowded_one(count):
    stones = scatter(15, count)
    assert_reads(saved(draw_board(15, *stones, Style(numbers=True))), 15, *stones)


def test_a_board_in_a_window_as_a_poor_jpeg():
    stones = scatter(15, 30)
    data = saved(window(draw_board(15, *stones)), "JPEG", quality=40)
    reading = assert_reads(data, 15, *stones)
    assert reading.corners[0] == pytest.approx([47 + 45, 93 + 45], abs=1)


def test_marks_are_not_stones():
    black, white = [(7, 7), (8, 8), (6, 8)], [(7, 8), (8, 7), (9, 9)]
    on_stones = [((7, 7), 0.15, "red"), ((9, 9), 0.25, None, "red")]
    suggestions = [((x, 5), 0.45, "#2080f0") for x in range(4, 9)]
    others = [((2, 9), 0.45, None, "red"), ((2, 11), 0.12, "black")]
    image = draw_board(15, black, white, marks=on_stones + suggestions + others)
    reading = assert_reads(saved(image), 15, black, white)
    assert set(reading.doubtful) == {(2, 9), *((x, 5) for x in range(4, 9))}


def test_a_photo_needs_only_rough_corners_in_any_order():
    stones = scatter(15, 40)
    board = draw_board(15, *stones, Style(pitch=40))
    view = [1.05, 0.22, -170, -0.06, 1.4, -90, 0.00002, 0.0005]
    photo = board.transform((950, 900), Image.PERSPECTIVE, view, Image.BICUBIC, fillcolor="#554")
    light = np.linspace(0.7, 1, photo.width)[:, None]
    noise = np.random.default_rng(1).normal(0, 4, (photo.height, photo.width, 3))
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(0.7))) * light + noise
    data = saved(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), "JPEG")
    forth = np.linalg.inv(np.append(view, 1).reshape(3, 3))
    exact = np.array([[60, 60, 1], [620, 60, 1], [620, 620, 1], [60, 620, 1]]) @ forth.T
    exact = exact[:, :2] / exact[:, 2:]
    rough = exact + np.array([[9, -7], [-8, -10], [11, 6], [-5, 9]])
    reading = assert_reads(data, 15, *stones, rough[[2, 0, 1, 3]].tolist())
    assert np.abs(reading.corners - exact).max() < 3


def test_a_phone_s_turned_picture_is_read_as_it_is_shown():
    stones = scatter(9, 9)
    exif = Image.Exif()
    exif[0x0112] = 6
    image = draw_board(9, *stones).rotate(90).resize((2000, 2000))
    assert_reads(saved(image, "JPEG", exif=exif), 9, *stones)


def test_a_transparent_board():
    stones = scatter(9, 9)
    image = draw_board(9, *stones, Style(board="#010203", line="#404040"))
    assert_reads(saved(image, transparency=(1, 2, 3)), 9, *stones)


@pytest.mark.parametrize(
    "image",
    [
        window(),
        Image.new("RGB", (300, 300), "white"),
        Image.new("RGB", (1, 1)),
        Image.fromarray(np.random.default_rng(1).integers(0, 256, (400, 400, 3), np.uint8)),
        draw_board(11, [], [], Style(**PAPER)),
    ],
    ids=["window", "blank", "dot", "noise", "chart"],
)
def test_a_picture_with_no_board_is_refused(image):
    assert refusal(saved(image)).code == "no_board"


def test_a_part_of_a_board_is_refused():
    error = refusal(saved(draw_board(15, *scatter(15, 20)).crop((0, 0, 510, 360))))
    assert (error.code, error.details) == ("not_a_whole_board", {"columns": 15, "rows": 11})


@pytest.mark.parametrize("size", [8, 23])
def test_other_sizes_are_refused(size):
    assert refusal(saved(draw_board(size, *scatter(size, 9)))).code == "not_a_whole_board"


def test_bad_files_and_corners_are_refused():
    data = saved(draw_board(9, [], []))
    assert refusal(data[:400]).code == "bad_picture"
    assert refusal(saved(Image.new("1", (9000, 9000)))).code == "picture_too_large"
    for corners in ([[0, 0]] * 4, [[0, 0], [99, 0], [0, 99]], [[0, 0], [300, 0], [0, 300], [9, 9]]):
        assert refusal(data, corners).code == "bad_corners"
