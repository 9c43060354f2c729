"""The one reader of numbers. It never takes the first digits of something else for a number."""

import re

import msgspec

from sigil_engine import limits
from sigil_engine.refusal import Refusal
from sigil_engine.wording import echo
from sigil_server.chat.text import PUNCTUATION, Word, Words

_WHOLE = re.compile(r"([-+]?)[$€£]?(\d{1,3}(?:,\d{3})+|\d+)[$€£]?")
_FRACTION = re.compile(r"[-+]?[$€£]?\d*[.,]\d+%?")
_NUMERIC = re.compile(r"[-+]?[$€£]?\.?\d")
_SHARES = {"all": 100, "all-in": 100, "everything": 100, "half": 50}
_UNITS = frozenset({"point", "points", "pt", "pts", "chip", "chips"})
_LONGEST = 30


class Amount(msgspec.Struct, gc=False):
    """Points, or a percentage of what there is."""

    number: int
    percent: bool = False

    def of(self, whole: int) -> int:
        return whole * self.number // 100 if self.percent else self.number


ALL = Amount(100, percent=True)


def looks_numeric(word: Word) -> bool:
    """Whether the word is meant as a number, be it a good one or not."""
    return not word.quoted and _NUMERIC.match(word.text) is not None


def looks_like_amount(word: Word) -> bool:
    return looks_numeric(word) or word.keyword in _SHARES


def is_only_a_stake(word: Word) -> bool:
    """True of `5`, `-5` and `1,000`, and not of `7,8` or `1-18`, which may be bets."""
    if word.keyword in _SHARES:
        return True
    return not word.quoted and _WHOLE.fullmatch(word.text.rstrip(PUNCTUATION)) is not None


def without_units(words: Words) -> Words:
    """`5 points` is `5`."""
    if _UNITS.isdisjoint([word.keyword for word in words]):
        return words
    return tuple(
        word
        for at, word in enumerate(words)
        if not (at and word.keyword in _UNITS and looks_numeric(words[at - 1]))
    )


def read_signed(text: str) -> int:
    text = text.rstrip(PUNCTUATION)
    whole = _WHOLE.fullmatch(text)
    if whole is None and _FRACTION.fullmatch(text):
        raise _bad(f"Amounts are whole points, and {echo(text)} is not. Type one like 2 or 1,000.")
    # Zeros in front are the tail of a number with a space in it, or a decimal such as 0,500.
    if whole is None or (len(whole[2]) > 2 and int(whole[2][0]) == 0):
        raise _bad(f"{echo(text)} is not a number. Type plain digits, like 5 or 1,000.")
    if len(text) > _LONGEST or (number := int(whole[2].replace(",", ""))) > limits.AMOUNT:
        raise _bad(f"{echo(text)} is too large. Type at most {limits.AMOUNT:,}.")
    return -number if whole[1] == "-" else number


def read_number(text: str, least: int = 1) -> int:
    number = read_signed(text)
    if number < least or text.startswith("-"):
        raise _bad(f"{echo(text)} is too small. Type a number of at least {least}.")
    return number


def read_amount(word: Word) -> Amount:
    if word.keyword in _SHARES:
        return Amount(_SHARES[word.keyword], percent=True)
    text = word.text.rstrip(PUNCTUATION)
    if not text.endswith("%"):
        return Amount(read_number(text))
    if (percent := read_number(text[:-1])) > 100:
        raise _bad(f"{echo(text)} is more than there is. Type at most 100%.")
    return Amount(percent, percent=True)


def read_dice(words: Words) -> tuple[int, ...]:
    faces = " ".join(word.text for word in words).replace(",", " ").replace("+", " ").split()
    for face in faces:
        if not (face.isdecimal() and len(face) <= 3):
            raise Refusal(
                "bad_die",
                f"{echo(face)} is no die's face. Type real dice as plain numbers, "
                "and pick a table with: at TABLE",
            )
    return tuple(map(int, faces))


def _bad(text: str) -> Refusal:
    return Refusal("bad_amount", text)
