"""How a hand counts in both kinds of baccarat."""

from collections.abc import Iterable

from sigil_engine.dice import Dice

NATURAL = 8


def total(dice: Iterable[int]) -> int:
    """The last digit of the sum, so a 10 counts 0."""
    return sum(dice) % 10


def first_two(whose: str, dice: Dice) -> tuple[int, ...]:
    return dice.roll(10, f"{whose} first die"), dice.roll(10, f"{whose} second die")


def with_third(hand: tuple[int, ...], whose: str, dice: Dice) -> tuple[int, ...]:
    return *hand, dice.roll(10, f"{whose} third die")
