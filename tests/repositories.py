"""Repositories as the page opens them."""

from game.app.feature import kinds
from game.storage.repository import Repository


def open_repository(storage):
    """One that knows every feature's records."""
    return Repository(storage, kinds)
