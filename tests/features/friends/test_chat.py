"""Five people in one chat, who open all its links in any order."""

import random

import pytest

from tests.links.people import Person

NAMES = ("Ann", "Bob", "Cara", "Dan", "Eve")


class Chat:
    """Each message, and whom it is for if it is for one person."""

    def __init__(self, rng, named):
        self.rng, self.messages = rng, {}
        self.people = [Person(name * named, seed=seed) for seed, name in enumerate(NAMES)]

    def post(self, text, reader=None):
        self.messages[text] = reader
        self.browse(2)
        return text

    def read(self, person, text):
        """People answer the game's questions truthfully."""
        if "not-me" in person.open(text).actions:
            person.tap("confirm" if self.messages[text] is person else "not-me")
        assert "conflict" not in person.text

    def browse(self, count):
        for _ in range(count):
            self.read(self.rng.choice(self.people), self.rng.choice(list(self.messages)))


@pytest.mark.parametrize(("seed", "named"), [(1, True), (2, False), (3, True), (4, False)])
def test_five_people_open_every_link_in_any_order_and_end_with_true_records(seed, named):
    rng = random.Random(seed)
    chat = Chat(rng, named)
    ann, *friends = chat.people
    costs = dict(zip(chat.people, rng.sample(range(5), 5), strict=True))
    challenge = chat.post(ann.challenge())
    daily = [chat.post(ann.tap("home").tap("daily").crack(costs[ann]).post("share-result"))]
    truth = {person: [] for person in chat.people}
    for friend in rng.sample(friends, len(friends)):
        theirs, hers = rng.randrange(3), rng.randrange(3)
        reply = chat.post(friend.reply(challenge, theirs), ann)
        chat.post(ann.result(reply, hers), friend)
        truth[ann].append((friend.state.settings.name, hers, theirs))
        truth[friend].append((ann.state.settings.name, theirs, hers))
        daily.append(chat.post(friend.beat(rng.choice(daily), costs[friend])))

    for person in chat.people:
        for text in rng.sample(list(chat.messages) * 2, 2 * len(chat.messages)):
            chat.read(person, text)
    tables = {person.open(daily[0]).link for person in chat.people}
    assert len(tables) == 1
    for person in chat.people:
        assert person.points == ["0", "1", "2", "3", "4"]
        assert person.duels() == sorted(truth[person])
        assert len(person.world.reader.lines()) == len(truth[person]) + 1
        assert person.world.reader.under_way() == []

    late = Person("Fay").paste("\n".join(rng.sample(list(chat.messages), len(chat.messages))))
    assert f"{len(chat.messages)} links read" in late.text
    assert [action for action, _ in late.controls()].count("open-link") == 5
    assert (late.duels(), late.tap("ranking", "daily-2026-12-20").points) == ([], ann.points)
