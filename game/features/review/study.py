"""A round under review, and what has been worked out about it so far."""

from typing import NamedTuple

from game.ai.advice import Assessment, Verdict
from game.core.view import View
from game.match.table import Sheet


class Findings(NamedTuple):
    verdicts: tuple[Verdict, ...]
    summary: Assessment


class Study(NamedTuple):
    about: str  # "<match's id>:<round>"
    sheet: Sheet
    name: str  # of the decoder
    by_computer: bool = False
    devious: bool = False  # the answers were chosen, so luck had no part in them
    seed: int | None = None  # of Master's try; None if a person gave the answers
    match_id: str = ""  # set if the review links to its match's result
    shareable: bool = False  # its code can be sent to friends
    findings: Findings | None = None
    master: View | None = None  # its round on the same code, or against the same coder
    step: int = 1  # the number of the move that is open
    place: str = ""  # the cell or line whose chances were asked for

    @property
    def view(self) -> View:
        return self.sheet.view

    @property
    def rival(self) -> View | None:
        """Master's round, unless that is the one under review."""
        return None if self.by_computer and self.master == self.view else self.master
