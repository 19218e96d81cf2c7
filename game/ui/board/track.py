"""The score track, and the figures in the corners of the board."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ui.geometry import SQUARE, Geometry, Point
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classed, el
from game.ui.shapes import box, dot, stroke, text

_PEGS = 20
_MARGIN = 22
_DEPTH = 48
# Across the track: the others' markers, the rail with the decoder's, and the numbers.
_PINS, _RAIL, _NUMBERS = 12, 28, 42
_PIN = 16
_LETTER = 5.6  # the usual width of one in a caption
_FLAG = "m-3.5 5v-10l8 3-8 3"


class Marker(NamedTuple):
    """Another player on the track."""

    name: str
    score: int | None = None  # None: they have none, and wait at the start
    initials: str = ""  # without them it is a flag


class Standing(NamedTuple):
    """Whoever, or whatever, there is to beat."""

    to_beat: int | None = None
    par: bool = False
    others: tuple[Marker, ...] = ()


def _along(score: int, end: int) -> float:
    return _MARGIN + (SQUARE - 2 * _MARGIN) * max(score, 0) / end


def _path(look: str, *points: Point) -> Markup:
    return el(f"path.{look}", d="M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points))


@lru_cache(maxsize=8)
def _rail(geometry: Geometry, end: int) -> Markup:
    point, scores = geometry.point, range(0, end + 1, end // _PEGS)
    return el(
        "g",
        _path("groove", point(_along(0, end), _RAIL), point(_along(end, end), _RAIL)),
        (dot("peg", point(_along(score, end), _RAIL), 1.6) for score in scores),
        (text("milestone", point(_along(n, end), _NUMBERS), str(n)) for n in scores[::5]),
    )


def _spread(wanted: list[float]) -> list[float]:
    """Places near the `wanted` ones, which are in order, at which no marker covers another."""
    places: list[float] = []
    for index, place in enumerate(wanted):
        latest = SQUARE - _MARGIN - (len(wanted) - 1 - index) * (_PIN + 1)
        places.append(max(min(place, latest), places[-1] + _PIN + 1 if places else 0))
    return places


def _pins(geometry: Geometry, standing: Standing, end: int) -> Iterator[Child]:
    """The other players by their initials, and a flag on the score to beat if none is there."""
    marked = None, *(other.score for other in standing.others)
    flags = [] if standing.to_beat in marked else [Marker("", standing.to_beat)]
    markers = sorted([*standing.others, *flags], key=lambda marker: marker.score or 0)
    pegs = [_along(marker.score or 0, end) for marker in markers]
    for (_, score, initials), peg, along in zip(markers, pegs, _spread(pegs), strict=True):
        at = geometry.point(along, _PINS)
        yield el(
            classed("g.rival", idle=score is None),
            None if score is None else _path("pointer", at, geometry.point(peg, _RAIL)),
            box("pin", at, _PIN, radius=4),
            text("initials", at, initials) if initials else stroke("flag", at, _FLAG),
        )


@lru_cache(maxsize=8)
def track(t: Words, geometry: Geometry, standing: Standing, score: int) -> Markup:
    highest = max(score, standing.to_beat or 0, *(other.score or 0 for other in standing.others))
    end = _PEGS * (max(highest - 1, 0) // _PEGS + 1)
    pawn = geometry.point(_along(score, end), _RAIL)
    scored = [other for other in standing.others if other.score is not None]
    label = " ".join(t("board.other", name=name, count=points) for name, points, _ in scored)
    return el(
        "svg.track",
        _rail(geometry, end),
        _path("travelled", geometry.point(_along(0, end), _RAIL), pawn),
        el("g", _pins(geometry, standing, end)),
        dot("pawn", pawn, 7),
        viewBox="0 0 {} {}".format(*geometry.point(SQUARE, _DEPTH)),
        role="img" if label else None,
        aria_label=label or None,
        aria_hidden=None if label else True,
    )


def _fitted(look: str, at: Point, words: str, room: float) -> Markup:
    if len(words) * _LETTER <= room:
        return text(look, at, words)
    return text(look, at, words, textLength=room, lengthAdjust="spacingAndGlyphs")


@lru_cache(maxsize=8)
def scores(t: Words, standing: Standing, score: int, *, slips: bool = False) -> Markup:
    """The two top corners: the points or the `slips` so far, and the score to beat."""
    label = t("board.slipped" if slips else "board.score", count=score)
    caption = t("board.slips" if slips else "board.points", count=score)
    corners = [text("score", (33, 25), str(score)), _fitted("caption", (33, 50), caption, 54)]
    if standing.to_beat is not None:
        kind = "par" if standing.par else "to-beat"
        label += " " + t(f"score.{kind}", count=standing.to_beat)
        corners.append(text("goal", (329, 28), t.number(standing.to_beat)))
        corners.append(_fitted("caption", (329, 50), t(f"board.{kind}"), 48))
    shown = el("g", corners, aria_hidden=True)
    return el("g.scores", shown, role="img", aria_label=label, data_score=score)


@lru_cache(maxsize=8)
def codes_left(t: Words, codes: int) -> Markup:
    words = t("board.codes", count=codes).split(" ", 1)
    caption = (text("caption", (34, 333 + 12 * row), word) for row, word in enumerate(words))
    shown = el("g", _fitted("count", (34, 319), t.number(codes), 54), caption, aria_hidden=True)
    return el("g", shown, role="img", aria_label=t("codes-left", count=codes), data_codes=codes)
