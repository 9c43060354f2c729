"""A campaign as it stands. Only `apply` changes it, and the events alone rebuild it."""

import msgspec
from msgspec import field

from sigil_engine.events import RoundSettled
from sigil_engine.house_rules import CREDIT, DICE
from sigil_engine.parts import Debt, Die, Hands, Share, Spot, Stakes


class Character(msgspec.Struct):
    name: str
    level: int
    owner: str | None = None
    npc: bool = False
    actor: str | None = None
    seat: str | None = None
    net: int = 0
    lent: int = 0
    staked: int = 0
    spots: list[Spot] = field(default_factory=list)
    owes: dict[str, int] = field(default_factory=dict)
    session_wins: int = 0
    session_winnings: int = 0
    sessions_until_clearable: int = 0
    trend: list[int] = field(default_factory=list)
    told_of_credit: bool = False
    # `Campaign.settlements` when points last left this character. Undo looks at it.
    last_spent: int = 0

    @property
    def modifier(self) -> int:
        return self.net - self.lent

    @property
    def spotted(self) -> int:
        return sum(spot.amount for spot in self.spots) if self.spots else 0

    @property
    def can_give(self) -> int:
        return max(0, self.level + self.modifier - self.staked)

    def unspent_from(self, giver: str) -> int:
        return sum(spot.amount for spot in self.spots if spot.giver == giver)


class Round(msgspec.Struct):
    """The empty round stands in only between one round's end and the next event."""

    number: int = 0
    commitment: str = ""
    seed: str = ""
    entropy: str = ""
    pot: int = 0
    stakes: Stakes = field(default_factory=dict)
    # The stakes at the deal, before any move added to them. `rebet` repeats these.
    opening_stakes: Stakes = field(default_factory=dict)
    bets_made: dict[str, int] = field(default_factory=dict)
    dice: tuple[Die, ...] = ()
    hands: Hands = ()
    deadline: int | None = None
    # Spots from this serial on came after the round's first die, and do not cover its losses.
    first_late_spot: int | None = None

    @property
    def waiting_for(self) -> list[str]:
        waiting = (hand.character for hand in self.hands if hand.choices and hand.character)
        return list(dict.fromkeys(waiting))


class PastRound(msgspec.Struct):
    round: int
    label: str
    marker: str | None
    colour: str | None
    results: tuple[Share, ...]
    position: int
    undone: bool = False


class Table(msgspec.Struct):
    name: str
    game: str
    round: Round = field(default_factory=Round)
    rules: dict[str, str] = field(default_factory=dict)
    previous_stakes: Stakes = field(default_factory=dict)
    previous_bettors: list[str] = field(default_factory=list)
    recent: list[PastRound] = field(default_factory=list)

    @property
    def manual(self) -> bool:
        return DICE.key in self.rules and DICE.changed(self.rules)

    @property
    def phase(self) -> str:
        return "drawing" if self.round.hands else "betting"


class Settled(msgspec.Struct):
    """A table's last settled round. `final` is the reason why it can no longer be undone."""

    event: RoundSettled
    position: int
    final: str | None = None
    # What `rebet` repeats once the round is undone.
    stakes: Stakes = field(default_factory=dict)


class Campaign(msgspec.Struct):
    characters: dict[str, Character] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    gm_seats: dict[str, str] = field(default_factory=dict)
    settled: dict[str, Settled] = field(default_factory=dict)
    settlements: int = 0
    next_round: int = 1
    next_spot: int = 1
    session: int = 1
    session_house: int = 0
    # The two accounts that are no character's.
    house: int = 0
    adjustments: int = 0

    def headroom(self, character: Character, net: int) -> int:
        """What the character could still stake with this net. Below 0, stakes are uncovered."""
        counted = net if net > 0 or (self.rules and CREDIT.changed(self.rules)) else 0
        return character.level + counted - character.lent + character.spotted - character.staked

    def available(self, character: Character) -> int:
        return max(0, self.headroom(character, character.net))

    def debts(self) -> tuple[Debt, ...]:
        return tuple(
            Debt(debtor.name, giver, amount)
            for debtor in self.characters.values()
            for giver, amount in debtor.owes.items()
        )

    def imbalance(self) -> int:
        """The sum of all accounts, which double entry keeps at 0."""
        held = sum(one.modifier + one.spotted for one in self.characters.values())
        return held + self.house + self.adjustments
