"""What stands wherever a link goes out: the sender's name, and the link."""

from game.match.seats import NAME_LIMIT
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.widgets import field, icon_button


def sender(t: Words, name: str | None, url: str | None, *buttons: Child) -> Markup:
    """A field that is None is left out."""
    named = link = None
    if name is not None:
        label = t("link.name")
        named = field("name", label, name, maxlength=NAME_LIMIT, placeholder=label)
    if url is not None:
        link = field("link", t("duel.link"), url, readonly=True, data_link=True)
    return el("div.sender", named, el("div.inline", link, buttons) if link else None)


def copy_button(t: Words, what: str) -> Markup:
    return icon_button(f"copy-{what}", "copy", t("copy.button"))


def copy_and_qr(t: Words) -> tuple[Markup, Markup]:
    """Their controls come from `sharing.link_controls`."""
    return copy_button(t, "link"), icon_button("qr", "qr", t("qr.title"))
