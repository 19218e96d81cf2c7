"""One code, many friends."""

import random
from functools import reduce

import pytest

from game import possible
from game.app.effects import Download, DrawQr
from game.core.model import CELLS
from game.features.backup.files import import_file
from game.features.groups import membership
from game.features.groups.model import GROUP_LIMIT, Group, merge
from game.features.groups.record import GROUPS
from game.links.envelope import LINK_LIMIT
from game.match.match import MOVE_LIMIT
from game.stats import days
from tests.links.codecs import write_link
from tests.links.people import SUBJECT, Person, decoded, entry, group_of
from tests.samples import DAY
from tests.visitor import URL, Parsed


@pytest.fixture
def ann():
    return Person("Ann")


@pytest.fixture
def bob():
    return Person("Bob")


def solo(tab, cost):
    return tab.tap("solo").crack(cost).post("share-result")


def rounds(tab):
    return [(m.mode.name, r.score) for m in tab.world.reader.summaries() for r in m.rounds]


def solve_puzzle(tab, slips=0):
    if tab.screen == "code":
        tab.work(1)
    while not tab.state.playing.over:
        view = tab.state.view
        cell = next(c for c in CELLS if c not in view.placed and len(possible(view)[c]) == 1)
        right = tab.code.at(cell)
        tab.play(f"{cell}={right if view.score >= slips else 'ro'[right == 'r']}")
    return tab


def test_merging_is_free_of_order_and_repeats():
    rng = random.Random(1)
    tries = [entry(name, rng.randint(8, 10)) for name in "ABCDE"]
    tries += [entry("A", 3, 1)._replace(player=tries[0].player._replace(name="Al", renames=9))]
    tries += [tries[1]._replace(knew=True, helped=True)]
    for _ in range(20):
        copies = [Group(SUBJECT).with_entries(*rng.sample(tries, 3)) for _ in range(4)]
        whole = reduce(merge, copies)
        assert reduce(merge, rng.sample(copies * 2, 8)) == whole == merge(whole, whole)
    whole = Group(SUBJECT).with_entries(*tries)
    assert sorted((e.player.name, e.again) for e in whole.entries)[:2] == [
        ("Al", False),
        ("Al", True),
    ]
    assert len(whole.entries) == 6


def test_a_shared_round_is_played_at_once_and_its_table_grows(ann, bob):
    first = solo(ann, 4)
    assert "Ann scored 4\xa0points" in bob.open(first).text
    assert "Find nine hidden cubes" in bob.text
    assert ("watch" in bob.actions, bob.points) == (False, ["4"])
    assert (bob.tap("confirm").screen, bob.code) == ("decode", ann.code)
    assert "You beat Ann by 2" in bob.crack(2).text
    assert "Send the result" in bob.reloaded().tap("home").text
    second = bob.post("share-result")
    assert bob.world.reader.under_way() == []
    assert Person("Cara").open(second).points == ann.open(second).points == ["2", "4"]
    assert (rounds(ann), rounds(bob)) == ([("solo", 4)], [("group", 2)])


def test_a_link_taken_from_its_field_is_known_for_ones_own(ann):
    link = ann.tap("solo").crack(1).type("name", "Annie").link
    assert (ann.open(link).points, "data-link" in ann.markup) == (["1"], True)
    assert (ann.world.reader.under_way(), decoded(link).entries[0].player.name) == ([], "Annie")


@pytest.mark.parametrize("finish", [True, False])
def test_the_guided_round_leads_back_to_the_invitation(ann, finish):
    new = Person().open(solo(ann, 1)).tap("tutorial")
    if finish:
        new.play("B?rgb", "2?ryg", "B2=g", "B1=g").solve()
    new.tap("confirm" if finish else "skip-lesson")
    assert (new.screen, new.tap("confirm").code) == ("ranking", ann.code)
    assert new.tap("home").tap("confirm").code == ann.code


def test_moves_can_be_watched_only_once_ones_own_round_is_over(ann, bob):
    link = solo(ann, 1)
    (watch,) = (c for c in ann.open(link).controls() if c[0] == "watch")
    watch = "watch", f"{watch[1].partition(':')[0]}:{decoded(link).id}"
    bob.open(link).tap("confirm").play("B?ogb").open(link)
    assert ("watch" in bob.actions, bob.tap(*watch).screen) == (False, "home")
    bob.open(link).tap("confirm").give_up().open(link).tap(*watch)
    for step in range(11):
        assert f"Move {step} of 10" in bob.text
        bob.tap("confirm")
    assert (bob.screen, bob.points) == ("ranking", ["1", ""])


def test_the_table_shows_skill_and_marks(ann, bob):
    teacher = Person("Ms Lee")
    link = teacher.tap("friends").tap("host").hide().post()
    ann.beat(link, 4)
    again = ann.open(link).tap("play").crack(1).post("share-result")
    bob.open(link).tap("confirm").tap("menu").tap("coach")
    if bob.state.dialog:
        bob.tap("back")
    helped = bob.crack(3).post("share-result")
    teacher.tap("play").crack(0).paste(again + "\n" + helped).work()
    assert teacher.points == ["0", "1", "3", "4"]
    rows = [" ".join(Parsed("<tr " + row).texts) for row in teacher.markup.split("<tr ")[1:]]
    for row, words in zip(rows, ("knew the code", "second try", "helped", "Ann"), strict=True):
        assert words in row
    assert [row.split()[0] for row in rows] == ["–", "–", "1", "2"]
    assert "+" in rows[3]
    assert not any(m.mode.averaged for m in teacher.world.reader.summaries())


def test_a_teacher_collects_a_class_from_one_chat():
    teacher = Person("Ms Lee").tap("friends").tap("host").hide()
    invitation = teacher.tap("qr").last(DrawQr).text
    assert "Ms Lee has hidden a code" in Person().open(invitation).text
    told = decoded(invitation)
    pupils = group_of([f"Pupil {n}" for n in range(30)], subject=told.subject)
    chat = "\n".join(
        f"[10:{n:02}] {e.player.name}: {URL}#{write_link(told.with_entries(e))}"
        for n, e in enumerate(pupils.entries)
    )
    teacher.tap("back").paste(chat)
    assert "30 links read" in teacher.text
    assert teacher.points == [str(e.score) for e in pupils.entries]
    assert decoded(teacher.post("share-results")).entries == pupils.entries
    assert teacher.tap("qr").last(DrawQr).text == invitation
    assert rounds(teacher) == []
    hosted = teacher.world.reader.under_way()[0].id
    assert (
        len(teacher.reloaded().tap("home").tap("open", hosted).markup.split("data-standing")) == 31
    )


def test_a_daily_link_is_that_days_one_try(ann, bob):
    link = ann.tap("daily").crack(2).post("share-result")
    bob.tap("daily").play("B?ogb")
    assert bob.open(link).tap("confirm").state.view.score == 1
    bob.crack(2)
    cara = Person("Cara")
    cara.beat(bob.link, 5)
    for tab, score in ((ann, 2), (bob, 3), (cara, 5)):
        assert "play" not in tab.open(cara.link).actions
        assert (tab.points, rounds(tab)) == (["2", "3", "5"], [("daily", score)])
        mode = tab.tap("home").tap("daily").state.playing.mode
        assert (tab.screen, days.streak(tab.world.reader, mode, tab.world.today, 0).current) == (
            "round-over",
            1,
        )


def test_a_daily_link_from_another_day(ann, bob):
    link = ann.tap("daily").crack(2).link
    bob.now -= DAY
    assert "opens here on 20 December" in bob.open(link).text
    assert (bob.tap("confirm").screen, bob.world.reader.lines()) == ("ranking", {})
    bob.now += 2 * DAY
    assert bob.open(link).tap("confirm").state.playing.daily[:2] == ("2026-12-20", False)


def test_a_second_try_at_a_daily_from_a_backup_is_marked(ann):
    backup = ann.tap("daily").crack(3).tap("record").tap("export").last(Download).text
    phone = Person("Ann", seed=5)
    phone.now += 600
    link = phone.tap("daily").crack(1).post("share-result")
    phone.tap("record").send(import_file, backup.encode()).work().tap("confirm").work().open(link)
    assert [(e.score, e.again) for e in decoded(phone.link).entries] == [
        (1, True),
        (3, False),
    ]


def test_puzzles_share_and_rank_by_slips(ann, bob):
    unsolved = ann.tap("puzzle").work(1).tap("menu").post("share-puzzle")
    assert "Can you solve this puzzle?" in bob.open(unsolved).text
    solve_puzzle(bob.tap("confirm"), slips=1)
    solve_puzzle(ann.tap("back")).open(bob.post("share-result"))
    assert (ann.points, "slips and hints" in ann.text, "Mistakes" in ann.text) == (
        ["0", "1"],
        True,
        False,
    )
    ann.tap(*[c for c in ann.controls() if c[0] == "watch"][1])
    assert "A slip" in ann.tap("confirm").text
    assert rounds(bob) == [("puzzle", 1)]


def test_whoever_hid_a_code_or_is_decoding_it_gets_no_fresh_try(ann, bob):
    challenge, cara, dan = ann.challenge(), Person("Cara"), Person("Dan")
    cara.open(challenge).tap("confirm").play("B?ogb")
    duel = bob.open(challenge).crack(3).state.playing.id
    link = bob.tap("review", f"{duel}:0").tap("ranking", f"{duel}:0").post()
    assert "Play it yourself, unranked" in ann.open(link).text
    assert cara.open(link).tap("confirm").state.playing.mode.by_link
    dan.beat(link, 1)
    assert dan.open(challenge).state.playing.round.helped


def test_people_at_one_device_share_under_their_own_names(ann):
    table = Person(seed=4).tap("pass-and-play").type("player-0", "Zoe").type("player-1", "Max")
    link = table.tap("confirm").hide().crack(2).post("share-result")
    assert "Max scored 2" in ann.open(link).text
    assert "watch" in table.open(link).actions


def test_rounds_without_a_fixed_code_share_the_games_address(ann):
    assert ann.tap("devious").give_up().post("share-result").endswith(f"\n{URL}")


def test_tables_are_backed_up_and_merged_on_import(ann, bob):
    link = solo(ann, 4)
    ann.open(bob.beat(link, 2))
    backup = ann.tap("record").tap("export").last(Download).text
    phone = Person(seed=5).open(Person("Cara").beat(link, 3))
    phone.tap("record").send(import_file, backup.encode()).work().tap("confirm").work().tap(
        "friends"
    )
    assert phone.tap("ranking", decoded(link).id).points == ["2", "3", "4"]
    assert "watch" in phone.actions


def test_past_the_limit_a_link_carries_mine_and_the_best(ann):
    crowd = group_of(map(str, range(membership.LINK_RESULTS + 5)), range(5))
    ann.open(write_link(crowd)).crack(6).tap("ranking", crowd.id)
    assert len(ann.points) == membership.LINK_RESULTS + 6
    assert f"carries only {membership.LINK_RESULTS}" in ann.text
    sent = decoded(ann.link).entries
    assert (sent[:-1], sent[-1].player.name) == (
        crowd.entries[: membership.LINK_RESULTS - 1],
        "Ann",
    )


def test_a_full_table_still_shows_and_sends_my_result(ann):
    crowd = group_of(map(str, range(GROUP_LIMIT + 5)), [0])
    ann.repository.put(GROUPS, crowd)
    ann.open(write_link(Group(SUBJECT))).tap("confirm").give_up().tap("ranking", crowd.id)
    assert len(crowd.entries) == GROUP_LIMIT
    assert (ann.points[-1], decoded(ann.link).entries[-1].player.name) == ("", "Ann")


def test_the_longest_rounds_still_make_a_link_that_opens():
    crowd = group_of("ABC", [MOVE_LIMIT - len(CELLS)])
    text = write_link(membership.to_send(membership.LocalGroup(crowd, (), None, True, False, True)))
    assert (len(text) < LINK_LIMIT, len(decoded(text).entries)) == (True, 2)


@pytest.mark.parametrize("name", ['<img src=x>"&', "{{count}}", "\u202eאבג"])
def test_names_from_links_are_text(name, bob):
    odd = Person(name)
    challenge = odd.challenge()
    reply = bob.reply(challenge)
    links = solo(odd.tap("home"), 1), challenge, reply, odd.result(reply)
    for link in links:
        tab = Person(seed=8).open(link)
        for markup in (tab.markup, tab.paste(" ".join(links)).markup, tab.tap("friends").markup):
            assert "<img" not in markup
            assert "\u202e" not in markup
    assert name.strip("\u202e") in Person().open(links[0]).text


def test_a_puzzles_table_ranks_by_slips_and_hints_together_then_by_time(ann):
    group = decoded(solve_puzzle(ann.tap("puzzle")).link)
    (own,) = group.entries

    def rival(name, hints, seconds):
        player = entry(name, 0).player
        return own._replace(player=player, hints=hints, helped=bool(hints), seconds=seconds)

    rivals = rival("Hinted", 2, 5), rival("Slow", 0, 90), rival("Quick", 0, 80)
    told = group._replace(entries=()).with_entries(*rivals)
    bob = solve_puzzle(Person("Bob").open(write_link(told)).tap("confirm"), slips=1)
    assert bob.tap("ranking", told.id).points == ["0", "0", "1", "2"]
    assert [e.player.name for e in decoded(bob.link).entries] == ["Quick", "Slow", "Bob", "Hinted"]
    assert all(words in bob.text for words in ("1:20", "2 hints", "Your place: 3 of 4"))


def test_an_invitation_owns_up_to_help(ann, bob):
    puzzle = decoded(solve_puzzle(ann.tap("puzzle")).link)
    hinted = puzzle._replace(entries=(puzzle.entries[0]._replace(hints=1, helped=True),))
    assert "with 0 slips and 1 hint." in bob.open(write_link(hinted)).text.replace("\xa0", " ")
    code = group_of(["Al"])
    coached = code._replace(entries=(code.entries[0]._replace(helped=True),))
    assert "points, with help." in bob.open(write_link(coached)).text


def test_a_late_daily_is_marked_in_everybodys_table(ann, bob):
    link = ann.tap("daily").crack(2).link
    bob.now += 2 * DAY
    assert "late" not in bob.open(link).text
    assert "Bob   late" in ann.open(bob.crack(1).link).reloaded().text
