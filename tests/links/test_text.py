"""A link's text: its samples, its size, and what messengers and mail do to it."""

import json
import random
import re
import textwrap
from collections import Counter
from datetime import date
from urllib.parse import quote

import pytest

from game.core.errors import Refusal
from game.core.model import MOVES, Code
from game.features.groups.model import Group
from game.features.groups.record import GROUPS
from game.links import codec, finding, subjects
from game.links.envelope import LINK_LIMIT, Envelope
from game.links.packing import ALPHABET
from game.slices import finish
from tests.links.codecs import CODECS, read_chat, write_link
from tests.links.people import OTHER, Person, decoded, entry, group_of
from tests.samples import SHEET
from tests.storage.faults import fixture, mutated_text

SITE = "https://somebody-or-other.github.io/nine-cubes/#"
OLD, NEW = json.loads(fixture("links.json")), json.loads(fixture("links-2.json"))
LONG = fixture("link-3.txt").strip()  # a group's link that is long enough to have hyphens
BOTH = pytest.mark.parametrize(
    "link", [OLD["rematch"], NEW["rematch"], NEW["code"], LONG], ids=lambda link: link[:9]
)
CLASS = ["Maximilian", "Léa", "Noor", "Christopher", "Ümit", "Sofía", "Łucja", "Наталья", "太郎"]


def read(text):
    return read_chat(text)


def cause_of(text):
    found = read(text)
    assert not found.links
    return found.refusals[-1].cause


def table(group):
    return [(e.player.name, e.score, e.helped, e.again, e.knew) for e in group.entries]


@pytest.mark.parametrize("samples", [OLD, NEW])
def test_the_sample_duels_read_as_they_were_played(samples):
    challenge, reply, result, rematch = (
        decoded(samples[kind]) for kind in ("challenge", "reply", "result", "rematch")
    )
    assert [played.code for played in challenge.duel.rounds] == [SHEET]
    assert [player.name for player in reply.duel.players] == ["Bob", "Ann"]
    assert [(r.code, r.score) for r in result.duel.rounds] == [(SHEET, 11), (Code.parse(OTHER), 9)]
    assert (rematch.duel, rematch.rematch.round.code) == (result.duel, Code.parse(OTHER))


def test_the_sample_groups_read_as_they_were_played():
    code, daily, puzzle = (decoded(NEW[kind]) for kind in ("code", "daily", "puzzle"))
    assert (code.subject.code, code.host.name) == (SHEET, "Ms Lee")
    assert table(code) == [
        ("Ms Lee", 0, False, False, True),
        ("Ann", 2, False, True, False),
        ("Ann", 9, False, False, False),
        ("ボブ 🎲", 11, True, False, False),
        ("", None, False, False, False),
    ]
    assert (daily.id, table(daily)[0][:2]) == ("daily-2026-12-20", ("Ann", 9))
    assert (puzzle.id, table(puzzle)[0][:2]) == ("puzzle-2026-12-20", ("Ann", 1))


@pytest.mark.parametrize("kind", NEW)
def test_the_samples_of_format_2_can_be_sent_on(kind):
    assert decoded(write_link(decoded(NEW[kind]))) == decoded(NEW[kind])
    assert set(NEW[kind]) <= set(ALPHABET)


@pytest.mark.parametrize("subject", [None, subjects.of_daily_code(date(2027, 3, 2))])
@pytest.mark.parametrize(("count", "most"), [(3, 300), (30, 2000)])
def test_usual_results_fit(count, most, subject):
    names = (CLASS * 4)[:count]
    group = group_of(names, [14], *filter(None, [subject]))
    group = group._replace(host=None if subject else entry("Mrs Robinson", 0).player)
    assert len(SITE + write_link(group)) <= most
    assert decoded(write_link(group)) == group


@pytest.mark.parametrize("letter", "aЖ語🎲")
def test_the_longest_usual_duel_link_is_short(letter):
    ann, bob = Person(letter * 16), Person(letter * 16, seed=2)
    ann.result(bob.reply(ann.challenge(), cost=16), cost=16)
    assert len(SITE + ann.tap("confirm").hide().link.partition("#")[2]) < 300


def wrapped(text, width, joint):
    return joint.join(textwrap.wrap(text, width, break_on_hyphens=False))


@BOTH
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
        lambda link: f"On Friday Ann wrote:\n> <{wrapped(SITE + link, 72, ' ')}>\nSee you",
        lambda link: quote(wrapped(link, 40, "\r\n> ")),
        lambda link: f'<a href="x">{wrapped(SITE + link, 30, "<wbr>")}</a>',
        lambda link: f"[20/12/26, 10:32] Ann: \u2068{wrapped(link, 30, '&#8203;')}\u2069",
        lambda link: wrapped(SITE + link, 70, "=20\r\n"),
        lambda link: (SITE + link).replace("-", "\\-") + " - Ann",
        lambda link: (SITE + link).replace("-", "\u2011"),
    ],
)
def test_a_link_survives_messengers(deliver, link):
    assert decoded(deliver(link)) == decoded(link)


@BOTH
@pytest.mark.parametrize(
    "joint", ["\n", "\r\n", "\n> ", "\n>> > ", "\n| ", "=\r\n", "\n&gt; ", "-\n"]
)
def test_a_link_survives_wrapping_and_quoting_at_any_width(joint, link):
    for width in range(44, 60):
        mail = f"Try this{joint}{wrapped(SITE + link, width, joint)}{joint}Love from Ann"
        assert decoded(mail) == decoded(link)
        assert not read(mail).refusals


@pytest.mark.parametrize(
    "words",
    [
        "I won the duel 3x this week",
        "I won the duel\n> 3x this week",
        "DUEL 2x",
        "#duel 1 x 0 for me",
        "Duel-4x-Donaudampfschifffahrtsgesellschaft",
        "what a duel3x!",
    ],
)
def test_talk_of_duels_is_not_taken_for_a_link(words):
    assert cause_of(words) == "link.missing"
    assert read(f"{words}\n{SITE}{NEW['reply']}\n{words}") == read(NEW["reply"])


@pytest.mark.parametrize("count", [1, 4, 5, 8, 50])
def test_no_link_has_a_run_at_which_chats_stop_linking(count):
    group = group_of((CLASS * 6)[:count], [14])
    link = write_link(group)
    assert max(map(len, re.split("-", SITE + link))) < 300
    assert decoded(link) == group


def test_a_long_link_of_format_2_still_opens():
    group = decoded(fixture("link-2-long.txt"))
    assert len(group.entries) == len(CLASS)
    assert group == decoded(LONG)


def test_a_new_link_is_found_with_words_stuck_to_it():
    assert decoded(f"Ann{NEW['code']}Bob10:32") == decoded(NEW["code"])


def test_refusals_name_their_cause():
    link = NEW["reply"]
    for text in ("", "hello", SITE, SITE + "top"):
        assert cause_of(text) == "link.missing"
    assert cause_of(SITE + "duel5xAnythingAtAll") == "link.newer"
    assert cause_of(link.replace("duel2", "duel3")) == "link.damaged"
    assert cause_of(OLD["reply"].replace("duel1", "duel2")) == "link.damaged"
    assert cause_of(link[:30] + link[30:40][::-1] + link[40:]) == "link.damaged"
    assert cause_of(link[:60] + "…") == "link.cut"
    assert cause_of(link.lower()) == cause_of(link.upper()) == "link.case"
    assert cause_of(link + "a" * finding.TEXT_LIMIT) == "link.too-long"
    assert cause_of("duel1x" + "aB " * LINK_LIMIT) == "link.damaged"
    assert not any(map(finding.has_link, ("", "#", "top", "#rules", "#duelling", "#:~:text=duel")))


@BOTH
def test_a_link_cut_anywhere_is_known_for_one(link):
    for length in range(1, len(link)):
        assert finding.has_link(link[:length])
        assert cause_of(SITE + link[:length]) in ("link.cut", "link.damaged")


def test_a_chat_counts_its_broken_links_but_not_its_previews():
    found = read(f"{NEW['code'][:30]}… {NEW['code']} {NEW['code']} and {NEW['daily'][:-9]}.")
    assert (found.links, [refusal.cause for refusal in found.refusals]) == (1, ["link.cut"])


def test_an_altered_link_is_refused_or_is_the_same_game():
    rng, refused = random.Random(5), 0
    for link in [*OLD.values(), *(NEW[kind] for kind in NEW if kind != "puzzle")] * 120:
        found = read(mutated_text(link, rng, ALPHABET + "%. "))
        assert not found.links or found[:2] == read(link)[:2]
        refused += not found.links
    assert refused > 1000


@pytest.mark.parametrize(("version", "samples"), [(1, OLD), (2, NEW)])
def test_an_altered_link_with_a_fresh_check_is_refused_or_can_be_played_and_stored(
    version, samples
):
    rng, outcomes = random.Random(6), Counter()
    for link in [samples[kind] for kind in samples if kind != "puzzle"] * 150:
        (whole,) = finding.find(link)
        text = str(Envelope(version, mutated_text(whole.body, rng, ALPHABET)))
        if not read(text).links:
            outcomes[cause_of(text)] += 1
            continue
        outcomes["read"] += 1
        tab = Person().open(text)
        if tab.screen in ("whose", "ranking"):
            tab.tap("confirm")
        again = tab.reloaded()
        assert (again.state.match, again.world.reader.unreadable()) == (tab.state.match, [])
        if isinstance(found := decoded(text), Group):
            assert again.world.reader.record(GROUPS, found.id) == found
    assert outcomes.keys() == {"read", "link.damaged"}


def test_a_puzzle_result_with_altered_moves_is_refused_or_scored_anew():
    rng, variants, outcomes = random.Random(7), {}, Counter()
    group = decoded(NEW["puzzle"])
    (honest,) = group.entries
    for _ in range(200):
        moves = list(honest.moves)
        moves.insert(rng.randrange(len(moves)), rng.choice([*moves, rng.choice(MOVES)]))
        (text,) = finding.find(
            write_link(group._replace(entries=(honest._replace(moves=tuple(moves)),)))
        )
        try:
            outcomes[finish(codec.read(text, CODECS.values(), variants))[1].entries[0].score] += 1
        except Refusal as refusal:
            outcomes[refusal.cause] += 1
    assert outcomes.keys() == {2, "link.damaged"}
