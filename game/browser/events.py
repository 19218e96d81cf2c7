"""Turns clicks, keys and typing into messages. Handlers are delegated from the document."""

from typing import Any

from pyscript import document, when

from game.app import keys
from game.app.keys import Press
from game.app.navigation import Type
from game.app.pages.board import Hand
from game.app.state import State
from game.browser import device, dom
from game.browser.bridge import guarded, spawn
from game.browser.tab import Tab
from game.core.model import Move

# The attributes that make an element a place on the board, and the action of a tap on it.
_PLACES = {"data-colour": "colour", "data-line": "line", "data-bin": "line", "data-cell": "cell"}
_CONTROLS = ",".join(f"[{name}]" for name in ("data-action", *_PLACES))


def _action_of(control: Any) -> Press:
    if name := control.getAttribute("data-action"):
        return Press(name, control.getAttribute("data-value") or "")
    places = ((name, control.getAttribute(attribute)) for attribute, name in _PLACES.items())
    return next(Press(name, value) for name, value in places if value)


def _press(tab: Tab, control: Any) -> None:
    if control.getAttribute("aria-disabled") != "true":
        tab.guard.release()
        press = tab.press if control.hasAttribute("data-action") else tab.offer
        press(*_action_of(control))


def _click(tab: Tab, event: Any) -> None:
    target = event.target
    if control := target.closest(_CONTROLS):
        front = tab.state.front
        _press(tab, control)
        if tab.state.front != front and event.detail:  # a key's click has no detail, and no place
            under = document.elementFromPoint(event.clientX, event.clientY)
            tab.guard.hold(under and under.closest(_CONTROLS))
    elif target.matches("#app [readonly]"):
        target.select()


def _on_place_key(tab: Tab, event: Any, place: Any) -> bool:
    """SVG groups act as buttons. Returns whether the key was used."""
    if event.key in ("Enter", " "):
        if not event.repeat:
            _press(tab, place)
        return True
    to = keys.neighbour(_action_of(place).value, event.key)
    if to:
        dom.focus(*(f'[data-{kind}="{to}"]' for kind in ("colour", "line", "cell")))
    return to is not None


def _moves(state: State) -> tuple[Move, ...]:
    return state.get(Hand).draft.moves


def _on_shortcut(tab: Tab, event: Any) -> bool:
    state = tab.state
    if not state.settings.shortcuts or state.front not in ("code", "decode") or event.repeat:
        return False
    action = keys.shortcut(event.key, event.code)
    if action and tab.offer(*action) and _moves(tab.state) not in ((), _moves(state)):
        dom.focus('[data-action="confirm"]')
    return action is not None


def _use_key(tab: Tab, event: Any) -> bool:
    target, key = event.target, event.key
    if key == "Escape":
        tab.offer("back" if tab.state.dialog else "dismiss" if tab.state.toast else "clear")
        return False
    if target.matches("input, textarea"):
        action = key == "Enter" and target.getAttribute("data-enter")
        if action and not event.repeat:
            tab.press(action)
        return bool(action)
    if key == "Enter" and target.matches("h1, body") and not event.repeat:
        tab.offer("confirm")
        return True
    if target.matches("g[role=button]") and _on_place_key(tab, event, target):
        return True
    return (key == "Enter" and event.repeat) or _on_shortcut(tab, event)


def bind(tab: Tab) -> None:
    """`when` binds only what exists already, and the document is all that always does."""

    @when("click", document)
    @guarded
    def on_click(event: Any) -> None:
        _click(tab, event)

    @when("keydown", document)
    @guarded
    def on_key(event: Any) -> None:
        """Keys with Ctrl, Alt or Cmd are the browser's. Autofill sends events with no key."""
        if not hasattr(event, "key") or event.ctrlKey or event.altKey or event.metaKey:
            return
        if not event.isComposing and _use_key(tab, event):
            event.preventDefault()

    @when("input", document)
    @guarded
    def on_input(event: Any) -> None:
        if field := event.target.getAttribute("data-field"):
            tab.send(Type(field, event.target.value))

    @when("change", document)
    @guarded
    def on_change(event: Any) -> None:
        if event.target.id == "backup-file":
            spawn(device.read_backup(event.target, tab.send))
