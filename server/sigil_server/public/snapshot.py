"""The campaign as it stands, the same for every role. No open round's seed is in it."""

from typing import Any, TypeVar

import msgspec

from sigil_engine.games import GAMES
from sigil_engine.house_rules import CAMPAIGN_RULES
from sigil_engine.names import ref
from sigil_engine.state import Campaign, Character, Settled, Table
from sigil_protocol.events import RoundSettled
from sigil_protocol.messages import Snapshot
from sigil_protocol.parts import Action, Bet, Debt, Hand
from sigil_protocol.views import CharacterView, PastRound, StakeView, TableView
from sigil_server.public.buttons import deal_button, move_buttons, rebet_button, showdown_button

T = TypeVar("T")


def snapshot(seq: int, state: Campaign) -> Snapshot:
    return Snapshot(
        seq=seq,
        characters=tuple(_character(state, one) for one in state.characters.values()),
        tables=tuple(_table(one, state.settled.get(one.name)) for one in state.tables.values()),
        debts=_public(state.debts(), tuple[Debt, ...]),
        rules={rule.key: rule.value(state.rules) for rule in CAMPAIGN_RULES},
        session=state.session,
        house=state.session_house,
    )


def _public(value: Any, kind: type[T]) -> T:
    return msgspec.convert(value, kind, from_attributes=True)


def _character(state: Campaign, character: Character) -> CharacterView:
    return CharacterView(
        name=character.name,
        ref=ref(character.name),
        level=character.level,
        modifier=character.modifier,
        spotted=character.spotted,
        staked=character.staked,
        available=state.available(character),
        net=character.net,
        lent=character.lent,
        owner=character.owner,
        npc=character.npc,
        seat=character.seat,
        trend=tuple(character.trend),
    )


def _table(table: Table, settled: Settled | None) -> TableView:
    game, round_ = GAMES[table.game], table.round
    return TableView(
        name=table.name,
        ref=ref(table.name),
        game=table.game,
        phase=table.phase,
        round=round_.number,
        pot=round_.pot,
        commitment=round_.commitment,
        entropy=round_.entropy,
        deadline=round_.deadline,
        rules={rule.key: rule.value(table.rules) for rule in game.rules},
        not_offered=tuple(wager for wager in game.wagers if game.withheld(wager, table.rules)),
        stakes=tuple(
            StakeView(name, sum(bets.values()), tuple(Bet(*bet) for bet in bets.items()))
            for name, bets in round_.stakes.items()
        ),
        hands=_public(round_.hands, tuple[Hand, ...]),
        waiting_for=tuple(round_.waiting_for),
        worst_case=game.worst_case(round_.stakes, round_.hands, table.rules),
        actions=_actions(table, settled),
        last=_public(settled.event, RoundSettled) if settled else None,
        recent=_public(table.recent, tuple[PastRound, ...]),
    )


def _actions(table: Table, settled: Settled | None) -> tuple[Action, ...]:
    game, round_, number = GAMES[table.game], table.round, table.round.number
    actions = move_buttons(game, number, round_.hands, table.manual)
    if actions:
        actions.append(showdown_button(number))
    elif len(round_.stakes) >= game.least_bettors:
        actions.append(deal_button(game, number, table.manual))
    if table.previous_bettors and not round_.hands:
        actions.append(rebet_button(number))
        actions.append(Action("Rebet everyone", "rebet everyone", number, gm=True))
    if round_.pot:
        actions.append(Action("Cancel", "cancel", number, gm=True, confirm=True))
    if settled and not settled.final:
        actions.append(Action("Undo", f"undo {settled.event.round}", gm=True, confirm=True))
    return tuple(actions)
