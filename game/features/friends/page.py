"""Friends: the door to circles, duels and groups. It reads no group's table."""

from collections.abc import Iterator

from game.app import circles, identity, routes
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.friends.listing import Listed, rows
from game.features.play.result import circle_link
from game.match.match import Match
from game.modes import DUEL, HOST
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.widgets import actions, bar, button, card, heading, screen
from game.ui.words import link_phrases


def _duels(t: Words, duels: list[Match]) -> Iterator[Listed]:
    called = link_phrases.told_apart(t, [duel.players[1] for duel in duels])
    for duel in duels:
        note = link_phrases.status(t, duel.table) or t("turn.you")
        yield Listed(mode_icon(DUEL), called[duel.players[1]], note, "open", duel.id)


def _circle(place: circles.Place) -> Listed:
    note = place.words[:1].upper() + place.words[1:]
    return Listed(icon("people"), place.name, note, "circle", place.circle_id)


def _part(t: Words, name: str, listed: list[Listed], start: Child) -> Markup:
    """A kind of game: what it is until there is one, and then those that there are."""
    about = rows(listed) if listed else el("p.note", t(f"friends.{name}-text"))
    return card(t(f"friends.{name}"), about, actions(start))


def _show(state: State, world: World) -> Markup:
    t, reader = state.t, world.reader
    joined = list(map(_circle, circles.places(state, world)))
    duels = list(_duels(t, [match for match in reader.under_way() if match.mode is DUEL]))
    tables = (
        button("tables", icon("moves"), t("tables.title")) if reader.has_records("group") else None
    )
    start = button(
        "new-circle", icon("plus"), t("new-circle.title"), look="plain" if joined else "main"
    )
    parts = (
        _part(t, "circles", joined, start),
        _part(t, "duels", duels, button(DUEL.button, mode_icon(DUEL), t("friends.challenge"))),
        _part(t, "groups", [], (button(HOST.button, mode_icon(HOST), t("friends.host")), tables)),
        actions(button("ask-link", icon("link"), t("paste.open"))),
    )
    return screen("friends", bar(t, heading(t("friends.title"))), el("div.column", parts))


FRIENDS = Page(
    _show,
    {
        "circle": circle_link.open_circle,
        "new-circle": opens(routes.NewCircle),
        "tables": opens(routes.Tables),
    },
    prepare=identity.identified,
)
