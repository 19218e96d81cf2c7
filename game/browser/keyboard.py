"""What each key does, given where the focus is and how it came there."""

from typing import Any

from game.app import keys
from game.browser import dom
from game.browser.controls import CONTROLS, action_of, selector_of, use
from game.browser.tab import Tab
from game.core.model import Move
from game.features.play.hand import Hand

_PLACES = "[data-colour], [data-line], [data-cell]"
_CENTRE = "B2"
_TURNS = {"ArrowLeft": "previous", "ArrowRight": "confirm"}  # where moves are stepped through


def _undoes(event: Any) -> bool:
    """Ctrl+Z or Cmd+Z. Other combinations are the browser's, and so is undoing in a field."""
    if event.altKey or event.shiftKey or not keys.is_undo(event.key, event.code):
        return False
    return not (event.target.matches("input, textarea") and event.target.value)


class Keyboard:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._place = _CENTRE  # where the arrow keys come back to
        self._press: Any = None  # the last press of a pointer, unless a key has followed it
        self._spent: Any = None  # a control on which Enter plays the move, and is not another tap

    def pointed(self, press: Any) -> None:
        """The focus that a mouse or a finger leaves behind is nobody's choice."""
        self._press = press

    def used(self, event: Any) -> bool:
        """Act on a key. Returns whether the browser should leave it at that."""
        target, key = event.target, event.key
        combined = event.ctrlKey or event.metaKey or event.altKey
        if combined and not _undoes(event):
            return False
        spent = self._press.target.closest(CONTROLS) if self._press else self._spent
        self._press = self._spent = None
        if key not in ("Enter", " "):  # any other key is no part of a double tap
            self._tab.held.release()
        if combined:
            return self._offer(keys.Press("undo"))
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
        dom.focus(selector_of(self._place), selector_of(_CENTRE))

    def _escape(self, target: Any) -> None:
        state = self._tab.state
        if target.id == "field-move" and not state.dialog:
            self._to_board()
        else:
            self._tab.offer("back" if state.dialog else "dismiss" if state.toast else "clear")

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
            self._place = keys.neighbour(action_of(target).value, key)
            dom.focus(selector_of(self._place))
        elif self._at_board and not target.matches(".move-list"):
            self._to_board()
        elif key in _TURNS and self._tab.app.accepts("previous"):
            self._tab.offer(_TURNS[key])
        else:
            return False
        return True

    def _activate(self, event: Any, *, spent: bool) -> bool:
        target, enter = event.target, event.key == "Enter"
        drawn = target.matches("g[role=button]")  # the browser works the real buttons itself
        if event.repeat:
            return bool(enter or drawn)
        at_hand = spent and self._at_board and target.closest(".board, .panel")
        if enter and (at_hand or target.matches("h1, body")):
            self._spent = target if at_hand and not self._moves else None
            self._tab.offer("confirm")
            return True
        if drawn:
            before = self._moves
            self._place = action_of(target).value or self._place
            use(self._tab, target)
            self._spent = None if self._moves in ((), before) else target
        return bool(drawn)

    def _shortcut(self, event: Any) -> bool:
        if not self._tab.state.settings.shortcuts or not self._at_board or event.repeat:
            return False
        if action := keys.shortcut(event.key, event.code):
            self._offer(action)
        return action is not None

    def _offer(self, action: keys.Press) -> bool:
        """If that leaves a new move whole, Enter plays it."""
        before = self._moves
        accepted = self._tab.offer(*action)
        if self._moves not in ((), before):
            dom.focus('[data-action="confirm"]')
        return accepted
