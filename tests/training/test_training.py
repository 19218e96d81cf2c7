import pytest

from game.ai.exact import POINT
from game.ai.search import book, estimate
from game.ai.search.candidates import outcomes
from game.core.tally import QUESTIONS, Knowledge, answer_of, move_of, tally
from training.opening import Search
from training.positions import collect


def test_a_searched_book_is_read_back_by_the_player(monkeypatch):
    search = Search()
    search.deepen(5)
    content = search.to_bytes()
    monkeypatch.setattr(book, "_entries", lambda: content)
    first = book.look_up(tally(Knowledge()), seed=1)
    assert first in QUESTIONS
    afters = [Knowledge().after(move_of(first), answer_of(first, answer)) for answer in range(8)]
    replies = [book.look_up(tally(known), seed=1) for known in afters]
    assert None in replies
    assert any(reply in QUESTIONS for reply in replies)


@pytest.fixture(scope="module")
def samples():
    return collect(120, seed=2)


def test_samples_hold_the_outcomes_that_the_player_sees(samples):
    first_move = samples.outcome_move == 0
    seen = sorted(features for _, features in outcomes(Knowledge(), 0))
    assert sorted(samples.outcomes[first_move].tolist()) == seen
    assert samples.outcome_chance[first_move].sum() == pytest.approx(1)


def test_fitting_learns_and_the_exported_integers_agree(samples, monkeypatch):
    from training.fit import fit

    endgames = samples.exact > 0
    untrained, trained = fit(samples, rounds=0, seed=1), fit(samples, rounds=10, seed=1)
    before, after = (
        abs(network.values(samples.positions) - samples.exact)[endgames].mean()
        for network in (untrained, trained)
    )
    assert after < before / 2

    monkeypatch.setattr(estimate, "read_data", lambda name: trained.to_bytes())
    layers = estimate._layers.__wrapped__()
    monkeypatch.setattr(estimate, "_layers", lambda: layers)
    integers = [estimate.points_to_pay(row) / POINT for row in samples.positions.tolist()]
    assert integers == pytest.approx(trained.values(samples.positions).tolist(), abs=0.005)
