"""Turns clicks, drags, keys and typing into actions. Handlers are delegated from the document."""

from math import dist
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.app import keys
from game.app.keys import Press
from game.app.navigation import type_text
from game.browser import device, dom
from game.browser.bridge import browser, on, spawn
from game.browser.tab import Tab
from game.core.model import Move
from game.features.play.hand import Hand
from game.ui.tiles import chip

# The attributes that make an element a place on the board, and the action of a tap on it.
_PLACE_ACTIONS = {
    "data-colour": "colour",
    "data-line": "line",
    "data-bin": "line",
    "data-cell": "cell",
}
_CONTROLS = ",".join(f"[{name}]" for name in ("data-action", *_PLACE_ACTIONS))

_PLACES = "[data-colour], [data-line], [data-cell]"
_CENTRE = "B2"
_TURNS = {"ArrowLeft": "previous", "ArrowRight": "confirm"}  # where moves are stepped through

_LIFT = 10  # pixels of travel at which the tile follows the pointer
_TAP = 22  # a press that never travels further is a tap, however unsteady
_TARGETS = "[data-cell], [data-line]:not([aria-disabled]), [data-bin]:not([aria-disabled])"


def _action_of(control: Any) -> Press:
    if name := control.getAttribute("data-action"):
        return Press(name, control.getAttribute("data-value") or "")
    places = ((name, control.getAttribute(attribute)) for attribute, name in _PLACE_ACTIONS.items())
    return next(Press(name, value) for name, value in places if value)


def _selector_of(place: str) -> str:
    """The CSS selector of the colour, arrow or cell with this name."""
    return ",".join(f'[data-{kind}="{place}"]' for kind in ("colour", "line", "cell"))


def _use(tab: Tab, control: Any) -> None:
    """One that a show holds only ends the show."""
    usable = control.getAttribute("aria-disabled") != "true"
    tab.skip_show()
    if usable:
        press = tab.press if control.hasAttribute("data-action") else tab.offer
        press(*_action_of(control))


def _undoes(event: Any) -> bool:
    """Whether this is Ctrl+Z or Cmd+Z. In a field with text, undoing is left to the browser."""
    if event.altKey or event.shiftKey or not keys.is_undo(event.key, event.code):
        return False
    return not (event.target.matches("input, textarea") and event.target.value)


class Keyboard:
    """Decides what each key does, given where the focus is and how it came there."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._place = _CENTRE  # where the arrow keys come back to
        self._press: Any = None  # the last press of a pointer, unless a key has followed it
        self._spent: Any = None  # a control on which Enter plays the move, and is not another tap

    def note_pointer(self, press: Any) -> None:
        """Remember a press: the player did not choose the focus that it leaves behind."""
        self._press = press

    def handle(self, event: Any) -> bool:
        """Act on a key. Returns whether the browser should leave it at that."""
        target, key = event.target, event.key
        combined = event.ctrlKey or event.metaKey or event.altKey
        if combined and not _undoes(event):
            return False
        spent = self._press.target.closest(_CONTROLS) if self._press else self._spent
        self._press = self._spent = None
        if key not in ("Enter", " "):  # any other key is no part of a double tap
            self._tab.held.release()
        if combined:
            return self._offer(Press("undo"))
        if key == "Escape":
            self._escape(target)
            return False
        if target.matches("input, textarea"):
            return self._in_field(event)
        if key in keys.ARROWS:
            return self._step(target, key)
        if key in ("Enter", " "):
            return self._activate(event, spent=bool(spent and target.contains(spent)))
        return self._shortcut(event)

    @property
    def _at_board(self) -> bool:
        return self._tab.app.accepts("colour")

    @property
    def _moves(self) -> tuple[Move, ...]:
        return self._tab.state.get(Hand).moves

    def _to_board(self) -> None:
        dom.focus(_selector_of(self._place), _selector_of(_CENTRE))

    def _escape(self, target: Any) -> None:
        state = self._tab.state
        if state.dialog:
            return  # the browser turns it into a `cancel` event
        if target.id == "field-move":
            self._to_board()
        else:
            self._tab.offer("dismiss" if state.toast else "clear")

    def _in_field(self, event: Any) -> bool:
        field, key = event.target, event.key
        if key in keys.ARROWS and field.id == "field-move" and not field.value:
            return self._step(field, key)
        action = key == "Enter" and field.getAttribute("data-enter")
        if action and not event.repeat:
            self._tab.press(action)
        return bool(action)

    def _step(self, target: Any, key: str) -> bool:
        if target.matches(_PLACES):
            self._place = keys.neighbour(_action_of(target).value, key)
            dom.focus(_selector_of(self._place))
        elif self._at_board and not target.matches(".move-list"):
            self._to_board()
        elif key in _TURNS and self._tab.app.accepts("previous"):
            self._tab.offer(_TURNS[key])
        else:
            return False
        return True

    def _activate(self, event: Any, *, spent: bool) -> bool:
        target, enter = event.target, event.key == "Enter"
        drawn = target.matches(f"g:is({_CONTROLS})")  # the browser works the real buttons itself
        if event.repeat:
            return bool(enter or drawn)
        at_hand = spent and self._at_board and target.closest(".board, .panel")
        if enter and (at_hand or target.matches("h1, body, dialog")):
            self._spent = target if at_hand and not self._moves else None
            self._tab.offer("confirm")
            return True
        if drawn:
            before = self._moves
            self._place = _action_of(target).value or self._place
            _use(self._tab, target)
            self._spent = None if self._moves in ((), before) else target
        return bool(drawn)

    def _shortcut(self, event: Any) -> bool:
        if not self._tab.state.settings.shortcuts or not self._at_board or event.repeat:
            return False
        if action := keys.shortcut(event.key, event.code):
            self._offer(action)
        return action is not None

    def _offer(self, action: Press) -> bool:
        """Offer an action. If it completes a move, focus the main button, so Enter plays it."""
        before = self._moves
        accepted = self._tab.offer(*action)
        if self._moves not in ((), before):
            dom.focus('[data-action="confirm"]')
        return accepted


class Drag:
    """Drags a tile by finger or mouse. The game hears only of the drop."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._press: Any = None  # the event of a press that has not moved yet
        self._source: Any = None  # the tile that is pressed
        self._pointer = 0
        self._start = (0.0, 0.0)
        self._farthest = 0.0
        self._ghost: Any = None  # its copy under the pointer
        self._over = ""  # the cell or the line that it would land on
        self._ended = False  # whether the next click is only the end of a drag
        self._on_touch = create_proxy(self._keep_touch)

    def press(self, event: Any) -> None:
        """Most presses are taps, so one is only looked into when it moves."""
        self.cancel()  # by a second finger, or after a release that was never reported
        self._ended, self._press = False, event

    def _take_hold(self, press: Any) -> None:
        control = press.target.closest(_CONTROLS)
        if control and _tile_of(control) and press.isPrimary and not press.button:
            self._source, self._pointer = control, press.pointerId
            self._start, self._farthest = (press.clientX, press.clientY), 0

    def move(self, event: Any) -> None:
        if self._press is not None:
            press, self._press = self._press, None
            self._take_hold(press)
        if self._source is None or event.pointerId != self._pointer:
            return
        if event.buttons != 1 or not self._source.isConnected:  # another button, or a new screen
            self.cancel()
            return
        x, y = event.clientX, event.clientY
        self._farthest = max(self._farthest, dist(self._start, (x, y)))
        if self._farthest >= _LIFT:
            self._hover(_place_at(x, y))
            self._ghost = self._ghost or self._lift()
            self._ghost.style.transform = f"translate({x}px, {y}px)"

    def release(self, event: Any) -> None:
        source, self._press = self._source, None
        if source is None or event.pointerId != self._pointer:
            return
        if not self.cancel():
            return
        if self._farthest < _TAP:
            _use(self._tab, source)
        else:
            self._drop(_action_of(source).value, event.clientX, event.clientY)

    def cancel(self) -> bool:
        """Leave the tile where it was. Returns whether one was being dragged."""
        ghost, source = self._ghost, self._source
        self._press = self._source = self._ghost = None
        if ghost is None:
            return False
        ghost.remove()
        source.removeAttribute("data-lifted")
        self._hover("")
        self._ended = True
        return True

    def menu(self, event: Any) -> None:
        """No menu opens over a tile that is held: a right click calls off, a long press goes on."""
        held = self._source is not None or (self._ended and event.buttons & 1)
        if held or event.target.closest("[data-drag]"):
            event.preventDefault()

    def has_used(self, click: Any) -> bool:
        """Whether this click is only the end of a drag."""
        ended, self._ended = self._ended, False
        return ended and bool(click.detail)

    def _keep_touch(self, event: Any) -> None:
        """Chromium takes a quick drag for a fling, and swallows the next tap to stop it.

        On the document, this listener would make all scrolling wait for Python.
        """
        if self._ghost and event.cancelable:
            event.preventDefault()

    def _lift(self) -> Any:
        self._tab.skip_show()
        self._source.setAttribute("data-lifted", "")
        self._source.addEventListener("touchmove", self._on_touch)
        ghost = browser.document.createElement("div")
        ghost.id = "dragged"
        ghost.innerHTML = chip(_tile_of(self._source).getAttribute("data-drag"))
        return browser.document.body.appendChild(ghost)

    def _hover(self, place: str) -> None:
        if place != self._over:
            for name in filter(None, (self._over, place)):
                if element := dom.find(_selector_of(name)):
                    element.toggleAttribute("data-over", name == place)
            self._over = place

    def _drop(self, source: str, x: float, y: float) -> None:
        """Off the square a tile is put back. Between cells or off the page, it stays."""
        under, place = browser.document.elementFromPoint(x, y), _place_at(x, y)
        if place or (under and not under.closest(".square")):
            self._tab.offer("drop", f"{source}:{place}")


def _tile_of(control: Any) -> Any:
    """The element that can be dragged out of a control, or something false."""
    return control.closest("[data-drag]") or control.querySelector("[data-drag]")


def _place_at(x: float, y: float) -> str:
    """The cell or line at a point, even under a twist's clue."""
    targets = (under.closest(_TARGETS) for under in browser.document.elementsFromPoint(x, y))
    return next((_action_of(target).value for target in targets if target), "")


def _click(tab: Tab, event: Any) -> None:
    target = event.target
    if control := target.closest(_CONTROLS):
        action = control.getAttribute("data-action")
        _use(tab, control)
        # A key's click has no detail and no place, and a tap on the board leaves it where it is.
        if event.detail and (action or tab.app.guard.held):
            under = browser.document.elementFromPoint(event.clientX, event.clientY)
            under = under and under.closest(_CONTROLS)
            if under and (tab.app.guard.held or under.getAttribute("data-action") != action):
                tab.held.add(under)
    elif target.matches("#app [readonly]"):
        target.select()


def bind(tab: Tab) -> None:
    """Bind every handler to the document, since PyScript binds only what exists already."""
    drag, keyboard = Drag(tab), Keyboard(tab)

    @on("click", browser.document)
    def on_click(event: Any) -> None:
        if not drag.has_used(event):
            _click(tab, event)

    @on("pointerdown", browser.document)
    def on_press(event: Any) -> None:
        # A control's click ends the show, so that the page is laid out once and not twice.
        if tab.stage.is_running and not event.target.closest(_CONTROLS):
            tab.skip_show()
        keyboard.note_pointer(event)
        drag.press(event)

    on("pointermove", browser.document)(drag.move)
    on("pointerup", browser.document)(drag.release)
    on("pointercancel", browser.document)(lambda _: drag.cancel())
    on("blur", js)(lambda _: drag.cancel())
    on("contextmenu", browser.document)(drag.menu)

    @on("keydown", browser.document)
    def on_key(event: Any) -> None:
        """Autofill sends events with no key. Escape during a drag only calls the drag off."""
        if not hasattr(event, "key") or event.isComposing:
            return
        # Enter would press a main button that the show holds, so it only ends the show.
        held = tab.stage.holds_buttons
        unseen = held and event.key == "Enter" and not event.target.matches("input")
        tab.skip_show()
        if unseen or (event.key == "Escape" and drag.cancel()) or keyboard.handle(event):
            event.preventDefault()

    @on("cancel", browser.document, capture=True)
    @on("close", browser.document, capture=True)
    def on_close_request(event: Any) -> None:
        """Escape or a phone's Back closes a dialog through the app, as its own button does.

        Some browsers close it without a `cancel` first.
        """
        modal = event.target
        if modal.id == "modal" and tab.state.dialog and (event.type == "cancel" or not modal.open):
            event.preventDefault()
            tab.offer("back")

    @on("input", browser.document)
    def on_input(event: Any) -> None:
        if field := event.target.getAttribute("data-field"):
            tab.send(type_text, field, event.target.value)

    @on("change", browser.document)
    def on_change(event: Any) -> None:
        if event.target.id == "backup-file":
            spawn(device.read_backup(event.target, tab.send))
