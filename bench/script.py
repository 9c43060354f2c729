"""What the players and the GM type: the same seeded evening of roulette for every server."""

import random
from functools import cache

import msgspec

BETS_PER_SPIN = 10
_ROUNDS = 2_000
_LARGEST_STAKE = 50

_OUTSIDE = (
    *("red", "black", "even", "odd", "low", "high"),
    *(f"{group} {number}" for group in ("dozen", "column") for number in (1, 2, 3)),
)
_STRAIGHT = tuple(f"on {number}" for number in range(37))
_GROUPS = (
    *(f"split {number} {number + 3}" for number in range(1, 34)),
    *(f"street {number}-{number + 2}" for number in range(1, 37, 3)),
    *(f"corner {number}-{number + 4}" for number in range(1, 33) if number % 3),
)


class Step(msgspec.Struct, frozen=True):
    """A command, the points that it stakes, and how many events it must lead to."""

    kind: str
    text: str
    stake: int
    events: int


@cache
def evening() -> tuple[Step, ...]:
    chance = random.Random(1)
    steps: list[Step] = []
    for _ in range(_ROUNDS):
        steps += (_bet(chance) for _ in range(BETS_PER_SPIN))
        steps.append(Step("spin", "spin", 0, 2))
    return tuple(steps)


def _bet(chance: random.Random) -> Step:
    """One text in five holds two bets."""
    stakes = [chance.randint(1, _LARGEST_STAKE) for _ in range(chance.choice((1, 1, 1, 1, 2)))]
    families = chance.choices((_OUTSIDE, _STRAIGHT, _GROUPS), (2, 1, 1), k=len(stakes))
    bets = (f"{stake} {chance.choice(one)}" for stake, one in zip(stakes, families, strict=True))
    return Step("bet", f"bet {'; '.join(bets)}", sum(stakes), 1)
