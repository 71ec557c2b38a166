"""The command that starts a bot's process: inside bubblewrap, unless the bot is trusted."""

import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from gomoku.game.errors import GomokuError
from gomoku.players.bots.belongings import belongings

SCRATCH_BYTES = 256 * 2**20

_PACKAGE = Path(__file__).parents[2]
# -P: a file in the current folder must not pass for a library. -u: a crash loses no print.
_HOST = (
    "import sys; sys.path = [sys.argv[1], *sys.path, *sys.argv[2:]];"
    "from gomoku.players.bots.host import serve; serve()"
)
_FLAGS = ("-Pu", "-Xutf8", "-c", _HOST, str(_PACKAGE.parent))
_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/nix/store")
_APART = ("--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--clearenv")


def trusted_command() -> list[str]:
    return [sys.executable, *_FLAGS]


def confined_command(bot: Path) -> list[str]:
    """It sees Python, the libraries and its own files. What it writes is kept in memory."""
    own = [bot, *belongings(bot)]
    return [*_sandbox(bot.parent, own), *_python(), *_FLAGS, *_libraries()]


def check_confinement() -> None:
    if cause := _why_not():
        message = (
            f"bots cannot be confined here: {cause}. If you trust them with your files and your"
            " network, add --trust"
        )
        raise GomokuError("no_sandbox", message)


@cache
def _why_not() -> str:
    if not shutil.which("bwrap"):
        return "that needs Linux with bubblewrap (bwrap)"
    trial = [*_sandbox(Path("/tmp"), []), *_python(), "-c", ""]
    done = subprocess.run(trial, capture_output=True, text=True, errors="replace")
    return (done.stderr.strip() or "bwrap failed") if done.returncode else ""


def _sandbox(folder: Path, own: list[Path]) -> list[str]:
    command = ["bwrap", *_APART, "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    for scratch in dict.fromkeys(("/tmp", str(folder))):
        command += ["--size", str(SCRATCH_BYTES), "--tmpfs", scratch]
    python = (Path(sys.base_prefix, part) for part in ("bin", sys.platlibdir, "lib"))
    for path in map(str, (*_SYSTEM, *python, *_libraries(), _PACKAGE, *own)):
        command += ["--ro-bind-try", path, path]
    return [*command, "--remount-ro", "/", "--chdir", str(folder), "--setenv", "HOME", "/tmp", "--"]


def _python() -> list[str]:
    """Not a virtual environment's link to it: that folder may be the teacher's own."""
    return [os.path.realpath(sys.executable), "-S"]


def _libraries() -> list[str]:
    numpy = find_spec("numpy")
    beside_numpy = [str(Path(numpy.origin).parents[1])] if numpy and numpy.origin else []
    return list(dict.fromkeys([sysconfig.get_path("platlib"), *beside_numpy]))
