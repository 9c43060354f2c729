"""House rules: every departure from the rules as written has a name, and is off by default."""

from collections.abc import Mapping
from dataclasses import dataclass

from sigil_engine import limits
from sigil_engine.refusal import Refusal
from sigil_engine.wording import echo, listing

# Only the rules that the GM has set, by key.
Rules = Mapping[str, str]


@dataclass(frozen=True)
class HouseRule:
    """A rule takes one of `words`, or a whole number in the range `numbers`."""

    key: str
    help: str
    default: str
    words: tuple[str, ...] = ()
    numbers: tuple[int, int] | None = None
    unit: str = ""

    def value(self, rules: Rules) -> str:
        return rules.get(self.key, self.default)

    def changed(self, rules: Rules) -> bool:
        return rules.get(self.key, self.default) != self.default

    def number(self, rules: Rules) -> int:
        """The rule's number, or 0 while it is off."""
        value = rules.get(self.key, "off")
        return 0 if value == "off" else int(value)

    @property
    def choices(self) -> str:
        span = [f"a number from {self.numbers[0]:,} to {self.numbers[1]:,}"] if self.numbers else []
        return listing([*self.words, *span], "or")

    def check(self, value: str) -> None:
        if value in self.words:
            return
        if self.numbers and value.isdecimal() and self.numbers[0] <= int(value) <= self.numbers[1]:
            return
        raise Refusal(
            "bad_rule",
            f"The rule {self.key} takes {self.choices}, not {echo(value)}. "
            f"Type one, as in: rule {self.key} {self.default}",
        )


def switch(key: str, help: str, default: str, other: str) -> HouseRule:
    return HouseRule(key, help, default, (default, other))


def dial(key: str, help: str, highest: int = limits.AMOUNT, unit: str = "") -> HouseRule:
    return HouseRule(key, help, "off", ("off",), (1, highest), unit)


CREDIT = switch("credit", "off: losses lower what a character may bet", "on", "off")
JOINING = switch("joining", "gm: new characters start at Wealth 0, for the GM to set", "open", "gm")
DICE = switch("dice", "manual: real dice, typed in, with no proof", "server", "manual")
MIN = dial("min", "the smallest bet")
MAX = dial("max", "the most that one character may stake in a round")
TIMER = dial("timer", "seconds for betting, and then for choosing", limits.TIMER_SECONDS, "s")

CAMPAIGN_RULES = (CREDIT, JOINING)
TABLE_RULES = (DICE, MIN, MAX, TIMER)
