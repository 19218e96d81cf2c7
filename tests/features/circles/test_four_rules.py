"""The four rules of playing apart: over random weeks, and in the cases that they came from."""

from functools import cache, reduce
from random import Random
from typing import NamedTuple

import pytest

from game.app.effects import Share
from game.features.circles import storing
from game.features.circles.model import (
    MEMBER_LIMIT,
    WEEK,
    Circle,
    Try,
    days_of,
    merge,
    monday_of,
    rows_in,
)
from game.features.circles.week import week_of
from game.match.dates import dated_id
from game.modes import DAILY_CODE
from game.storage.backend import StorageError
from tests.features.circles.members import MONDAY, Member
from tests.features.circles.samples import circle_of, link_of
from tests.links.people import Person, decoded
from tests.samples import DAY

FIRST = Member(0).world.today
MONDAYS = [FIRST + number * WEEK for number in range(4)]
SEEDS = range(5)


def identity(tab):
    return tab.state.settings.identities[0]


def held(tab):
    found = storing.list_circles(tab.repository)
    family = (circle for circle in found if circle.name == "Family")
    return [
        storing.load_membership(tab.repository, tab.state.settings, circle, FIRST, MONDAYS).circle
        for circle in family
    ]


class Step(NamedTuple):
    who: str
    action: str
    today: object
    before: Circle  # all that anybody has known
    after: Circle


class Weeks:
    """Three weeks in which some browsers do all that they can, and post every link."""

    def __init__(self, seed):
        self.rng, self.now = Random(seed), MONDAY
        self.tabs = [Member(10 * seed + number).tap("friends") for number in range(5)]
        self.chat = [self.tabs[0].start("Family", "Here 0").link]
        self.typed = {identity(self.tabs[0]): {"Here 0"}}  # in this circle
        self.made, self.steps, self.returned, self.undone = {}, [], [], []
        (self.known,) = held(self.tabs[0])
        actions = [*["play"] * 5, "join", "join", "leave", "claim", "disclaim", "refuse", "rename"]
        actions += ["elsewhere", "backup", "twin", "delete"]
        for number in range(1, 90):
            self.number, self.now = number, MONDAY + number // 4 * DAY + number
            tab, action = self.rng.choice(self.tabs), self.rng.choice(actions)
            tab.now = self.now
            before = self.learn(tab.open(self.rng.choice(self.chat[-4:])))
            getattr(self, "join" if tab.screen != "circle" and number < 12 else action)(tab)
            self.steps.append(Step(identity(tab), action, tab.world.today, before, self.learn(tab)))
            if held(tab) and "data-link" in tab.circle().markup:
                self.chat.append(tab.link)

    def learn(self, tab):
        self.known = reduce(merge, held(tab), self.known)
        return self.known

    def named(self, tab):
        self.typed.setdefault(identity(tab), set()).add(name := f"Here {self.number}")
        tab.type("name", name).tap("confirm")

    def rows(self, tab, offering):
        """Open a row whose dialog has that control, if there is one."""
        rows = [control for control in tab.controls() if control[0] == "member"]
        for row in self.rng.sample(rows, len(rows)):
            if found := [control for control in tab.tap(*row).controls() if control[0] == offering]:
                return self.rng.choice(found)
            tab.tap("back")
        return None

    def play(self, tab):
        today = dated_id(DAILY_CODE, tab.world.today)
        if not tab.repository.load(today):
            tab.daily(self.rng.randint(-7, -4))
            key = Try("code", identity(tab), tab.world.today)
            self.made.setdefault(key, []).append(storing.score_of(tab.repository.load(today)))

    def join(self, tab):
        if "field-name" in tab.markup:
            self.named(tab)

    def leave(self, tab):
        if "leave" in tab.tap("menu").actions:
            tab.tap("leave").tap("confirm")

    def claim(self, tab):
        before = [
            each for each in held(tab) if (self.rows(tab, "disclaim") or "x")[0] != "disclaim"
        ]
        if control := self.rows(tab.circle(), "claim"):
            tab.tap(*control).tap("confirm")
            if before and self.rng.random() < 0.4 and self.disclaim(tab):
                self.undone.append((tab.world.today, *before, *held(tab)))

    def disclaim(self, tab):
        return (control := self.rows(tab, "disclaim")) and tab.tap(*control)

    def refuse(self, tab):
        if control := self.rows(tab, "browser"):
            tab.tap(*control)

    def rename(self, tab):
        if self.rows(tab, "confirm"):
            self.named(tab)

    def elsewhere(self, tab):
        tab.tap("settings").type("name", f"Usual {self.number}")
        self.chat.insert(0, tab.tap("home").tap("challenge").hide().type("name", "Mummy").link)
        tab.start("Office", "Carol Smith")

    def backup(self, tab):
        other = self.rng.choice(self.tabs)
        if identity(other) != identity(tab):
            tab.take_backup(other).tap("not-me").work()

    def twin(self, tab):
        if len(self.tabs) < 7:
            self.tabs.append(Member(1000 + self.number, self.now).take_backup(tab))

    def delete(self, tab):
        tab.tap("menu").tap("delete-circle").tap("confirm")
        tab.paste(" ".join(self.chat[-5:]))
        self.returned.append(bool(held(tab)))


weeks = cache(Weeks)


def table(circle, monday, today):
    return {row.player.identity: row for row in week_of(circle, "code", monday, today).standings}


def test_the_random_weeks_hold_every_kind_of_change():
    changes = {s.action for seed in SEEDS for s in weeks(seed).steps if s.before != s.after}
    assert changes >= {"play", "join", "leave", "claim", "disclaim", "refuse", "rename"}
    assert any(weeks(seed).undone for seed in SEEDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_one_member_does_changes_anothers_row_name_or_membership(seed):
    for who, action, today, before, after in weeks(seed).steps:
        others = [[m for m in c.members if m.player.identity != who] for c in (before, after)]
        assert others[0] == others[1]
        claims = {m.player.identity: m.status().same_as for m in after.members}
        monday = monday_of(today)
        old, new = table(before, monday, today), table(after, monday, today)
        rows = [*rows_in(before, monday, today), *rows_in(after, monday, today)]
        for owner in (owner for owner in old if owner != who and not claims[owner]):
            assert new[owner].player == old[owner].player
            if not any(row.player.identity == owner and who in row.browsers for row in rows):
                assert new[owner].scores == old[owner].scores
            for day, was, now in zip(
                days_of(monday), old[owner].scores, new[owner].scores, strict=True
            ):
                own = before.scores.get(Try("code", owner, day))
                assert now == own if own else was or not now or day == today or action != "claim"
    for today, before, after in weeks(seed).undone:
        assert [table(before, m, today) for m in MONDAYS] == [
            table(after, m, today) for m in MONDAYS
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_finished_week_changes_only_by_scores_that_its_members_made_in_it(seed):
    played = weeks(seed)
    for _, _, today, before, after in played.steps:
        for monday in (monday for monday in MONDAYS if monday + WEEK <= today):
            rows = [
                {r.player.identity: r.browsers for r in rows_in(c, monday, today)}
                for c in (before, played.known)
            ]
            assert rows[0] == rows[1]
            old, new = table(before, monday, today), table(after, monday, today)
            for owner, browsers in rows[0].items():
                for day, was, now in zip(
                    days_of(monday), old[owner].scores, new[owner].scores, strict=True
                ):
                    made = [s for b in browsers for s in played.made.get(Try("code", b, day), ())]
                    assert now in made or now is was is None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_name_belongs_to_the_place_where_it_was_typed(seed):
    played = weeks(seed)
    for circle in (link for link in map(decoded, played.chat) if isinstance(link, Circle)):
        for player, _, _ in circle.members:
            assert player.name in {"", *played.typed.get(player.identity, ())}
    links = " ".join(
        tab.link for tab in played.tabs if held(tab) and "data-link" in tab.circle().markup
    )
    names = set()
    for tab in played.tabs:
        tab.now = played.now
        names.add(tuple(tab.open(played.chat[-1]).paste(links).names))
    assert len(names) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_deleted_stays_deleted(seed):
    assert set(weeks(seed).returned) == {False}


@pytest.fixture
def family():
    """On the second Wednesday. Ann won the first week by 2, and Dev came last."""
    ann = Member(1).start("Family", "Ann")
    tabs = [ann, *(Member(seed).join(ann.link, name) for seed, name in ((2, "Ben"), (3, "Dev")))]
    for tab, over_par in zip(tabs, (0, 2, 4), strict=True):
        tab.daily(over_par)
    tabs[2].now += DAY
    tabs[2].daily(4)
    for tab in tabs:
        tab.now = MONDAY + 9 * DAY
    sync(*tabs)
    return tabs


def sync(*tabs):
    chat = " ".join(tab.circle().link for tab in tabs)
    return [tab.paste(chat).circle() for tab in tabs]


def test_a_claim_is_confirmed_changes_no_past_week_and_is_taken_back_exactly(family):
    ann, ben, dev = family
    laptop = Member(4, ann.now).open(ann.link).claim("Ann").daily(1)
    before = sync(dev.daily(0), ann, ben, laptop)[2].text
    assert "Are you Ann?" in dev.row("Ann").tap("claim", identity(ann)).text
    assert ben.open(dev.tap("back").link).text == before
    assert "Last week: Ann won by 2" in ben.open(dev.claim("Ann").link).text
    assert "leave" not in dev.tap("menu").actions
    dev.tap("back").row("Ann").tap("disclaim")
    assert ben.open(dev.link).text == before
    assert laptop.open(dev.link).screen == "circle"


def test_somebody_elses_backup_adds_games_and_nothing_else(family):
    ann, ben, _ = family
    before, own = ben.circle().text, ben.state.settings
    assert "Whose backup is this? It was made by Ann." in ben.take_backup(ann.daily(-3)).text
    assert len(ben.repository.summaries()) == 1
    assert "2 games were imported" in ben.tap("not-me").work().text
    assert (ben.circle().text, ben.state.settings) == (before, own)
    assert "already here" in ben.take_backup(ann).tap("not-me").work().text
    assert ben.tap("home").tap("daily").screen == "decode"


def test_a_namesakes_games_stay_theirs_and_none_can_be_sent():
    sam, other = Member(1), Member(2)
    for tab in (sam, other):
        tab.tap("settings").type("name", "Sam").tap("solo").crack(1)
    other.result(Person("Zoe").reply(other.challenge()))
    assert "1 game was imported" in sam.take_backup(other).tap("not-me").work().text
    (guest,) = (game for game in sam.repository.summaries() if not game.is_own)
    assert guest.players[0].name == f"Sam ({identity(other)[:3].upper()})"
    assert "ranking" not in sam.tap("review", f"{guest.id}:0").work().actions


def test_a_backup_that_was_ones_own_after_all_leaves_no_second_copies():
    phone, laptop = Member(1).start("Family", "Ann").daily(0), Member(2).tap("friends")
    laptop.take_backup(phone).tap("not-me").work().take_backup(phone).tap("confirm").work()
    assert laptop.repository.lines() == phone.repository.lines()
    assert laptop.circle().table == {"Ann": "0"}


def test_rejoining_brings_no_scores_into_a_week_away(family):
    ann, ben, cat = family
    cat.leave().daily(-7), ann.daily(0), ben.daily(2)
    for tab in family:
        tab.now += 7 * DAY
    cat.circle().tap("confirm")
    assert "Last week: Ann won by 2" in sync(ann, ben, cat)[2].text


def test_a_full_circle_refuses_somebody_who_rejoins_and_drops_nobody():
    ann = Member(1).tap("friends")
    full = circle_of([f"P{n}" for n in range(MEMBER_LIMIT)], FIRST, 0, identity=identity(ann))
    stale = ann.open(link_of(full, FIRST)).leave().link
    new = Member(2).join(stale, "New").daily(-7)
    assert "confirm" not in Member(3).take_backup(ann).open(new.link).actions
    names = new.open(ann.tap("confirm").link).names
    assert (names[0], len(names)) == ("New", MEMBER_LIMIT + 1)


def test_joining_with_the_clock_a_year_ahead_spoils_nothing(family):
    ann = family[0]
    eve = Member(5, ann.now + 365 * DAY).join(ann.link, "Eve")
    ann.open(eve.link)
    eve.now = ann.now
    assert ann.open(eve.daily(-1).link).table["Eve"] == "9"
    ann.now += 7 * DAY
    assert "Eve" in ann.circle().names


def test_a_founders_clock_that_is_put_right_takes_no_week_away():
    ann = Member(1, MONDAY + 365 * DAY).start("Family", "Ann")
    ben, cat = (
        Member(seed).join(ann.link, name).daily(seed) for seed, name in ((2, "Ben"), (4, "Cat"))
    )
    ann.now = ben.now = cat.now = MONDAY + 9 * DAY
    assert "Last week: You won by 2" in sync(ann, ben, cat)[1].text


def test_hiding_the_winner_makes_nobody_else_the_winner(family):
    _, ben, _ = family
    assert "Last week: Somebody won by 2" in ben.hide_row("Ann").text


@pytest.mark.parametrize("page", ["home", "circle"])
def test_a_daily_that_was_left_before_its_par_was_known_counts(page):
    ann = Member(1).start("Family", "Ann").tap("home").tap("daily").crack(3).tap("home")
    ann.now += DAY
    (ann.circle() if page == "circle" else ann.tap(page)).work()
    (played,) = ann.repository.summaries()
    assert [score.cost for score in held(ann)[0].scores.values()] == [3 - played.daily.par]


def test_a_name_typed_in_a_duel_stays_there():
    carol = Member(1).start("Office", "Carol Smith")
    duel = carol.tap("home").tap("challenge").hide().type("name", "Mummy").link
    assert decoded(duel).duel.players[0].name == "Mummy"
    assert Member(2).open(carol.circle("Office").link).names == ["Carol Smith"]
    carol.tap("settings").type("name", "C").tap("home").tap("challenge").hide().type("name", "Caz")
    assert decoded(carol.open(duel).link).duel.players[0].name == "Mummy"
    assert carol.state.settings.name == "C"


def test_somebody_outside_gets_the_name_that_is_shown():
    carol = Member(1).start("Office", "Carol Smith").daily(0).tap("more-result")
    for name in ("", "Mum"):
        assert f'value="{name}"' in (carol.type("name", name) if name else carol).markup
        sent = decoded(carol.tap("share-with", "").last(Share).text)
        assert [entry.player.name for entry in sent.entries] == [name]
        carol.tap("more-result")


def test_every_screen_that_sends_a_name_shows_it():
    ann, bob = Person("Ann"), Person("Bob")
    ann.tap("solo").crack(1)
    assert 'value="Ann"' in ann.markup
    ann.type("name", "Annie").tap("settings").type("name", "Anna").tap("back")
    assert 'value="Annie"' in ann.markup and decoded(ann.link).entries[0].player.name == "Annie"
    reply = bob.reply(ann.challenge())
    assert 'value="Anna"' in ann.markup and 'value="Bob"' in bob.markup
    ann.result(reply)
    assert 'value="Anna"' in ann.markup
    assert 'value="Anna"' in ann.tap("menu").tap("challenge-link").markup.partition("overlay")[2]
    ann.tap("home").tap("puzzle").work().tap("menu")
    assert decoded(ann.post("share-puzzle")).entries == ()


def test_a_new_name_on_one_of_two_devices_wins_for_good(family):
    ann, ben, _ = family
    laptop = Member(4, ann.now).take_backup(ann).circle()
    laptop.row("Ann").type("name", "Annie").tap("confirm")
    for tab in (laptop, ann, laptop, ann):
        assert "Annie" in ben.open(tab.circle().link).names
    assert "Annie" in ann.open(ben.link).names


def test_a_pasted_chat_brings_back_nothing_deleted_until_it_is_tapped():
    ann, bob = Member(1).start("Family", "Ann"), Person("Bob")
    chat = " ".join((ann.link, ann.challenge(), ann.tap("solo").crack(1).link))
    bob.paste(chat)
    bob.tap("delete").tap("delete-game", bob.repository.under_way()[0].id).tap("confirm")
    bob.tap("friends").tap("tables").tap(*next(c for c in bob.controls() if c[0] == "ranking"))
    bob.tap("delete-table").tap("confirm").tap("friends")
    bob.tap(*next(c for c in bob.controls() if c[0] == "circle"))
    bob.tap("menu").tap("delete-circle").tap("confirm")
    for left in (3, 2, 1):
        assert bob.paste(chat).text.count("Deleted.") == left
        assert left < 3 or not (bob.repository.under_way() or held(bob))
        bob.tap(*next(c for c in bob.controls() if c[0] in ("restore", "open-link")))
    assert "Deleted." not in bob.paste(chat).text


def test_a_tab_that_waits_for_room_does_not_write_back_a_deleted_circle(family, monkeypatch):
    def full(*_):
        raise StorageError

    ann, ben, _ = family
    other = ann.reloaded()
    with monkeypatch.context() as patch:
        patch.setattr(ann.storage, "set", full)
        assert not ann.open(ben.daily(0).link).repository.can_save
        other.tap("menu").tap("delete-circle").tap("confirm")
    ann.tap("home"), other.tap("home"), ann.tap("friends")
    assert not [key for key in ann.storage.items if key.startswith("circle")]
