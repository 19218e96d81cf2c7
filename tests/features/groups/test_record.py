"""A group's stored form."""

import json
import random
from collections import Counter

from game.features.groups import record as groups
from game.features.groups.record import GROUPS
from game.storage import checksum
from game.storage.fields import Unreadable
from tests.links.codecs import write_link
from tests.links.people import Person, decoded
from tests.storage.faults import fixture, mutated_json

LINE = fixture("group.json").strip()
LINKS = json.loads(fixture("links-2.json"))


def test_the_sample_is_the_sample_links_group():
    assert groups.read(LINE) == decoded(LINKS["code"])
    assert groups.read(groups.write(groups.read(LINE))) == groups.read(LINE)


def test_an_altered_group_with_a_fresh_checksum_is_refused_or_can_be_shown_and_sent():
    rng, outcomes = random.Random(3), Counter()
    lines = [LINE, *(groups.write(decoded(LINKS[kind])) for kind in ("daily", "puzzle"))]
    for line in lines * 300:
        fields = {k: v for k, v in checksum.decode(line, 3).items() if k not in ("v", "sum")}
        altered = mutated_json(fields, rng)
        try:
            group = groups.read(checksum.encode(altered, json.loads(line)["v"]))
        except Unreadable as refusal:
            outcomes[refusal.cause] += 1
            continue
        outcomes["read"] += 1
        tab = Person()
        tab.repository.put(GROUPS, group)
        assert len(tab.tap("friends").tap("ranking", group.id).points) == len(group.entries)
        assert tab.type("name", "Sam").tap("confirm").screen in ("decode", "code")
        assert write_link(group)
    assert outcomes.keys() >= {"read", "save.damaged"}


def test_the_samples_of_format_3_keep_their_details_with_or_without_moves():
    samples = json.loads(fixture("groups-3.json"))
    code, puzzle = (decoded(samples[kind]["link"]) for kind in ("code", "puzzle"))
    (entry,) = puzzle.entries
    assert (code.label.text, entry.cost, entry.seconds, entry.late) == ("Class 4B", 3, 95, True)
    for group, sample in zip((code, puzzle), samples.values(), strict=True):
        assert write_link(group) == sample["link"]
        for form, held in (("stored", group), ("reduced", group.reduce())):
            assert (groups.read(sample[form]), groups.write(held)) == (held, sample[form])
