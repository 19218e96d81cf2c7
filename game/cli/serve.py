"""Serve the game on this computer, rebuilding it whenever its sources have changed."""

import contextlib
import errno
import socket
import subprocess
import sys
import tempfile
import threading
import webbrowser
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from game.cli import CommandError
from game.cli.files import PREBUILT, ROOT, Files, read_tree

DEFAULT_PORT = 8009
_PORTS_TO_TRY = 20
_SOURCES = ("game", "static", "index.html", "pyscript.toml", "package-lock.json")

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def serve(host: str, port: int | None, *, open_browser: bool) -> None:
    """Serve until interrupted."""
    site = _LiveSite()
    with _listen(host, port, site) as server:
        site.refresh()
        shown = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{f'[{shown}]' if ':' in shown else shown}:{server.server_address[1]}/"
        print(f"Nine Cubes is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # in a thread, because a text-mode browser would block
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


class _LiveSite:
    """The newest build, and the assets of earlier ones that an open tab may still ask for."""

    def __init__(self) -> None:
        self.files: Files = {}
        self._built_from: object = None
        self._lock = threading.Lock()

    def refresh(self) -> None:
        with self._lock:
            sources = _source_stamps()
            if sources == self._built_from:
                return
            files = read_tree(PREBUILT) if PREBUILT.is_dir() else _build_in_new_process()
            files["sw.js"] = b"self.NETWORK_FIRST = true;\n" + files["sw.js"]
            self.files = self.files | files
            self._built_from = sources


def _source_stamps() -> list[tuple[Path, int, int]]:
    stamps = []
    for source in _SOURCES:
        for path in sorted([ROOT / source, *(ROOT / source).rglob("*")]):
            with contextlib.suppress(FileNotFoundError):  # an editor's short-lived file
                if path.is_file() and "__pycache__" not in path.parts:
                    stamps.append((path, path.stat().st_mtime_ns, path.stat().st_size))
    return stamps


def _build_in_new_process() -> Files:
    """Build elsewhere: this process would render the page with the modules it imported earlier."""
    print("Building the game. The first time takes about a minute.", file=sys.stderr, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", "build", folder]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise CommandError(done.stderr.strip().replace("ninecubes: ", ""))
        return read_tree(Path(folder))


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, site: _LiveSite, *args: Any) -> None:
        self._site = site
        super().__init__(*args)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed mid-download
            super().handle()

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        try:
            if name == "index.html":
                self._site.refresh()
        except CommandError as error:
            print(error, file=sys.stderr)
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, ".txt", str(error).encode())
            return
        if name in self._site.files:
            self._send(HTTPStatus.OK, name, self._site.files[name])
        else:
            self._send(HTTPStatus.NOT_FOUND, ".txt", b"Not found\n")

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send(self, status: HTTPStatus, name: str, body: bytes) -> None:
        suffix = PurePosixPath(name).suffix or name
        lasting = name.startswith("assets/")
        self.send_response(status)
        self.send_header("Content-Type", TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


def _listen(host: str, port: int | None, site: _LiveSite) -> ThreadingHTTPServer:
    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
        request_queue_size = 64

    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            return Server((host, candidate), partial(_Handler, site))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CommandError(f"Cannot listen on {host}, port {candidate}: {error}") from error
    raise CommandError(f"Port {ports[0]} is in use. Choose another with --port.")
