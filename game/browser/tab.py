"""The loop of one tab: action, new state, markup, DOM, effects."""

from collections.abc import Callable
from typing import assert_never

import js

from game.app.actions import Action, Arguments
from game.app.effects import (
    ApplyUpdate,
    BrowserEffect,
    Copy,
    Download,
    DrawQr,
    Fly,
    Focus,
    ForgetLink,
    KeepStorage,
    PickFile,
    Print,
    Select,
    Share,
    ShareFile,
    Suspense,
)
from game.app.loop import App
from game.app.state import Announce, Sound, State, Vibrate
from game.browser import device, dom, hardware, history, motion, sound
from game.browser.bridge import browser, spawn
from game.browser.runner import Runner


class Tab:
    def __init__(self, app: App) -> None:
        self.app = app
        self.history = history.History()
        self.held = dom.HeldControls(app.guard)
        self.stage = motion.Stage(self.held)
        self._page = dom.Display()
        self._trail = app.state.trail
        self._wake_lock = hardware.WakeLock()
        self._speaker = sound.Speaker()
        self._runner = Runner(
            self.send, lambda job, result: self.show(self.app.finish(job, result))
        )
        self.on_shown: Callable[[], None] = lambda: None
        self._language = ""
        self._theme = self.state.settings.theme  # the first script has set it
        self._asked_to_keep = False

    @property
    def state(self) -> State:
        return self.app.state

    def send(
        self, action: Action[Arguments], *values: Arguments.args, **named: Arguments.kwargs
    ) -> None:
        self._wake_lock.touch()
        self.show(self.app.send(action, *values, **named))

    def skip_show(self) -> None:
        if self.stage.end(by_tap=True):
            self._speaker.hush()

    def press(self, action: str, value: str = "") -> None:
        self.skip_show()
        self._wake_lock.touch()
        self.show(self.app.press(action, value))
        if self.app.guard.held:  # a second Enter would land on whatever has the focus now
            self.held.add(browser.document.activeElement.closest("button"))

    def offer(self, action: str, value: str = "") -> bool:
        """Press a control if this page has it, as keys do."""
        if accepted := self.app.accepts(action):
            self.press(action, value)
        return accepted

    def show(self, effects: list[BrowserEffect]) -> None:
        """Bring the page up to the state, and perform the effects that led to it."""
        state = self.state
        if state.language != self._language:
            browser.document.documentElement.lang = self._language = state.language
        if state.settings.theme != self._theme:
            self._theme = state.settings.theme
            js.nineCubes.setTheme(self._theme)
        if state.trail != self._trail:
            self._trail = state.trail
            self.skip_show()
        for effect in effects:
            if isinstance(effect, Suspense):
                self.stage.hold(effect)
        with self.held.lift():
            self._page.show(self.app.render(), state.dialog.name if state.dialog else "")
        if spoken := [effect.text for effect in effects if isinstance(effect, Announce)]:
            self._page.announce(" ".join(spoken))
        for effect in effects:
            self._perform(effect)
        self.history.follow(self.app.history)
        self._runner.keep_to(self.app.jobs())
        self._wake_lock.update(state)
        self.on_shown()

    def _perform(self, effect: BrowserEffect) -> None:
        match effect:
            case Announce() | Suspense():
                pass  # above
            case Fly():
                self.stage.fly(effect)
            case Focus(selector):
                dom.focus(selector)
            case Select(selector):
                dom.find(selector).select()
            case Sound(cues):
                self._speaker.play(cues)
            case Vibrate(cues):
                hardware.vibrate(cues)
            case Share() | ShareFile() | Copy() | DrawQr():
                from game.browser import sending

                sending.perform(effect, self.send)
            case Download(name, text):
                device.download(name, text)
            case PickFile():
                dom.find("#backup-file").click()
            case Print():
                js.setTimeout(js.print.bind(js.window))  # it blocks, so not from inside a handler
            case KeepStorage(explained):
                if explained or not self._asked_to_keep:
                    self._asked_to_keep = True
                    spawn(device.keep_storage(self.send, explained=explained))
            case ForgetLink():
                if self.app.world.reader.can_save:
                    self.history.settle_link()
            case ApplyUpdate():
                self.history.restore_link()
                js.nineCubes.applyUpdate()
            case _:
                assert_never(effect)
