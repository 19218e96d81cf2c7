"""A game of four, and both ways to use a real box."""

from playwright.sync_api import expect

from game import Code, Guess, Move
from game.core.model import CELLS, COLOURS
from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.play import CODE, act, go_on, on_screen
from tests.family import FOUR

READY = '[data-action="confirm"]:not([aria-disabled])'


def test_a_game_of_four(open_page):
    page = open_page()
    act(page, "pass-and-play")
    page.locator("#field-player-0").fill(FOUR[0])
    page.keyboard.press("Enter")
    page.keyboard.type(FOUR[1])
    for name in FOUR[2:]:
        act(page, "add-player")
        page.keyboard.type(name)
    act(page, "handicap", 3)
    for count in range(1, 7):
        act(page, "shown", count)
    act(page, "confirm")
    expect(page.locator("[data-dialog]")).to_have_count(0)
    expect(reload(page).locator("#field-player-3")).to_have_value(FOUR[3])

    for name, cost in ("Ben", 2), ("Cleo", None), ("Dev", 0), ("Ann", None):
        go_on(page, "code")
        do.hide(page)
        expect(page.locator("h1")).to_have_text(f"{name}’s turn")
        go_on(page, "decode")
        placed = page.locator('[data-cell]:not([data-tile=""])')
        shown = [cell.get_attribute("data-cell") for cell in placed.all()]
        assert len(shown) == (6 if name == "Dev" else 0)
        if cost is None:
            do.give_up(page)
        else:
            do.play(page, *["A?roy", "B?roy"][:cost])
            do.solve(page, found=shown)
    on_screen(page, "game-over")
    expect(page.locator("h1")).to_contain_text("Dev wins")
    rows = page.locator("[data-standing]").all()
    assert [row.get_attribute("data-standing") for row in rows] == ["0", "2", "", ""]


def test_keeping_score_for_a_real_box(open_page):
    page = open_page()
    act(page, "real-box")
    for screen in "setup", "code", "decode":
        go_on(page, screen)
    do.play(page, "B?ogb")
    act(page, "confirm")  # none of them, by mistake
    do.play(page, "B2=g")
    act(page, "confirm")
    expect(page.locator('[data-dialog="contradiction"] [data-action="edit"]')).to_have_count(1)
    act(page, "edit", 0)
    act(page, "entry-found", "g")
    act(page, "confirm")
    expect(page.locator('[data-line="B"]')).to_have_attribute("data-found", "g")
    act(page, "confirm")
    expect(page.locator('[data-cell="B2"]')).to_have_attribute("data-tile", "g")

    assert do.score(reload(page)) == 1
    do.compose(page, *(guess for guess in do.guesses(CODE) if guess != "B2=g"))
    for _ in CELLS:
        act(page, "confirm")
    expect(page.locator("h1")).to_have_text("Player 2 cracked it for 1 point")
    act(page, "review")
    on_screen(page, "review")


def asked(page):
    """The move that is waiting, read from the words on the screen."""
    words = page.locator(".asking .say").inner_text().lower().rstrip("?").replace(",", "").split()
    names = ("red", "orange", "yellow", "green", "blue", "white")
    colours = "".join(word[0] for word in words if word in names)
    return Move.parse(f"{words[-1]}{'?' if len(colours) == 3 else '='}{colours}")


def test_master_finds_a_code_that_it_is_told_about_by_keyboard(open_page):
    page = open_page("laptop")
    act(page, "real-box")
    act(page, "my-code")
    go_on(page, "decode")
    while page.wait_for_selector(READY) and page.locator(".asking").count():
        move = asked(page)
        answer = move.answer(Code.parse(CODE))
        if not isinstance(move, Guess):
            for colour in answer:
                page.keyboard.press(str(COLOURS.index(colour) + 1))
        elif not answer:
            page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Master cracked it")
    tiles = [page.locator(f'[data-cell="{cell}"]').get_attribute("data-tile") for cell in CELLS]
    assert "".join(tiles) == Code.parse(CODE).cubes
