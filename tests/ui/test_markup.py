"""Markup escapes text, and the changes between two pages turn one into the other."""

import random
import re
from xml.etree.ElementTree import canonicalize, fromstring, tostring

import pytest

from game.ui.markup import diff, el, join, strip_attribute
from tests.visitor import Visitor


def test_text_and_attributes_are_escaped_once():
    inner = el("b", "<i>", title='"&')
    assert el("p.a.b", join(inner, "&"), None, x=0.5, hidden=False, aria_pressed=False) == (
        '<p class="a b" x="0.5" aria-pressed="false"><b title="&quot;&amp;">&lt;i&gt;</b>&amp;</p>'
    )


def test_an_attribute_is_taken_off_elements_but_not_out_of_text():
    markup = el("p", el("b", ' x="1"', x=1), el("i", x=2))
    assert strip_attribute(markup, "x", "1") == '<p><b> x=&quot;1&quot;</b><i x="2"></i></p>'


def test_picking_a_colour_changes_only_a_few_attributes_and_texts():
    tab = Visitor().tap("solo").play("A?roy")
    found = list(diff(el("div", tab.markup), el("div", tab.tap("colour", "r").markup), ""))
    assert {change.kind for change in found} == {"attribute", "text"}
    assert len(found) < 9


def parse_json(markup):
    return fromstring(re.sub(r"(<input[^>]*)>", r"\1/>", markup))


def apply(root, change):
    element = root
    for number in re.findall(r"\d+", change.path):
        element = element[int(number) - 1]
    if change.value is None:
        del element.attrib[change.name]
    elif change.kind == "attribute":
        element.set(change.name, change.value)
    elif change.kind == "text":
        element.text, element[:] = change.value, []
    elif change.kind == "append":
        element.extend(parse_json(f"<g>{change.value}</g>"))
    else:
        new, tail = parse_json(change.value), element.tail
        element.clear()
        element.tag, element.text, element.tail = new.tag, new.text, tail
        element.attrib.update(new.attrib)
        element.extend(new)


@pytest.mark.parametrize("seed", range(3))
def test_changes_keep_a_page_true_through_any_taps(seed):
    chance, tab = random.Random(seed), Visitor(seed=seed).tap("solo")
    old = el("div", tab.markup)
    page = parse_json(old)
    for _ in range(150):
        new = el("div", tab.tap(*chance.choice(tab.controls())).work(1).markup)
        for change in diff(old, new, ""):
            apply(page, change)
        assert canonicalize(tostring(page)) == canonicalize(tostring(parse_json(new)))
        old = new
