"""What differs from one device to another, and taking games between them."""

import json

import pytest

from game.app.effects import Copy, Download, KeepStorage, ShareFile
from game.app.navigation import refresh
from game.app.notices import note_storage_kept, report_keeping
from game.app.sharing import finish_copying, finish_sending
from game.app.world import Abilities
from game.features.backup.files import import_file
from tests.visitor import Visitor

DAY = 24 * 3600


def on(tab=None, **abilities):
    tab = tab or Visitor()
    tab.abilities = Abilities(**abilities)
    return tab.send(refresh)


def actions(tab):
    return {action for action, _ in tab.controls()}


def play_on(tab, *days):
    start = tab.now
    for day in days:
        tab.now = start + day * DAY
        tab.tap("solo").solve().tap("home")
    return tab


def test_the_backup_banner_waits_until_there_is_a_week_of_play_to_lose():
    tab = play_on(Visitor(), 0, 0, 1, 5)
    assert "Export a backup" not in tab.text
    tab.now += 30 * DAY
    assert "Export a backup" not in tab.send(refresh).text
    assert "Export a backup" in play_on(Visitor(), 0, 3, 6).text


def test_it_comes_back_a_week_later_unless_the_browser_keeps_storage():
    tab = play_on(Visitor(), 0, 6)
    assert "Export a backup" not in tab.tap("dismiss", "backup").text
    tab.now += 7 * DAY
    assert "Export a backup" in tab.send(refresh).text
    assert "Export a backup" not in tab.send(note_storage_kept).text


def test_only_ios_is_led_to_the_home_screen_and_its_games_go_along():
    safari = play_on(Visitor(), 0, 6)
    assert "home screen" not in safari.text
    on(safari, ios_browser=True).tap("install")
    assert "starts empty" in safari.text
    copied = safari.tap("copy-backup").last(Copy)
    assert "Your games are copied" in safari.send(finish_copying, copied.then).text
    assert safari.reloaded().screen == "install"

    app = on(Visitor(seed=5), apple_app=True)
    assert "Played in your browser before?" in app.text
    app.tap("paste-backup").type("backup", f"\n{copied.text} ").tap("confirm").work()
    assert "2 games were imported" in app.text
    assert "Played in your browser before?" not in app.text
    assert "install" not in actions(app.tap("settings"))


def test_a_newcomer_to_the_installed_app_can_wave_the_question_away():
    app = on(apple_app=True).tap("dismiss", "backup")
    assert "Played in your browser before?" not in on(app.reloaded(), apple_app=True).text


def test_pasting_nothing_or_something_else_is_explained():
    tab = Visitor().tap("solo").solve().tap("settings").tap("paste-backup")
    before = dict(tab.storage.items)
    assert "Nothing is pasted yet" in tab.tap("confirm").text
    assert "Nothing was changed" in tab.type("backup", "hello \ud83d").tap("confirm").work().text
    assert tab.storage.items == before


@pytest.mark.parametrize("shares_files", [True, False])
def test_export_claims_no_download_and_offers_other_ways(shares_files):
    tab = on(Visitor().tap("solo").solve(), shares_files=shares_files).tap("settings").tap("export")
    file = tab.last(Download)
    assert file.name in tab.text and "downloads" not in tab.text
    copied = tab.tap("copy-backup").last(Copy)
    assert json.loads(copied.text)["matches"] == json.loads(file.text)["matches"] != []
    assert ("share-file" in actions(tab)) == shares_files


def test_a_shared_backup_imports():
    tab = on(Visitor().tap("solo").solve(), shares_files=True).tap("settings").tap("export")
    file = tab.tap("share-file").last(ShareFile)
    assert file.name == "nine-cubes-2026-12-20.txt"
    assert (
        "1 game was imported" in Visitor(seed=7).send(import_file, file.text.encode()).work().text
    )


@pytest.mark.parametrize("vibrates", [True, False])
def test_the_vibration_switch_is_shown_only_where_it_works(vibrates):
    assert (("toggle", "vibration") in on(vibrates=vibrates).tap("settings").controls()) == vibrates


@pytest.mark.parametrize(("kept", "words"), [(True, "will keep"), (False, "may still clear")])
def test_firefox_is_asked_to_keep_storage_after_an_explanation(kept, words):
    assert "keep-storage" not in actions(Visitor().tap("settings"))
    tab = on(play_on(Visitor(), 0, 6), prompts_to_keep=True)
    assert not any(isinstance(each, KeepStorage) and each.explained for each in tab.effects)
    for page in ("home", "settings"):
        assert "With your permission" in tab.tap(page).text
    assert tab.tap("keep-storage").last(KeepStorage).explained
    assert words in tab.send(report_keeping, kept).text
    assert ("keep-storage" in actions(tab)) != kept


@pytest.mark.parametrize("theme", ["light", "dark", ""])
def test_the_theme_is_saved_where_the_first_script_looks(theme):
    tab = Visitor().tap("settings").tap("theme", "dark").tap("theme", theme)
    assert tab.reloaded().state.settings.theme == theme
    assert json.loads(tab.storage.items.get("settings:2", "{}")).get("theme", "") == theme


@pytest.mark.parametrize("theme", ["sepia", 7, ["dark"]])
def test_an_unknown_theme_follows_the_system_and_costs_no_other_setting(theme):
    tab = Visitor()
    tab.storage.set("settings", json.dumps({"v": 1, "language": "fr", "theme": theme}))
    settings = tab.reloaded().state.settings
    assert (settings.theme, settings.language) == ("", "fr")


@pytest.mark.parametrize("language", ["en", "fr", "de", "nl"])
@pytest.mark.parametrize("data", [b"\xff\xd8\xff\xe0\0\x10JFIF", b'{"format":"nine-cubes-backup",'])
def test_a_refusal_is_in_a_players_words(language, data):
    toast = Visitor(languages=[language]).send(import_file, data).work().state.toast
    assert toast and "JSON" not in toast and "UTF" not in toast


@pytest.mark.parametrize("way", ["says so", "shares it"])
def test_inside_an_app_an_export_counts_only_once_the_player_has_the_file(way):
    assert "Export a backup" not in play_on(Visitor(), 0, 6).tap("export").tap("back").text
    tab = on(play_on(Visitor(), 0, 6), in_app=True, shares_files=True)
    assert "Export a backup" in tab.tap("export").tap("share-file").tap("back").text
    tab.tap("export").tap("confirm") if way == "says so" else tab.send(
        finish_sending, tab.last(ShareFile).then
    )
    assert "Export a backup" not in tab.text


def test_inside_an_app_the_sheet_says_where_to_print():
    tab = Visitor().tap("paper", "plain:1:1").work()
    assert "confirm" in actions(tab)
    assert "confirm" not in actions(on(tab, in_app=True)) and "Open in browser" in tab.text
