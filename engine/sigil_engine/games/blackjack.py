"""Blackjack with d10s, against the house."""

import itertools
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from sigil_engine.dice import Dice
from sigil_engine.games.game import STAND, Game, Move, Verdict, boxes
from sigil_engine.house_rules import Rules
from sigil_engine.parts import Hand, Hands, Outcome, Stakes

HIT = Move("hit", "take one more die", dice=1, aliases=("draw", "twist"))
SPLIT = Move("split", "play a pair as two hands, for a second stake", dice=2)
HAND = "hand"
BEST = 21
DEALER_STANDS_ON = 17
FACES = range(1, 11)


def total(faces: tuple[int, ...]) -> int:
    """A 1 is worth 11 where there is room, which there never is for two."""
    low = sum(faces)
    return low + 10 if 1 in faces and low + 10 <= BEST else low


def _gain(stake: int, held: int, dealer: int) -> int:
    if held > BEST or held < dealer <= BEST:
        return -stake
    return 0 if held == dealer else stake


def _hand(label: str, faces: tuple[int, ...], character: str | None = None, stake: int = 0) -> Hand:
    """A character's hand may choose until it reaches 21."""
    held = total(faces)
    choices = (HIT.name, STAND.name) if character and held < BEST else ()
    return Hand(label, faces, held, character, stake, "bust" if held > BEST else "", choices)


class Blackjack(Game):
    name = "blackjack"
    title = "Blackjack"
    blurb = "Get nearer to 21 than the dealer, with d10s, and do not go over."
    hint = "You bet on your own hand, so type only the stake, as in: bet 10"
    odds_note = "That is under best play, with a second stake at hand for every split."
    wagers = boxes((HAND, "Your hand", "1:1"))
    aliases = ("black jack",)
    least_bettors = 1
    moves = (HIT, STAND, SPLIT)

    def read_bet(self, phrase: str) -> str | None:
        return HAND if phrase in ("", HAND) else None

    def deal(self, stakes: Stakes, rules: Rules, dice: Dice) -> Hands:
        hands = []
        for name, bets in stakes.items():
            faces = dice.roll(10, f"{name}'s first die"), dice.roll(10, f"{name}'s second die")
            hand = _hand(name, faces, name, bets[HAND])
            if faces[0] == faces[1]:
                hand.choices += (SPLIT.name,)
            hands.append(hand)
        return *hands, _hand("Dealer", (dice.roll(10, "the dealer's first die"),))

    def play(self, hands: Hands, move: str, dice: Dice) -> Hands:
        at, hand = next((at, hand) for at, hand in enumerate(hands) if hand.choices)

        def with_one_more(label: str, faces: tuple[int, ...]) -> Hand:
            return _hand(label, (*faces, dice.roll(10, label)), hand.character, hand.stake)

        if move == SPLIT.name:
            labels = f"{hand.label}'s first hand", f"{hand.label}'s second hand"
            return tuple(with_one_more(label, hand.dice[:1]) for label in labels)
        if move == HIT.name:
            return *hands[:at], with_one_more(hand.label, hand.dice), *hands[at + 1 :]
        return *hands[:at], replace(hand, choices=()), *hands[at + 1 :]

    def automatic(self, hand: Hand) -> str:
        return HIT.name if hand.total < DEALER_STANDS_ON else STAND.name

    def settle(self, stakes: Stakes, hands: Hands, rules: Rules, dice: Dice) -> Verdict:
        *played, dealer = hands
        all_bust = all(hand.total > BEST for hand in played)
        while not all_bust and dealer.total < DEALER_STANDS_ON:
            purpose = f"the dealer, who has {dealer.total}"
            dealer = _hand(dealer.label, (*dealer.dice, dice.roll(10, purpose)))

        gains = {name: {HAND: 0} for name in stakes}
        for hand in played:
            assert hand.character is not None
            gains[hand.character][HAND] += _gain(hand.stake, hand.total, dealer.total)
        if all_bust:
            outcome = Outcome("All bust", "Every hand is bust, so the dealer does not roll.")
        elif dealer.total > BEST:
            outcome = Outcome("Dealer bust", "Every hand that is not bust wins.")
        else:
            outcome = Outcome(f"Dealer {dealer.total}", f"It takes {dealer.total} to tie.")
        return Verdict(outcome, gains, (*played, dealer))

    def worst_case(self, stakes: Stakes, hands: Hands, rules: Rules) -> int:
        """A stake that may still be split can win twice."""
        if not hands:
            return 2 * sum(bets[HAND] for bets in stakes.values())
        dealer_busts = BEST + 1
        paid = (
            _gain(hand.stake, hand.total, dealer_busts) * (2 if SPLIT.name in hand.choices else 1)
            for hand in hands
        )
        return max(0, sum(paid))

    def returns(self, rules: Rules) -> dict[str, Fraction]:
        return {HAND: _value_of_game()}


# Best play. Dice have no memory, so only a hand's sum matters, and whether it holds a 1.


def _mean(values: list[Fraction]) -> Fraction:
    return sum(values, Fraction()) / len(values)


def _merged(faces: tuple[int, ...]) -> tuple[int, ...]:
    """A stand-in for all the hands that play alike."""
    return (1, sum(faces) - 1) if 1 in faces else (sum(faces),)


@cache
def _dealer_ends(faces: tuple[int, ...]) -> dict[int, Fraction]:
    """The chance of each total that the dealer can stop at."""
    if total(faces) >= DEALER_STANDS_ON:
        return {total(faces): Fraction(1)}
    ends: dict[int, Fraction] = {}
    for face in FACES:
        for end, chance in _dealer_ends(_merged((*faces, face))).items():
            ends[end] = ends.get(end, Fraction()) + chance / len(FACES)
    return ends


@cache
def _value_of_hand(faces: tuple[int, ...], shown: int) -> Fraction:
    ends = _dealer_ends((shown,)).items()
    standing = sum((chance * _gain(1, total(faces), end) for end, chance in ends), Fraction())
    return standing if total(faces) >= BEST else max(standing, _value_of_hit(faces, shown))


@cache
def _value_of_hit(faces: tuple[int, ...], shown: int) -> Fraction:
    return _mean([_value_of_hand(_merged((*faces, face)), shown) for face in FACES])


def _value_of_deal(first: int, second: int, shown: int) -> Fraction:
    whole = _value_of_hand(_merged((first, second)), shown)
    return max(whole, 2 * _value_of_hit((first,), shown)) if first == second else whole


@cache
def _value_of_game() -> Fraction:
    return _mean([_value_of_deal(*deal) for deal in itertools.product(FACES, repeat=3)])
