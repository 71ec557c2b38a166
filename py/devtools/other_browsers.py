"""Finds or installs what Selenium needs to drive a stock Firefox, and WebKit."""

import os
import shutil
import subprocess
from pathlib import Path

from devtools.chromium import install_from_debian
from gomoku.site.programs import BuildError, say


def firefox_programs(build: Path) -> tuple[str, str]:
    """The browser and its driver, which Debian lacks and conda-forge has."""
    browser = _program(os.environ.get("GOMOKU_FIREFOX", "firefox"), "firefox-esr")
    own = build / "geckodriver"
    if not (shutil.which("geckodriver") or own.exists()) and shutil.which("micromamba"):
        say("Installing conda-forge's geckodriver")
        command = ["micromamba", "create", "-y", "-p", str(own), "-c", "conda-forge", "geckodriver"]
        subprocess.run(command, capture_output=True)
    driver = shutil.which("geckodriver") or shutil.which(own / "bin" / "geckodriver")
    if not driver:
        raise BuildError("geckodriver is not on PATH")
    return browser, str(driver)


def webkit_programs() -> tuple[str, str, str]:
    """WebKitGTK's MiniBrowser, its driver, and a virtual screen."""
    driver = _program("WebKitWebDriver", "webkit2gtk-driver")
    browser = max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), default=None)
    if not browser:
        raise BuildError("WebKitGTK's MiniBrowser is not installed")
    return str(browser), driver, _program("Xvfb", "xvfb")


def _program(name: str, package: str) -> str:
    if not shutil.which(name):
        install_from_debian(package)
    if found := shutil.which(name):
        return found
    raise BuildError(f"{name} is not on PATH")
