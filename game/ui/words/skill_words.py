"""The names and signs of a round's two figures, mistakes and luck, for every screen that has them.

Both are in points and signed like the score: a plus made it higher, and so worse.
"""

from game.ui.i18n import Words


def signed(t: Words, points: float) -> str:
    return ("+" if round(points, 1) > 0 else "") + t.number(points)


def mistakes(t: Words, lost: float) -> tuple[str, str]:
    """The name and the value, such as "Mistakes" and "+1.5", of the points that choices lost."""
    return t("figures.mistakes"), signed(t, lost)


def luck(t: Words, saved: float) -> tuple[str, str]:
    """Likewise for the points that luck saved: "Bad luck" and "+1.5", or "Good luck" and "-1"."""
    kind = "good-luck" if saved > 0 else "bad-luck" if saved else "luck"
    return t(f"figures.{kind}"), signed(t, -saved)
