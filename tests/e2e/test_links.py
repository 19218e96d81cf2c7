"""One chat, read in three separate browsers."""

from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.play import act, go_on, on_screen
from tests.links.people import OTHER


def standings(page, *points):
    rows = page.locator("[data-standing]")
    expect(rows).to_have_count(len(points))
    assert rows.evaluate_all("rows => rows.map(row => row.dataset.standing)") == list(points)


def signed_link(page, name):
    page.locator("#field-name").fill(name)
    return do.duel_link(page)


def paste(page, text):
    page.locator('[data-action="home"], [data-action="back"]').first.click()
    act(page, "friends")
    act(page, "ask-link")
    page.locator("#field-pasted").fill(text)
    page.keyboard.press("Enter")


def test_three_browsers_in_one_chat(open_page):
    ann = open_page()
    act(ann, "challenge")
    do.hide(ann)
    challenge = signed_link(ann, "Ann")
    bob = open_page("laptop", url=challenge)
    go_on(bob, "decode")
    do.play(bob, "B?ogb")
    do.solve(bob)
    go_on(bob, "code")
    do.hide(bob, OTHER)
    reply = signed_link(bob, "<b>Bob</b>")

    cara = open_page(url=reply)
    expect(cara.locator("h1")).to_have_text("This reply is for Ann. Is that you?")
    act(cara, "not-me")
    on_screen(cara, "others")
    expect(cara.locator('[data-action="watch"]')).to_have_count(0)

    ann.goto(reply)
    on_screen(ann, "handover")
    go_on(ann, "decode")
    do.play(ann, "A?roy", "B?roy")
    do.solve(ann, OTHER)
    go_on(ann, "game-over")
    result = do.duel_link(ann)
    ann.get_by_role("button", name="Review, You").click()
    act(ann, "ranking")
    on_screen(ann, "ranking")
    beat_my_2 = do.duel_link(ann)

    cara.goto(beat_my_2)
    expect(cara.locator("h1")).to_contain_text("Ann scored 2")
    go_on(cara, "decode")
    do.play(cara, "A?roy")
    do.solve(cara, OTHER)
    table = signed_link(cara, "Cara")
    act(cara, "ranking")
    standings(cara, "1", "2")

    mailed = "\n> ".join(table[start : start + 60] for start in range(0, len(table), 60))
    paste(bob, f"Cara wrote:\n> {mailed}\nAnn: {result}\nAnn: {beat_my_2}\nAnn: {challenge}")
    expect(bob.locator('[data-dialog="found"]')).to_contain_text("4 links read")
    act(bob, "ranking")
    standings(bob, "1", "2")
    expect(bob.locator("[data-standing]").last).to_contain_text("+")  # the mistakes
    bob.get_by_role("button", name="See the moves: Cara").click()
    on_screen(bob, "replay")
    bob.goto(result)
    expect(bob.locator("h1")).to_contain_text("You win")

    cara.goto(result)
    expect(cara.locator("h1")).to_have_text("Ann vs <b>Bob</b>")
    ann.goto(table)
    standings(ann, "1", "2")
    assert '"mode":"duel"' not in str(do.stored(cara))


def test_a_circle_of_two_browsers(open_page):
    ann = open_page()
    act(ann, "friends")
    act(ann, "new-circle")
    ann.locator("#field-circle").fill("Family")
    ann.locator("#field-name").fill("Ann")
    go_on(ann, "circle")
    ben = open_page("laptop", url=do.duel_link(ann))
    on_screen(ben, "circle-invitation")
    ben.locator("#field-name").fill("Ben")
    go_on(ben, "circle")
    expect(ben.locator("[data-standing]")).to_have_count(2)

    act(ben, "show-daily", "puzzle")
    act(ben, "puzzle")
    on_screen(ben, "decode")
    do.give_up(ben)
    expect(ben.locator('[data-action="share-result"]')).to_contain_text("Family")
    ann.goto(do.duel_link(ben))
    expect(ann.locator("[data-standing]")).to_have_count(2)
    ann.reload()
    on_screen(ann, "circle")
    expect(ann.locator("[data-standing]").nth(1)).to_contain_text("Ben")
