"""What characters do at a table."""

from sigil_engine import commands as c
from sigil_engine import limits
from sigil_engine.decide.betting import over_limit
from sigil_engine.games import GAMES
from sigil_engine.names import typed
from sigil_engine.parts import Bet
from sigil_engine.refusal import Refusal
from sigil_engine.state import Character, Table
from sigil_engine.wording import listing
from sigil_server.chat.amounts import ALL, read_dice
from sigil_server.chat.bets import (
    Slip,
    claims,
    how_much,
    no_table_for,
    read_known_slips,
    read_slips,
    wager_for,
)
from sigil_server.chat.scene import Scene
from sigil_server.chat.text import without


def sit(scene: Scene) -> None:
    if scene.args:
        scene.pick(scene.args if scene.tables.exact(scene.args) else without(scene.args, "down"))
    table = scene.table(seat=None).name
    if scene.is_gm and scene.acting_as is None:
        own = None if scene.message.actor else scene.known_character()
        scene.do(c.Sit(table, own.name if own else None, scene.sender.user))
    else:
        scene.do(c.Sit(table, scene.character().name))


def bet(scene: Scene) -> None:
    short = len(scene.message.text) <= limits.CACHED_TEXT_LENGTH
    slips = (read_known_slips if short else read_slips)(scene.args)
    if len(slips) > 1:
        scene.draft.several = True
    character = scene.character()
    staked = 0
    by_table: dict[str, list[Bet]] = {}
    for slip in slips:
        table = table_for(scene, character.seat, slip.phrase)
        wager = wager_for(GAMES[table.game], slip.phrase) if slip.phrase else _bare(scene, table)
        if slip.amount and not slip.amount.percent:
            amount = slip.amount.number
        else:
            amount = _stake(slip, table, character, scene.state.available(character), staked)
        staked += amount
        by_table.setdefault(table.name, []).append(Bet(wager, amount))
    for name, bets in by_table.items():
        scene.do(c.PlaceBets(name, character.name, tuple(bets), scene.message.id))


def table_for(scene: Scene, seat: str | None, phrase: str) -> Table:
    """A stake with nothing after it stays at the seat, even where it makes no bet."""
    if seat is not None and (not phrase or claims(scene.state.tables[seat].game, phrase)):
        return scene.state.tables[scene.picked or seat]
    return scene.table(
        seat,
        lambda table: claims(table.game, phrase),
        lambda: no_table_for(phrase, {table.game for table in scene.state.tables.values()}),
    )


def _bare(scene: Scene, table: Table) -> str:
    """The wager of `bet 10`, or a refusal that points to the tables where that is enough."""
    try:
        return wager_for(GAMES[table.game], "")
    except Refusal as refusal:
        others = [one.name for one in scene.state.tables.values() if claims(one.game, "")]
        if not others:
            raise
        ways = listing((f"at {typed(name)}" for name in others), "or")
        text = f"{refusal.text} (That is for {table.name}. To bet elsewhere, end with {ways}.)"
        raise Refusal(refusal.code, text) from None


def _stake(slip: Slip, table: Table, character: Character, available: int, staked: int) -> int:
    """For a slip that names no points."""
    if slip.amount is None:
        if fixed := GAMES[table.game].fixed_stake(table.rules):
            return fixed
        raise how_much(slip.phrase)
    # After other bets in the same line, `all` is all that they leave.
    amount = available - staked if slip.amount == ALL else slip.amount.of(available)
    if amount < 1:
        if not available:
            raise over_limit(character, available)
        why = f"Of the {available:,} available to {character.name}, that leaves no whole point"
        raise Refusal("bad_amount", f"{why} for this bet. Type a stake of at least 1.")
    return amount


def unbet(scene: Scene) -> None:
    if [word.keyword for word in scene.args] != ["all"]:
        scene.no_args()
    character = scene.character()
    table = scene.table(character.seat, lambda table: character.name in table.round.stakes)
    scene.do(c.Unbet(table.name, character.name))


def rebet(scene: Scene) -> None:
    scene.no_args()
    character = scene.character()
    table = scene.table(character.seat, lambda table: character.name in table.previous_stakes)
    scene.do(c.Rebet(table.name, character.name, scene.message.id))


def move(scene: Scene) -> None:
    character = scene.character()
    table = scene.table(
        character.seat,
        lambda table: character.name in table.round.waiting_for,
        lambda: Refusal(
            "no_waiting_hand",
            f"{character.name} has no hand waiting. To see the rounds, type: tables",
        ),
    )
    scene.roll(c.Play(table.name, character.name, scene.word, read_dice(scene.args)))
