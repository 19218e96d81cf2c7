"""The daily puzzle in the real page, with no server."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from game.ai.prover import easiest_path, easiest_proof
from game.ai.puzzles import make_puzzle
from game.core.model import LINES
from game.core.puzzle import Dealer, Puzzle
from game.core.puzzle_names import PuzzleName
from game.core.round import Round
from game.slices import finish
from tests.ai.test_pinned_puzzles import PINNED
from tests.e2e import play as do
from tests.e2e.harness import FAILED_REQUEST, at_time, reload, wait_offline_ready

SUNDAY = datetime(2026, 12, 27, 12, tzinfo=UTC)
IN_BOOK = datetime(2027, 1, 16, 12, tzinfo=UTC)


def open_daily_offline(open_page, host, moment):
    host.cache_control = "no-store"
    open_page.allow(FAILED_REQUEST)  # the update check
    page = wait_offline_ready(open_page(service_worker=True, init_script=at_time(moment)))
    host.stop()
    reload(page)
    do.act(page, "puzzle")
    do.on_screen(page, "decode")
    return page


def test_sundays_puzzle_is_solved_offline_with_a_slip_a_hint_and_a_reload(open_page, host):
    (clues,) = (line.partition(":")[2] for line in PINNED if line.startswith("2026-12-27"))
    puzzle = Puzzle.parse(clues)
    played = Round.of(puzzle.code, (), Dealer(puzzle))
    page = open_daily_offline(open_page, host, SUNDAY)
    do.act(page, "menu")
    do.act(page, "timer")
    do.act(page, "back")
    expect(page.locator(".clock")).not_to_have_text("0:00")

    do.act(page, "what-if")
    page.locator('[data-colour="g"]').click()
    page.locator('[data-cell="B2"]').click()
    expect(page.locator(".ghost")).to_have_count(1)
    reload(page)
    expect(page.locator(".ghost")).to_have_count(1)
    do.act(page, "confirm")
    expect(page.locator(".ghost")).to_have_count(0)
    binned = next(clue for clue in played.view.givens if clue.place in LINES and not clue.present)
    page.locator(f'[data-bin="{binned.place}"]').click()
    page.locator(f'[data-action="fade"][data-value="{binned}"]').click()
    expect(page.locator(".bin .spent")).to_have_count(1)
    do.act(page, "confirm")

    first = easiest_proof(played.view)
    do.play(page, f"{first.guess.cell}={'o' if first.guess.colour == 'r' else 'r'}")
    do.act(page, "why")
    expect(page.locator(".reading")).to_contain_text("rule out")
    do.act(page, "stop-reading")
    do.act(page, "hint")
    do.act(page, "hint")
    expect(page.locator(".evidence")).to_have_count(len(first.tiles))
    reload(page)
    assert do.score(page) == 1

    while not played.over:
        guess = easiest_proof(played.view).guess
        do.play(page, str(guess))
        played = played.play(guess)
    do.on_screen(page, "round-over")
    expect(page.locator("h1")).to_contain_text("1\u00a0slip")


def test_a_daily_of_the_book_opens_offline_and_leads_on_to_a_sheet(open_page, host):
    page = open_daily_offline(open_page, host, IN_BOOK)
    for _, proof in easiest_path(finish(make_puzzle(PuzzleName.daily(IN_BOOK.date())))):
        do.play(page, str(proof.guess))
    do.on_screen(page, "round-over")
    do.act(page, "paper")
    expect(page.locator(".paper")).to_have_count(2)


def test_home_does_not_wait_for_the_book_and_a_daily_does(open_page, host):
    host.hold("extras-")
    page = open_page(init_script=at_time(IN_BOOK))
    do.act(page, "puzzle")
    do.on_screen(page, "making")
    host.release()
    do.on_screen(page, "decode")
