"""d100 Baccarat: the bettors play each other for a pot, and the house takes no part."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from sigil_engine.dice import Dice
from sigil_engine.games.baccarat_hands import NATURAL, first_two, total, with_third
from sigil_engine.games.game import STAND, Game, Move, Verdict, boxes
from sigil_engine.house_rules import Rules, dial, switch
from sigil_engine.parts import Hand, Hands, Outcome, Stakes
from sigil_engine.wording import listing

ANTE = dial("ante", "every bet is exactly this much")
SIDE_POTS = switch("side-pots", "on: win at most your own stake from each rival", "off", "on")
DRAW = Move("draw", "take one more die", dice=1, aliases=("hit",))
POT = "pot"


class _Pot(NamedTuple):
    points: int
    winners: list[str]
    contested: bool


def _pots(staked: dict[str, int], totals: dict[str, int], side_pots: bool) -> Iterator[_Pot]:
    """The main pot, then any side pots. Both mappings are in betting order."""
    left = staked
    while left:
        best = max(totals[name] for name in left)
        winners = [name for name in left if totals[name] == best]
        reach = min(left[name] for name in winners) if side_pots else max(left.values())
        yield _Pot(sum(min(reach, rest) for rest in left.values()), winners, len(left) > 1)
        left = {name: rest - reach for name, rest in left.items() if rest > reach}


def _takings(pots: Iterable[_Pot]) -> Counter[str]:
    taken: Counter[str] = Counter()
    for pot in pots:
        each, odd_points = divmod(pot.points, len(pot.winners))
        for place, name in enumerate(pot.winners):
            taken[name] += each + (place < odd_points)
    return taken


def _side_pot_text(pot: _Pot) -> str:
    if pot.contested:
        return f"A side pot of {pot.points:,} goes to {listing(pot.winners)}."
    return f"{pot.winners[0]} takes back {pot.points:,} that nobody matched."


class Baccarat(Game):
    name = "baccarat"
    title = "d100 Baccarat"
    blurb = "The hand nearest to 9 takes everyone's stakes."
    hint = "This table plays for a pot, so type only the stake, as in: bet 10"
    wagers = boxes((POT, "The pot", "the pot"))
    odds_note = "That is for equal stakes, played alike: the house takes nothing."
    least_bettors = 2
    own_rules = (ANTE, SIDE_POTS)
    moves = (DRAW, STAND)

    def read_bet(self, phrase: str) -> str | None:
        return POT if phrase in ("", POT) else None

    def fixed_stake(self, rules: Rules) -> int:
        return ANTE.number(rules)

    def advice(self) -> str:
        return (
            "Here the smallest stake can take every other; "
            "rule ante 10 or rule side-pots on changes that."
        )

    def deal(self, stakes: Stakes, rules: Rules, dice: Dice) -> Hands:
        hands = []
        for name, bets in stakes.items():
            faces = first_two(f"{name}'s", dice)
            hand = Hand(name, faces, total(faces), name, bets[POT])
            if hand.total >= NATURAL:
                hand.note = "natural"
            else:
                hand.choices = (DRAW.name, STAND.name)
            hands.append(hand)
        return tuple(hands)

    def play(self, hands: Hands, move: str, dice: Dice) -> Hands:
        (hand,) = hands
        faces = with_third(hand.dice, f"{hand.label}'s", dice) if move == DRAW.name else hand.dice
        return (Hand(hand.label, faces, total(faces), hand.character, hand.stake),)

    def automatic(self, hand: Hand) -> str:
        return DRAW.name if hand.total <= 5 else STAND.name

    def settle(self, stakes: Stakes, hands: Hands, rules: Rules, dice: Dice) -> Verdict:
        staked = {hand.label: hand.stake for hand in hands}
        totals = {hand.label: hand.total for hand in hands}
        main, *sides = pots = list(_pots(staked, totals, SIDE_POTS.changed(rules)))
        taken, winners, best = _takings(pots), listing(main.winners), max(totals.values())
        verb = "has the best hand" if len(main.winners) == 1 else "tie"
        working = f"{winners} {verb} with {best}, for a pot of {main.points:,}."
        working = " ".join([working, *map(_side_pot_text, sides)])
        outcome = Outcome(f"{winners} with {best}", working, POT)
        return Verdict(outcome, {name: {POT: taken[name] - staked[name]} for name in staked}, hands)

    def worst_case(self, stakes: Stakes, hands: Hands, rules: Rules) -> int:
        return 0

    def returns(self, rules: Rules) -> dict[str, Fraction]:
        """For two equal stakes that are played alike. Each pair of totals then has its mirror."""
        pairs = list(itertools.product(range(10), repeat=2))
        taken = sum(
            _takings(_pots({"a": 1, "b": 1}, {"a": a, "b": b}, SIDE_POTS.changed(rules)))["a"]
            for a, b in pairs
        )
        return {POT: Fraction(taken, len(pairs)) - 1}
