"""A code that a teacher hosts, and the list of tables."""

from datetime import date, timedelta

import pytest

from game.app.effects import DrawQr
from game.app.navigation import refresh, restore
from game.features.groups.record import GROUPS
from game.features.review import ReviewScreen
from game.links import subjects
from game.match.match import SEALED_FOR
from game.storage.backend import StorageError
from tests.links.codecs import write_link
from tests.links.people import Person, decoded, group_of


@pytest.fixture
def teacher():
    return Person("Ms Lee").tap("friends").tap("host").hide()


def pupil(link, name, cost, seed):
    return Person(seed=seed).open(link).type("name", name).tap("confirm").crack(cost)


def rows(link):
    return [(entry.player.name, entry.score, entry.counts) for entry in decoded(link).entries]


def test_a_pupil_gives_a_name_first_and_ends_on_hand_in(teacher):
    sam = Person(seed=2).open(teacher.link)
    assert "Type your name first" in sam.tap("confirm").text
    assert sam.world.reader.under_way() == []
    assert "Hand in" in sam.type("name", "Sam").tap("confirm").crack(3).text
    assert rows(teacher.open(sam.tap("qr").last(DrawQr).text).post("share-results")) == [
        ("Sam", 3, True)
    ]


def test_the_text_that_is_handed_in_names_the_pupil(teacher):
    sam = pupil(teacher.link, "Sam", 3, seed=2)
    assert sam.post("share-result").startswith("Sam (")
    assert "result: Sam (" in sam.open(teacher.link).post()


def test_two_pupils_of_one_name_see_the_marks_that_the_teacher_sees(teacher):
    sams = [pupil(teacher.link, "Sam", cost, seed=cost) for cost in (2, 3)]
    marked = [f"Sam ({sam.state.settings.identities[0][:3].upper()})" for sam in sams]
    teacher.paste(" ".join(sam.post("share-result") for sam in sams))
    assert all(
        name in sam.text and name in teacher.text for name, sam in zip(marked, sams, strict=True)
    )
    assert marked[0] != marked[1]


def test_pupils_who_share_a_tablet_keep_their_own_scores(teacher):
    invitation = teacher.link
    tablet = pupil(invitation, "Ann", 4, seed=2)
    teacher.open(tablet.post("share-result"))
    tablet.tap("next-player").type("name", "Ben").tap("confirm").play("A?roy")
    assert "watch" not in tablet.open(invitation).actions
    assert "Play on as Ben" in tablet.text
    tablet.crack(1).open(invitation).tap("next-player").type("name", "Ann").tap("confirm").crack(5)
    tablet.tap("settings").type("name", "Cat").tap("back")
    expected = [("Ben", 2, True), ("Ann", 4, True), ("Ann", 5, False)]
    assert rows(teacher.open(tablet.post("share-result")).post("share-results")) == expected
    assert "same device as Ann" in teacher.text and "same device as Ben" in teacher.text
    assert tablet.world.reader.under_way() == []


@pytest.mark.parametrize("gives_up", [False, True])
def test_the_next_pupil_does_not_see_the_code(teacher, gives_up):
    tablet = Person(seed=2).open(teacher.link).type("name", "Ann").tap("confirm")
    assert "The code. Row 1" in (tablet.give_up() if gives_up else tablet.crack(1)).markup
    assert "The code. Row 1" not in tablet.tap("next-player").markup
    assert tablet.state.front == "next-player" and "data-tile" not in tablet.markup
    assert "Hand in as Ann" in tablet.tap("back").text


def test_on_a_shared_tablet_only_the_screen_that_ends_a_round_shows_the_code(teacher):
    tablet = pupil(teacher.link, "Ann", 4, seed=2)
    played = tablet.state.playing.id
    assert tablet.tap("review", f"{played}:0").screen == "review"
    assert "Resume: Ann · " in tablet.tap("home").text
    for action, value in (("confirm", ""), ("open", played), ("ranking", played)):
        assert tablet.tap("home").tap(action, value).screen == "ranking"
        assert "data-tile" not in tablet.markup and "watch" not in tablet.actions
    assert "stays hidden for a week" in tablet.tap("review", f"{played}:0").text
    assert tablet.send(restore, (ReviewScreen(played, 0),)).screen == "ranking"
    assert tablet.tap("retry", f"{played}:0:0").screen == "ranking"
    handed_in = tablet.link
    tablet.tap("delete").tap("delete-game", played).tap("confirm")
    assert "watch" not in tablet.open(handed_in).actions
    tablet.now += 60 + SEALED_FOR
    assert "watch" in tablet.open(teacher.link).actions


def test_hand_in_stays_while_the_last_pupil_plays_and_when_they_abandon(teacher):
    tablet = pupil(teacher.link, "Ann", 4, seed=2)
    begun = tablet.tap("next-player").type("name", "Ben").tap("confirm").play("A?roy").state.playing
    assert rows(tablet.open(teacher.link).post("share-link")) == [("Ann", 4, True)]
    tablet.tap("home").tap("ask-leave", begun.id).tap("confirm")
    assert rows(tablet.open(teacher.link).post()) == [("Ann", 4, True)]
    assert tablet.tap("next-player").type("name", "ben").tap("confirm").state.view.score == 1


def test_a_second_tab_does_not_show_the_code_when_the_round_ends(teacher):
    tablet = Person(seed=2).open(teacher.link).type("name", "Ann").tap("confirm").play("A?roy")
    other = tablet.reloaded()
    tablet.crack(1)
    assert (other.send(refresh).screen, "data-tile" in other.markup) == ("ranking", False)


@pytest.mark.parametrize("abandons", [False, True])
def test_a_round_played_only_to_scout_the_code_reaches_the_teacher(teacher, abandons):
    tablet = Person(seed=2).open(teacher.link).type("name", "x").tap("confirm").play("A?roy")
    scouted = tablet.state.playing.id
    if abandons:
        tablet.tap("home").tap("ask-leave", scouted).tap("confirm").open(teacher.link)
    else:
        assert (
            "x began then counts as given up" in tablet.open(teacher.link).tap("next-player").text
        )
    teacher.open(tablet.type("name", "Sam").tap("confirm").crack(0).link)
    assert (teacher.points, "same device as x" in teacher.text) == (["0", ""], True)


def test_the_hosts_link_names_no_pupil(teacher):
    teacher.open(pupil(teacher.link, "Sam", 3, seed=2).link)
    assert (
        rows(teacher.link)
        == rows(teacher.post())
        == rows(teacher.tap("qr").last(DrawQr).text)
        == []
    )


def test_a_teacher_who_scans_with_another_device_can_pass_the_results_on(teacher):
    phone = Person(seed=9)
    assert "claim-host" not in phone.open(teacher.link).actions
    phone.open(pupil(teacher.link, "Sam", 3, seed=2).link).tap("claim-host").tap("confirm")
    phone.open(pupil(teacher.link, "Kim", 2, seed=3).link)
    teacher.open(phone.post("share-results"))
    assert (teacher.points, decoded(teacher.link).host.name) == (["2", "3"], "Ms Lee")
    assert phone.tap("play").crack(0).state.playing.mode.decoder_saw_code


def test_home_and_the_delete_questions_give_the_label(teacher):
    assert (
        "Class 4B"
        in teacher.type("label", "Class 4B").tap("delete-table").text.partition("Delete")[2]
    )
    assert "Class 4B" in teacher.tap("home").text
    (hosted,) = teacher.repository.under_way()
    assert teacher.tap("delete").tap("delete-game", hosted.id).text.count("Class 4B") == 2


def test_another_pupils_name_on_the_next_code_renames_nobody(teacher):
    tablet = pupil(teacher.link, "Ann", 4, seed=2)
    first, second = tablet.link, teacher.tap("host").hide().link
    tablet.open(second).type("name", "Ben").tap("confirm").crack(1)
    assert (rows(tablet.link), rows(tablet.open(first).link)) == (
        [("Ben", 1, True)],
        [("Ann", 4, True)],
    )


def test_a_label_reaches_the_pupils_and_the_newest_wins(teacher):
    sam = pupil(teacher.type("label", "Class 4A").link, "Sam", 1, seed=2)
    assert "Class 4A" in Person().open(teacher.link).text
    teacher.type("label", "4B").tap("home").open(sam.link)
    assert decoded(teacher.link).label.text == "4B"
    assert "4B" in teacher.tap("friends").tap("tables").text


def test_every_table_can_be_reached_and_deleted_by_itself(teacher):
    days = [date(2026, 11, 1) + timedelta(number) for number in range(24)]
    for day in days:
        teacher.repository.put(GROUPS, group_of(["Al"], subject=subjects.of_daily_code(day)))
    teacher.tap("friends").tap("tables")
    pages = (teacher.tap("page", str(page)).controls() for page in range(3))
    ids = [value for page in pages for action, value in page if action == "ranking"]
    assert ids[1:] == [f"daily-{day}" for day in reversed(days)]
    for gone in (ids[0], ids[-1]):
        assert teacher.tap("ranking", gone).tap("delete-table").tap("confirm").screen == "tables"
    assert teacher.world.reader.record_ids(GROUPS) == sorted(ids[1:-1])
    assert teacher.world.reader.under_way() == []


@pytest.mark.parametrize("action", ["confirm", "more-link", "play", "delete-table"])
def test_a_table_that_has_gone_closes_instead_of_sending(action, monkeypatch):
    def unreadable(*_):
        raise StorageError

    ann = Person("Ann")
    ann.open(ann.tap("solo").crack(1).link)
    blocked, stale = ann.reloaded(), ann.reloaded()
    with monkeypatch.context() as patch:
        patch.setattr(ann.storage, "get", unreadable)
        patch.setattr(ann.storage, "keys", unreadable)
        assert blocked.tap(action).screen in ("ranking", "decode", "friends")
    ann.tap("delete-table").tap("confirm")
    assert (stale.tap(action).screen, stale.world.reader.record_ids(GROUPS)) == ("friends", [])


def test_a_reduced_table_keeps_its_places_in_far_less_room():
    full = group_of([f"Player {number}" for number in range(50)])
    reduced = GROUPS.read(GROUPS.write(full.reduce()))
    assert reduced == full.reduce()
    assert len(GROUPS.write(reduced)) < len(GROUPS.write(full)) / 4
    ann = Person("Ann").open(write_link(full)).crack(0).tap("ranking", full.id)
    before = ann.points
    ann.repository.replace(GROUPS, reduced)
    assert ann.tap("ranking", full.id).points == before
    assert [action for action, _ in ann.controls()].count("watch") == 1
    assert ann.open(write_link(full)).world.reader.record(GROUPS, full.id) == full
