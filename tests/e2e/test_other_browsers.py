"""A whole game in Firefox and in WebKit, driven by Selenium. A missing browser is a failure."""

import contextlib
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game import Move
from game.core.model import parts_of
from tests.e2e.harness import PATIENCE_MS
from tests.e2e.play import CODE, OTHER_CODE, guesses

pytestmark = pytest.mark.other_browsers

# WebDriver cannot read these browsers' consoles, so the page keeps its own list.
WATCH_ERRORS = """window.errors = [];
    console.error = (...parts) => errors.push(parts.join(" "));
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, event => errors.push(`${type}: ${event.message ?? event.reason}`))"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. See docs/contributing.md."
    return found


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.05)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, kind, value):
        """By position: these drivers cannot aim at an SVG group by themselves."""
        control = self.find(f'[data-{kind}="{value}"]:not([aria-disabled])')
        box = self.driver.execute_script(
            "return arguments[0].getBoundingClientRect().toJSON()", control
        )
        pointer = ActionBuilder(self.driver, duration=0)
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        pointer.pointer_action.move_to_location(*middle).click()
        pointer.perform()

    def confirm(self, screen):
        self.find(f'[data-screen="{screen}"]')
        self.click("action", "confirm")

    def compose(self, *moves):
        for move in moves:
            place, colours = parts_of(Move.parse(move))
            for colour in colours:
                self.click("colour", colour)
            self.click("line" if "?" in move else "cell", place)

    def begin(self):
        self.find("html[data-ready]")
        self.driver.execute_script(WATCH_ERRORS)

    def errors(self):
        return self.driver.execute_script("return errors")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_with_a_reload_and_a_review(host, launch, tmp_path):
    with launch() as driver:
        driver.set_window_size(1280, 800)
        driver.get(host.url)
        player = Player(driver)
        player.begin()
        player.click("action", "pass-and-play")
        player.find("#field-player-0").send_keys("Zoé")
        player.confirm("setup")
        for code, questions in (CODE, ["B?ogb", "2?ryg"]), (OTHER_CODE, ["A?roy"]):
            player.compose(*guesses(code))
            player.confirm("code")
            player.confirm("handover")
            for question in questions:
                player.compose(question)
                player.confirm("decode")
            assert player.errors() == []
            driver.refresh()
            player.begin()
            player.find(f'[data-score="{len(questions)}"]')
            player.compose(*guesses(code))
            driver.save_screenshot(tmp_path / "board.png")
            player.confirm("decode")
            if code == CODE:
                player.confirm("round-over")
        assert "Zoé" in player.find('[data-screen="game-over"] .winner').text
        player.click("action", "review")
        player.find(".takeaway h2")
        assert player.errors() == []
