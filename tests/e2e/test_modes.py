"""Every mode besides pass-and-play, from home to its result."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import NO_SHARING, at_time, reload
from tests.e2e.play import OTHER_CODE, act, go_on, on_screen
from tests.samples import code_for

SHARE_SHEET = "navigator.share = async ({text}) => { window.shared = text }"


def crack(page):
    """Finish a round whose code is unknown, by trying colours in turn."""
    for cell in page.locator("[data-cell]").evaluate_all("all => all.map(c => c.dataset.cell)"):
        for colour in "roygbw":
            if page.locator(f'[data-cell="{cell}"]:not([aria-disabled])').count():
                page.locator("#field-move").fill(f"{cell}={colour}")
                page.keyboard.press("Enter")
    on_screen(page, "round-over")


def test_the_guided_round_by_following_its_pointers(open_page):
    page = open_page()
    act(page, "daily")
    act(page, "tutorial")
    for words in ("A question costs", "went to the bin", "fill its line", "not certain", "is free"):
        expect(page.locator(".lesson")).to_contain_text(words)
        while page.locator(".lit").count():
            do.tap(page, ".lit")
        act(page, "confirm")
    for move in ("B2=g", "A2=y", "1?gbw", "A3=w", "A1=r", "C1=b", "B1=g", "B3=r", "C3=o"):
        do.compose(page, move)
        act(page, "confirm")
    on_screen(page, "round-over")
    go_on(page, "decode")
    expect(page.locator(".bar")).to_contain_text("Daily")
    expect(page.locator('[data-action="tutorial"]')).to_have_count(0)


def test_solo_and_its_review(open_page):
    page = open_page("laptop")
    act(page, "solo")
    crack(page)
    act(page, "review")
    expect(page.locator(".figure dd").last).not_to_have_text("…")
    expect(page.locator("[data-lesson]")).to_be_visible()
    go_on(page, "review-move")
    expect(page.locator(".commentary")).to_contain_text("A1")
    page.go_back()
    on_screen(page, "review")
    page.go_back()
    go_on(page, "decode")
    assert do.score(page) == 0


def test_the_devious_coder_makes_guessing_cost_the_most(open_page):
    page = open_page("laptop")
    act(page, "computer")
    act(page, "level", "devious")
    go_on(page, "decode")
    crack(page)
    assert do.score(page) == 45


def test_following_the_coach_solves_a_round(open_page):
    page = open_page()
    act(page, "solo")
    act(page, "menu")
    act(page, "coach")
    act(page, "back")
    expect(page.locator("[data-codes]")).to_have_attribute("data-codes", str(6**9))
    while page.locator('[data-screen="decode"]').count():
        act(page, "hint")
        expect(page.locator(".lit")).to_have_count(1)
        act(page, "hint")
        act(page, "confirm")
    assert do.score(page) <= 14


def test_a_game_against_master(open_page):
    page = open_page()
    act(page, "computer")
    act(page, "level", "master")
    go_on(page, "handover")
    go_on(page, "decode")
    do.give_up(page)
    go_on(page, "code")
    do.hide(page)
    expect(page.locator(".prompt")).to_contain_text("On an empty board")
    act(page, "pace")
    expect(page.locator("[data-score]")).not_to_have_attribute("data-score", "1")
    on_screen(reload(page), "decode")
    go_on(page, "game-over")
    assert 2 <= int(page.locator("[data-standing]").first.get_attribute("data-standing")) <= 14
    expect(page.locator("h1")).to_contain_text("Computer wins")


def test_the_daily_code_across_midnight_and_a_change_of_the_clocks(open_page):
    """Paris puts its clocks forward on 28 March 2027, a day of 23 hours."""
    late_evening = datetime(2027, 3, 27, 22, 50, tzinfo=UTC)
    page = open_page(
        timezone_id="Europe/Paris", init_script=f"{at_time(late_evening)};{SHARE_SHEET}"
    )
    for streak, (day, hours) in enumerate([(27, 0.5), (28, 23.5), (29, 23.6)], 1):
        act(page, "daily")
        do.play(page, "A?roy")
        page.evaluate(f"ahead = {hours} * 3600e3")
        do.solve(page, str(code_for(date(2027, 3, day))))
        expect(page.locator('[data-action="confirm"]')).to_contain_text(f"Streak {streak}")
        act(page, "share-result")
        page.wait_for_function(f"() => window.shared?.includes('{day} March 2027: cracked for 1')")
        act(page, "home")
    act(page, "daily")
    act(page, "menu")
    act(page, "calendar")
    act(page, "play-day", "2027-03-01")
    on_screen(page, "decode")
    page.wait_for_function("() => history.state.includes('2027-03-01')")
    page.go_back()
    on_screen(page, "calendar")


@pytest.mark.parametrize("way", ["clipboard", "by hand"])
def test_sharing_without_a_share_sheet(open_page, way):
    script = NO_SHARING if way == "by hand" else "delete Navigator.prototype.share"
    page = open_page(init_script=script, permissions=["clipboard-read", "clipboard-write"])
    act(page, "solo")
    do.give_up(page)
    act(page, "share-result")
    if way == "clipboard":
        expect(page.locator(".toast")).to_contain_text("Copied")
        text = page.evaluate("navigator.clipboard.readText()")
    else:
        expect(page.locator("textarea")).to_be_focused()
        text = page.evaluate("getSelection().toString()")
    assert text.startswith("Nine Cubes. Solo: this one beat me.")


def test_a_duel_between_two_profiles(open_page):
    ann = open_page()
    act(ann, "challenge")
    do.hide(ann)
    ann.locator("#field-name").fill("Ann")
    bob = open_page("laptop", url=do.duel_link(ann).replace("#", "?utm_source=chat#") + ").")
    expect(bob.locator("main")).to_contain_text("Ann has hidden a code")
    assert "#" not in bob.url
    go_on(bob, "decode")
    do.play(bob, "B?ogb")
    bob.goto(do.duel_link(ann).replace("#", "?utm_source=chat#"))  # again, in the open tab
    expect(bob.locator("[data-score]")).to_have_attribute("data-score", "1")
    do.solve(bob)
    go_on(bob, "code")
    do.hide(bob, OTHER_CODE)

    act(ann, "home")
    act(ann, "solo")
    do.play(ann, "A?roy")
    ann.goto(do.duel_link(bob))
    on_screen(ann, "handover")
    go_on(ann, "decode")
    do.solve(ann, OTHER_CODE)
    on_screen(ann, "game-over")
    result = do.duel_link(ann)
    elsewhere = open_page(url=result)
    go_on(elsewhere, "game-over")  # yes, it is for me
    expect(elsewhere.locator("h1")).to_contain_text("Ann wins")
    go_on(ann, "code")
    do.hide(ann)
    assert len(do.duel_link(ann)) < 300

    act(bob, "ask-link")
    bob.locator("#field-pasted").fill(f"Rematch! {do.duel_link(ann)}")
    go_on(bob, "game-over")
    expect(bob.locator('[data-action="review"]')).to_have_count(2)
    go_on(bob, "handover")
    act(ann, "home")
    go_on(ann, "decode")
    assert do.score(ann) == 1


def test_a_backup_carries_the_record_to_another_device(open_page, tmp_path):
    old, new, file = open_page(), open_page("laptop"), tmp_path / "backup.json"
    do.start_match(old, "Ann", "Bob")
    do.solve(old)
    act(old, "home")
    act(old, "settings")
    with old.expect_download() as download:
        act(old, "export")
    file.write_text(download.value.path().read_text(), encoding="utf-16", newline="\r\n")
    act(new, "record")
    for words in ("1 game was imported", "already here"):
        with new.expect_file_chooser() as chooser:
            act(new, "pick-file")
        chooser.value.set_files(file)
        expect(new.locator(".toast")).to_contain_text(words)
        expect(new.locator("progress.thinking")).to_have_count(0)  # the cards have stopped moving
    new.set_input_files("#backup-file", {"name": "a.json", "mimeType": "", "buffer": b"{}"})
    expect(new.locator(".toast")).to_contain_text("not a Nine Cubes backup")
    new.set_input_files(
        "#backup-file",
        {"name": "b.json", "mimeType": "", "buffer": b'{"format":"nine-cubes-backup"'},
    )
    expect(new.locator(".toast")).to_contain_text("was cut short")
    new.locator('[data-action="review"]', has_text="Bob").click()
    on_screen(new, "review")


def test_the_language_follows_the_browser_and_changes_mid_game(open_page):
    page = open_page(locale="fr-BE")
    act(page, "solo")
    do.play(page, "A?roy")
    expect(page.locator(".prompt")).to_contain_text("olonne A")
    act(page, "menu")
    act(page, "settings")
    act(page, "language", "de")
    act(page, "back")
    expect(page.locator(".prompt")).to_contain_text("Spalte A")
    expect(reload(page).locator("html")).to_have_attribute("lang", "de")
    assert do.score(page) == 1
