"""Finds the character, table or user that some words name. Two readings are a refusal."""

from collections.abc import Callable, Collection

from sigil_engine import limits
from sigil_engine.names import fold_known, typed
from sigil_engine.refusal import Refusal
from sigil_engine.wording import did_you_mean, echo, listing
from sigil_server.chat.text import Words, as_typed


class Names:
    def __init__(self, names: Collection[str], what: str) -> None:
        self._names = names
        self._what = what

    def exact(self, words: Words) -> str | None:
        key = _key(words)
        return next((name for name in self._names if fold_known(name) == key), None)

    def matching(self, words: Words) -> list[str]:
        """The exact name, or else all that begin so. A name in quotes is no prefix."""
        if name := self.exact(words):
            return [name]
        if not (key := _key(words)) or (len(words) == 1 and words[0].quoted):
            return []
        return [name for name in self._names if fold_known(name).startswith(key)]

    def find(self, words: Words) -> str:
        found = self.matching(words)
        if len(found) == 1:
            return found[0]
        if found:
            raise self._ambiguous(words, found)
        known = listing(map(typed, self._names), "or")
        advice = f"Type {known}." if known else f"There is no {self._what} yet; type: help"
        if not words:
            raise Refusal(f"no_{self._what}", f"Which {self._what}? {advice}")
        later_word = f" {_key(words)}"
        if within := [name for name in self._names if later_word in fold_known(name)]:
            close = f" Did you mean {listing(map(typed, within), 'or')}?"
        else:
            close = did_you_mean(as_typed(words), self._names)
        raise Refusal(
            f"unknown_{self._what}",
            f"There is no {self._what} called {echo(as_typed(words))}.{close or ' ' + advice}",
        )

    def split(self, words: Words, fits: Callable[[Words], bool]) -> tuple[str, Words] | None:
        """Takes a name off the front, where the rest `fits`. None if the rest never does."""
        longest = min(len(words), limits.NAME_LENGTH // 2)
        cuts = [cut for cut in range(1, longest + 1) if fits(words[cut:])]
        if not cuts:
            return None
        readings = [(name, cut) for cut in cuts if (name := self.exact(words[:cut]))] or [
            (name, cut) for cut in cuts for name in self.matching(words[:cut])
        ]
        if len(readings) > 1:
            raise self._ambiguous(words[: readings[-1][1]], [name for name, _ in readings])
        name, cut = readings[0] if readings else (self.find(words[: cuts[0]]), cuts[0])
        return name, words[cut:]

    def _ambiguous(self, words: Words, names: list[str]) -> Refusal:
        choices = listing(map(typed, dict.fromkeys(names)), "or")
        return Refusal(
            "ambiguous",
            f"{echo(as_typed(words))} can be read in more than one way. "
            f"Type the {self._what}'s whole name, in quotes if need be: {choices}.",
        )


def _key(words: Words) -> str:
    return " ".join(word.key for word in words)
