"""A group's page. Beside its table stands what its reader can do: play, hand in, host or send."""

from collections.abc import Sequence
from datetime import date

from game.features.friends.circle_markup import own_name_field
from game.features.play.result.group_link import hand_in_buttons
from game.match.group import LABEL_LIMIT
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.sending import name_field, send_buttons
from game.ui.widgets import (
    actions,
    bar,
    button,
    confirm,
    dialog,
    field,
    heading,
    icon_button,
    question,
    screen,
)

Front = tuple[Markup | None, ...]


def page(
    t: Words,
    title: str,
    front: Front,
    table: Markup | None,
    carried: int | None,
    *,
    deletable: bool,
) -> Markup:
    """`carried` is how many results the link holds, where that is not all of them."""
    delete = icon_button("delete-table", "trash", t("delete-table.title")) if deletable else None
    warning = None if carried is None else el("p.error", t("group.over-limit", count=carried))
    parts = el("div.group", el("div.group-front", front, warning), table)
    return screen("ranking", bar(t, el("p", el("bdi", title)), delete), parts, look="wide")


def _somebody_else(t: Words) -> Markup:
    return button("next-player", icon("people"), t("next-player.title"), look="link")


def invitation(
    t: Words,
    headline: str,
    *,
    puzzle: bool,
    form: tuple[str, str] | None,
    pupil: str | None,
    begun: bool,
    opens: date | None,
) -> Front:
    """`form` is a name to ask for, and its error. `pupil` has given one and is playing.

    `opens` is a day that has yet to begin here.
    """
    label = (
        t("invite.continue-as", name=pupil)
        if pupil
        else t("invite.continue" if begun else "invite.play")
    )
    return (
        codebox.closed(),
        heading(headline, look="headline"),
        el("p", t("invite.about-puzzle" if puzzle else "invite.about")),
        own_name_field(t, *form) if form else None,
        el("p.pill", t("invite.tomorrow", date=t.date(opens)))
        if opens
        else actions(confirm(label)),
        None if pupil is None else _somebody_else(t),
        None if puzzle else button("tutorial", icon("help"), t("invite.guided"), look="link"),
    )


def hand_in(t: Words, link: str, names: Sequence[str]) -> Front:
    return (
        heading(t("hand-in.title"), look="headline"),
        el("p", t("hand-in.as", name=t.listed(names))) if names else None,
        actions(hand_in_buttons(t, "link", link, "main", "confirm")),
        _somebody_else(t),
    )


def next_player(t: Words, name: str, error: str) -> Markup:
    parts = el("p.note", t("next-player.text")), own_name_field(t, name, error)
    return dialog(
        t, "next-player", t("next-player.title"), parts, actions(confirm(t("invite.play")))
    )


def played(t: Words, link: str, name: str | None, place: str) -> Front:
    return (
        heading(place or t("group.pass-on"), look="headline"),
        el("p", t("group.pass-on-text")),
        None if name is None else name_field(t, name),
        actions(send_buttons(t, "link", t("duel.send"), link=link, look="main", action="confirm")),
    )


def hosted(t: Words, link: str, name: str | None, label: str, *, has_results: bool) -> Front:
    example = t("host.label-example")
    return (
        heading(t("host.title"), look="headline"),
        None if has_results else el("p", t("host.text")),
        el(
            "div.host-fields",
            field("label", t("host.label"), label, maxlength=LABEL_LIMIT, placeholder=example),
            own_name_field(t, name or "", "", enter=None),
        ),
        actions(button("qr", icon("qr"), t("host.qr"), look="main")),
        actions(send_buttons(t, "link", t("duel.send"), link=link, action="confirm")),
    )


def more_results(t: Words, again: str) -> Markup:
    """`again` is the key of the offer to play the code here, if there is one."""
    collect = button("ask-link", icon("plus"), t("group.collect"), look="link")
    return el("div.group-links", collect, button("play", t(again), look="link") if again else None)


def ask_to_delete(t: Words, *, hosting: bool) -> Markup:
    more = "delete-table.hosted" if hosting else "delete-table.played"
    return question(t, "delete-table", other=button("back", t("friends.cancel")), more=[more])
