"""Realistic games in bulk, for tests, benchmarks and screenshots."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from game.core.model import CELLS, COLOURS, LINES, Code, Guess, Move, Question
from game.core.round import Round
from game.match.match import Match
from game.match.seats import Player
from game.modes import AGAINST_COMPUTER, DAILY_CODE, DEVIOUS, DUEL, PASS_AND_PLAY, SOLO
from game.modes.mode import LEVELS
from game.stats import days
from game.stats.figures import EVERYONE
from game.stats.record import Choice, summarise
from game.storage.ids import new_id

SHEET = Code.parse("rgb/ygr/wro")
TODAY = date(2026, 12, 25)
NOW = int(datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp())
DAY = 24 * 60 * 60
MATCHES_A_DAY = 6
MODES = (SOLO, SOLO, AGAINST_COMPUTER, AGAINST_COMPUTER, PASS_AND_PLAY, DUEL, DEVIOUS)
FRIENDS = ("Léa", "Sam", "Noor", "Grandpa")


def code_for(day):
    return daily_round(day, day, NOW, 0).round.code


def daily_round(day, today, now, utc_offset):
    """The daily code of `day`, ready to decode."""
    return Match.of_day(DAILY_CODE, day, today, now, utc_offset).deal(random.randrange)


def moves_for(code, rng, score):
    """Moves that solve `code` for `score` points: questions, then guesses, some of them wrong."""
    wrong = rng.randint(0, min(score // 2, len(CELLS)))
    lines = [LINES[turn % len(LINES)] for turn in range(score - wrong)]
    moves = [Question(line, "".join(rng.sample(COLOURS, 3))) for line in lines]
    for place, cell in enumerate(rng.sample(CELLS, len(CELLS))):
        if place < wrong:
            moves.append(Guess(cell, rng.choice(COLOURS.replace(code.at(cell), ""))))
        moves.append(Guess(cell, code.at(cell)))
    return moves


def solve(match, score=10, now=NOW, seed=0):
    """`match` with its open round solved through the live rules, for `score` more points."""
    if match.stage == "handover":
        match = match.go_on()
    for move in moves_for(match.round.code, random.Random(seed), score):
        match = match.play(move, now)
    return match


def fill(repository, rounds, seed, today=TODAY):
    """Store exactly `rounds` finished rounds of mixed modes, over the days before `today`."""
    rng = random.Random(seed)
    matches, day = [], today
    while rounds:
        day -= timedelta(days=1)
        for match in _day_of_play(rng, day, handicap=min((today - day).days / 30, 3)):
            if len(match.rounds) <= rounds:
                matches.append(match)
                rounds -= len(match.rounds)
    for match in reversed(matches):
        repository.save(match)
    days.cache_streaks(repository)
    repository.index()
    repository.catch_up()


def _day_of_play(rng, day, handicap):
    now = NOW + (day - TODAY).days * DAY
    if rng.random() < 0.9:
        match = daily_round(day, day, now, 60)
        yield match._replace(
            rounds=(_leg(rng, code_for(day), now, handicap),),
            daily=match.daily._replace(par=rng.randint(7, 10)),
        )
    for turn in range(1, MATCHES_A_DAY):
        yield _match(rng, rng.choice(MODES), now + turn * 1800, handicap)


def _match(rng, mode, now, handicap):
    two_sided = mode.takes_turns
    rival = rng.choice(FRIENDS) if mode in (PASS_AND_PLAY, DUEL) else ""
    codes = [Code.draw(rng.randrange) for _ in range(1 + two_sided)]
    return Match(
        new_id(rng.randrange),
        mode,
        now,
        (Player("Alex"), Player(rival)),
        rng.randrange(2) if two_sided else 1,
        rounds=tuple(
            _leg(rng, code, now + 600 * turn, handicap) for turn, code in enumerate(codes)
        ),
        passed="game-over" if two_sided else None,
        level=rng.choice(LEVELS) if mode == AGAINST_COMPUTER else "",
    )


def _leg(rng, code, began, handicap):
    moves = moves_for(code, rng, max(4, round(rng.gauss(9.5 + handicap, 2))))
    gave_up = rng.random() < 0.03
    leg = Round.of(code, moves[:6] if gave_up else moves)
    return replace(
        leg, gave_up=gave_up, helped=rng.random() < 0.1, ended=began + rng.randint(120, 500)
    )


def everyone(repository):
    """The record of all who have played."""
    return summarise(repository, TODAY, None, Choice(EVERYONE))


def solo(match_id="solo1", *moves, now=NOW):
    """A solo round on the rule sheet's code."""
    return play(Match(match_id, SOLO, now).hide(SHEET), *moves)


def play(match, *moves):
    for move in moves:
        match = match.play(Move.parse(move), NOW)
    return match


def game(match, *scores):
    """`match` after one more round for each score. None is a round given up."""
    for score in scores:
        while match.stage != "code":
            match = match.go_on()
        match = match.hide(SHEET)
        if match.stage == "handover":
            match = match.go_on()
        now = match.started + len(match.rounds)
        match = match.give_up(now) if score is None else solve(match, score, now)
    return match
