"""The dialogs that start a circle, change one of its rows, leave it or delete it."""

from game.app import identity, routes
from game.app.effects import Write
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.friends import stored
from game.features.friends.circle import find, join
from game.features.friends.circle_markup import own_name_field
from game.features.play.result import circle_link
from game.links import circles
from game.links.circles import Membership
from game.match.circle import CIRCLE_NAME_LIMIT, Circle, Person
from game.match.seats import clean_name
from game.storage.circles import CIRCLES, SCORES
from game.storage.identities import new_identity
from game.storage.repository import Repository
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.widgets import actions, button, confirm, dialog, field, question
from game.ui.words import circle_words


class StartCircle(Message):
    def apply(self, state: State, world: World) -> State:
        name = clean_name(stored.in_form(state, "circle"), CIRCLE_NAME_LIMIT)
        if not name:
            return stored.complain(state, "new-circle.missing")
        state = identity.identified(state, world).put(circle_link.Showing())
        return join(state, world, Circle(new_identity(world.randrange), name))


def _show_new(state: State, world: World) -> Markup:
    t, called = state.t, stored.in_form(state, "circle")
    named = bool(clean_name(called))
    return dialog(
        t,
        "new-circle",
        t("new-circle.title"),
        el("p.note", t("circle.about")),
        field(
            "circle",
            t("new-circle.name"),
            called,
            error="" if named else state.error,
            maxlength=CIRCLE_NAME_LIMIT,
            placeholder=t("new-circle.example"),
            data_enter="confirm",
            autofocus=True,
        ),
        own_name_field(t, stored.in_form(state, "name", state.settings.name), state.error * named),
        actions(confirm(t("new-circle.button"))),
    )


def _changed(state: State, world: World, circle: Circle) -> State:
    return circle_link.kept_up(state, world, circle).close_dialog()


def _person(state: State, member: Membership) -> Person | None:
    wanted = state.route(routes.CircleRow).identity
    return next((person for person in member.people if wanted in person.identities), None)


def _rename(state: State, world: World, member: Membership, _: str) -> State:
    name = clean_name(stored.in_form(state, "name", member.me.name if member.me else ""))
    if not name:
        return stored.complain(state, "friends.name-missing")
    return _changed(state, world, circles.renamed(member.circle, state.settings, name))


def _claim(state: State, world: World, member: Membership, _: str) -> State:
    if (person := _person(state, member)) is None:
        return state.close_dialog()
    circle = circles.claimed(member.circle, state.settings, person.identity, world.today)
    return _changed(state, world, circle).notify(state.t("circle.claimed"))


def _separate(state: State, world: World, member: Membership, _: str) -> State:
    return _changed(state, world, circles.separated(member.circle, state.settings))


def _hide(state: State, world: World, member: Membership, _: str) -> State:
    hidden = member.hidden | {state.route(routes.CircleRow).identity}
    state = state.with_settings(circles.with_hidden(state.settings, member.circle.id, hidden))
    return state.close_dialog().notify(state.t("circle.hidden"))


def _show_row(state: State, world: World, member: Membership) -> Markup:
    t, person = state.t, _person(state, member)
    if person is None:
        return dialog(t, "circle-row", member.circle.name)
    title = circle_words.names(t, member.people)[person.identity]
    if person == member.me:
        joined = (
            el("p.note", t("circle.joined-rows")),
            actions(button("separate", t("circle.separate"))),
        )
        name = own_name_field(t, stored.in_form(state, "name", person.name), state.error)
        save = actions(confirm(t("circle.rename")))
        return dialog(
            t, "circle-row", title, name, save, joined if len(person.records) > 1 else None
        )

    def choice(action: str) -> Markup:
        words = el("strong", t(f"circle.{action}")), " ", el("small", t(f"circle.{action}-text"))
        return button(action, el("span.words", words), look="row.plain")

    return dialog(t, "circle-row", title, choice("claim"), choice("hide") if member.is_in else None)


def _unhide(state: State, world: World, member: Membership, row: str) -> State:
    shown = next((p.identities for p in member.people if row in p.identities), frozenset())
    hidden = member.hidden - shown
    return state.with_settings(
        circles.with_hidden(state.settings, member.circle.id, hidden)
    ).close_dialog()


def _show_menu(state: State, world: World, member: Membership) -> Markup:
    t, called = state.t, circle_words.names(state.t, member.people)
    hidden = (p for p in member.people if p != member.me and p.identities & member.hidden)
    rows = [
        *(
            button(
                "unhide",
                icon("plus"),
                t("circle.unhide", name=called[p.identity]),
                value=p.identity,
                look="row",
            )
            for p in hidden
        ),
        *(
            [button("leave", icon("close"), t("leave-circle.title"), look="row")]
            if member.is_in
            else []
        ),
        button("delete-circle", icon("trash"), t("delete-circle.title"), look="row"),
    ]
    note = el("p.note", t("circle.tap-a-name"))
    return dialog(
        t, "circle-menu", member.circle.name, note, el("ul.rows", (el("li", row) for row in rows))
    )


def _leave(state: State, world: World, member: Membership, _: str) -> State:
    return _changed(state, world, circles.left(member.circle, state.settings, world.today))


class RemoveCircle(Write):
    id: str

    def perform(self, repository: Repository) -> None:
        years = [year for year in repository.record_ids(SCORES) if year.startswith(f"{self.id}-")]
        repository.remove(SCORES, years)
        repository.remove(CIRCLES, [self.id])


def _delete(state: State, world: World, member: Membership, _: str) -> State:
    if world.reader.blocked:
        return state.close_dialog().notify(state.t("delete.blocked"))
    state = state.with_settings(circles.with_hidden(state.settings, member.circle.id, ()))
    return (
        state.jump(routes.Friends())
        .do(RemoveCircle(member.circle.id))
        .notify(state.t("delete.done"))
    )


def _ask(state: State, name: str, *more: str) -> Markup:
    return question(state.t, name, other=button("back", state.t("friends.cancel")), more=more)


NEW = Page(_show_new, {"confirm": StartCircle}, (stored.Form,), typed=stored.into_form)
ROW = stored.page_about(
    find,
    _show_row,
    {"confirm": _rename, "claim": _claim, "separate": _separate, "hide": _hide},
    keeps=(stored.Form,),
)
MENU = stored.page_about(
    find,
    _show_menu,
    {"unhide": _unhide},
    {"leave": opens(routes.LeaveCircle), "delete-circle": opens(routes.DeleteCircle)},
)
LEAVE = stored.page_about(find, lambda state, *_: _ask(state, "leave-circle"), {"confirm": _leave})
DELETE = stored.page_about(
    find,
    lambda state, _, member: _ask(state, "delete-circle", *["delete-circle.member"] * member.is_in),
    {"confirm": _delete},
)
