"""`python build.py animation`: the README's picture of the engine thinking."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from devtools.page_speeds import visiting
from devtools.visitor import click_point, moves_played, wait_for
from gomoku.site.programs import say

_LINK = "moves=h8h9j10i9g9i7j8i8&level=8&seed=1"
_MOVE = "i10"
_WIDTH, _FRAME_MS, _LAST_MS = 760, 220, 1600


def write_animation(site: Path, target: Path) -> int:
    with visiting(site) as (browser, url):
        page = browser.new_page(locale="en-GB", viewport={"width": 1060, "height": 680})
        page.goto(f"{url}#{_LINK}")
        page.wait_for_selector("body[data-engine=ready]")
        page.click("#settings")
        page.check("dialog input[value=slow]")
        page.keyboard.press("Escape")
        wanted = len(moves_played(page)) + 2
        click_point(page, _MOVE)
        page.mouse.move(0, 0)
        wait_for(page, "document.getElementById('candidates')")
        shots = []
        while len(moves_played(page)) < wanted:
            shots.append(page.screenshot())
            page.wait_for_timeout(_FRAME_MS / 2)
        shots.append(page.screenshot())
    frames = [Image.open(BytesIO(shot)).convert("RGB") for shot in shots]
    for frame in frames:
        frame.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_MS]
    frames[0].save(target, save_all=True, append_images=frames[1:], duration=durations, quality=75)
    say(f"{target}: {len(frames)} frames, {target.stat().st_size // 1000} kB")
    return 0
