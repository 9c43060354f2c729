"""Pieces that several messages share."""

import msgspec


class Wire(msgspec.Struct, omit_defaults=True, gc=False):
    """A field that has its default is left out, and readers ignore fields they do not know."""


class Die(Wire):
    """One die as it fell, from 1 to `sides`."""

    sides: int
    value: int


class Proof(Wire):
    """What anyone needs to roll a round's dice again."""

    algorithm: int
    seed: str
    entropy: str


class Bet(Wire):
    """A stake. `on` is the bet's name in the catalogue, and `bet 5 on <on>` places it."""

    on: str
    amount: int


class SettledBet(Wire):
    on: str
    amount: int
    net: int


class Spot(Wire):
    """Unspent points from one giver. A lower `serial` is an older spot."""

    giver: str
    amount: int
    serial: int


class Debt(Wire):
    debtor: str
    giver: str
    amount: int


class Hand(Wire):
    """Dice in front of a character or, with no `character`, the house. A d10's ten is 10."""

    label: str
    dice: tuple[int, ...]
    total: int
    character: str | None = None
    stake: int = 0
    note: str = ""
    choices: tuple[str, ...] = ()


class Outcome(Wire):
    """How a round came out. `marker` names the box on the board, and the pocket, to light."""

    label: str
    working: str
    marker: str | None = None
    colour: str | None = None


class Settlement(Wire):
    """A character's one figure for a round, with its Wealth level and modifier afterwards."""

    character: str
    staked: int
    net: int
    level: int
    modifier: int
    bets: tuple[SettledBet, ...] = ()
    spots: tuple[Spot, ...] = ()
    credit_notice: bool = False


class Share(Wire):
    """An amount that belongs to a character."""

    character: str
    amount: int


class Action(Wire):
    """A button. Pressing it sends a command with this `text`, `round` and `character`.

    With `asks`, the table uses real dice: ask that question and add the answer to the text.
    """

    label: str
    text: str
    round: int | None = None
    character: str | None = None
    gm: bool = False
    asks: str | None = None
    confirm: bool = False
