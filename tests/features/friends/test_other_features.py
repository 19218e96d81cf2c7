"""Where groups meet duels and deleting."""

from tests.links.people import Person


def test_a_duels_round_can_be_shared_under_a_name_and_the_duel_goes_on():
    ann, bob = Person("Ann"), Person(seed=7)
    bob.open(ann.challenge()).crack(3)
    assert {"share-result", "copy-result"} <= bob.actions
    assert 'id="field-name"' in bob.markup
    link = bob.type("name", "Bob").post("share-result")
    assert "Bob scored 3" in Person("Cara").open(link).text
    ann.result(bob.tap("confirm").hide().post(), 2)
    assert ann.duels() == [("Bob", 2, 3)]


def test_deleting_a_game_warns_that_its_table_goes_too():
    teacher = Person("Ms Lee").tap("groups").tap("host").hide()
    link, hosted = teacher.post(), teacher.state.playing.id
    assert "table of results" not in teacher.tap("delete").tap("delete-game", hosted).text
    teacher.open(Person("Kim").beat(link, 1))
    assert "table of results" in teacher.tap("delete").tap("delete-game", hosted).text
    assert not teacher.tap("confirm").world.reader.groups(1)
