"""Finds the commands in a text, and the verb of each. No campaign is needed for that."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sigil_engine import limits
from sigil_engine.names import fold
from sigil_engine.refusal import Refusal
from sigil_server.chat.amounts import looks_like_amount
from sigil_server.chat.text import Word, Words, lines
from sigil_server.chat.verbs import VERBS
from sigil_server.chat.verbs.verb import Verb

_GLUED = re.compile(r"([a-z]+)(\d.*)", re.IGNORECASE)
_BET, _AND = (Word(text, text, text) for text in ("bet", "&"))


class Call(NamedTuple):
    """A verb, the `word` that it was called by, its arguments, and the words from `at` on."""

    verb: Verb
    word: str
    args: Words
    at: Words


class Clause(NamedTuple):
    """One command. It has no `call` yet if it starts with `as`, since a name may be any words."""

    words: Words
    starts_line: bool
    call: Call | None


@dataclass
class _Gathered:
    words: list[Word]
    at: Words
    starts_line: bool
    is_bet: bool


def parse(text: str) -> tuple[Clause, ...]:
    return _parse_known(text) if len(text) <= limits.CACHED_TEXT_LENGTH else _parse(text)


def read_call(words: Words) -> Call | None:
    for cut in (2, 1):
        word = " ".join(word.keyword for word in words[:cut])
        if verb := VERBS.get(word):
            args, at = split_at(words[cut:]) if verb.at_table else (words[cut:], ())
            return Call(verb, word, args, at)
    return None


def split_at(words: Words) -> tuple[Words, Words]:
    """The words before `at`, and the rest."""
    for place, word in enumerate(words):
        if word.keyword == "at":
            return words[:place], words[place:]
    return words, ()


def _parse(text: str) -> tuple[Clause, ...]:
    gathered: list[_Gathered] = []
    for line in lines(text):
        for place, typed in enumerate(line):
            if words := _opened(typed):
                _gather(gathered, words, starts_line=place == 0)
    if not gathered:
        raise Refusal("unknown_command", "There is no command in that. For a list, type: help")
    if len(gathered) > limits.COMMANDS_PER_TEXT:
        raise Refusal(
            "limit",
            f"One message holds at most {limits.COMMANDS_PER_TEXT} commands. Send them in parts.",
        )
    whole = [((*one.words, *one.at), one.starts_line) for one in gathered]
    return tuple(Clause(words, starts_line, read_call(words)) for words, starts_line in whole)


_parse_known = lru_cache(limits.CACHED_PHRASES)(_parse)


def _gather(gathered: list[_Gathered], words: Words, starts_line: bool) -> None:
    """The `2 on 17` of `bet 5 red; 2 on 17` has no verb, and goes on with the bet before it."""
    head, at = split_at(words)
    if words[0].keyword == "as":
        verb = next((n for n, word in enumerate(words) if n > 1 and word.keyword == "bet"), 0)
        rest, at = split_at(words[verb:])
        head, is_bet = words[:verb] + rest, verb > 0
    elif read_call(words) or not (
        gathered and gathered[-1].is_bet and any(map(looks_like_amount, head))
    ):
        is_bet = words[0].keyword == "bet"
    elif at and gathered[-1].at:
        head, is_bet, starts_line = (_BET, *head), True, False
    else:
        gathered[-1].words += (_AND, *head)
        gathered[-1].at = gathered[-1].at or at
        return
    gathered.append(_Gathered(list(head), at, starts_line, is_bet))


def _opened(words: Words) -> Words:
    """Without the leading `/` or `!`, and with the space that `bet5` lacks."""
    if words[0].quoted:
        return words
    text = words[0].text[1:] if words[0].text[0] in "/!" else words[0].text
    glued = _GLUED.fullmatch(text)
    parts = glued.groups() if glued and glued[1].lower() in VERBS else (text,)
    return (*(Word(part, part, fold(part)) for part in parts if part), *words[1:])
