"""Dragging, the keys and the board's room, in a real page."""

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.still import Size, show
from tests.features.real_box.helpers import at_the_box, enter
from tests.visitor import Visitor

CONFIRM = '[data-action="confirm"]'
WIDTH = "shape => shape.getBBox().width * shape.getScreenCTM().a"


def at_board(open_page, device, *moves, **options):
    tab = Visitor().start_match().play(*moves)
    page = open_page(device, stored=tab.storage.items, **options)
    do.go_on(page, "decode")
    return page


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def label(page, cell):
    return page.locator(do.place(cell)).get_attribute("aria-label")


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_tiles_are_dragged_to_cells_and_arrows(open_page, device):
    page = at_board(open_page, device)
    for colour in "ogb":
        do.drag(page, colour, "B")
    do.act(page, "confirm")
    expect(page.locator('[data-line="B"]')).to_have_attribute("data-absent", "ob")
    do.drag(page, "g", "A1")
    do.drag(page, "A1", "B2")
    do.drag(page, "w", "C3")
    do.drag(page, "C3", "r")
    do.compose(page, "A1=r")
    do.act(page, "confirm")
    tiles = page.locator("[data-cell]").evaluate_all("cells => cells.map(c => c.dataset.tile)")
    assert tiles == ["r", "", "", "", "g", "", "", "", ""]
    assert do.score(page) == 1
    expect(page.locator("#dragged, [data-over], [data-lifted]")).to_have_count(0)


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_the_coders_cubes_are_dragged_too(open_page, device):
    page = open_page(device)
    do.act(page, "challenge")
    do.act(page, "speak-code")
    do.drag(page, "b", "A3")
    do.drag(page, "y", "C3")
    do.drag(page, "A3", "C3")
    assert [label(page, "A3"), label(page, "C3")] == ["A3. Yellow.", "C3. Blue."]


def test_a_drag_can_be_called_off_and_ctrl_z_undoes(open_page):
    page = at_board(open_page, "laptop")
    do.compose(page, "A1=r")
    ways = (
        lambda: keys(page, "Escape"),
        lambda: (page.mouse.down(button="right"), page.mouse.up(button="right")),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
    )
    for call_off in ways:
        for end in "B2", "A1":
            page.mouse.move(*do.middle(page, "A1"))
            page.mouse.down()
            page.mouse.move(*do.middle(page, "B2"), steps=2)
            expect(page.locator("#dragged")).to_have_count(1)
            call_off()
            expect(page.locator("#dragged, [data-over], [data-lifted]")).to_have_count(0)
            page.mouse.move(*do.middle(page, end))
            page.mouse.up()
            assert ["Red" in label(page, cell).title() for cell in ("A1", "B2")] == [True, False]
    for undo in "Control+z", "Meta+z":
        do.drag(page, "g", "B2")
        assert label(page, "B2") != "B2. Empty."
        keys(page, undo)
        assert label(page, "B2") == "B2. Empty."


def test_back_returns_from_a_real_boxs_answer_to_its_move(open_page):
    page = open_page(stored=enter(at_the_box(), "A?roy").storage.items)
    do.go_on(page, "decode")
    do.play(page, "B2=g")
    expect(page.locator('[data-action="wrong"]')).to_be_visible()
    page.go_back()
    expect(page.locator(CONFIRM)).to_have_text("Guess")
    do.act(page, "confirm")
    do.act(page, "wrong")
    page.wait_for_function("JSON.parse(history.state).length === 1")
    page.go_back()
    do.on_screen(page, "home")


@pytest.mark.parametrize("size", [(360, 640), (360, 780), (390, 750), (430, 800), (640, 360)])
def test_draggable_tiles_keep_clear_of_the_back_gesture(stills, size):
    size = Size(*size, "tall" if size[0] < size[1] else "wide")
    coder = Visitor().tap("challenge").tap("shuffle")
    decoder = Visitor().tap("solo").compose("A1=r", "C3=w")
    for tab in coder, decoder:
        page = show(stills.page(size), tab.resize(size.layout).markup)
        boxes = [tile.bounding_box() for tile in page.locator("[data-drag]").all()]
        assert min(box["x"] for box in boxes) >= 30
        assert max(box["x"] + box["width"] for box in boxes) <= size.width - 30
    if size.width >= 390 and size.layout == "tall":
        assert page.locator('[data-cell="B2"] .well').evaluate(WIDTH) >= 72


def test_an_unsteady_click_is_one_tap(open_page):
    page = at_board(open_page, "laptop")
    x, y = do.middle(page, "r")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 14, y)
    page.mouse.up()
    expect(page.locator(do.place("r"))).to_have_attribute("aria-pressed", "true")


def test_enter_plays_what_the_mouse_has_put_together(open_page):
    page = at_board(open_page, "laptop")
    do.compose(page, "B?ogb")
    keys(page, "Enter")
    do.tap(page, '[data-bin="B"]')
    keys(page, "Enter")
    do.drag(page, "r", "B2")
    keys(page, "Enter")
    assert do.score(page) == 3
    expect(page.locator('[data-line="B"]')).to_have_attribute("data-found", "rg")
    expect(page.locator('[data-cell="B2"]')).to_have_attribute("data-missed", "r")


def test_guesses_by_keyboard_need_no_tab(open_page):
    page = at_board(open_page, "laptop")
    keys(page, "ArrowDown", "4", "Enter", "Enter")
    expect(page.locator('[data-cell="B2"]')).to_have_attribute("data-tile", "g")
    keys(page, "ArrowUp", "Enter", "4", "Enter")
    expect(page.locator('[data-cell="B1"]')).to_have_attribute("data-tile", "g")
    keys(page, "ArrowLeft", "ArrowLeft", "2", "Space", "u", "u", "1", "Space", "Enter")
    expect(page.locator('[data-cell="A1"]')).to_have_attribute("data-tile", "r")
    assert do.score(page) == 0

    keys(page, "5", "t", "B", "Escape")
    expect(page.locator('[data-cell="A1"]')).to_be_focused()
    expect(page.locator(do.place("b"))).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#field-move")).to_have_value("B")


def test_a_long_phone_gives_the_board_its_room_and_shows_the_newest_move(open_page):
    moves = [f"{line}?{colours}" for line in "ABC123" for colours in ("roy", "gbw")] * 3
    page = at_board(open_page, "phone", *moves, viewport={"width": 390, "height": 844})
    board, reserve, confirm = (
        page.locator(part).bounding_box() for part in (".board", ".reserve", CONFIRM)
    )
    assert board["height"] > 0.8 * 844
    assert confirm["y"] - reserve["y"] - reserve["height"] < 24
    do.act(page, "moves")
    expect(page.locator(".move-list li").last).to_be_in_viewport()
    expect(page.locator(".move-list li").first).not_to_be_in_viewport()


def test_a_played_tile_flies_from_its_place_in_the_reserve(open_page):
    page = at_board(open_page, "phone")
    do.compose(page, "A?roy")
    start = page.evaluate("""() => new Promise(resolve => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...settings) {
            animate.apply(this, settings).pause();
            const { x, y, width, height } = this.getBoundingClientRect();
            resolve([x + width / 2, y + height / 2]);
        };
        document.querySelector("[data-action=confirm]").click();
    })""")
    assert start == pytest.approx(do.middle(page, "r"), abs=4)
