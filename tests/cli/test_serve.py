"""`serve`: a server for one's own computer that is never out of date."""

import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from game.cli import CommandError, serve
from tests.checkout import GAME, run_game, serving

SERVE = (*GAME, "serve", "--no-open", "--port", "0")


def get(url, path="/", method="GET"):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request(method, path)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


@pytest.fixture(scope="module")
def url(site):
    with serving(*SERVE) as url:
        yield url


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_it_serves_the_built_page_on_loopback_and_forbids_keeping_it(url, site):
    status, headers, body = get(url, "/?any=query")
    assert urlsplit(url).hostname == "127.0.0.1"
    assert (status, headers["Cache-Control"]) == (200, "no-store")
    assert body == (site / "index.html").read_bytes()


def test_webassembly_has_its_type(url, site):
    [wasm] = site.rglob("*.wasm")
    status, headers, body = get(url, f"/{wasm.relative_to(site).as_posix()}", "HEAD")
    assert (status, headers["Content-Type"], body) == (200, "application/wasm", b"")


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/assets/", "/%00"])
def test_only_the_site_is_served(url, path):
    assert get(url, path)[0] == 404


def test_edits_show_at_once_and_a_broken_one_is_reported_until_it_is_mended(checkout):
    source = checkout.root / "game" / "features" / "home" / "markup" / "__init__.py"
    good = source.read_bytes()
    with serving(*SERVE, cwd=checkout.root) as url:
        checkout.append("static/css/90-boot.css", ".just-added { top: 0 }")
        assert b".just-added" in get(url)[2]
        source.write_text("def broken(")
        for _ in range(2):
            status, _, body = get(url)
            assert (status, b"SyntaxError" in body) == (500, True)
        source.write_bytes(good)
        assert get(url)[0] == 200


def test_a_busy_port_that_was_asked_for_is_reported(busy_port):
    done = run_game("serve", "--no-open", "--port", str(busy_port))
    assert done.returncode == 1
    assert done.stderr == f"ninecubes: Port {busy_port} is in use. Choose another with --port.\n"


def test_a_busy_default_port_gives_way_to_the_next(busy_port, monkeypatch):
    monkeypatch.setattr(serve, "DEFAULT_PORT", busy_port)
    with serve._listen("127.0.0.1", None, serve._LiveSite()) as server:
        assert server.server_address[1] > busy_port


def test_a_host_that_cannot_be_listened_on_is_reported(monkeypatch):
    def refuse(_):
        raise OSError("Cannot assign requested address")

    monkeypatch.setattr(serve.ThreadingHTTPServer, "server_bind", refuse)
    with pytest.raises(CommandError, match=r"Cannot listen on 127\.0\.0\.1"):
        serve.serve("127.0.0.1", 0, open_browser=False)
