"""The one way in which every screen sends a link."""

from game.app.effects import Copy, DrawQr
from game.app.sharing import copy_by_hand, finish_copying
from game.ui import sending
from game.ui.i18n import words
from tests.links.people import Person
from tests.visitor import Parsed, Visitor


def test_the_field_copy_and_the_qr_code_are_behind_the_second_control():
    ann = Person("Ann").tap("challenge").hide()
    link = ann.link
    (field,) = (each for each in Parsed(ann.markup).elements if "data-link" in each)
    assert "hidden" in field
    assert not {"copy-link", "qr"} & ann.actions
    assert ann.tap("more-link").markup.count(link) == 2
    assert ann.tap("qr").last(DrawQr).text == link
    copy = ann.tap("back").tap("more-link").tap("copy-link").last(Copy)
    assert (copy.text.endswith(link), ann.state.dialog, ann.state.match.sent) == (True, None, False)
    assert ann.send(finish_copying, copy.then).state.match.sent


def test_a_link_that_nears_what_chats_allow_is_warned_of():
    def said(length):
        buttons = sending.send_buttons(words("en"), "link", "", link="a" * length)
        return "".join(Parsed(buttons).texts)

    assert said(1900) == ""
    assert said(1901) == "This link has 1,901 characters. Some chats cut a message at 2,000."


def test_a_message_to_copy_by_hand_is_wrapped_and_a_backup_is_not():
    assert 'wrap="off"' not in Visitor().send(copy_by_hand, "a link " * 300, None).markup
    assert 'wrap="off"' in Visitor().send(copy_by_hand, '{"v":4}' * 1000, None).markup
