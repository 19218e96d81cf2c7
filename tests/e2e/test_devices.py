"""Share sheets, clipboards, themes and prompts, as each kind of device has them."""

import pytest
from playwright.sync_api import expect

from tests.e2e import play as do
from tests.e2e.harness import FAILED_REQUEST, IPHONE, reload
from tests.e2e.play import act, go_on, on_screen
from tests.visitor import Visitor

FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36"
MAC = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1"
)
WEB_VIEW = (
    "Mozilla/5.0 (Linux; Android 15; Pixel 8; wv) AppleWebKit/537.36 Chrome/140 Safari/537.36"
)
CLIPBOARD = ["clipboard-read", "clipboard-write"]

# As the specification has it. The test ends it with `sheet.done()` or `sheet.fail(name)`.
SHARE_SHEET = """window.asked = [];
    navigator.canShare = () => true;
    navigator.share = data => new Promise((done, fail) => {
        asked.push(data);
        if (window.sheet) return fail(new DOMException("", "InvalidStateError"));
        const closing = end => name => (window.sheet = null, end(new DOMException("", name)));
        window.sheet = {done: closing(done), fail: closing(fail)};
    })"""
WAKE_LOCK = """window.locks = [];
    navigator.wakeLock.request = async () => {
        locks.push({released: false, async release() { this.released = true; }});
        return locks.at(-1);
    }"""
# Real contexts, each of which counts its notes. A test may replace one's `resume`.
AUDIO = """window.contexts = [];
    window.AudioContext = class extends AudioContext {
        notes = (contexts.push(this), 0);
        createOscillator() { return this.notes++, super.createOscillator(); }
    }"""
A_MOMENT = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def owing_a_result():
    """What is stored once a duel is over, and the friend has yet to be told."""
    ann = Visitor().tap("challenge").hide()
    bob = Visitor(seed=2).open_link(ann.link.partition("#")[2])
    bob.tap("confirm").solve().tap("confirm").hide()
    ann.open_link(bob.link.partition("#")[2]).tap("confirm").solve()
    return ann.storage.items


def test_a_result_counts_as_sent_only_once_it_has_gone_out(open_page, host):
    open_page.allow(FAILED_REQUEST)
    host.refused.add("uqr")
    page = open_page(stored=owing_a_result(), init_script=SHARE_SHEET, permissions=CLIPBOARD)
    go_on(page, "game-over")
    page.evaluate("navigator.clipboard.writeText('mine')")
    owed = page.locator('.main[data-action="share-link"]')

    act(page, "more-link")
    act(page, "qr")
    expect(page.locator(".toast")).to_contain_text("could not be downloaded")
    act(page, "share-link")
    page.wait_for_function("() => asked.length === 1")
    page.evaluate(f"sheet.fail('AbortError'), {A_MOMENT}")
    assert (owed.count(), clipboard(page)) == (1, "mine")

    act(page, "share-link")
    page.evaluate("sheet.done()")
    expect(owed).to_have_count(0)
    act(page, "more-link")
    act(page, "copy-link")
    expect(page.locator(".toast")).to_contain_text("Copied")
    assert clipboard(page).endswith(do.duel_link(page))

    page.evaluate("navigator.clipboard.writeText('mine')")
    act(page, "share-link")
    page.evaluate("sheet.fail('NotAllowedError')")
    expect(page.locator(".toast")).to_contain_text("Copied")
    assert clipboard(page).endswith(do.duel_link(page))


def test_send_still_works_after_a_sheet_that_never_answers(open_page):
    page = open_page(stored=owing_a_result(), init_script=SHARE_SHEET, permissions=CLIPBOARD)
    go_on(page, "game-over")
    act(page, "share-link")
    act(page, "share-link")
    expect(page.locator(".toast")).to_contain_text("Copied")
    assert clipboard(page).endswith(do.duel_link(page))


def test_on_windows_only_the_player_can_say_that_a_link_was_sent(open_page):
    page = open_page("laptop", stored=owing_a_result(), user_agent=WINDOWS, init_script=SHARE_SHEET)
    go_on(page, "game-over")
    for answer, owed in (("Not yet", 1), ("Yes, sent", 0)):
        act(page, "share-link")
        page.evaluate("sheet.done()")
        page.get_by_role("button", name=answer).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator('.main[data-action="share-link"]')).to_have_count(owed)


def test_a_link_too_long_for_a_qr_code_says_so(open_page):
    page = open_page(stored=owing_a_result())
    go_on(page, "game-over")
    page.evaluate("""async () => {
        const {encode} = await nineCubes.qr();
        nineCubes.qr = async () => ({encode: (text, how) => encode(text.repeat(50), how)});
    }""")
    act(page, "more-link")
    act(page, "qr")
    expect(page.locator(".toast")).to_contain_text("too long for a QR code")


def test_games_move_from_safari_to_the_home_screen(open_page):
    played = Visitor().tap("solo").solve(3).storage.items
    script = f"{SHARE_SHEET}; delete Navigator.prototype.vibrate"
    safari = open_page(stored=played, user_agent=IPHONE, init_script=script, permissions=CLIPBOARD)
    act(safari, "settings")
    expect(safari.get_by_role("switch", name="Vibration")).to_have_count(0)
    act(safari, "install")
    act(safari, "copy-backup")
    expect(safari.locator(".toast")).to_contain_text("Your games are copied")

    app = open_page(user_agent=IPHONE, init_script="navigator.standalone = true")
    act(app, "paste-backup")
    app.keyboard.insert_text(clipboard(safari))
    assert app.locator("textarea").evaluate("box => box.scrollHeight == box.clientHeight")  # 1 line
    act(app, "confirm")
    expect(app.locator(".toast")).to_contain_text("1 game was imported")
    expect(app.locator(".banner")).to_have_count(0)

    act(safari, "back")
    act(safari, "export")
    act(safari, "share-file")
    assert '"matches"' in safari.evaluate("asked[0].files[0].text()")
    safari.evaluate("sheet.fail('NotAllowedError')")
    expect(safari.locator(".toast")).to_contain_text("could not be shared")


@pytest.mark.parametrize("agent", [None, FIREFOX], ids=["Chromium", "Firefox"])
def test_storage_is_asked_for_unprompted_only_where_no_prompt_shows(open_page, agent):
    spy = "window.asks = 0; navigator.storage.persist = async () => ++asks > 0"
    tab = Visitor().tap("solo")
    tab.play(*do.guesses(str(tab.code))[1:])
    page = open_page(stored=tab.storage.items, user_agent=agent, init_script=spy)
    go_on(page, "decode")
    do.play(page, do.guesses(str(tab.code))[0])
    on_screen(page, "round-over")
    act(page, "home")
    act(page, "settings")
    expect(page.get_by_role("switch", name="Vibration")).to_have_count(0 if agent else 1)
    if agent:
        assert page.evaluate("asks") == 0
        act(page, "keep-storage")
        expect(page.locator(".toast")).to_contain_text("Firefox will keep")
    assert page.evaluate("asks") == 1


def test_the_theme_overrules_the_system_and_a_laptop_has_no_vibration_switch(open_page):
    paper = {"light": "rgb(246, 241, 231)", "dark": "rgb(23, 22, 28)"}
    page = open_page("laptop")
    act(page, "settings")
    expect(page.get_by_role("switch", name="Sound")).to_be_visible()
    expect(page.get_by_role("switch", name="Vibration")).to_have_count(0)
    for theme in ("light", "", "dark"):
        act(page, "theme", theme)
        for system in paper:
            page.emulate_media(color_scheme=system)
            expect(page.locator("html")).to_have_css("background-color", paper[theme or system])
    page.emulate_media(color_scheme="light")
    expect(reload(page).locator("html")).to_have_css("background-color", paper["dark"])


def test_the_screen_stays_awake_during_a_game_at_a_table(open_page):
    page = open_page(init_script=WAKE_LOCK)
    act(page, "solo")
    act(page, "home")
    assert page.evaluate("locks.length") == 0
    do.start_match(page, "Ann", "Bob")
    page.wait_for_function("() => locks.length === 1 && !locks[0].released")
    page.evaluate("locks[0].release()")  # as the browser does when the page is hidden
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
    act(page, "home")
    page.wait_for_function("() => locks.every(lock => lock.released)")


def test_it_stays_awake_over_a_puzzle_until_that_is_left_lying(open_page):
    page = open_page(init_script=WAKE_LOCK)
    act(page, "puzzle")
    page.wait_for_function("() => locks.length === 1 && !locks[0].released")
    page.evaluate(
        "const now = performance.now.bind(performance); performance.now = () => now() + 1e6"
    )
    page.wait_for_function("() => locks.every(lock => lock.released)")
    do.tap_place(page, "r")
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")


@pytest.mark.parametrize(
    ("resume", "taps"),
    [
        ("Promise.reject(new DOMException('', 'InvalidStateError'))", "g"),
        ("new Promise(() => {})", "gb"),
    ],
    ids=["refused", "unanswered"],
)
def test_audio_rests_between_sounds_and_is_replaced_when_it_will_not_wake(open_page, resume, taps):
    loud = Visitor().tap("settings").tap("toggle", "sound").storage.items
    page = open_page(stored=loud, init_script=AUDIO)
    act(page, "solo")
    assert page.evaluate("contexts.length") == 0
    do.tap_place(page, "r")
    page.wait_for_function("() => contexts[0].currentTime && contexts[0].state === 'suspended'")
    page.evaluate(f"() => {{ contexts[0].resume = () => {resume} }}")
    for colour in taps:
        do.tap_place(page, colour)
    page.wait_for_function("() => contexts[0].state === 'closed' && contexts[1]?.currentTime")
    page.wait_for_function("() => contexts[1].state === 'suspended'")
    assert page.evaluate("[contexts.length, contexts[1].notes]") == [2, 1]


@pytest.mark.parametrize(
    ("agent", "asked"),
    [(IPHONE, 0), (WEB_VIEW, 1), (IPHONE.replace("Safari/604.1", "Mobile/15E148"), 1)],
    ids=["Safari", "in an Android app", "in an iOS app"],
)
def test_only_a_browser_inside_an_app_is_asked_whether_it_saved_the_file(open_page, agent, asked):
    page = open_page(user_agent=agent)
    act(page, "settings")
    act(page, "export")
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.get_by_role("button", name="I have the file")).to_have_count(asked)


def test_games_move_from_safari_to_a_macs_dock(open_page):
    played = Visitor().tap("solo").solve(3).storage.items
    safari = open_page("laptop", stored=played, user_agent=MAC, permissions=CLIPBOARD)
    act(safari, "settings")
    act(safari, "copy-backup")
    expect(safari.locator(".toast")).to_contain_text("Your games are copied")
    app = open_page("laptop", user_agent=MAC, init_script="navigator.standalone = true")
    expect(app.locator(".banner")).to_contain_text("Copy your games in its Settings")
    act(app, "paste-backup")
    app.keyboard.insert_text(clipboard(safari))
    act(app, "confirm")
    expect(app.locator(".toast")).to_contain_text("1 game was imported")


def test_the_systems_text_size_is_followed_and_a_pull_reloads_nothing(open_page):
    page = open_page()
    html = page.locator("html")
    expect(html).to_have_css("font-size", "16px")
    page.context.new_cdp_session(page).send("Emulation.setEmulatedOSTextScale", {"scale": 1.5})
    expect(html).to_have_css("font-size", "24px")
    expect(html).to_have_css("overscroll-behavior-y", "none")


@pytest.mark.parametrize(("system", "used"), [(17, 16), (34, 32), (53, 32)])
def test_so_is_that_of_ios_which_comes_as_a_font(open_page, system, used):
    ios = f"""CSS.supports = () => true;
        const computed = getComputedStyle;
        window.getComputedStyle = (node, ...more) =>
            node.tagName === "HTML" ? {{fontSize: "{system}px"}} : computed(node, ...more)"""
    page = open_page(user_agent=IPHONE, init_script=ios, ready=False)
    expect(page.locator("body")).to_have_css("font-size", f"{used}px")
