"""The offer of the guided round, on the board of a newcomer's first daily code."""

from game.app.state import State
from game.app.world import World
from game.core.model import Question
from game.ui.markup import Child, el
from game.ui.widgets import button


def _has_played(world: World) -> bool:
    """At cracking a code. Puzzles are another game."""
    reader = world.reader
    begun = (match.mode for match in reader.under_way() if not match.untouched)
    return any(Question in mode.moves for mode in begun) or reader.any_round(
        lambda past: Question in past.mode.moves
    )


def guided_round(state: State, world: World) -> Child:
    """The first move takes it away for good."""
    if not state.playing.daily or state.view.turns or state.settings.learned or _has_played(world):
        return None
    t = state.t
    return el(
        "div.lesson.invite", el("p", t("guide.offer")), button("tutorial", t("mode.tutorial"))
    )
