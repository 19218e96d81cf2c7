"""Moves as people type them. Whatever has one meaning is accepted; `Move.parse` is strict."""

import re
from collections.abc import Mapping
from unicodedata import category, digit, normalize

from game.core.model import Guess, Move, Question

# Other scripts' question mark, and their letters that look like the notation's.
_LOOKALIKES = str.maketrans("؟авсоуαβο", "?abcoyabo")

_QUESTION = re.compile(r"([abc123])\??([roygbw]{3})\??")
# "2bg" may be a question that lacks a colour, so a cell with its row first needs the sign.
_GUESS = re.compile(r"(?:([abc][123])[=?]?|([123][abc])=)([roygbw])\??")
# The colours may come first, as they do in tapping. "rb2" too may be a question that lacks one.
_QUESTION_REVERSED = re.compile(r"([roygbw]{3})\??([abc123])\??")
_GUESS_REVERSED = re.compile(r"([roygbw])[ =]([abc][123])\??")
_NEXT_MOVE = re.compile(r" (?=(?:[abc] )?\w+[?=])")


def read_moves(text: str, words: Mapping[str, str] = {}) -> list[Move]:
    """The moves in `text`, at least one. Raises a NotationError that names what is wrong.

    `words` gives the letter of each colour's name, and "" for the words that join a list.
    """
    spaced = _with_letters(_simplify(text), words)
    spaced = re.sub(r" ?([?=])[?= ]*", r"\1", spaced)
    return _match_moves(spaced) or [
        move
        for piece in _NEXT_MOVE.split(spaced)
        for move in _match_moves(piece) or [Move.parse(piece.replace(" ", ""))]
    ]


def _simplify(text: str) -> str:
    """The text in lower case and plain characters, with one space for other punctuation."""
    characters = normalize("NFKC", text).casefold().translate(_LOOKALIKES)
    return " ".join("".join(map(_plain_character, characters)).split())


def _plain_character(character: str) -> str:
    kind = category(character)
    if kind == "Cf":  # invisible
        return ""
    if kind == "Nd":
        return str(digit(character))
    return " " if kind[0] in "PZC" and character != "?" else character


def _with_letters(text: str, words: Mapping[str, str]) -> str:
    """Replace colours' names by letters. With no name around it, "or" is orange and red."""
    known = {word.casefold(): letter for word, letter in words.items()}
    if not any(known.get(word) for word in re.findall(r"\w+", text)):
        return text
    return " ".join(re.sub(r"\w+", lambda word: known.get(word[0], word[0]), text).split())


def _match_moves(spaced: str) -> list[Move]:
    text = spaced.replace(" ", "")
    if question := _QUESTION.fullmatch(text):
        return [Question(question[1].upper(), question[2])]
    if question := _QUESTION_REVERSED.fullmatch(text):
        return [Question(question[2].upper(), question[1])]
    if guess := _GUESS_REVERSED.fullmatch(spaced):
        return [Guess(guess[2].upper(), guess[1])]
    guesses = list(_GUESS.finditer(text))
    if "".join(found[0] for found in guesses) != text:
        return []
    return [Guess((found[1] or found[2][::-1]).upper(), found[3]) for found in guesses]
