"""Stored events become public ones, one for one. This is the only place where a seed could leak."""

from typing import Any

import msgspec

from sigil_engine import events as e
from sigil_engine.games import GAMES
from sigil_protocol.events import AnyEvent
from sigil_protocol.messages import Event
from sigil_protocol.parts import Action, Die
from sigil_server.chat.narrate import sentence
from sigil_server.public.buttons import deal_button, move_buttons, rebet_button, showdown_button
from sigil_server.store.base import StoredEvent
from sigil_server.store.encoding import decode_event

_BY_TAG = {kind.__struct_config__.tag: kind for kind in AnyEvent.__args__}
_PUBLIC_TYPES: dict[type, Any] = {
    kind: _BY_TAG[kind.__struct_config__.tag] for kind in e.Event.__args__
}
_WEIGHTS: dict[type, str] = {
    e.RoundOpened: "silent",
    e.BetPlaced: "minor",
    e.BetsWithdrawn: "minor",
    e.SeatTaken: "minor",
}


def publish(seq: int, at: int, event: e.Event) -> Event:
    """Only the fields that the protocol names are copied, and it names no open round's seed."""
    public = msgspec.convert(event, _PUBLIC_TYPES[type(event)], from_attributes=True)
    weight = _WEIGHTS.get(type(event), "major")
    return Event(seq, at, sentence(event), public, weight, _rolled(event), _actions(event))


def publish_stored(stored: StoredEvent) -> Event:
    return publish(stored.seq, stored.at, decode_event(stored.data))


def _rolled(event: e.Event) -> tuple[Die, ...]:
    match event:
        case e.RoundSettled():
            dice = event.dice[event.shown :]
        case e.HandsDealt() | e.HandPlayed():
            dice = event.dice
        case e.WealthChecked():
            dice = (event.die,)
        case _:
            return ()
    return tuple(Die(die.sides, die.value) for die in dice)


def _actions(event: e.Event) -> tuple[Action, ...]:
    match event:
        case e.BetPlaced():
            is_first = event.pot == sum(bet.amount for bet in event.bets)
            return (deal_button(GAMES[event.game], event.round, event.manual),) if is_first else ()
        case e.RoundSettled():
            deal = deal_button(GAMES[event.game], event.next_round, manual=event.proof is None)
            return rebet_button(event.next_round), deal
        case e.HandsDealt() | e.HandPlayed():
            moves = move_buttons(GAMES[event.game], event.round, event.hands, event.manual)
            is_deal = isinstance(event, e.HandsDealt)
            return (*moves, showdown_button(event.round)) if moves and is_deal else tuple(moves)
        case e.DiceAwaited():
            return (deal_button(GAMES[event.game], event.round, manual=True),)
        case _:
            return ()
