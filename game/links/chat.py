"""Takes in all the links of a text: one URL, a message or a whole chat."""

from dataclasses import replace
from typing import NamedTuple

from game.core.errors import Refusal
from game.links import codec, finding
from game.links.duel_codec import DuelLink, step_of
from game.links.duels import gone_out, is_challenger, subject_at
from game.links.envelope import Envelope
from game.links.group_codec import Variants
from game.links.seating import Answer, Outcome, Seating
from game.match import circle
from game.match.circle import Circle
from game.match.group import Group, Subject, merged
from game.match.match import Match
from game.slices import Sliced
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings


class Chat(NamedTuple):
    """The links that were found in a text."""

    duels: dict[str, DuelLink]  # by their text, challenges first
    groups: tuple[Group, ...]  # one for each code, merged from all its links
    circles: tuple[Circle, ...]  # likewise
    links: int  # how many different ones were read
    refusals: tuple[Refusal, ...]  # of the others


def read(text: str) -> Sliced[Chat]:
    """Find and decode every link in a text."""
    links: dict[Envelope, codec.Link] = {}
    broken: list[finding.Broken] = []
    variants: Variants = {}
    for found in finding.find(text):
        yield 0
        if isinstance(found, finding.Broken):
            broken.append(found)
        elif found not in links:
            try:
                links[found] = yield from codec.read(found, variants)
            except Refusal as refusal:
                broken.append(finding.Broken(refusal, found.payload))
    groups: dict[str, Group] = {}
    circles: dict[str, Circle] = {}
    for link in links.values():
        if isinstance(link, Group):
            groups[link.id] = merged(groups.get(link.id, link), link)
            yield 0
        elif isinstance(link, Circle):
            circles[link.id] = circle.merged(circles.get(link.id, link), link)
            yield 0
    duels = [(str(text), link) for text, link in links.items() if isinstance(link, DuelLink)]
    duels.sort(key=lambda pair: (step_of(pair[1].duel), pair[1].rematch is not None))
    whole = " ".join(["", *(envelope.payload for envelope in links)])
    lost = {start: why for why, start in broken if f" {start}" not in whole}
    return Chat(
        dict(duels),
        tuple(groups.values()),
        tuple(circles.values()),
        len(links),
        tuple(lost.values()),
    )


class Intake:
    """Merges duels' links into the stored duels. It collects what is to be saved in `writes`."""

    def __init__(self, reader: Reader, settings: Settings, now: int) -> None:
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
        if not link.rematch or not (outcome.seated or outcome.status == "other-result"):
            return outcome
        seat = int(mine.first_coder != link.duel.first_coder)
        offer = self._take(link.rematch, Answer(seat, claim="seat" if mine.claimed else ""), mine)
        begun = offer.status == "known" and (offer.match.passed or len(offer.match.rounds) > 1)
        return offer if begun and outcome.seated else outcome

    def take_all(self, duels: dict[str, DuelLink]) -> dict[str, Outcome]:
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
        if outcome.status in ("new", "moved-on", "own") and match in outcome.writes:
            match = self._marked(match, answer)
            outcome = outcome._replace(match=match, writes=(*outcome.writes, match))
        self.writes |= {write.id: write for write in outcome.writes}
        if outcome.seated and step_of(match) and is_challenger(match) and match.follows:
            before = self.writes.get(match.follows) or self._reader.load(match.follows)
            if before and before.over:  # the reply to a rematch shows that its result arrived
                self.writes |= {write.id: write for write in gone_out(self._reader, before)}
        return outcome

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
