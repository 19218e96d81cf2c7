"""Merges the links of duels into the stored duels."""

from collections.abc import Mapping
from dataclasses import replace

from game.features.duels.link import DuelLink, step_of
from game.features.duels.model import gone_out, is_challenger, subject_at
from game.features.duels.seating import Answer, Outcome, Seating
from game.links.subjects import Subject
from game.match.match import Match
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings


class Intake:
    """Merges duels' links into the stored duels. It collects what is to be saved in `writes`."""

    def __init__(
        self, reader: Reader, settings: Settings, now: int, *, pasted: bool = False
    ) -> None:
        """A text that is `pasted` brings back nothing that was deleted."""
        self._deleted = settings.deleted if pasted else ()
        self._reader, self._settings, self._now = reader, settings, now
        self.writes: dict[str, Match] = {}  # by id

    def seating(self, sent: Match) -> Seating:
        latest = {match.id: match for match in self._reader.copies(sent.id)} | self.writes
        copies = [match for match in latest.values() if root_of(match.id) == sent.id]
        return Seating(sent, copies, self._settings)

    def take(self, link: DuelLink, answer: Answer) -> Outcome:
        """Merge one link, and return the outcome for the duel that it should open."""
        outcome = self._take(link.duel, answer)
        mine = outcome.match
        if not link.rematch or not outcome.seated:
            return outcome
        seat = int(mine.first_coder != link.duel.first_coder)
        offer = self._take(link.rematch, Answer(seat, claim="seat" if mine.claimed else ""), mine)
        begun = offer.status == "known" and (offer.match.passed or len(offer.match.rounds) > 1)
        return offer if begun else outcome

    def take_all(self, duels: Mapping[str, DuelLink]) -> dict[str, Outcome]:
        """Merge them all. For each duel, return its last link's text and outcome."""
        last: dict[object, tuple[str, Outcome]] = {}
        for text, link in duels.items():
            outcome = self.take(link, Answer())
            sent = link.duel
            reply = sent.id, sent.players[sent.order.decoder(0)].identity, sent.rounds[0].ended
            last[outcome.match.id if outcome.seated else reply] = text, outcome
        return dict(last.values())

    def _take(self, sent: Match, answer: Answer, follows: Match | None = None) -> Outcome:
        outcome = self.seating(sent).outcome(self._now, answer, follows)
        match = outcome.match
        if outcome.seated and self._was_deleted(match):
            return Outcome("deleted", match)
        if outcome.status in ("new", "moved-on", "own") and match in outcome.writes:
            match = self._marked(match, answer)
            outcome = outcome._replace(match=match, writes=(*outcome.writes, match))
        self.writes |= {write.id: write for write in outcome.writes}
        if outcome.seated and step_of(match) and is_challenger(match) and match.follows:
            before = self.writes.get(match.follows) or self._reader.load(match.follows)
            if before and before.over:  # the reply to a rematch shows that its result arrived
                self.writes |= {write.id: write for write in gone_out(self._reader, before)}
        return outcome

    def _was_deleted(self, duel: Match) -> bool:
        """A challenge that nobody has answered has no rival yet, and stands for any."""
        root, rival = f"{root_of(duel.id)}:", duel.players[1].identity
        marks = (mark for mark in self._deleted if mark == root or mark.startswith(root + rival))
        return any(marks) and not (duel.id in self.writes or self._reader.load(duel.id))

    def _marked(self, match: Match, answer: Answer) -> Match:
        """Note what the player has claimed, and whether they have seen the code to be decoded."""
        if answer.claim:
            match = match._replace(claimed=answer.claim)
        if match.stage == "handover" and self._has_seen(subject_at(match, -1)):
            match = match.with_round(replace(match.round, helped=True))
        return match

    def _has_seen(self, subject: Subject) -> bool:
        """Whether its code was watched here, or played from a group's link."""
        tries = self._reader.copies(subject.match_id)
        played = any(match.over or match.round.view.turns for match in tries)
        return played or subject.id in self._settings.watched
