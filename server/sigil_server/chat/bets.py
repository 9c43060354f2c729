"""Parts `5 red, 2 on 17` into stakes and phrases. What a phrase means is each game's to say."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sigil_engine import limits
from sigil_engine.games import GAMES
from sigil_engine.games.game import Game
from sigil_engine.refusal import Refusal
from sigil_engine.wording import did_you_mean, echo
from sigil_server.chat.amounts import (
    Amount,
    looks_like_amount,
    looks_numeric,
    read_amount,
    without_units,
)
from sigil_server.chat.text import Word, Words

# A comma between two digits belongs to a number, or to a list of them.
_PIECES = re.compile(r"(?:[^,]|(?<=\d),(?=\d))+|,")
_JOINTS = frozenset({",", "and", "&", "+"})
_FILLERS = ("on", "in", "into", "to", "the", "a", "my")
_LONGEST_PHRASE = 80


class Slip(NamedTuple):
    """One bet, as typed. Where a table has an ante, the stake may be left out."""

    amount: Amount | None
    phrase: str


def read_slips(words: Words) -> tuple[Slip, ...]:
    return tuple(map(_slip, _clauses(words))) or (Slip(None, ""),)


def phrase_of(words: Words) -> str:
    at = 0
    while at < len(words) and words[at].key in _FILLERS:
        at += 1
    return " ".join(word.text.lower() for word in words[at:])[:_LONGEST_PHRASE]


@lru_cache(limits.CACHED_PHRASES)
def claims(game: str, phrase: str) -> bool:
    """Whether the phrase is this game's, be it a legal bet or a botched one."""
    try:
        return GAMES[game].read_bet(phrase) is not None
    except Refusal:
        return True


@lru_cache(limits.CACHED_PHRASES)
def wager_for(game: Game, phrase: str) -> str:
    if (wager := game.read_bet(phrase)) is not None:
        return wager
    if not phrase:
        raise Refusal("bad_bet", f"On what? {game.hint}")
    if others := _games_claiming(phrase):
        raise Refusal(
            "bad_bet",
            f"{echo(phrase)} is a {others[0].title} bet, and this table is {game.name}. "
            f"{game.hint}",
        )
    close = did_you_mean(phrase, game.vocabulary)
    raise Refusal("bad_bet", f"{echo(phrase)} is no {game.name} bet.{close or ' ' + game.hint}")


def no_table_for(phrase: str, open_games: set[str]) -> Refusal:
    if not phrase:
        return Refusal("bad_bet", "On what? Add the bet, as in: bet 5 red")
    if games := _games_claiming(phrase):
        return Refusal(
            "no_table",
            f"{echo(phrase)} is a {games[0].title} bet, and no such table is open. "
            f"The GM can type: open {games[0].name}",
        )
    close = did_you_mean(phrase, (word for game in open_games for word in GAMES[game].vocabulary))
    return Refusal("bad_bet", f"{echo(phrase)} is no bet here.{close or ' Type: help bet'}")


def _games_claiming(phrase: str) -> list[Game]:
    return [game for game in GAMES.values() if claims(game.name, phrase)]


def _is_wager(words: Words) -> bool:
    phrase = phrase_of(words)
    return bool(phrase and _games_claiming(phrase))


def _clauses(words: Words) -> Iterator[Words]:
    """A comma or `and` starts a new bet, unless bare numbers follow, as in `on 7, 8, 9`."""
    clause: list[Word] = []
    for joint, run in _runs(words):
        if clause and joint and all(word.text.isdecimal() for word in run):
            clause += [joint, *run]
        else:
            if clause:
                yield tuple(clause)
            clause = run
    if clause:
        yield tuple(clause)


def _runs(words: Words) -> Iterator[tuple[Word | None, list[Word]]]:
    joint: Word | None = None
    run: list[Word] = []
    for word in words:
        for text in [word.text] if word.quoted else _PIECES.findall(word.text):
            piece = word if text == word.text else Word(text, text, text.casefold())
            if piece.keyword not in _JOINTS:
                run.append(piece)
            elif run:
                yield joint, run
                joint, run = piece, []
    if run:
        yield joint, run


def _slip(clause: Words) -> Slip:
    words = without_units(clause)
    first, last = words[0], words[-1]
    if looks_like_amount(first) and (first.text.isdecimal() or not _is_wager(words[:1])):
        amount = read_amount(first)
        if len(clause) == 2 and first.text.isdecimal() and clause[1].text.isdecimal():
            raise Refusal(
                "ambiguous",
                f"Which number is the stake? Put it first and add on, as in: "
                f"bet {amount.number} on {last.text[:12]}",
            )
        return Slip(amount, phrase_of(words[1:]))
    if len(words) > 1 and looks_like_amount(last) and _stake_may_follow(words):
        return Slip(read_amount(last), phrase_of(words[:-1]))
    if looks_numeric(first) and (len(words) == 1 or not _is_wager(words)):
        return Slip(read_amount(first), phrase_of(words[1:]))
    return Slip(None, phrase_of(words))


def _stake_may_follow(words: Words) -> bool:
    """`red 5` is five on red, but the last number of `dozen 2` or `on 7 8 9` is no stake."""
    before = words[-2]
    if before.text.isdecimal() or before.key in (*_FILLERS, *_JOINTS):
        return False
    return not any(_reads(game, phrase_of(words)) for game in GAMES.values())


def _reads(game: Game, phrase: str) -> bool:
    try:
        return game.read_bet(phrase) is not None
    except Refusal:
        return False
