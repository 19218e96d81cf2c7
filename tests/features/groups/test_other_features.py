"""Where groups meet duels and deleting."""

from game.features.groups.record import GROUPS
from tests.links.people import Person


def test_a_duel_sends_no_link_but_its_own():
    ann, bob = Person("Ann"), Person("Bob")
    bob.open(ann.challenge()).crack(3)
    assert "share-result" not in bob.actions
    assert "data-link" not in bob.markup
    ann.open(bob.tap("confirm").hide().post()).crack(2)
    assert "share-result" not in ann.actions
    bob.open(ann.post("share-link"))
    assert (ann.duels(), bob.duels()) == ([("Bob", 2, 3)], [("Ann", 3, 2)])


def test_deleting_a_game_warns_that_its_table_goes_too():
    teacher = Person("Ms Lee").tap("friends").tap("host").hide()
    link, hosted = teacher.post(), teacher.repository.under_way()[0].id
    assert "table of results" not in teacher.tap("delete").tap("delete-game", hosted).text
    teacher.open(Person("Kim").beat(link, 1))
    assert "table of results" in teacher.tap("delete").tap("delete-game", hosted).text
    assert not teacher.tap("confirm").world.reader.record_ids(GROUPS)
