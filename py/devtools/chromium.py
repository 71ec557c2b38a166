"""Finds or installs the Chromium that the browser tests and measurements drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from gomoku.site.programs import BuildError, run, say

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)


def find_chromium(playwright: Playwright) -> str:
    """The setting GOMOKU_CHROMIUM, else one on PATH, else Playwright's, else Debian's."""
    if setting := os.environ.get("GOMOKU_CHROMIUM"):
        if found := shutil.which(setting):
            return found
        raise BuildError(f"GOMOKU_CHROMIUM names no program: {setting}")
    own = playwright.chromium.executable_path
    if found := next(filter(None, map(shutil.which, (*_NAMES, own))), None):
        return found
    say("Installing Chromium")
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(command, capture_output=True).returncode == 0 and Path(own).exists():
        return own
    if found := install_from_debian("chromium"):
        return found
    raise BuildError("Chromium could not be installed: put it on PATH or set GOMOKU_CHROMIUM")


def install_from_debian(name: str) -> str | None:
    """Install a package and return its program. None unless this is root on a Debian system."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return None
    say(f"Installing Debian's {name}")
    run("update Debian's package list", "apt-get", "update")
    command = ("apt-get", "install", "--yes", "--no-install-recommends", name)
    run(f"install {name}", *command, DEBIAN_FRONTEND="noninteractive")
    return shutil.which(name)
