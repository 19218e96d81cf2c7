"""What a cell or a line may hold, and how likely each colour is."""

from game.core.counts import odds, probabilities
from game.core.model import CELLS, COLOURS, Cell, Colour, Line, Question
from game.core.view import View
from game.features.play.advice import percent
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.tiles import chip


def _chances(view: View, place: Cell | Line) -> list[tuple[Colour, float]]:
    """The colours that are possible there, the likeliest first."""
    if place in CELLS:
        chances = probabilities(view)[place]
    else:
        chances = {}
        for colours in (COLOURS[:3], COLOURS[3:]):
            answers = odds(view, Question(place, colours))
            for colour in colours:
                if codes := sum(count for answer, count in answers.items() if colour in answer):
                    chances[colour] = codes / sum(answers.values())
    return sorted(chances.items(), key=lambda item: -item[1])


def _title(t: Words, place: Cell | Line, *, devious: bool) -> str:
    if devious:
        return t("odds.possible", place=place if place in CELLS else t(f"line.{place}"))
    return t("odds.cell", cell=place) if place in CELLS else t("odds.line", line=place)


def _figure(t: Words, chance: float, *, devious: bool) -> str:
    """Against the devious coder nothing is left to chance."""
    return "" if devious else t("odds.percent", percent=percent(chance))


def spoken_odds(t: Words, view: View, place: Cell | Line, *, devious: bool) -> str:
    each = (
        f"{t(f'colour.{colour}')} {_figure(t, chance, devious=devious)}".strip()
        for colour, chance in _chances(view, place)
    )
    return f"{_title(t, place, devious=devious)}. {', '.join(each)}."


def odds_strip(t: Words, view: View, place: Cell | Line, *, devious: bool) -> Markup:
    each = (
        el("span.chance", chip(colour), _figure(t, chance, devious=devious))
        for colour, chance in _chances(view, place)
    )
    title = el("p.note", el("b", _title(t, place, devious=devious)), ". ", t("odds.tap"))
    shown = el("div", title, el("div.chances", each), aria_hidden=True)
    return el("div.odds", shown, el("p.spoken", spoken_odds(t, view, place, devious=devious)))
