"""What a game is. The rest of the casino knows games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sigil_engine.dice import Dice
from sigil_engine.house_rules import TABLE_RULES, HouseRule, Rules
from sigil_engine.parts import Hand, Hands, Outcome, Stakes


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Wager:
    """One legal bet, and its place on the board: a box if it has a `label`, else a line."""

    kind: str
    pays: str
    area: Area
    label: str | None = None
    colour: str | None = None
    covers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Move:
    """A choice that a hand can have. It is a chat command, and a button."""

    name: str
    help: str
    dice: int = 0
    aliases: tuple[str, ...] = ()


class Verdict(NamedTuple):
    """`gains` has the shape of the stakes: what each bet won, or lost if below 0."""

    outcome: Outcome
    gains: Stakes
    hands: Hands = ()


STAND = Move("stand", "keep your hand", aliases=("stay", "stick"))


class Game(ABC):
    """A game holds no state. Its methods are pure, but for the dice that they are handed."""

    name: str
    title: str
    blurb: str
    # What to bet on and how, for someone who typed something else.
    hint: str
    # Every legal bet, under a name that `read_bet` reads.
    wagers: Mapping[str, Wager]
    aliases: tuple[str, ...] = ()
    # Words for "did you mean".
    vocabulary: tuple[str, ...] = ()
    # What `returns` assumes.
    odds_note = ""
    verb = "deal"
    # Raise it with any change to how dice are used or bets are paid.
    version = 1
    least_bettors = 0
    own_rules: tuple[HouseRule, ...] = ()
    moves: tuple[Move, ...] = ()
    # Label and colour of each pocket, in order.
    wheel: tuple[tuple[str, str], ...] = ()

    @property
    def rules(self) -> tuple[HouseRule, ...]:
        return TABLE_RULES + self.own_rules

    def move_called(self, word: str) -> Move | None:
        return next((move for move in self.moves if word in (move.name, *move.aliases)), None)

    @abstractmethod
    def read_bet(self, phrase: str) -> str | None:
        """The wager that a lower-case phrase names, or None if it is nothing of this game's.

        Raises a Refusal for a phrase that is this game's, but is wrong or ambiguous.
        """

    def withheld(self, wager: str, rules: Rules) -> str | None:
        """Why these rules leave the wager out, if they do."""
        return None

    def fixed_stake(self, rules: Rules) -> int:
        """What each bettor must stake in all, or 0 if bettors choose."""
        return 0

    def advice(self) -> str:
        """What the GM should hear on opening a table."""
        return ""

    def deal(self, stakes: Stakes, rules: Rules, dice: Dice) -> Hands:
        """The hands that play starts with. A game without choices deals none, and just settles."""
        return ()

    def play(self, hands: Hands, move: str, dice: Dice) -> Hands:
        """One character's hands after a move that the first waiting one offers.

        If their stakes add up to more than before, the difference is staked.
        """
        raise NotImplementedError

    def automatic(self, hand: Hand) -> str:
        """The move of an NPC, and of a hand that nobody chose for."""
        return STAND.name

    @abstractmethod
    def settle(self, stakes: Stakes, hands: Hands, rules: Rules, dice: Dice) -> Verdict:
        """Rolls whatever is still to roll, and pays."""

    @abstractmethod
    def worst_case(self, stakes: Stakes, hands: Hands, rules: Rules) -> int:
        """The most that the house can still lose on the round."""

    @abstractmethod
    def returns(self, rules: Rules) -> Mapping[str, Fraction]:
        """The exact expected gain per point staked, for each wager."""


def boxes(*wagers: tuple[str, str, str]) -> dict[str, Wager]:
    """A board of boxes side by side, from the name, label and payout of each."""
    return {
        name: Wager(name, pays, Area(3 * place, 0, 3, 2), label)
        for place, (name, label, pays) in enumerate(wagers)
    }


def most_paid(gains_by_outcome: Iterable[Stakes]) -> int:
    """The house's loss on its worst outcome, or 0 if it loses on none."""
    totals = (sum(sum(bets.values()) for bets in gains.values()) for gains in gains_by_outcome)
    return max(0, *totals)
