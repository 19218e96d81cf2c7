"""Every screen of the tour fits and passes axe. `-k duel` checks tests/tour/duel.py alone."""

from itertools import product

import pytest
from playwright.sync_api import expect

from game.ui.i18n import LANGUAGES
from tests.e2e.fonts import FONTS, machine_fonts
from tests.e2e.harness import axe_violations
from tests.e2e.still import (
    DESK,
    NARROW,
    SIDEWAYS,
    SIZES,
    SMALL_UNDER_TOOLBARS,
    UNDER_TOOLBARS,
    UPRIGHT,
    measure,
    show,
)
from tests.tour import FEATURES, LONG_NAMES, tour

# Text that leaves any box around it, or the screen. Only home's one-line notes may be cut short,
# and the names in a race's strip, which each board gives in full.
OVERFLOWING = """() => {
    const found = [], root = document.documentElement, width = root.clientWidth;
    if (root.scrollWidth > width) found.push("the page scrolls sideways");
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, range = document.createRange();
        const exempt = text.parentElement.closest(
            ".spoken, textarea, .under-way, .home-doors small, .racer bdi");
        let onlySpoken = false;
        for (let around = text.parentElement; around; around = around.parentElement)
            onlySpoken ||= getComputedStyle(around).clipPath === "inset(50%)";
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
        // A twist's area shrinks with its board, or it would take taps meant for the cells.
        const scale = control.matches("[data-clue]") ? Math.min(1, control.getScreenCTM().a) : 1;
        const least = 43.9 * scale;
        return Math.min(width, height) < least && !control.closest(".page:has(+ :modal)");
    })
    .map(control => control.ariaLabel ?? control.textContent)"""
SCROLLS = """() => {
    const box = document.querySelector(".dialog") ?? document.documentElement;
    return box.scrollHeight > box.clientHeight + 1;
}"""
BROKEN_WORDS = r"""() => {
    const found = [], range = document.createRange();
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const onlySpoken = getComputedStyle(text.parentElement).clipPath === "inset(50%)";
        if (onlySpoken || text.parentElement.closest(".spoken, textarea")) continue;
        for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(box => box.top)).size > 1)
                found.push(word[0]);
        }
    }
    return found;
}"""

LAYOUTS = {size.layout for size in SIZES}
TIGHT = (
    NARROW,
    SIDEWAYS,
    UNDER_TOOLBARS,
    SMALL_UNDER_TOOLBARS,
)  # where a longer language shows first
ALWAYS = ("en", "de")  # German has the longest words


def faults(page, stops, size, font, *, enlarged=False):
    """Enlarged text may scroll and break its words, but is never cut. Names may always break."""
    words = BROKEN_WORDS if size == NARROW else "() => []"
    check = f"() => [{OVERFLOWING}, {SCROLLS}, {SMALL_TARGETS}, {words}].map(each => each())"
    found = measure(page, [stop.markup[size.layout] for stop in stops], check)
    for (name, _), (overflowing, scrolls, small, broken) in zip(stops, found, strict=True):
        where = f"{size}{' at 200%' * enlarged}, {font} font, {name}"
        yield from (f"{where}: overflows: {text}" for text in overflowing)
        yield from (f"{where}: breaks: {word}" for word in broken if word not in str(LONG_NAMES))
        if scrolls and name.startswith("board") and not enlarged:
            yield f"{where}: scrolls"
        if size not in TIGHT and not enlarged:
            yield from (f"{where}: small: {label}" for label in small)


@pytest.mark.parametrize(
    "language",
    [pytest.param(each, marks=() if each in ALWAYS else pytest.mark.full) for each in LANGUAGES],
)
@pytest.mark.parametrize("feature", FEATURES)
def test_it_fits(stills, pytestconfig, feature, language):
    stops, found = tour(feature, language, LAYOUTS), []
    everywhere = language == "en" or pytestconfig.getoption("full")
    for font in FONTS:
        for size in SIZES if everywhere else TIGHT:
            found += faults(stills.page(size, language, font=font), stops, size, font)
        if everywhere:
            page = stills.page(UPRIGHT, language, text="200%", font=font)
            found += faults(page, stops, UPRIGHT, font, enlarged=True)
    assert not found, "\n".join(dict.fromkeys(found))
    page = stills.page(UPRIGHT, language)
    texts = measure(page, [stop.markup["tall"] for stop in stops], "() => app.innerText")
    letters = " ".join(sorted(set("".join(texts)) - {"\ufe0f"}))
    assert not machine_fonts(page, letters), f"no pinned font has one of: {letters}"


@pytest.mark.parametrize(
    ("size", "scheme"),
    [
        (UPRIGHT, "light"),
        pytest.param(DESK, "dark", marks=pytest.mark.full),
        pytest.param(SIDEWAYS, "dark", marks=pytest.mark.full),
        pytest.param(DESK, "light", marks=pytest.mark.full),
    ],
    ids=str,
)
@pytest.mark.parametrize("feature", FEATURES)
def test_axe_finds_nothing(stills, feature, size, scheme):
    page = stills.page(size, scheme=scheme)
    found = [
        f"{name}: {finding}"
        for name, markup in tour(feature, "en", [size.layout])
        for finding in axe_violations(show(page, markup[size.layout]))
    ]
    assert not found, "\n".join(found)


# How far any score's middle lies from that of its day, and whether two neighbours touch.
DRIFT = """() => {
    const ink = node => {
        const range = document.createRange();
        range.selectNode(node.firstChild);
        return range.getBoundingClientRect();
    };
    const middle = node => ink(node).x + ink(node).width / 2;
    const days = [...document.querySelectorAll(".day-letter")].map(middle);
    return [...document.querySelectorAll(".worth")].map(score => {
        const cell = score.closest("td"), next = cell.nextElementSibling.querySelector(".worth");
        const day = [...cell.parentNode.querySelectorAll(".cell")].indexOf(cell);
        const touches = !!next && ink(next).left < ink(score).right + 2;
        return [Math.abs(middle(score) - days[day]), touches];
    });
}"""


@pytest.mark.parametrize("text", ["100%", "150%", "200%"])
def test_a_circles_scores_stand_under_their_days(stills, text):
    markups = [stop.markup["tall"] for stop in tour("circle", "de", ["tall"])]
    for size, font in product(SIZES, FONTS):
        page = stills.page(size, "de", text=text, font=font)
        scores = [score for screen in measure(page, markups, DRIFT) for score in screen]
        assert max(drift for drift, _ in scores) < 1.5, (size, font)
        assert not any(touches for _, touches in scores), (size, font)


@pytest.mark.parametrize("size", [SIDEWAYS, UNDER_TOOLBARS, SMALL_UNDER_TOOLBARS], ids=str)
def test_on_its_side_a_phone_shows_resume_and_breaks_no_name(stills, size):
    page = stills.page(size, font="wide")
    home = dict(tour("home", "en", ["wide"]))["home: two rows"]["wide"]
    box = show(page, home).locator('[data-action="confirm"]').bounding_box()
    assert box["y"] + box["height"] < size.height
    boards = [stop.markup["wide"] for stop in tour("decoding", "en", ["wide"])]
    assert not any(measure(page, boards, BROKEN_WORDS))
    assert show(page, boards[0]).locator('[data-cell="B2"]').bounding_box()["width"] >= 48


@pytest.mark.parametrize(
    ("feature", "stop", "marked", "plain"),
    [
        ("home", "home: one game", ".dots .now", ".dots i:not(.now)"),
        ("home", "calendar: a day to make up", ".day[aria-current]", ".day:not([aria-current])"),
        ("circle", "circle: code", ".day-letter.today", ".day-letter:not(.today)"),
        ("circle", "circle: code", "tr.current", "tbody tr:not(.current)"),
        ("group", "group: table", "tr.current", "tbody tr:not(.current)"),
    ],
)
def test_today_and_ones_own_row_stay_marked_in_forced_colours(stills, feature, stop, marked, plain):
    page = show(
        stills.page(UPRIGHT, forced_colours=True), dict(tour(feature, "en", ["tall"]))[stop]["tall"]
    )
    expect(page.locator(marked).first).to_have_css("outline-style", "solid")
    expect(page.locator(plain).first).to_have_css("outline-style", "none")


def test_with_enlarged_text_each_score_names_its_day(stills):
    week = dict(tour("circle", "en", ["tall"]))["circle: code"]["tall"]
    row = show(stills.page(UPRIGHT, text="200%"), week).locator("tr.current .worth")
    letters = row.evaluate_all("all => all.map(one => getComputedStyle(one, '::before').content)")
    assert [letter[1] for letter in letters] == list("MTWTF")
