"""Values that the state, the games and the events share. They are stored, so only add to them."""

import msgspec


class Record(msgspec.Struct, omit_defaults=True, gc=False):
    """A value that is replaced, and never changed."""


class Die(Record):
    sides: int
    value: int


class Proof(Record):
    algorithm: int
    seed: str
    entropy: str


class Bet(Record):
    on: str
    amount: int


class SettledBet(Record):
    on: str
    amount: int
    net: int


class Spot(Record):
    """Unspent points from one giver. Serials rise with time."""

    giver: str
    amount: int
    serial: int


class Debt(Record):
    debtor: str
    giver: str
    amount: int


class Share(Record):
    character: str
    amount: int


class Hand(Record):
    """A hand waits for its character for as long as it has `choices`."""

    label: str
    dice: tuple[int, ...]
    total: int
    character: str | None = None
    stake: int = 0
    note: str = ""
    choices: tuple[str, ...] = ()


class Outcome(Record):
    """A game's words for a round: a short `label`, and the `working` in sentences."""

    label: str
    working: str
    marker: str | None = None
    colour: str | None = None


class Settlement(Record):
    """`net` is the character's one figure for the round, and `spots` is what covered a loss."""

    character: str
    staked: int
    net: int
    level: int
    modifier: int
    bets: tuple[SettledBet, ...] = ()
    spots: tuple[Spot, ...] = ()
    credit_notice: bool = False


Hands = tuple[Hand, ...]

# Character, then bet, to amount. Characters are in the order that they first bet.
Stakes = dict[str, dict[str, int]]


def staked(bets: tuple[Bet, ...]) -> int:
    total = 0
    for bet in bets:
        total += bet.amount
    return total


def with_raise(bets: dict[str, int], raised: int) -> dict[str, int]:
    """A character's bets after a move that adds to the stake, which goes on the first of them."""
    first = next(iter(bets))
    return {**bets, first: bets[first] + raised}
