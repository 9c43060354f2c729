"""Questions about the campaign. They are answered to the asker, and change nothing."""

from sigil_engine.games import GAMES
from sigil_engine.house_rules import CAMPAIGN_RULES, HouseRule, Rules
from sigil_engine.state import Campaign, Character, Table
from sigil_engine.wording import count, listing, signed
from sigil_server.access import PLAYER
from sigil_server.chat import odds as odds_text
from sigil_server.chat.bets import claims, phrase_of, wager_for
from sigil_server.chat.narrate import hand_text, stake_text
from sigil_server.chat.scene import Scene
from sigil_server.chat.verbs.playing import table_for
from sigil_server.chat.verbs.running import split_game

_HISTORY_LINES = 10


def balance(scene: Scene) -> None:
    everyone = scene.state.characters
    if scene.args and (scene.args[0].keyword != "all" or scene.characters.exact(scene.args)):
        shown = [everyone[scene.characters.find(scene.args)]]
    elif scene.args or (scene.sender.role != PLAYER and scene.acting_as is None):
        shown = list(everyone.values())
    elif scene.acting_as or scene.message.actor:
        shown = [scene.character()]
    else:
        shown = scene.own_characters() or [scene.character()]
    owed: dict[str, list[str]] = {}
    for debt in scene.state.debts():
        owed.setdefault(debt.giver, []).append(f"{debt.amount:,} by {debt.debtor}")
    scene.answer(*(_balance(scene.state, one, owed.get(one.name, [])) for one in shown))
    if not shown:
        scene.answer("There are no characters yet. A player makes one with: join NAME 30")


def _balance(state: Campaign, character: Character, owed: list[str]) -> str:
    parts = [
        f"Wealth {character.level:,}",
        f"modifier {signed(character.modifier)}",
        f"{state.available(character):,} available",
    ]
    if character.staked:
        parts.append(f"{character.staked:,} staked")
    if character.spotted:
        parts.append(f"{character.spotted:,} spotted")
    text = f"{character.name}: {', '.join(parts)}."
    if character.owes:
        text += f" Owes {listing(f'{n:,} to {giver}' for giver, n in character.owes.items())}."
    return f"{text} Is owed {listing(owed)}." if owed else text


def table(scene: Scene) -> None:
    if scene.args:
        scene.pick(scene.args)
    chosen = scene.table(scene.seat())
    game, round_ = GAMES[chosen.game], chosen.round
    scene.answer(_headline(scene, chosen))
    for name, bets in round_.stakes.items():
        scene.answer(f"{name}: {', '.join(stake_text(game, *bet) for bet in bets.items())}.")
    scene.answer(*(f"{hand_text(hand)}." for hand in round_.hands))
    if scene.is_gm:
        worst = game.worst_case(round_.stakes, round_.hands, chosen.rules)
        scene.answer(f"The house can lose at most {worst:,} on this round.")


def tables(scene: Scene) -> None:
    scene.no_args()
    scene.answer(*(_headline(scene, one) for one in scene.state.tables.values()))
    if not scene.state.tables:
        scene.answer("No table is open. The GM can type: open roulette")


def _headline(scene: Scene, table: Table) -> str:
    round_ = table.round
    doing = "taking bets"
    if round_.hands:
        doing = f"waiting for {listing(round_.waiting_for) or 'the dice of the GM'}"
    if round_.deadline is not None:
        seconds = max(0, round_.deadline - scene.draft.fate.now() + 999) // 1000
        doing += f", {count(seconds, 'second')} left"
    title = GAMES[table.game].title
    return f"{table.name} ({title}), round {round_.number}: pot {round_.pot:,}, {doing}."


def _asked_tables(scene: Scene) -> list[Table]:
    if scene.args:
        scene.pick(scene.args)
    return [scene.table(None)] if scene.picked else list(scene.state.tables.values())


def history(scene: Scene) -> None:
    rounds = [(past, table) for table in _asked_tables(scene) for past in table.recent]
    rounds.sort(key=lambda pair: pair[0].position)
    for past, where in rounds[-_HISTORY_LINES:]:
        results = listing(f"{one.character} {signed(one.amount)}" for one in past.results)
        undone = " Undone." if past.undone else ""
        scene.answer(
            f"Round {past.round} at {where.name}: {past.label}. {results or 'No bets'}.{undone}"
        )
    if not rounds:
        scene.answer("No round has been played yet.")


def rules(scene: Scene) -> None:
    asked = _asked_tables(scene)
    scene.answer(_rules_line("Campaign", CAMPAIGN_RULES, scene.state.rules))
    scene.answer(*(_rules_line(one.name, GAMES[one.game].rules, one.rules) for one in asked))
    scene.answer("A * marks a house rule; the rest is as written.")
    if scene.is_gm:
        scene.answer("To see what each does, type: help rule")


def _rules_line(scope: str, known: tuple[HouseRule, ...], rules: Rules) -> str:
    values = (f"{rule.key} {rule.value(rules)}{'*' * rule.changed(rules)}" for rule in known)
    return f"{scope}: {', '.join(values)}."


def odds(scene: Scene) -> None:
    if scene.args and scene.tables.exact(scene.args):
        scene.pick(scene.args)
    elif (found := split_game(scene.args)) and not found[1] and not _is_bet(scene):
        game = found[0]
        playing = [one for one in scene.state.tables.values() if one.game == game.name]
        here = scene.table(scene.seat(), playing.__contains__).rules if playing else {}
        return scene.answer(*odds_text.summary(game, here))
    elif scene.args:
        phrase = phrase_of(scene.args)
        chosen = table_for(scene, scene.seat(), phrase)
        game = GAMES[chosen.game]
        if phrase not in game.wagers and (
            line := odds_text.by_kind(game, chosen.rules).get(phrase)
        ):
            return scene.answer(line)
        return scene.answer(odds_text.one_bet(game, chosen.rules, wager_for(game, phrase)))
    chosen = scene.table(scene.seat())
    return scene.answer(*odds_text.summary(GAMES[chosen.game], chosen.rules))


def _is_bet(scene: Scene) -> bool:
    """`banco` is short for a game, and also a bet in it."""
    return any(claims(one.game, phrase_of(scene.args)) for one in scene.state.tables.values())
