"""Serves the built site on this machine."""

import contextlib
import errno
import mimetypes
import sys
import threading
import webbrowser
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from gomoku.site.programs import BuildError, say

# Saved games belong to an address, so the usual port matters.
USUAL_PORT = 8000


class SiteServer(ThreadingHTTPServer):
    """Serves a folder on the loopback address, under `prefix`. Port 0 is any free port."""

    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # there it would share a port in use

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    @contextlib.contextmanager
    def running(self) -> Iterator[str]:
        """Serve in the background, and give the site's address."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield self.url
        finally:
            self.shutdown()
            self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        if not path.startswith(self.server.prefix):
            return ""
        return super().translate_path(path.removeprefix(self.server.prefix))

    def guess_type(self, path: Any) -> str:
        # Python's own table, since Windows' registry may call JavaScript plain text.
        return _TYPES.guess_type(path)[0] or "application/octet-stream"

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        path = urlsplit(getattr(self, "path", "")).path.removeprefix(self.server.prefix)
        hashed = code == 200 and path.startswith(("runtime/", "static-"))
        self.send_header("Cache-Control", "max-age=31536000" if hashed else "no-store")

    def log_message(self, format: str, *args: Any) -> None:
        pass


_TYPES = mimetypes.MimeTypes()


def serve(folder: Path, port: int | None, *, open_browser: bool) -> None:
    with listen(folder, port) as server, contextlib.suppress(KeyboardInterrupt):
        say(f"Play at {server.url} (Ctrl+C stops the server)")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def listen(folder: Path, port: int | None) -> SiteServer:
    try:
        return SiteServer(folder, USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is None and getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return SiteServer(folder)
        raise BuildError(f"cannot serve on port {port}: {error}") from None
