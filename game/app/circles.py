"""What home says about this player's circles."""

from game.app.state import State
from game.app.world import World


def note(state: State, world: World) -> str:
    """Such as "Family: you are 2nd". With no circle it is empty, and loads none of their code."""
    if not world.reader.has_records("circle"):
        return ""
    from game.links import circles
    from game.ui.words import circle_words

    for circle in circles.stored(world.reader):
        member = circles.membership(world.reader, state.settings, circle, world.today)
        if member.is_in:
            place = circle_words.place(state.t, member.shown, member.me)
            return state.t("circle.note", name=circle.name, place=place)
    return ""
