"""Links in real browsers: a chat that several of them read, and the way out of each link."""

import pytest
from playwright.sync_api import expect

from game.app.effects import Download
from tests.e2e import play as do
from tests.e2e.harness import reload
from tests.e2e.play import act, go_on, on_screen
from tests.features.circles.members import Member
from tests.links.people import OTHER, Person
from tests.puzzles import rung
from tests.visitor import NOON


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
    on_screen(ann, "game-over")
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


def test_a_row_and_a_backup_are_taken_as_ones_own_only_after_a_question(open_page):
    ann = Member(1).start("Family", "Ann").daily(0)
    page = open_page(suffix="#" + ann.link.rpartition("#")[2])
    act(page, "member")
    act(page, "claim")
    expect(page.get_by_role("dialog")).to_contain_text("Are you Ann?")
    go_on(page, "circle")
    expect(page.locator("tr.current")).to_contain_text("Ann")

    backup = ann.tap("export").last(Download).text.encode()
    for action in ("back", "settings"):
        act(page, action)
    with page.expect_file_chooser() as chooser:
        act(page, "pick-file")
    chooser.value.set_files({"name": "a.json", "mimeType": "", "buffer": backup})
    expect(page.get_by_role("dialog")).to_contain_text("It was made by Ann.")
    act(page, "not-me")
    expect(page.locator(".toast")).to_have_text("1 game was imported.")
    (settings,) = (text for key, text in do.stored(page).items() if key.endswith("settings:2"))
    assert ann.state.settings.identities[0] not in settings


def links_of_every_kind():
    ann, bob, yesterday = Person("Ann"), Person("Bob"), Person("Cat", now=NOON - 24 * 3600)
    challenge = ann.challenge()
    reply = bob.reply(challenge)
    ann.result(reply)
    links = {"challenge": challenge, "reply": reply, "result": ann.link}
    links["code"] = ann.tap("solo").crack(2).post("share-result")
    links["daily"] = yesterday.tap("daily").crack(2).post("share-result")
    links["puzzle"] = ann.tap("puzzle").work().tap("menu").post("share-puzzle")
    links["rung"] = rung("4.9", ann).tap("menu").post("share-puzzle")
    links["class"] = ann.tap("friends").tap("host").hide().link
    ann.tap("friends").tap("new-circle").type("circle", "Family").tap("confirm")
    links |= {"circle": ann.link, "cut": challenge[:-9], "newer": "#duel9x" + "a" * 40}
    return {kind: "#" + text.rpartition("#")[2] for kind, text in links.items()}


LINKS = links_of_every_kind()
AWAY_FROM_HOME = '[data-screen]:not([data-screen="home"]), .dialog:not([data-dialog="reading"])'


def leave(page, way):
    """From the page of a link, which must then stay away."""
    expect(page.locator(AWAY_FROM_HOME)).to_have_count(1)
    if way == "button":
        do.tap(page, 'button:is([data-action="home"], [data-action="back"])')
    else:
        page.go_back()
    page.wait_for_function("() => !history.state && !location.hash")
    expect(page.locator(AWAY_FROM_HOME)).to_have_count(0)


@pytest.mark.parametrize("kind", LINKS)
def test_every_link_can_be_left_in_a_fresh_tab(open_page, host, kind):
    page = open_page(suffix=LINKS[kind])
    leave(page, "button")
    page.goto(host.url + LINKS[kind])
    leave(page, "browser")


def test_a_link_that_could_not_be_saved_outlasts_a_reload_and_can_be_left(open_page):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    page = open_page(suffix=LINKS["challenge"], init_script=full)
    on_screen(reload(page), "handover")
    leave(page, "button")
    on_screen(reload(page), "home")


def test_an_update_opens_the_link_that_asked_for_it(open_page):
    page = open_page(suffix=LINKS["newer"])
    leave(page, "button")
    page.evaluate("""nineCubes.applyUpdate = () => window.updatedAt = location.hash;
        dispatchEvent(new Event("ninecubes:update"))""")
    act(page, "update")
    assert page.evaluate("updatedAt") == LINKS["newer"]
