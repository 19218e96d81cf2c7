"""Who is ahead. A score of None is a round given up, which loses to any other."""

from collections.abc import Sequence

from game.match.order import Order
from game.match.seats import Player, Players

Score = int | None


def net(score: Score, player: Player) -> Score:
    return None if score is None else score - player.head_start


def places(scores: Sequence[Score]) -> list[int]:
    """The place of each score, from 1. Equal scores share a place."""
    finished = [score for score in scores if score is not None]
    return [1 + sum(score is None or other < score for other in finished) for score in scores]


def winners(first_coder: int, players: Players, scores: Sequence[Score]) -> tuple[int | None, ...]:
    """The seat that won each whole game, given the finished rounds' scores in order.

    Only a sole first place wins: None is a draw.
    """
    order, games = Order(first_coder, len(players)), []
    for opener in range(0, len(scores) - order.seats + 1, order.seats):
        seats = {order.decoder(i): scores[i] for i in range(opener, opener + order.seats)}
        ranks = places([net(seats[seat], player) for seat, player in enumerate(players)])
        games.append(ranks.index(1) if ranks.count(1) == 1 else None)
    return tuple(games)
