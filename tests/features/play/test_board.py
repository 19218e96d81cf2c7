"""The board: what it shows at a glance, what it offers, and that no work on it is lost."""

import random

import pytest

from game import Code, Move, possible
from game.app.effects import Announce
from game.core.model import CELLS, COLOURS, LINES, MOVES, Guess, parts_of
from game.core.round import Round
from game.features.play.hand import Hand
from game.features.play.markup.panel import warning
from game.ui.board.draft import Draft
from game.ui.i18n import words
from tests.visitor import CODE, Parsed, Visitor


def board(*moves):
    return Visitor().start_match().play(*moves)


def played(tab):
    return [str(turn.move) for turn in tab.state.view.turns]


def laid(tab):
    """The tiles that lie on cells without having been played."""
    tiles, cell = {}, ""
    for found in Parsed(tab.markup).elements:
        cell = found.get("data-cell", cell)
        if "data-drag" in found and "data-colour" not in found:
            tiles[cell] = found["data-drag"]
    return tiles


def marks(tab):
    noted = zip(CELLS, tab.reloaded().state.playing.round.marks, strict=True)
    return {cell: colours for cell, colours in noted if colours}


def element(tab, kind, name):
    return next(e for e in Parsed(tab.markup).elements if e.get(f"data-{kind}") == name)


def drawn(tab, look):
    """How many shapes each path of this class has."""
    return [e["d"].count("M") for e in Parsed(tab.markup).elements if e.get("class") == look]


def test_the_attributes_tell_what_lies_where():
    tab = board("B?ogb", "B2=y", "B2=r", "A1=r")
    assert element(tab, "line", "B")["data-absent"] == "ob"
    assert [element(tab, "cell", cell)["data-tile"] for cell in ("A1", "B2")] == ["r", ""]
    assert element(tab, "cell", "B2")["data-missed"] == "ry"


def test_a_selected_cell_lights_its_lines_and_dims_the_colours_binned_there():
    tab = board("B?ogb", "2?rgw", "1?oyw").tap("cell", "B2")
    reserve = tab.markup.partition('class="reserve"')[2]
    dimmed = [c for c in COLOURS if f'"#out-{c}"' in reserve]
    assert dimmed == ["o", "b", "w"]
    assert drawn(tab, "lane") == [1, 1]
    assert tab.last(Announce).text == "B2. Not orange, blue or white."
    assert not tab.state.playing.round.helped


def test_a_colour_in_hand_shows_where_it_is_needed_and_ruled_out():
    tab = board("B?ogb", "1?rgw", "2?ryg", "A?gbw", "B2=g").tap("colour", "g")
    assert tab.last(Announce).text == "Needed in row 1. Ruled out in A1, A2 and A3."
    assert (drawn(tab, "lane"), drawn(tab, "shut")) == ([0, 1], [3])
    assert tab.markup.count('class="clue spent"') == 2
    assert "Already placed: green." in element(tab, "line", "B")["aria-label"]


def test_marks_are_filled_from_the_bins_and_keep_what_was_rubbed_out():
    tab = board("B?ogb", "A1=r", "B3=y").tap("pencil").tap("fill-marks")
    assert [marks(tab).get(cell) for cell in ("A1", "B2", "B3", "C3")] == [
        None, "rygw", "rgw", COLOURS,
    ]  # fmt: skip
    tab.tap("cell", "B2").tap("colour", "r").tap("confirm").play("2?obw")
    assert marks(tab.tap("pencil").tap("fill-marks"))["B2"] == "yg"
    assert not tab.state.playing.round.helped


@pytest.mark.parametrize(
    ("before", "guess", "said"),
    [("B?ogb", "B1=o", "Column B has no orange."), ("2?ryg", "A2=w", "Row 2 is full")],
)
def test_a_guess_that_is_ruled_out_is_warned_of_and_played_by_one_confirm(before, guess, said):
    tab = board(before).compose(guess)
    assert said in tab.text and "Play anyway" in tab.text
    assert played(tab.tap("confirm")) == [before, guess]
    typed = board(before).type("move", guess).tap("play-typed")
    assert played(typed) == [before]
    assert played(typed.tap("play-typed")) == [before, guess]


def test_no_warning_is_ever_false():
    chance, warned = random.Random(1), 0
    for _ in range(20):
        round_ = Round(Code.draw(chance.randrange))
        for move in chance.sample(MOVES[:120], 6):
            round_ = round_.play(move)
        fitting = possible(round_.view)
        for guess in (Guess(cell, colour) for cell in CELLS for colour in COLOURS):
            if warning(words("en"), round_.view, Draft.of(guess)):
                warned += 1
                assert guess.colour not in fitting[guess.cell]
    assert warned > 100


@pytest.mark.parametrize(
    ("before", "line", "question"),
    [
        (["B?ogb"], "B", "B?ryw"),
        (["B?ogb", "1?rgw", "A1=r"], "C", "C?rgw"),
        (["B?ogb", "B?ryg", "1?rgw"], "B", "B?rgw"),
    ],
)
def test_an_arrow_offers_a_question_that_takes_two_taps(before, line, question):
    assert played(board(*before).tap("line", line).tap("confirm")) == [*before, question]


def test_nothing_is_offered_at_first_and_a_colour_replaces_an_offer():
    assert played(board().tap("line", "B").tap("confirm")) == []
    assert "Column B: pick three colours." in board().tap("line", "B").text
    tab = board("B?ogb")
    assert "Tap an arrow for a suggested question." in tab.text
    tab.tap("line", "B").tap("colour", "r")
    assert "pick 2 more colours" in tab.tap("confirm").text


def test_an_offer_that_can_tell_nothing_says_so():
    assert "already tells you" in board("2?ryg").tap("line", "2").text


@pytest.mark.parametrize("seed", range(4))
def test_a_move_tapped_in_either_order_is_played_alone_whatever_waits(seed):
    chance = random.Random(seed)
    tab = board().compose("A1=w", "B1=g", "C1=b", "A2=y").tap("confirm")
    for move in chance.sample(MOVES[::3] + MOVES[120:], 15):
        place, colours = parts_of(move)
        if place not in tab.state.view.placed:
            taps = [("colour", colour) for colour in colours]
            taps.insert(chance.randint(0, len(taps)), ("line" if place in LINES else "cell", place))
            before = played(tab)
            for tap in taps:
                tab.tap(*tap)
            assert played(tab.tap("confirm")) == [*before, str(move)]


@pytest.mark.parametrize(
    "taps",
    [
        [("line", "B"), ("line", "B")],
        [("line", "B"), ("confirm",)],
        [("pencil",), ("colour", "y"), ("cell", "A1"), ("pencil",)],
        [("offer-coach",), ("confirm",), ("hint",)],
    ],
)
def test_laid_out_guesses_outlast_other_taps(taps):
    tab = board("A?roy").compose("A1=r", "B2=g")
    for tap in taps:
        tab.tap(*tap).work()
    assert laid(tab) == {"A1": "r", "B2": "g"}
    assert played(tab.tap("confirm"))[-2:] == ["A1=r", "B2=g"]


def test_they_outlast_a_hint_that_is_played_and_a_typed_move():
    tab = board().compose("A1=r").tap("offer-coach").tap("confirm")
    tab.tap("hint").work().tap("hint").tap("confirm").type("move", "C3=w").tap("play-typed")
    assert (len(played(tab)), laid(tab)) == (2, {"A1": "r"})


def test_a_wrong_guess_is_seen_and_leaves_the_later_tiles_for_a_deliberate_tap():
    tab = board().compose("A1=r", "B2=r", "B1=g", "C1=b").press("confirm").press("confirm")
    assert "No, B2 is not red." in tab.text
    assert (played(tab), laid(tab)) == (["A1=r", "B2=r"], {"B1": "g", "C1": "b"})
    assert played(tab.work().tap("confirm"))[2:] == ["B1=g", "C1=b"]


def test_the_pencil_takes_the_cell_before_the_colour():
    tab = board().tap("pencil").compose("A1=r").tap("colour", "r").tap("cell", "A1")
    assert marks(tab) == {"A1": "r"}
    assert marks(tab.tap("colour", "b").tap("colour", "w")) == {"A1": "rbw"}


def test_a_round_with_only_pencil_marks_is_not_replaced():
    tab = Visitor().tap("solo").tap("pencil").compose("A1=r")
    assert tab.tap("home").tap("solo").state.front == "new-game"


@pytest.mark.parametrize("seed", range(3))
def test_all_that_is_not_confirmed_can_be_undone_step_by_step(seed):
    chance, tab = random.Random(seed), board("B?ogb", "A1=r")
    taps = [("colour", c) for c in COLOURS] + [("cell", c) for c in CELLS] + [("line", "B")]
    taps += [("pencil",), ("fill-marks",), ("clear",), ("drop", "g:C3"), ("drop", "C3:B1")] * 2
    seen = [(tab.markup, marks(tab))]
    for _ in range(40):
        hand = tab.state.get(Hand)
        if tab.tap(*chance.choice(taps)).state.get(Hand) != hand:
            seen.append((tab.markup, marks(tab)))
    for page in reversed(seen[:-1]):
        assert (tab.tap("undo").markup, marks(tab)) == page
    assert played(tab.tap("undo")) == ["B?ogb", "A1=r"]


def test_undoing_never_wipes_another_tabs_marks():
    first = board().tap("pencil").compose("A1=r")
    first.reloaded().tap("pencil").compose("C3=w")
    assert marks(first.tap("undo")) == {"A1": "r", "C3": "w"}


def test_a_shuffle_over_a_code_can_be_undone():
    tab = Visitor().tap("pass-and-play").tap("confirm")
    for cell in CELLS:
        tab.tap("drop", f"{Code.parse(CODE).at(cell)}:{cell}")
    assert str(tab.tap("shuffle").tap("undo").tap("confirm").code) == CODE


@pytest.mark.parametrize(
    ("drops", "moves"),
    [
        ("g:B2 r:A1", "B2=g A1=r"),
        ("g:B2 B2:C3", "C3=g"),
        ("g:B2 r:A1 B2:", "A1=r"),
        ("g:B2 B2:B2 r: A1:C3", "B2=g"),
        ("o:B g:B g:B b:B", "B?ogb"),
    ],
)
def test_drops(drops, moves):
    tab = board()
    for drop in drops.split():
        tab.tap("drop", drop)
    assert tab.state.get(Hand).moves == tuple(map(Move.parse, moves.split()))


def test_the_key_for_a_hint_offers_the_coach_while_it_is_off():
    tab = board("A?roy").key("hint")
    assert tab.state.front == "offer-coach" and not tab.state.playing.round.helped
    assert ("hint", "") in tab.tap("confirm").controls()


def test_the_coach_is_offered_on_the_board_and_declining_is_not_help():
    tab = board("A?roy").tap("offer-coach")
    assert not tab.tap("back").state.playing.round.helped
    assert ("hint", "") in tab.tap("offer-coach").tap("confirm").controls()


@pytest.mark.parametrize("mode", ["solo", "daily", "puzzle"])
def test_laid_out_tiles_survive_a_reload_in_their_order(mode):
    tab = Visitor().tap(mode).work()
    cells = [cell for cell in reversed(CELLS) if cell not in tab.state.view.placed][:2]
    tab.compose(f"{cells[0]}=w", f"{cells[1]}=r").tap("colour", "g")
    assert tab.reloaded().state.get(Hand).draft == tab.state.get(Hand).draft.put_down()
    assert laid(tab.reloaded()) == {cells[0]: "w", cells[1]: "r"}
    assert laid(tab.tap("clear").reloaded()) == {}


def test_so_do_a_question_and_the_tiles_that_wait_and_the_mark_on_the_last_move():
    tab = board().compose("A1=b", "B1=g").tap("confirm").compose("C?roy").reloaded()
    assert laid(tab) == {"B1": "g"} and tab.markup.count('class="fresh"') == 1
    assert played(tab.tap("confirm")) == ["A1=b", "C?roy"]
    assert tab.reloaded().markup.count('class="fresh"') == 3


def test_a_saved_draft_is_read_as_written_and_only_for_its_own_position():
    tab = board("A?roy")
    here = f"1 {tab.state.playing.id} 1 1"
    tab.storage.set("draft", f"{here}|B2=g A1=r|C3=w")
    assert laid(tab.reloaded()) == {"A1": "r", "B2": "g", "C3": "w"}
    assert laid(tab.reloaded().tap("home").tap("solo")) == {}
    for text in f"{here}0|B2=g|", f"2{here[1:]}|B2=g|", f"{here}|B2=x|", f"{here}|B2=g", "?":
        tab.storage.set("draft", text)
        assert laid(tab.reloaded()) == {}


def test_a_tile_dropped_on_another_swaps_with_it():
    tab = board().compose("A1=g", "B1=r", "C1=b").tap("drop", "A1:B1")
    assert laid(tab) == {"A1": "r", "B1": "g", "C1": "b"}
    assert laid(tab.tap("drop", "w:C1"))["C1"] == "w"
    assert played(tab.tap("undo").tap("confirm")) == ["B1=g", "A1=r", "C1=b"]


def test_each_game_keeps_its_own_tiles_until_it_moves_on():
    tab = board("A?roy").compose("A1=g")
    shared = tab.state.playing.id
    tab.tap("daily").compose("B2=r").tap("solo").play("A?roy").compose("C3=w")
    solo = tab.state.playing.id
    assert laid(tab.tap("daily").reloaded()) == {"B2": "r"}
    tab.give_up().tap("open", solo).tap("home").tap("delete").tap("delete-game", solo).tap(
        "confirm"
    )
    assert laid(tab.tap("open", shared).reloaded()) == {"A1": "g"}
    assert solo not in tab.storage.items["draft"]
    assert tab.tap("clear").storage.items["draft"] == ""
