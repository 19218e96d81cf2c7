"""Everything fits, at every size and in every language."""

import pytest

from game.ui.i18n import LANGUAGES
from tests.e2e.play import go_on
from tests.e2e.still import DESK, NARROW, SIDEWAYS, SIZES, UNDER_TOOLBARS, UPRIGHT, measure, show
from tests.tour import FEATURES, tour
from tests.visitor import Visitor

# Text that leaves any box around it, or the screen. Only the line under Resume may be cut short.
OVERFLOWING = """() => {
    const found = [], root = document.documentElement, width = root.clientWidth;
    if (root.scrollWidth > width) found.push("the page scrolls sideways");
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, range = document.createRange();
        const exempt = text.parentElement.closest(".spoken, textarea, .offer.main small");
        const onlySpoken = getComputedStyle(text.parentElement).clipPath === "inset(50%)";
        if (exempt || onlySpoken || !text.data.trim()) continue;
        range.selectNode(text);
        const ink = range.getBoundingClientRect();
        if (!ink.width) continue;
        let holder = text.parentElement.closest("svg") ?? text.parentElement;
        for (; holder; holder = holder.parentElement) {
            const box = holder.getBoundingClientRect();
            if (ink.left < Math.max(box.left, 0) - 1 || ink.right > Math.min(box.right, width) + 1)
                break;
        }
        if (holder) found.push(text.data);
    }
    return found;
}"""
SMALL_TARGETS = """() => [
        ...document.querySelectorAll("button, input:not([hidden]), [role=button]")]
    .filter(control => !control.closest("[aria-hidden=true]"))  // a picture of a board
    .filter(control => {
        const {width, height} = control.getBoundingClientRect();
        return Math.min(width, height) < 43.9 && !control.closest("[inert]");
    })
    .map(control => control.ariaLabel ?? control.textContent)"""
SCROLLS = """() => {
    const box = document.querySelector(".dialog") ?? document.documentElement;
    return box.scrollHeight > box.clientHeight + 1;
}"""
BOXES = """() => JSON.stringify([...document.querySelectorAll("button, [role=button]")]
    .map(control => Object.values(control.getBoundingClientRect().toJSON()).map(Math.round)))"""

LAYOUTS = {size.layout for size in SIZES}
TIGHT = (NARROW, SIDEWAYS, UNDER_TOOLBARS)  # where a longer language shows first
ALWAYS = ("en", "de")  # German has the longest words


def faults(page, stops, size, *, must_fit=True, targets=False):
    check = f"() => [{OVERFLOWING}, {SCROLLS}, {SMALL_TARGETS}].map(each => each())"
    found = measure(page, [stop.markup[size.layout] for stop in stops], check)
    for (name, _), (overflowing, scrolls, small) in zip(stops, found, strict=True):
        where = f"{size}{'' if must_fit else ' at 200%'}, {name}"
        yield from (f"{where}: overflows: {text}" for text in overflowing)
        if must_fit and scrolls and name.startswith("board"):
            yield f"{where}: scrolls"
        if targets:
            yield from (f"{where}: small: {label}" for label in small)


@pytest.mark.parametrize(
    "language",
    [pytest.param(each, marks=() if each in ALWAYS else pytest.mark.full) for each in LANGUAGES],
)
@pytest.mark.parametrize("feature", FEATURES)
def test_text_fits_and_boards_need_no_scrolling(stills, pytestconfig, feature, language):
    """Text at twice the size may scroll, but is never cut."""
    stops, found = tour(feature, language, LAYOUTS), []
    everywhere = language == "en" or pytestconfig.getoption("full")
    for size in SIZES if everywhere else TIGHT:
        found += faults(stills.page(size, language), stops, size, targets=size not in TIGHT)
    if everywhere:
        found += faults(stills.page(UPRIGHT, language, text="200%"), stops, UPRIGHT, must_fit=False)
    assert not found, "\n".join(dict.fromkeys(found))


def test_the_real_page_is_laid_out_as_the_stills_are(open_page, stills):
    tab = Visitor().tap("solo").play("B?ogb")
    page = open_page(stored=tab.storage.items, reduced_motion="reduce")
    go_on(page, "decode")
    tab = tab.reloaded()
    for size in (size for size in SIZES if size.device == "phone"):
        boxes = show(stills.page(size), tab.resize(size.layout).markup).evaluate(BOXES)
        page.set_viewport_size(size.viewport)
        page.wait_for_function(f"boxes => ({BOXES})() === boxes", arg=boxes)
    page = open_page("laptop", stored=tab.storage.items, reduced_motion="reduce")
    go_on(page, "decode")
    boxes = show(stills.page(DESK), tab.resize(DESK.layout).markup).evaluate(BOXES)
    page.wait_for_function(f"boxes => ({BOXES})() === boxes", arg=boxes)


def test_no_control_is_hidden_when_a_phones_toolbars_are_showing(open_page):
    page = open_page()
    page.locator('[data-action="solo"]').tap()
    page.set_viewport_size({"width": 360, "height": 510})
    box = page.locator('[data-action="confirm"]').bounding_box()
    assert box["y"] + box["height"] <= 510
    assert "100vh" not in page.locator("style").text_content()
