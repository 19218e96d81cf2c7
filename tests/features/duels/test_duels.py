"""Duels know who is who."""

import json
import re

import pytest

from game.app.effects import Download
from game.features.backup.files import import_file
from game.features.duels import model as duels
from game.features.groups import membership
from game.features.groups.model import Group
from tests.links.codecs import write_link
from tests.links.people import OTHER, Person, decoded, entry
from tests.storage.faults import fixture
from tests.visitor import CODE

OLD = json.loads(fixture("links.json"))


@pytest.fixture
def ann():
    return Person("Ann")


@pytest.fixture
def bob():
    return Person("Bob")


def names(tab):
    return [player.name for player in tab.state.playing.players]


def games(tab):
    return tab.world.reader.lines()


def test_a_duel_takes_three_links(ann, bob):
    challenge = ann.challenge()
    assert (bob.open(challenge).screen, names(bob)) == ("handover", ["Bob", "Ann"])
    reply = bob.reply(challenge)
    assert (ann.open(reply).screen, ann.state.playing.table.to_beat) == ("handover", 3)
    assert bob.open(ann.result(reply)).screen == "game-over"
    assert (ann.duels(), bob.duels()) == ([("Bob", 2, 3)], [("Ann", 3, 2)])
    assert ann.world.reader.under_way() == bob.world.reader.under_way() == []


def test_giving_up_and_help_travel_and_the_coach_does_not(ann, bob):
    bob.open(ann.challenge()).tap("confirm").tap("menu").tap("coach")
    if bob.state.dialog:
        bob.tap("back")
    reply = bob.play("B?ogb").give_up().tap("confirm").hide().post()
    first = ann.open(reply).state.playing.rounds[0]
    assert (first.gave_up, first.helped) == (True, True)
    bob.open(ann.result(reply)).tap("confirm")
    assert not any(player.coach for player in bob.state.playing.players)


def test_old_and_own_links_change_nothing(ann, bob):
    challenge = ann.challenge()
    reply = bob.reply(challenge)
    ann.open(reply).tap("confirm").play("B?ogb")
    before = games(ann), games(bob)
    own = [
        "your own link" in tab.open(link).text for tab in (ann, bob) for link in (challenge, reply)
    ]
    assert (own, games(ann), games(bob)) == ([True, False, False, True], *before)


def test_a_link_resumes_a_duel_that_was_left(ann, bob):
    challenge = ann.challenge()
    duel = bob.open(challenge).tap("confirm").play("B?ogb").state.playing
    bob.tap("home").tap("ask-leave", duel.id).tap("confirm")
    assert bob.open(challenge).state.playing == duel
    assert bob.world.reader.under_way() == [duel]


def test_each_friend_who_answers_gets_a_duel_even_without_a_name(ann):
    challenge, friends = ann.challenge(), [Person(seed=seed) for seed in (1, 2, 3)]
    replies = [friend.reply(challenge, cost) for cost, friend in enumerate(friends)]
    for reply in replies:
        ann.open(reply)
    assert len({m.players[1].identity for m in ann.world.reader.under_way()}) == 3
    assert (
        ann.tap("home").tap("games").text.partition("Games under way")[2].count("vs Friend ") == 3
    )
    ann.tap("back")
    for cost, (friend, reply) in enumerate(zip(friends, replies, strict=True)):
        assert friend.open(ann.result(reply, 5)).duels() == [("Ann", cost, 5)]


@pytest.mark.parametrize("name", ["Cara", ""])
@pytest.mark.parametrize("moves", [(), ("B?ogb",)])
def test_another_friends_reply_seats_nobody_and_spoils_nothing(ann, bob, name, moves):
    challenge, cara = ann.challenge(), Person(name, seed=5)
    reply = bob.reply(challenge)
    before = games(cara.open(challenge).tap("confirm").play(*moves))
    assert "somebody else’s duel" in cara.open(reply).text
    assert ("watch" in cara.actions, games(cara)) == (False, before)
    assert (("claim", "1") in cara.controls()) == (not moves)
    assert cara.tap("watch", "0").screen == "home"
    assert cara.open(reply).tap("confirm").state.view.score == len(moves)
    cara.crack(1).open(reply)
    assert [control for control in cara.controls() if control[0] in ("watch", "claim")] == [
        ("watch", "0")
    ]
    assert "Move 1 of 12" in cara.tap("watch", "0").tap("confirm").text
    assert "Move 0 of 12" in cara.reloaded().text


@pytest.mark.parametrize("name", ["Dan", ""])
def test_a_latecomer_watches_a_result_and_can_still_play(ann, bob, name):
    challenge, dan = ann.challenge(), Person(name, seed=5)
    result = ann.result(bob.reply(challenge))
    if not name:
        assert "This result is for Bob. Is that you?" in dan.open(result).text
        dan.tap("not-me")
    else:
        dan.open(result)
    assert [value for action, value in dan.controls() if action == "watch"] == ["1"]
    assert games(dan) == {}
    reply = dan.tap("confirm").crack(4).tap("confirm").hide().post()
    assert dan.open(ann.result(reply, 6)).duels() == [("Ann", 4, 6)]
    assert ann.duels() == [("Bob", 2, 3), (name, 6, 4)][:: 1 if name else -1]


def test_a_chat_apps_own_browser_asks_and_then_plays_as_the_challenger(ann, bob):
    reply, in_app = bob.reply(ann.challenge()), Person(seed=5)
    assert "This reply is for Ann. Is that you?" in in_app.open(reply).text
    assert games(in_app) == {}
    assert "Is that you?" in in_app.reloaded().text
    result = in_app.tap("confirm").crack(1).post("share-link")
    assert bob.open(result).duels() == [("Ann", 3, 1)]
    for _ in range(2):
        assert "your round in another browser" in ann.open(result).text
        assert ("watch", "1") not in ann.tap("not-me").controls()
        assert ann.open(reply).duels() == []
    assert ann.open(result).tap("confirm").duels() == [("Bob", 1, 3)]
    assert ann.world.reader.under_way() == []


def test_a_challenger_who_tapped_her_own_challenge_in_another_browser_can_say_so(ann, bob):
    challenge, in_app = ann.challenge(), Person(seed=5)
    in_app.open(challenge).open(bob.reply(challenge)).tap("claim", "1")
    assert (in_app.screen, names(in_app)) == ("handover", ["Ann", "Bob"])
    assert in_app.world.reader.under_way() == [in_app.state.playing]


def test_a_result_that_disagrees_is_refused_with_the_cause(ann, bob):
    reply = bob.reply(ann.challenge())
    false = Person(seed=5).open(reply).tap("confirm").crack(7).post("share-link")
    true = ann.result(reply)
    assert "has other moves" in bob.open(true).open(false).text
    assert "has other moves" in ann.paste(f"{false} {bob.challenge()}").text
    assert (ann.duels(), bob.duels()) == ([("Bob", 2, 3)], [("Ann", 3, 2)])


def test_a_result_from_another_browser_does_not_replace_my_moves(ann, bob):
    reply = bob.reply(ann.challenge())
    mine = ann.open(reply).tap("confirm").play("3?gbw").state.playing
    result = Person(seed=5).open(reply).tap("confirm").crack(1).link
    assert "has other moves" in ann.open(result).text
    assert ann.repository.under_way() == [mine]


def test_a_second_reply_from_one_friend_is_another_duel(ann, bob):
    challenge = ann.challenge()
    first = bob.reply(challenge)
    bob.repository.delete(list(games(bob)))
    second = bob.tap("home").reply(challenge, cost=0)
    kept = ann.open(first).state.playing
    assert len(games(ann.open(second).open(first).open(second))) == 2
    assert ann.repository.load(kept.id) == kept
    assert "has other moves" in bob.open(first).text


def test_a_link_with_my_id_and_another_code_is_another_duel(ann, bob):
    mine = decoded(ann.challenge()).duel
    clash = write_link(
        decoded(bob.challenge(OTHER))._replace(duel=decoded(bob.link).duel._replace(id=mine.id))
    )
    assert (ann.open(clash).screen, str(ann.code)) == ("handover", OTHER)
    assert str(ann.world.reader.load(mine.id).round.code) == CODE


def test_two_friends_of_one_name_are_told_apart(ann):
    challenge, sams = ann.challenge(), [Person("Sam", seed=seed) for seed in (2, 3)]
    replies = [sam.reply(challenge) for sam in sams]
    marked = [f"Sam ({sam.state.settings.identities[0][:3].upper()})" for sam in sams]
    ann.paste(" ".join(replies))
    texts = [ann.tap("home").text, ann.tap("friends").text]
    for reply in replies:
        ann.result(reply)
    assert all(name in text for name in marked for text in (*texts, ann.tap("record").text))


def test_home_says_what_has_not_been_sent(ann, bob):
    duel = ann.tap("challenge").hide().state.playing.id
    ann.tap("confirm")  # the share sheet is closed again
    assert "Send your challenge" in ann.tap("home").text
    assert "Their turn" not in ann.text
    challenge = ann.tap("open", duel).post()
    assert "Their turn" in ann.tap("home").text
    reply = bob.open(challenge).crack(1).tap("confirm").hide().link
    assert "Send your reply" in bob.tap("home").text
    ann.open(reply).crack(1).tap("confirm").tap("confirm")
    rematch = ann.state.playing.id
    assert "Send the result" in ann.hide().tap("home").text
    assert "Resume" not in ann.text
    ann.tap("open", rematch).post()
    assert "Send the result" not in ann.tap("home").text


def test_the_challenge_can_be_found_again(ann, bob):
    challenge = ann.challenge()
    ann.open(bob.reply(challenge))
    assert ann.tap("menu").tap("challenge-link").link in challenge
    ann.tap("back").crack(1)
    assert ann.tap("menu").tap("challenge-link").post() == challenge
    assert "challenge-link" not in bob.tap("menu").actions


def test_a_name_added_later_arrives_and_an_older_link_does_not_undo_it(ann):
    bob = Person(seed=2)
    unnamed = bob.reply(ann.challenge())
    short = bob.type("name", "Robert").link
    last = bob.type("name", "Bob").link
    seen = [names(ann.open(link))[1] for link in (unnamed, short, last, short, unnamed)]
    assert seen == ["", "Robert", "Bob", "Bob", "Bob"]
    bob.open(ann.result(last))
    assert names(bob.open(ann.type("name", "Annie").link)) == ["Bob", "Annie"]


@pytest.mark.parametrize("loser_asks", [False, True])
def test_either_side_may_send_a_rematch_with_the_result(ann, bob, loser_asks):
    result = ann.result(bob.reply(ann.challenge()))
    sender, receiver = (bob, ann) if loser_asks else (ann, bob)
    link = sender.open(result).tap("confirm").hide().post()
    assert "Go to the rematch" in receiver.open(link).text
    assert "your own link" in sender.open(link).text
    cara = Person("Cara").open(link)
    assert games(cara) == {}
    reply = receiver.tap("confirm").crack(1).tap("confirm").hide().post()
    receiver.open(sender.result(reply))
    assert len(ann.duels()) == len(bob.duels()) == 2


def test_a_backup_carries_the_identity(ann, bob):
    backup = ann.tap("solo").tap("record").tap("export").last(Download).text
    phone = Person(seed=5).tap("solo").tap("record").send(import_file, backup.encode()).work()
    assert phone.tap("confirm").work().open(bob.reply(ann.challenge())).screen == "handover"
    assert decoded(phone.challenge()).duel.players[0].identity == ann.state.settings.identities[0]


@pytest.mark.parametrize(
    ("kind", "asked", "screen", "players"),
    [
        ("challenge", "", "handover", ["", "Ann"]),
        ("reply", "This reply is for Ann. Is that you?", "handover", ["Ann", "Bob"]),
        ("result", "This result is for Bob. Is that you?", "game-over", ["Bob", "Ann"]),
        ("rematch", "This result is for Bob. Is that you?", "game-over", ["Bob", "Ann"]),
    ],
)
def test_format_1_links_open_in_a_new_browser(kind, asked, screen, players):
    tab = Person().open(OLD[kind])
    if asked:
        assert (asked in tab.text, games(tab)) == (True, {})
        tab.tap("confirm")
    assert (tab.screen, names(tab)) == (screen, players)
    match = tab.state.playing
    assert tab.open(OLD[kind]).state.playing == match


def test_a_format_1_duel_goes_on_in_format_2():
    ann, bob = Person().open(OLD["reply"]).tap("confirm"), Person(seed=2)
    bob.open(OLD["reply"]).tap("not-me").tap("claim", "0")
    assert bob.open(ann.result(OLD["reply"])).duels() == [("Ann", 11, 2)]


def test_a_duel_does_not_spoil_a_code_that_is_being_played_from_a_groups_link(ann, bob):
    beat_me = (
        ann.open(bob.reply(ann.challenge())).crack(2).tap("review", f"{ann.state.playing.id}:1")
    )
    link = beat_me.tap("ranking", f"{ann.state.playing.id}:1").link
    result = ann.tap("back").tap("back").link
    cara = Person("Cara").open(link)
    assert "watch" not in cara.open(result).actions
    assert ("watch", "1") in cara.open(link).crack(1).open(result).controls()


def test_unnamed_friends_have_a_row_each_in_the_record(ann):
    challenge = ann.challenge()
    for seed in (1, 2):
        ann.result(Person(seed=seed).reply(challenge))
    rivals = re.findall(r"Friend \w{3}", ann.tap("record").work().text)
    assert len(set(rivals)) == 2


def disclaimed(tab):
    return tab.tap("menu").tap("disclaim").tap("confirm")


@pytest.mark.parametrize("step", ["reply", "result", "rematch"])
def test_a_mistaken_yes_can_be_taken_back_after_a_reload(step):
    ann, bob, cara = Person("Ann"), Person("Bob"), Person(seed=9)
    links = {"reply": bob.reply(challenge := ann.challenge())}
    links["result"] = ann.result(links["reply"])
    links["rematch"] = ann.tap("confirm").hide().post()
    assert "That’s not me" in cara.open(links[step]).tap("confirm").state.toast
    assert disclaimed(cara.reloaded()).screen == "home"
    assert (cara.tap("home").duels(), cara.world.reader.under_way()) == ([], [])
    assert "not-me" in cara.open(links[step]).actions
    assert "disclaim" not in cara.open(challenge).tap("menu").actions
    assert "disclaim" not in ann.tap("menu").actions


def test_a_challenger_who_takes_her_yes_back_plays_her_round_herself():
    ann, bob, impostor = Person("Ann"), Person("Bob"), Person(seed=9)
    reply = bob.reply(ann.challenge())
    result = impostor.open(reply).tap("confirm").crack(5).post("share-link")
    assert ann.open(result).tap("confirm").duels() == [("Bob", 5, 3)]
    assert (disclaimed(ann).screen, ann.duels()) == ("handover", [])
    assert ann.crack(1).tap("confirm").duels() == [("Bob", 1, 3)]


@pytest.mark.parametrize("watches", [False, True])
def test_a_code_that_was_watched_is_marked_as_seen(watches):
    ann, bob, cara = Person("Ann"), Person("Bob"), Person("Cara")
    reply = bob.reply(ann.challenge())
    cara.open(ann.result(reply))
    if watches:
        cara.tap("watch", "1")
    shared = Group(duels.subject_at(ann.state.match, 1), host=entry("Bob", 0).player)
    member = membership.load_group(cara.world.reader, cara.state.settings, shared.subject, shared)
    assert member.has_seen_code == watches
    assert cara.open(reply).tap("claim", "1").crack(0).state.match.round.helped == watches
