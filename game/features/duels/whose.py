"""The page for a duel's link in which this player has no known seat: is it theirs?"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.app import identity
from game.app.actions import bind
from game.app.arrivals import Arrival, LinkKind
from game.app.effects import save_matches
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.features.duels import (
    ACQUAINTANCES,
    Acquaintance,
    WatchDuelScreen,
    WhoseScreen,
    markup,
    model,
)
from game.features.duels.intake import Answer, Intake, Outcome, Seating
from game.features.duels.link import CODEC, DuelLink, step_of
from game.features.duels.markup import Onlooker
from game.features.friends import PasteDialog
from game.features.play.stepper import Replay, replay_page
from game.links import chat
from game.links.subjects import Subject
from game.slices import finish
from game.storage.settings import with_watched
from game.ui.icons import mode_icon
from game.ui.listing import Listed
from game.ui.markup import Markup
from game.ui.phrases import friend_name, link_status

_RECEIVER = 1
DISAGREES = Refusal("link.disagrees", "the link has other moves than the stored duel")


class Declined(NamedTuple):
    """The link of which the player last said that it is not theirs."""

    link: str = ""


def _open(state: State, world: World, link: str, outcome: Outcome) -> State:
    """Go to the duel that a link is about, or else to the question that it raises."""
    if outcome.status == "refused":
        return state.jump(PasteDialog()).reject(DISAGREES)
    if not outcome.seated:
        return state.forget(Declined).jump(WhoseScreen(link))
    state = state.show(outcome.match._replace(left=False))
    return state.notify(state.t("duel.own")) if outcome.status == "own" else state


def _list_duel(state: State, link: str, outcome: Outcome) -> Listed:
    t, match, table = state.t, outcome.match, outcome.match.table
    rival = friend_name(t, table.players[1])
    title = t("home.versus", name=t("player.you"), rival=rival)
    if outcome.seated:
        note = t("status.over") if match.done else link_status(t, table) or t("turn.you")
    elif outcome.asks or outcome.status == "others":
        title = markup.title(t, table)
        note = t("status.ask" if outcome.asks else "status.others")
    else:
        note = t("status.deleted") if outcome.status == "deleted" else state.explain(DISAGREES)
    return Listed(mode_icon(match.mode), title, note, "open-link", link)


def _receive(
    state: State, world: World, links: Mapping[str, DuelLink], pasted: bool
) -> tuple[State, list[Arrival]]:
    intake = Intake(world.reader, state.settings, world.now(), pasted=pasted)
    arrivals = [
        Arrival(
            _list_duel(state, link, outcome),
            bind(_open, link, outcome),
            outcome.status == "deleted",
        )
        for link, outcome in intake.take_all(links).items()
    ]
    return save_matches(state, world, *intake.writes.values()), arrivals


LINKS = LinkKind(CODEC, _receive)


@lru_cache(maxsize=2)
def _decode(text: str) -> DuelLink | None:
    links: Mapping[str, DuelLink] = finish(chat.read(text, [CODEC])).found[CODEC]
    return next(iter(links.values()), None)


def _link(state: State) -> DuelLink:
    link = _decode(state.route(WhoseScreen).link)
    assert link is not None
    return link


def _compare(state: State, world: World) -> Seating:
    return Intake(world.reader, state.settings, world.now()).compare(_link(state).duel)


def _outcome(state: State, world: World) -> Outcome:
    outcome = _compare(state, world).outcome(world.now(), Answer())
    declined = state.get(Declined).link == state.route(WhoseScreen).link
    return outcome._replace(status="others") if declined and outcome.asks else outcome


def _take(state: State, world: World, link: DuelLink, answer: Answer) -> State:
    intake = Intake(world.reader, state.settings, world.now())
    outcome = intake.take(link, answer)
    return _open(
        save_matches(state, world, *intake.writes.values()),
        world,
        state.route(WhoseScreen).link,
        outcome,
    )


def _prepare(state: State, world: World) -> State:
    """Leave the page if its question has been settled, in another tab or before a step back."""
    state = identity.identify(state, world)
    if _decode(state.route(WhoseScreen).link) is None:
        return state.go_home()
    outcome = _outcome(state, world)
    is_open = outcome.asks or outcome.status == "others"
    return state if is_open else _take(state, world, _link(state), Answer())


def _seat_asked_about(state: State, outcome: Outcome) -> int:
    return _link(state).duel.first_coder if outcome.status == "ask-played" else _RECEIVER


def _acquaintance(state: State, world: World, subject: Subject) -> Acquaintance:
    found = (find(state, world, subject) for find in ACQUAINTANCES)
    return next(found, Acquaintance(has_seen=False, can_play=False))


def _spoils(state: State, world: World, index: int) -> bool:
    """Whether this player can still decode a round's code, in this duel or from a group's link."""
    subject = model.subject_at(_link(state).duel, index)
    has_seen, can_play = _acquaintance(state, world, subject)
    return not has_seen and (can_play or _compare(state, world).spoils(index))


def _onlooker(state: State, world: World) -> Onlooker:
    seating, rounds = _compare(state, world), range(step_of(_link(state).duel))
    watchable = [index for index in rounds if not _spoils(state, world, index)]
    seats = seating.open_seats()
    played_elsewhere = seating.outcome(world.now(), Answer()).status == "ask-played"
    return Onlooker(watchable, seating.spoils(0), () if played_elsewhere else seats)


def _claim(state: State, world: World, seat: str) -> State:
    """The player says that a seat in the link is theirs."""
    played = _outcome(state, world).status == "ask-played"
    state = _take(state, world, _link(state), Answer(int(seat), "round" if played else "seat"))
    hint = state.t("disclaim.hint", button=state.t("disclaim.button"))
    return state.notify(hint) if state.match and state.match.claimed else state


def _decline(state: State, world: World) -> State:
    return state.put(Declined(state.route(WhoseScreen).link))


def _go_on(state: State, world: World) -> State:
    """The main button: yes, or play the challenge."""
    outcome = _outcome(state, world)
    if outcome.asks:
        return _claim(state, world, str(_seat_asked_about(state, outcome)))
    if outcome.status == "others" and _onlooker(state, world).may_play:
        return _take(state, world, DuelLink(model.challenge_of(outcome.match)), Answer())
    return state.go_home()


def _watch(state: State, world: World, value: str) -> State:
    """The replay gives the code away, so a later try at it is marked."""
    subject = model.subject_at(_link(state).duel, index := int(value))
    known = _acquaintance(state, world, subject).has_seen
    if not known and not _spoils(state, world, index):
        state = state.with_settings(with_watched(state.settings, subject.id))
    return state.go(WatchDuelScreen(index))


def _find_replay(state: State, world: World) -> Replay | None:
    if not state.find_route(WhoseScreen):
        return None
    index, duel = state.route(WatchDuelScreen).round, _link(state).duel
    if index not in _onlooker(state, world).watchable:
        return None
    name = friend_name(state.t, duel.players[duel.order.decoder(index)])
    played = duel.rounds[index]
    return Replay(name, Subject(duel.mode, duel.id, played.code), played.view.moves)


def _show(state: State, world: World) -> Markup:
    t, outcome = state.t, _outcome(state, world)
    sent = _link(state).duel.table
    if outcome.asks:
        seat, played = _seat_asked_about(state, outcome), outcome.status == "ask-played"
        return markup.question(t, sent, seat, played=played)
    return markup.others(t, sent, _onlooker(state, world))


WHOSE = Page(
    _show,
    {
        "confirm": _go_on,
        "not-me": _decline,
        "claim": _claim,
        "watch": _watch,
    },
    prepare=_prepare,
)
WATCH = replay_page(_find_replay)
