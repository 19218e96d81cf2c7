"""Turns clicks, drags, keys and typing into messages. Handlers are delegated from the document."""

from typing import Any

from pyscript import document, when, window

from game.app.navigation import type_text
from game.browser import device
from game.browser.bridge import guarded, spawn
from game.browser.controls import CONTROLS, use
from game.browser.drag import Drag
from game.browser.keyboard import Keyboard
from game.browser.tab import Tab


def _click(tab: Tab, event: Any) -> None:
    target = event.target
    if control := target.closest(CONTROLS):
        action = control.getAttribute("data-action")
        use(tab, control)
        # A key's click has no detail and no place, and a tap on the board leaves it where it is.
        if event.detail and (action or tab.app.guard.held):
            under = document.elementFromPoint(event.clientX, event.clientY)
            under = under and under.closest(CONTROLS)
            if under and (tab.app.guard.held or under.getAttribute("data-action") != action):
                tab.held.add(under)
    elif target.matches("#app [readonly]"):
        target.select()


def bind(tab: Tab) -> None:
    """`when` binds only what exists already, and the document is all that always does."""
    drag, keyboard = Drag(tab), Keyboard(tab)

    @when("click", document)
    @guarded
    def on_click(event: Any) -> None:
        if not drag.has_used(event):
            _click(tab, event)

    @when("pointerdown", document)
    @guarded
    def on_press(event: Any) -> None:
        keyboard.pointed(event)
        drag.press(event)

    when("pointermove", document)(guarded(drag.move))
    when("pointerup", document)(guarded(drag.release))
    when("pointercancel", document)(guarded(lambda _: drag.cancel()))
    when("blur", window)(guarded(lambda _: drag.cancel()))
    when("contextmenu", document)(guarded(drag.menu))

    @when("keydown", document)
    @guarded
    def on_key(event: Any) -> None:
        """Autofill sends events with no key. Escape during a drag only calls the drag off."""
        if not hasattr(event, "key") or event.isComposing:
            return
        if (event.key == "Escape" and drag.cancel()) or keyboard.used(event):
            event.preventDefault()

    @when("input", document)
    @guarded
    def on_input(event: Any) -> None:
        if field := event.target.getAttribute("data-field"):
            tab.send(type_text, field, event.target.value)

    @when("change", document)
    @guarded
    def on_change(event: Any) -> None:
        if event.target.id == "backup-file":
            spawn(device.read_backup(event.target, tab.send))
