"""Circles, as their members use them."""

from datetime import timedelta

import pytest

from game.app.effects import Download, Share
from game.app.navigation import refresh
from game.features.backup.files import import_file
from game.features.circles import places as home
from game.features.circles.model import MEMBER_LIMIT
from game.features.groups.record import GROUPS
from tests.features.circles.members import MONDAY, Member
from tests.features.circles.samples import circle_of, link_of, store_circle
from tests.features.groups.test_groups import solve_puzzle
from tests.links.people import Person, decoded
from tests.samples import DAY


@pytest.fixture
def ann():
    return Member(1).start("Family", "Ann")


@pytest.fixture
def ben(ann):
    ben = Member(2).join(ann.link, "Ben")
    ann.open(ben.link)
    return ben


def test_one_person_starts_it_and_whoever_opens_its_link_gives_a_name_and_is_in(ann):
    assert (ann.screen, ann.table, ann.state.settings.name) == ("circle", {"Ann": "0"}, "")
    ben = Member(2).open(ann.post())
    assert "Join Family" in ben.text
    assert "Type your name first" in ben.tap("confirm").text
    ben.type("name", "Ben").tap("confirm")
    assert (ben.screen, ben.names) == ("circle", ["Ann", "Ben"])
    assert ann.open(ben.link).reloaded().standings == ["0", "0"]


def test_a_first_result_goes_out_with_its_table_and_an_invitation(ann):
    assert "\n1. Ann +2\nJoin Family on Nine Cubes" in ann.daily(2).post("share-result")


def test_a_circle_needs_both_names():
    tab = Member(1).start(" ", "Ann")
    assert "Give the circle a name" in tab.text
    assert "Type your name first" in tab.type("circle", "Us").type("name", "").tap("confirm").text
    assert tab.tap("back").state.settings.name == ""


def test_a_daily_says_how_it_compares_and_shares_the_table(ann, ben):
    assert "No score from Ben yet" in ann.daily(1).text
    ben.open(ann.post("share-result")).daily(-1)
    assert "You beat Ann by 2" in ben.text
    assert "Family: you lead" in ben.text
    sent = ben.post("share-result")
    assert "Family · Daily code · 21 to 27 December\n1. Ben −1\n2. Ann +1\nhttps:" in sent
    assert ann.open(sent).table == ben.circle().table == {"Ben": "-1", "Ann": "1"}
    assert "Ben leads by 2" in ann.text
    assert home.note(ann.state, ann.world) == "Family: you are 2nd"
    assert ann.world.reader.record_ids(GROUPS) == []


def test_home_knows_of_a_score_that_was_not_shared(ann, ben):
    assert home.note(ann.daily(0).tap("home").state, ann.world) == "Family: you lead"


def test_only_a_first_try_made_on_its_day_counts(ann, ben):
    ann.tap("home").tap("daily").play("A?roy")
    monday = ann.state.playing.id
    ben.tap("home").tap("daily").play("A?roy").give_up()
    assert "It counts +5" in ben.text
    ann.now += DAY
    ann.tap("home").tap("open", monday).work()
    assert "this is not it" in ann.crack(0).text
    assert ann.daily(-2).open(ben.link).table == {"Ann": "3", "Ben": "10"}


def test_a_day_that_is_made_up_for_the_streak_is_still_missed_here(ann, ben):
    ann.now += DAY
    ann.tap("calendar", "daily").tap("play-day", "2026-12-21").play("A?roy").work().crack(0)
    assert ("Share with" in ann.text, ann.daily(0).circle().table["Ann"]) == (False, "5")


def test_the_puzzle_has_a_table_of_its_own(ann, ben):
    solve_puzzle(ann.tap("home").tap("puzzle"))
    solve_puzzle(ben.open(ann.post("share-result")).tap("home").tap("puzzle"), slips=1)
    assert "Ann beat you by 1\xa0star" in ben.text
    (door,) = (control for control in ben.controls() if control[0] == "circle")
    assert ben.tap(*door).table == {"Ann": "3", "Ben": "2"}
    assert ben.circle().table == {"Ann": "0", "Ben": "0"}
    assert ann.open(ben.tap("home").tap("puzzle").link).table == {"Ann": "3", "Ben": "2"}


def test_with_several_circles_share_asks_which_and_each_link_holds_only_its_members(ann, ben):
    cat = Member(3).join(ann.start("Work", "Ms Archer").link, "Cat")
    ann.open(cat.link).daily(0).tap("share-result")
    choices = [control for control in ann.controls() if control[0] == "share-with"]
    texts = [
        ann.tap("home").tap("daily").tap("share-result").tap(*c).last(Share).text for c in choices
    ]
    family, work, outside = map(decoded, texts)
    assert [member.player.name for member in family.members] == ["Ann", "Ben"]
    assert [member.player.name for member in work.members] == ["Ms Archer", "Cat"]
    assert [entry.player.name for entry in outside.entries] == [""]
    assert "Ben" not in texts[1] + texts[2]


def test_members_in_other_time_zones_reach_the_same_table(ann, ben):
    ann.offset, ben.offset = 13 * 60, -10 * 60
    ann.daily(1), ben.daily(2)
    assert (ann.world.today - ben.world.today).days == 1
    assert ann.open(ben.link).table == ben.open(ann.link).table == {"Ann": "6", "Ben": "7"}


@pytest.mark.parametrize("joined_first", [False, True])
def test_one_person_in_two_browsers_becomes_one_row_for_everybody(ann, ben, joined_first):
    chat_app = Member(3, MONDAY + DAY).open(ann.daily(1).link)
    if joined_first:
        ben.open(chat_app.type("name", "Annie").tap("confirm").link)
    chat_app.claim("Ann").daily(2)
    ann.now = ben.now = chat_app.now
    for tab in (ann, ben):
        assert tab.open(chat_app.link).table == {"Ann": "3", "Ben": "10"}
    ann.now = ben.now = chat_app.now = MONDAY + 2 * DAY
    assert "this is not it" in chat_app.open(ann.daily(-7).link).daily(0).text
    assert ann.open(chat_app.link).table["Ann"] == "-4"
    ann.row("Ann").tap("browser", chat_app.state.settings.identities[0]).tap("back")
    assert ben.open(ann.link).table == {"Ann": "-1", "Ben": "15"} | (
        {"Annie": "7"} if joined_first else {}
    )
    assert ("Join Family" in chat_app.open(ann.link).text) != joined_first
    assert "claim" not in chat_app.row("Ann").actions


def test_a_member_leaves_and_an_older_link_does_not_bring_them_back(ann, ben):
    old = ben.link
    farewell = ben.tap("menu").tap("leave").tap("confirm").post("share-link")
    assert ann.open(farewell).open(old).names == ["Ann"]
    assert "Share with" not in ben.daily(0).text
    assert ann.open(ben.circle().tap("confirm").link).names == ["Ben", "Ann"]


def test_hiding_somebody_is_ones_own_affair(ann, ben):
    assert ann.open(ben.daily(0).link).hide_row("Ben").open(ben.link).names == ["Ann"]
    assert "December\n2. Ann +5\n" in ann.post()
    assert Member(3).open(ann.link).names == ["Ben", "Ann"]
    (unhide,) = (c for c in ann.tap("menu").controls() if c[0] == "unhide")
    assert ann.tap(*unhide).names == ["Ben", "Ann"]


def test_a_full_circle_takes_nobody_new_but_a_members_second_browser():
    tab = Member(1)
    full = circle_of([f"P{n}" for n in range(MEMBER_LIMIT)], tab.world.today, 1)
    assert "This circle is full" in tab.open(link_of(full, tab.world.today)).text
    assert "confirm" not in tab.actions
    assert (tab.claim("P7").screen, len(tab.standings)) == ("circle", MEMBER_LIMIT)


def test_a_long_year_of_earlier_weeks_is_worked_out_behind_a_bar_and_again_when_it_changes():
    ann = Member(1)
    names, today = ("Ben", "Cas", "Dot"), ann.world.today
    family = circle_of(names, today - timedelta(300), 301, share=0.8)
    later = {key: s for key, s in family.scores.items() if key.day > today - timedelta(200)}
    store_circle(ann.repository, family._replace(scores=later))
    ann.join(link_of(family, today), "Ann").tap("weeks")
    assert ("<progress" in ann.markup, "week" in ann.actions) == (True, False)
    code = ann.work().text
    assert ("<progress" in ann.markup, "week" in ann.actions) == (False, True)
    assert "<progress" in ann.tap("show-daily", "puzzle").markup
    assert ann.work().text != code
    assert ann.tap("show-daily", "code").work().text == code
    listed = ann.markup.count('data-action="week"')
    store_circle(ann.repository, family)  # as another tab would
    assert "<progress" in ann.send(refresh).markup
    assert ann.work().markup.count('data-action="week"') > listed


def test_earlier_weeks_keep_their_winners_even_after_weeks_away(ann, ben):
    ann.open(ben.daily(0).link)
    ann.now += DAY
    ann.daily(-3)
    ann.now += 8 * DAY
    assert "Last week: You won by 3" in ann.circle().text
    ann.now += 400 * DAY
    assert ann.circle().tap("weeks").standings == ["1"]
    (week,) = (control for control in ann.controls() if control[0] == "week")
    assert ann.tap(*week).standings == ["27", "30"]


def test_circles_are_backed_up_and_deleted(ann, ben):
    backup = ann.open(ben.daily(1).link).tap("export").last(Download).text
    phone = Member(5).send(import_file, backup.encode()).work()
    assert (phone.circle().screen, phone.table) == ("circle", {"Ben": "1", "Ann": "5"})
    other = ann.circle().reloaded()
    ann.tap("menu").tap("delete-circle").tap("confirm")
    assert other.tap("confirm").screen == "friends"
    assert not [key for key in ann.storage.items if key.startswith("circle")]


def test_friends_and_home_read_only_this_years_scores_and_no_table(ann, ben, monkeypatch):
    ann.open(Person("Cara").tap("solo").crack(1).link).open(ben.daily(0).link)
    ann.now += 400 * DAY
    read, get = set(), ann.storage.get
    monkeypatch.setattr(ann.storage, "get", lambda key: read.add(key) or get(key))
    home.note(ann.tap("home").tap("friends").state, ann.world)
    assert {key[-4:] for key in read if key.startswith(("group:", "circle-year:"))} == {"2028"}


@pytest.mark.parametrize("name", ['<img src=x>"&', "{{count}}", "\u202eאבג"])
def test_names_are_text(name):
    odd = Member(1).start(name, name)
    other = Member(2).open(odd.daily(0).link)
    for markup in (odd.markup, other.markup, other.join(odd.link, "Ben").daily(1).markup):
        assert "<img" not in markup
        assert "\u202e" not in markup


def on(day, *tabs):
    for tab in tabs:
        tab.now = MONDAY + day * DAY


def test_on_monday_last_week_says_whose_sunday_is_missing_and_the_message_names_the_winner(
    ann, ben
):
    ann.open(ben.daily(0).link)
    on(6, ann, ben)
    ann.daily(-2), ben.daily(1)
    on(7, ann, ben)
    assert "Last week: You lead by 2 points. No Sunday score from Ben yet." in ann.circle().text
    assert "Last week: Ann leads by 2 points. No Sunday score from Ben yet.\n" in ann.post()
    assert ann.tap("weeks").standings == []
    assert "Last week: Ben won by 2 points." in ann.open(ben.circle().link).text
    assert "\nLast week: Ben won by 2 points.\n" in ann.daily(0).post("share-result")
    (week,) = (c for c in ben.open(ann.link).tap("weeks").controls() if c[0] == "week")
    assert "\n1. Ben +26\n2. Ann +28\nLast week: Ben won by 2" in ben.tap(*week).post()


def test_a_circle_founded_on_sunday_counts_only_sunday():
    ann = Member(1, MONDAY + 6 * DAY).start("Family", "Ann")
    assert ann.daily(1).circle().table == {"Ann": "1"}
    ben = Member(2, MONDAY + 5 * DAY).join(ann.link, "Ben").daily(0)
    assert "Family" not in ben.text
