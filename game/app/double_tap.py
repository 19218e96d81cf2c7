"""The guard against double taps: a quick second tap never does something new.

After a tap, its control ignores input for a moment, and so does the main button of a page that has
just opened. Only a `repeatable` action, such as a tile or Undo, can be sent twice in a row.
The browser adds whatever has come to lie under the finger, and keeps the time.
"""

from game.app.keys import Press

PAUSE = 0.45  # seconds: longer than the gap in a double tap
_MAIN_BUTTON = Press("confirm")


class Guard:
    def __init__(self) -> None:
        self.held: frozenset[Press] = frozenset()  # the controls that ignore input
        self.changes = 0  # counts the taps and releases, each of which starts the pause anew

    def note_tap(self, control: Press, *, repeatable: bool, page_changed: bool) -> None:
        if page_changed:
            self._hold(control, _MAIN_BUTTON)
        elif repeatable:
            self._hold()
        else:
            self._hold(control)

    def page_changed(self) -> None:
        """Without a tap, as when the computer finishes: a finger may be on its way to Skip."""
        self._hold(*self.held, _MAIN_BUTTON)

    def release(self) -> None:
        self._hold()

    def _hold(self, *controls: Press) -> None:
        self.held = frozenset(controls)
        self.changes += 1
