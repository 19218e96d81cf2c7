"""The dialogs that start a circle, change one of its rows, leave it or delete it."""

from collections.abc import Iterator

from game.app import identity, stored
from game.app.effects import Write
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.circles import (
    CircleRowDialog,
    ClaimRowDialog,
    DeleteCircleDialog,
    LeaveCircleDialog,
    sending,
    storing,
)
from game.features.circles.membership import Membership
from game.features.circles.model import CIRCLE_NAME_LIMIT, Circle, Status
from game.features.circles.page import find, join, name_in_form
from game.features.circles.record import CIRCLES
from game.features.friends import FriendsScreen
from game.features.play.markup.results import door
from game.match.seats import Player, clean_name
from game.storage.ids import new_identity
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup
from game.ui.phrases import name_with_mark, tell_apart
from game.ui.sending import own_name_field
from game.ui.widgets import (
    actions,
    confirm,
    dialog,
    field,
    form_dialog,
    list_of,
    list_row,
    paragraph,
    small_print,
    switch,
)


def _start(state: State, world: World) -> State:
    if not (name := clean_name(state.typed.get("circle", ""), CIRCLE_NAME_LIMIT)):
        return state.complain(state.t("new-circle.missing"))
    state = identity.identify(state, world).put(sending.Showing())
    circle = Circle(new_identity(world.randrange), name, began=world.today)
    return join(state, world, Membership(circle, world.today, state.settings.identities))


def _show_new(state: State, world: World) -> Markup:
    t, called = state.t, state.typed.get("circle", "")
    named = bool(clean_name(called))
    box = field(
        "circle",
        t("new-circle.name"),
        called,
        error="" if named else state.error,
        maxlength=CIRCLE_NAME_LIMIT,
        placeholder=t("new-circle.example"),
        data_enter="confirm",
        autofocus=True,
    )
    name = own_name_field(t, name_in_form(state), state.error * named)
    parts = small_print(t("circle.about")), box, name
    return form_dialog(t, "new-circle", t("new-circle.title"), t("new-circle.button"), parts)


def _say(state: State, world: World, member: Membership, status: Status) -> State:
    return sending.save(state, world, storing.with_status(world.reader, member, status))


def _owner(state: State, member: Membership) -> tuple[Player, str]:
    """Of the row that a dialog is about, and what they are called. Nobody, if it has gone."""
    wanted = (state.find_route(ClaimRowDialog) or state.route(CircleRowDialog)).identity
    called = tell_apart(state.t, [row.player for row in member.rows])
    return next((each for each in called.items() if each[0].identity == wanted), (Player(), ""))


def _close_if_gone(state: State, world: World, member: Membership) -> State:
    return state if _owner(state, member)[1] else state.close_dialog()


def _claim(state: State, world: World, member: Membership, _: str) -> State:
    status = member.status._replace(same_as=_owner(state, member)[0].identity, claimed=world.today)
    return _say(state, world, member, status).close_dialog().notify(state.t("circle.claimed"))


def _disclaim(state: State, world: World, member: Membership, _: str) -> State:
    return _say(state, world, member, member.status._replace(same_as="")).close_dialog()


def _toggle_browser(state: State, world: World, member: Membership, browser: str) -> State:
    refused = tuple(sorted({*member.status.refused} ^ {browser}))
    return _say(state, world, member, member.status._replace(refused=refused))


def _toggle_hidden(state: State, world: World, member: Membership, row: str) -> State:
    settings = storing.with_hidden(state.settings, member.circle.id, member.hidden ^ {row})
    state = state.with_settings(settings).close_dialog()
    return state if row in member.hidden else state.notify(state.t("circle.hidden"))


def _own_row(state: State, member: Membership) -> Iterator[Markup]:
    """Its name, and a switch for each other browser that claims it."""
    t, note = state.t, state.t("circle.browser-text")
    yield own_name_field(t, name_in_form(state, member), state.error)
    yield actions(confirm(t("circle.rename")))
    for other in (m.player for m in member.circle.members if m.status().same_as == member.identity):
        label = t("circle.browser", name=name_with_mark(t, other))
        counts = other.identity not in member.status.refused
        yield switch("browser", label, counts, value=other.identity, note=note)


def _other_row(t: Words, member: Membership, owner: Player) -> Iterator[Markup]:
    if member.row and member.row.player == owner:
        yield door("disclaim", "undo", t("disclaim.button"), t("circle.disclaim-text"))
        return
    if any(
        m.player == owner and member.identity in m.status().refused for m in member.circle.members
    ):
        yield paragraph(t("circle.refused"))
    else:
        yield door("claim", "people", t("circle.claim"), t("circle.claim-text"), owner.identity)
    if member.row:
        yield door("hide", "close", t("circle.hide"), t("circle.hide-text"), owner.identity)


def _show_row(state: State, world: World, member: Membership) -> Markup:
    t, (owner, name) = state.t, _owner(state, member)
    is_own = owner.identity == member.identity
    parts = _own_row(state, member) if is_own else _other_row(t, member, owner)
    return dialog(t, "circle-row", name, parts)


def _ask_about_claim(state: State, world: World, member: Membership) -> Markup:
    more = ["claim-row.own"] * member.status.has_row
    return stored.ask(state, "claim-row", *more, name=_owner(state, member)[1])


def _show_menu(state: State, world: World, member: Membership) -> Markup:
    t, called = state.t, tell_apart(state.t, [row.player for row in member.rows])
    rows = [
        list_row("unhide", icon("plus"), t("circle.unhide", name=name), value=p.identity)
        for p, name in called.items()
        if p.identity in member.hidden
    ]
    if member.row and member.row.player.identity == member.identity:
        rows.append(list_row("leave", icon("close"), t("leave-circle.title")))
    rows.append(list_row("delete-circle", icon("trash"), t("delete-circle.title")))
    parts = small_print(t("circle.tap-a-name")), list_of(rows)
    return dialog(t, "circle-menu", member.circle.name, parts)


def _leave(state: State, world: World, member: Membership, _: str) -> State:
    status = member.status._replace(has_row=False, same_as="")
    return _say(state, world, member, status).close_dialog()


def _ask_to_delete(state: State, world: World, member: Membership) -> Markup:
    return stored.ask(state, "delete-circle", *["delete-circle.member"] * member.status.has_row)


def _delete(state: State, world: World, member: Membership, _: str) -> State:
    state = state.with_settings(storing.with_hidden(state.settings, member.circle.id, ()))
    return stored.delete(
        state,
        world,
        Write(lambda repository: repository.remove(CIRCLES, (member.circle.id,))),
        FriendsScreen(),
    )


NEW = Page(_show_new, {"confirm": _start}, form=("circle", "name"))
ROW = stored.page_about(
    FriendsScreen(),
    find,
    _show_row,
    {"confirm": join, "disclaim": _disclaim, "browser": _toggle_browser, "hide": _toggle_hidden},
    {"claim": opens(ClaimRowDialog)},
    form=("name",),
    prepare=_close_if_gone,
)
CLAIM = stored.page_about(
    FriendsScreen(), find, _ask_about_claim, {"confirm": _claim}, prepare=_close_if_gone
)
MENU = stored.page_about(
    FriendsScreen(),
    find,
    _show_menu,
    {"unhide": _toggle_hidden},
    {"leave": opens(LeaveCircleDialog), "delete-circle": opens(DeleteCircleDialog)},
)
LEAVE = stored.page_about(
    FriendsScreen(), find, lambda state, *_: stored.ask(state, "leave-circle"), {"confirm": _leave}
)
DELETE = stored.page_about(FriendsScreen(), find, _ask_to_delete, {"confirm": _delete})
