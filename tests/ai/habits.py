"""Players who are Master but for one habit. `python -m tests.ai.habits 200` measures the naming."""

import sys
from random import Random

from game import Code, Guess, Question, View, decoder, legal_moves, odds, probabilities
from game.ai.review import assess
from game.slices import finish


def chance(view, colour, line):
    counts = odds(view, next(q for q in questions(view) if q.line == line and colour in q.colours))
    return sum(n for answer, n in counts.items() if colour in answer) / sum(counts.values())


def questions(view):
    return [move for move in legal_moves(view) if isinstance(move, Question)]


def bets(view):
    """The guesses in doubt, likeliest first."""
    cells = probabilities(view).items()
    rated = [(p, cell, colour) for cell, ps in cells for colour, p in ps.items() if p < 1]
    return [Guess(cell, colour) for _, cell, colour in sorted(rated, reverse=True)]


def is_bet(view, move):
    return isinstance(move, Guess) and len(odds(view, move)) > 1


def asks_what_it_knows(view, best, rng):
    return [q for q in questions(view) if len(odds(view, q)) == 1 and rng.random() < 0.002]


def tries_what_is_ruled_out(view, best, rng):
    guesses = [move for move in legal_moves(view) if isinstance(move, Guess)]
    return [g for g in guesses if g.colour not in odds(view, g) and rng.random() < 0.006]


def never_bets(view, best, rng):
    if not is_bet(view, best):
        return []
    telling = [q for q in questions(view) if len(odds(view, q)) > 1]
    return sorted(telling, key=lambda q: sum(n * n for n in odds(view, q).values()))[:1]


def guesses_early(view, best, rng):
    return bets(view)[:1] if isinstance(best, Question) and rng.random() < 0.5 else []


def asks_settled_colours(view, best, rng):
    if isinstance(best, Guess) or rng.random() < 0.5:
        return []
    line = best.line
    settled = {c for c in "roygbw" if not 0.1 < chance(view, c, line) < 0.9}
    stale = [q for q in questions(view) if q.line == line and len(settled & set(q.colours)) == 2]
    others = [q for q in questions(view) if len(odds(view, q)) == 2]
    return [q for q in stale + others if q != best and len(odds(view, q)) > 1]


def asks_blunt_questions(view, best, rng):
    """Of the questions whose colours are all in doubt, the one that leaves the most codes."""
    if isinstance(best, Guess):
        return []
    doubtful = {(c, line) for c in "roygbw" for line in "ABC123" if in_doubt(view, c, line)}
    fresh = [q for q in questions(view) if all((c, q.line) in doubtful for c in q.colours)]
    return sorted(fresh, key=lambda q: sum(n * n for n in odds(view, q).values()))[-1:]


def in_doubt(view, colour, line):
    return 0.15 < chance(view, colour, line) < 0.85


def takes_long_shots(view, best, rng):
    return bets(view)[-1:] if is_bet(view, best) and rng.random() < 0.5 else []


HABITS = {
    "already-known": asks_what_it_knows,
    "ruled-out": tries_what_is_ruled_out,
    "bet-was-cheaper": never_bets,
    "too-early": guesses_early,
    "mostly-settled": asks_settled_colours,
    "weak-question": asks_blunt_questions,
    "weak-bet": takes_long_shots,
}


def round_with(habit, seed):
    rng, master, view = Random(seed), decoder("master", seed), View()
    code = Code.draw(rng.randrange)
    while not view.solved:
        best = master(view)
        move = rng.choice(habit(view, best, rng) or [best])
        view = view.after(move, move.answer(code))
    return view


def lessons_named(habit, rounds):
    """The lesson of each round in which the habit cost a point or more."""
    assessments = (finish(assess(round_with(habit, seed))) for seed in range(rounds))
    return [each.lesson for each in assessments if each.lost >= 1]


if __name__ == "__main__":
    for mistake, habit in HABITS.items():
        named = lessons_named(habit, int(sys.argv[1]))
        print(f"{mistake}: named in {named.count(mistake)} of {len(named)} costly rounds")
    rounds = (round_with(lambda *_: [], seed) for seed in range(int(sys.argv[1])))
    print("Master: a lesson in", sum(bool(finish(assess(view)).lesson) for view in rounds))
