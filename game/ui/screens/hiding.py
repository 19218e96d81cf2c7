"""The coder's screen."""

from collections.abc import Sequence

from game.core.model import Colour
from game.match.table import Table
from game.ui.code_editor import editor
from game.ui.geometry import Geometry
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.phrases import about, player
from game.ui.screens import panel
from game.ui.screens.frame import Layout, how_far, match_bar, tabletop
from game.ui.widgets import actions, confirm, heading, icon_button


def code(
    t: Words,
    table: Table,
    layout: Layout,
    cubes: Sequence[Colour],
    brush: Colour,
    *,
    spoken: bool,
    undoable: bool,
) -> Markup:
    title = heading(about(t, "code.title", table, table.coder), aria_describedby="secret-warning")
    top = match_bar(t, [title, el("p", how_far(t, table))])
    missing = cubes.count("")
    prompt = t("code.paint") if missing else t("code.ready")
    if table.mode.shared:
        prompt = f"{t('code.look-away', name=player(t, table, table.decoder))} {prompt}"
    said, tall = el("div.prompt", el("p.say", prompt)), layout == "tall"
    caption = said if tall else None
    return tabletop(
        "code",
        layout,
        top,
        editor(t, Geometry(not tall), cubes, brush, spoken=spoken, caption=caption),
        None if tall else said,
        el("p.spoken", t("code.speech-warning"), id="secret-warning"),
        actions(
            panel.tool("shuffle", "shuffle", t("code.shuffle")),
            icon_button("speak-code", "speaker", t("code.speak"), aria_pressed=spoken),
            confirm(t("code.close"), ready=not missing),
            panel.undo(t, possible=undoable),
        ),
    )
