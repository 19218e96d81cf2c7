"""The whole page. Its parts keep their places, so that an update never moves the focus."""

import re
from collections.abc import Sequence

from game.ui.i18n import Words
from game.ui.markup import Markup, el, join, without
from game.ui.tiles import SPRITE
from game.ui.widgets import button, icon_button


def page(
    t: Words,
    screen: Markup,
    banners: Sequence[Markup] = (),
    dialog: Markup | None = None,
    toast: str = "",
    *,
    undoable: bool = False,
) -> Markup:
    if dialog:
        screen = without(screen, "data-action", "confirm")  # the dialog has the main button now
        for name in re.findall(r' id="([^"]+)"', dialog):  # and any field that both of them show
            screen = without(screen, "id", name)
    notices = el("section.notices", banners, aria_label=t("notice.title") if banners else None)
    message = None
    if toast:
        close = icon_button("dismiss", "close", t("nav.close"))
        undo = button("undo", t("tool.undo"), look="link") if undoable else None
        message = el("section.toast", el("p", toast), undo, close, aria_label=t("notice.message"))
    behind = el("div.page", notices, screen, inert=bool(dialog))
    return join(SPRITE, behind, el("div", dialog), el("div", message))
