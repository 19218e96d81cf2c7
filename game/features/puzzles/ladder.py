"""The ladder's levels."""

from game.app import routes, starting
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import PuzzleName
from game.stats.climb import Climb, Rung
from game.stats.ladder import climbs
from game.ui.i18n import Words
from game.ui.markup import Markup, classed, el
from game.ui.widgets import bar, button, heading, screen
from game.ui.words import puzzle_words

_RUNGS_SHOWN = 4  # behind the next one


def _finished(t: Words, name: PuzzleName, rung: Rung) -> Markup:
    outcome = t("game.gave-up") if rung.slips is None else t("slips", count=rung.slips)
    said = ", ".join([outcome, t("record.helped")] if rung.helped else [outcome])
    return button(
        "rung",
        str(name.rung),
        el("span", "★", aria_hidden=True) if rung.flawless else None,
        el("span.spoken", f" ({puzzle_words.title(t, name)}: {said})"),
        value=str(name),
        look=classed("rung", solved=rung.slips is not None),
    )


def _level(t: Words, climb: Climb) -> Markup:
    following, level = climb.next, puzzle_words.level(t, climb.level)
    behind = range(max(1, following.rung - _RUNGS_SHOWN), following.rung)
    label = puzzle_words.rung(t, following)
    tally = t("puzzle.climbed", count=climb.solved, stars=climb.flawless) if climb.solved else ""
    return el(
        "section.card.level",
        el("div.level-top", el("h2", level), el("span.grade", "●" * climb.level, aria_hidden=True)),
        el("p.note", t(f"puzzle.level.{climb.level}-note")),
        el(
            "div.rungs",
            (_finished(t, following._replace(rung=n), climb.rungs[n]) for n in behind),
            button(
                "rung", label, el("span.spoken", f" ({level})"), value=str(following), look="main"
            ),
        ),
        el("p.note", tally) if tally else None,
    )


def ladder(t: Words, climbs: list[Climb]) -> Markup:
    levels = el("div.levels", (_level(t, climb) for climb in climbs))
    body = el("div.column", el("p", t("puzzle.ladder-intro")), levels)
    return screen("ladder", bar(t, heading(t("mode.ladder"))), body, look="sheet.ladder")


class PlayRung(Message):
    name: str

    def apply(self, state: State, world: World) -> State:
        match = starting.of_puzzle(state, world, PuzzleName.parse(self.name))
        return state.show(match, routes.Ladder())


LEVELS = Page(
    lambda state, world: ladder(state.t, climbs(world.reader)),
    {"rung": PlayRung, "rules": opens(routes.PuzzleRules)},
)
