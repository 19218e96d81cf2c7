"""The real page is laid out as the tour's stills are, on which test_tour.py checks the fit."""

from tests.e2e.play import go_on
from tests.e2e.still import DESK, SIZES, show
from tests.visitor import Visitor

BOXES = """() => JSON.stringify([...document.querySelectorAll("button, [role=button]")]
    .map(control => Object.values(control.getBoundingClientRect().toJSON()).map(Math.round)))"""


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
