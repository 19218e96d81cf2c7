"""The checkout is a site by itself: no build, and PyScript and Pyodide as npm installed them."""

import sys

from game.cli.build.node import install_packages
from game.cli.files import ROOT
from tests.checkout import serving
from tests.e2e import play as do

FILE_SERVER = (sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0")
REQUESTED = "performance.getEntriesByType('resource').map((entry) => new URL(entry.name).pathname)"


def test_a_plain_file_server_plays_a_game_from_the_sources(open_page):
    install_packages()
    with serving(*FILE_SERVER, cwd=ROOT) as url:
        buffer = "performance.setResourceTimingBufferSize(5000)"
        page = open_page(url=url, locale="fr", init_script=buffer)
        do.start_match(page, "Ann", "Bob")
        do.play(page, "B?ogb")
        do.solve(page)
        do.go_on(page, "code")
        do.hide(page)
        do.go_on(page, "decode")
        do.solve(page)
        do.on_screen(page, "game-over")
        do.act(page, "review")
        page.wait_for_selector(".takeaway h2")

        assert page.evaluate("nineCubes.qr().then((uqr) => uqr.encode('nine').size)") > 0
        assert page.evaluate("getComputedStyle(document.body).margin") == "0px"
        requested = set(page.evaluate(REQUESTED))
        assert {"/game/core/model.py", "/node_modules/pyodide/python_stdlib.zip"} <= requested
        assert not [path for path in requested if "patches" in path]
