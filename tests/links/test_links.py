import json
import random
from collections import Counter
from dataclasses import replace
from urllib.parse import quote

import pytest

from game.core.errors import Refusal
from game.core.model import Code
from game.links import codec, links
from game.links.packing import ALPHABET
from game.match.match import Match
from game.match.seats import Player
from game.modes.duel import DUEL
from game.stats import record
from game.storage import saves
from game.storage.repository import Repository
from game.storage.settings import Settings
from tests.samples import NOW, SHEET, TODAY, play, solo, solve
from tests.storage.faults import FaultyStorage, fixture, mutated_text

SITE = "https://somebody-or-other.github.io/ninecube/#"
FIRST, AGAIN = "d4k8w1z6pe", "r7n2c5v0ty"
OTHER = Code.parse("wwb/oyo/grr")
SAMPLES = json.loads(fixture("links.json"))


class Phone:
    """One player's browser. Each step starts from storage, as after a reload."""

    def __init__(self, name=""):
        self.storage = FaultyStorage()
        self.repository.save_settings(Settings(name=name))

    @property
    def repository(self):
        return Repository(self.storage)

    def send(self, match):
        self.repository.save(match)
        return links.fragment(self.repository, match)

    def receive(self, link):
        match, status, writes = links.receive(self.repository, link, NOW)
        for write in writes:
            self.repository.save(write)
        return self.repository.load(match.id), status

    def challenge(self):
        players = (Player(self.repository.settings().name), Player())
        return self.send(Match(FIRST, DUEL, NOW, players, 0).hide(SHEET))

    def reply(self, link, score=11, now=NOW):
        return self.send(solve(self.receive(link)[0], score, now).go_on().hide(OTHER))

    def result(self, link, score=9):
        return self.send(solve(self.receive(link)[0], score))

    def rematch(self):
        return self.send(links.rematch(self.repository.load(FIRST), AGAIN, NOW).hide(OTHER))


@pytest.fixture
def ann():
    return Phone("Ann")


@pytest.fixture
def bob():
    return Phone("Bob")


def names(match):
    return [player.name for player in match.players]


def cause_of(text):
    phone = Phone()
    with pytest.raises(Refusal) as refusal:
        phone.receive(text)
    assert phone.storage.items == {}
    return refusal.value.cause


def test_a_duel_takes_three_links(ann, bob):
    challenge = ann.challenge()
    match, status = bob.receive(challenge)
    assert (status, match.stage, match.first_coder) == ("new", "handover", 1)
    assert (names(match), match.table.sheets[0].code) == (["Bob", "Ann"], None)
    reply = bob.reply(challenge)
    assert [phone.repository.under_way()[0].stage for phone in (ann, bob)] == ["waiting"] * 2
    match, status = ann.receive(reply)
    assert (status, match.stage, names(match)) == ("moved-on", "handover", ["Ann", "Bob"])
    assert match.table.to_beat == 11
    match, status = bob.receive(ann.result(reply))
    assert (status, match.stage, match.winners) == ("moved-on", "game-over", (1,))
    assert match.rounds == ann.repository.load(FIRST).rounds
    assert [record.summarise(phone.repository, TODAY).mean for phone in (ann, bob)] == [9, 11]


def test_the_sample_links_are_what_would_be_sent(ann, bob):
    challenge = ann.challenge()
    reply = bob.reply(challenge)
    assert [challenge, reply, ann.result(reply), ann.rematch()] == list(SAMPLES.values())


@pytest.mark.parametrize(
    ("kind", "stage", "players"),
    [
        ("challenge", "handover", ["", "Ann"]),
        ("reply", "handover", ["Ann", "Bob"]),
        ("result", "game-over", ["Bob", "Ann"]),
        ("rematch", "game-over", ["Bob", "Ann"]),
    ],
)
def test_every_link_works_in_a_new_browser(kind, stage, players):
    phone = Phone()
    match, status = phone.receive(SAMPLES[kind])
    assert (status, match.stage, names(match)) == ("new", stage, players)
    assert match.rounds[0].code == SHEET
    assert phone.receive(SAMPLES[kind]) == (match, "known")


def test_giving_up_help_and_a_late_change_of_name_travel(ann, bob):
    match = play(bob.receive(ann.challenge())[0].go_on(), "B?ogb").give_up(NOW)
    match = match.with_round(replace(match.rounds[0], helped=True)).go_on().hide(OTHER)
    seen, _ = ann.receive(bob.send(match.with_player(0, Player("ボブ 🎲"))))
    assert (seen.rounds, names(seen)) == (match.rounds, ["Ann", "ボブ 🎲"])


def test_old_and_own_links_change_nothing(ann, bob):
    challenge = ann.challenge()
    reply = bob.reply(challenge)
    ann.repository.save(play(ann.receive(reply)[0].go_on(), "B?ogb"))
    before = dict(ann.storage.items), dict(bob.storage.items)
    statuses = [phone.receive(link)[1] for phone in (ann, bob) for link in (challenge, reply)]
    assert statuses == ["own", "known", "known", "own"]
    assert (ann.storage.items, bob.storage.items) == before
    result = ann.result(reply)
    assert ann.receive(result)[1] == "own"
    assert bob.receive(result)[0] == bob.receive(challenge)[0] == bob.receive(reply)[0]


def test_a_link_resumes_a_duel_that_was_left_and_spares_other_games(ann, bob):
    challenge = ann.challenge()
    bob.repository.save(solo())
    match = play(bob.receive(challenge)[0].go_on(), "B?ogb")
    bob.repository.save(match)
    bob.repository.leave(FIRST)
    assert bob.receive(challenge) == (match, "known")
    assert bob.repository.under_way() == [match, solo()]


def test_each_friend_who_answers_gets_a_duel_of_their_own(ann):
    challenge, friends = ann.challenge(), [Phone(name) for name in ("Bob", "Cat", "Dan")]
    replies = [friend.reply(challenge, now=NOW + n) for n, friend in enumerate(friends)]
    assert [ann.receive(reply)[1] for reply in replies] == ["moved-on", "new", "new"]
    assert [names(match)[1] for match in ann.repository.under_way()] == ["Dan", "Cat", "Bob"]
    for friend, reply, score in zip(friends, replies, (8, 11, 14), strict=True):
        match, status = friend.receive(ann.result(reply, score))
        assert (match.id, status, match.rounds[1].view.score) == (FIRST, "moved-on", score)
    assert len(record.summarise(ann.repository, TODAY).rivalries) == 3


@pytest.mark.parametrize(("name", "replied"), [("Cat", True), ("Cat", False), ("", True)])
@pytest.mark.parametrize("kind", ["result", "rematch"])
def test_another_friends_result_stays_out_of_my_record(kind, name, replied):
    cat = Phone(name)
    cat.receive(SAMPLES["challenge"])
    if replied:
        cat.reply(SAMPLES["challenge"], score=4)
    before = dict(cat.storage.items)
    with pytest.raises(Refusal) as refusal:
        cat.receive(SAMPLES[kind])
    assert (refusal.value.cause, cat.storage.items) == ("link.not-yours", before)


@pytest.mark.parametrize(("kind", "name"), [("reply", "Cat"), ("result", "Bob"), ("result", "")])
def test_a_round_played_in_another_browser_does_not_replace_mine(kind, name):
    cat = Phone(name)
    mine, _ = cat.receive(SAMPLES["challenge"])
    assert cat.receive(SAMPLES[kind])[0].id != mine.id
    assert cat.receive(SAMPLES["challenge"]) == (mine, "known")


def test_a_link_with_my_id_and_another_code_does_not_replace_mine(ann):
    ann.challenge()
    clash = Phone().send(Match(FIRST, DUEL, NOW, first_coder=0).hide(OTHER))
    assert ann.receive(clash)[1] == "new"
    assert ann.repository.load(FIRST).rounds[0].code == SHEET


def test_a_result_from_another_browser_does_not_replace_my_moves(ann, bob):
    reply = bob.reply(ann.challenge())
    mine = play(ann.receive(reply)[0].go_on(), "3?gbw")
    ann.repository.save(mine)
    assert ann.receive(Phone().result(reply)) == (mine, "own")


@pytest.mark.parametrize("loser_asks", [False, True])
def test_either_side_may_send_a_rematch_with_the_result(ann, bob, loser_asks):
    result = ann.result(bob.reply(ann.challenge()))
    sender, receiver = (bob, ann) if loser_asks else (ann, bob)
    sender.receive(result)
    assert links.rematch_of(receiver.repository, FIRST) is None
    link = sender.rematch()
    match, status = receiver.receive(link)
    again = links.rematch_of(receiver.repository, FIRST)
    assert (match.id, match.over, status) == (FIRST, True, "moved-on")
    assert (again.id, again.stage, names(again)) == (AGAIN, "handover", names(match))
    assert sender.receive(link)[1] == "own"
    receiver.receive(sender.result(receiver.send(solve(again).go_on().hide(SHEET))))
    assert links.rematch_of(receiver.repository, FIRST).over


@pytest.mark.parametrize("letter", "aЖ語🎲")
def test_the_longest_usual_link_is_short_and_plain(letter):
    ann, bob = Phone(letter * 16), Phone(letter * 16)
    ann.result(bob.reply(ann.challenge(), score=16), score=16)
    link = ann.rematch()
    assert len(SITE + link) < 300
    assert set(link) <= set(ALPHABET)


@pytest.mark.parametrize(
    "deliver",
    [
        lambda link: f"Your turn! ({SITE}{link}). #fun",
        lambda link: f"{SITE}{link}?utm_source=chat&fbclid=duel1xIwAR",
        lambda link: f"https://example.org/?fbclid=IwAR#{link}_",
        lambda link: "https://example.org/out?u=" + quote(quote(SITE + link, safe="")),
        lambda link: "".join(f"%{ord(letter):02X}" for letter in link),
        lambda link: f"{SITE}{link[:20]}\u200b{link[20:]}",
        lambda link: f"{SITE}{link[:20]}…\n{SITE}{link}\r\n",
    ],
)
def test_a_link_survives_messengers(deliver):
    link = SAMPLES["reply"]
    assert Phone().receive(deliver(link)) == Phone().receive(link)


def test_refusals_name_their_cause():
    for text in ("", "hello", SITE, SITE + "top"):
        assert cause_of(text) == "link.missing"
    assert cause_of(SITE + "duel2xAnythingAtAll") == "link.newer"
    assert cause_of(SAMPLES["reply"].replace("duel1", "duel2")) == "link.damaged"
    assert cause_of(SAMPLES["reply"] + "a" * links.TEXT_LIMIT) == "link.too-long"
    assert not any(map(links.has_link, ("", "#", "top", "#rules", "#duelling", "#:~:text=duel")))


def test_a_link_cut_anywhere_is_known_for_a_damaged_link():
    link = SAMPLES["rematch"]
    for length in range(1, len(link)):
        assert links.has_link(link[:length])
        assert cause_of(SITE + link[:length]) == "link.damaged"


def test_an_altered_link_is_refused_or_is_the_same_game():
    rng, refused = random.Random(5), 0
    for link in list(SAMPLES.values()) * 300:
        try:
            assert Phone().receive(mutated_text(link, rng, ALPHABET + "%. ")) == Phone().receive(
                link
            )
        except Refusal as refusal:
            refused += refusal.cause.startswith("link.")
    assert refused > 1100


def test_an_altered_link_with_a_fresh_checksum_is_refused_or_a_valid_game():
    rng, outcomes = random.Random(6), Counter()
    for link in list(SAMPLES.values()) * 400:
        body = mutated_text(link[len("duel1x") : -8], rng, ALPHABET)
        try:
            match, status = Phone().receive(f"duel1x{body}{codec.check_of(body)}")
        except Refusal as refusal:
            outcomes[refusal.cause] += 1
        else:
            outcomes[status] += 1
            assert saves.read(saves.write(match)).stage in ("handover", "game-over")
    assert outcomes.keys() == {"new", "link.damaged"}
