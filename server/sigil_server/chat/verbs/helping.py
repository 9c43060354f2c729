"""`help`: only what this user can do here, in a few lines."""

from collections.abc import Mapping

from sigil_engine.games import GAMES
from sigil_engine.house_rules import CAMPAIGN_RULES
from sigil_engine.refusal import Refusal
from sigil_engine.wording import did_you_mean, echo
from sigil_server.access import OVERLAY
from sigil_server.chat.scene import Scene
from sigil_server.chat.verbs.running import split_game
from sigil_server.chat.verbs.verb import Verb, Who

_AS_AND_AT = "Start with as NAME to pick a character; end with at TABLE to pick a table."


def explain(
    scene: Scene, groups: Mapping[str, tuple[Verb, ...]], verbs: Mapping[str, Verb]
) -> None:
    allowed = {
        heading: [verb for verb in group if scene.sender.role in verb.roles]
        for heading, group in groups.items()
    }
    if not scene.args:
        return _overview(scene, allowed)
    if found := split_game(scene.args):
        return scene.answer(f"{found[0].title}: {found[0].blurb}", found[0].hint)
    topic = " ".join(word.key for word in scene.args).lstrip("/!")
    if topic in ("as", "at"):
        return scene.answer(_AS_AND_AT)
    if topic not in verbs:
        close = did_you_mean(topic, (verb.name for group in allowed.values() for verb in group))
        raise Refusal("unknown_command", f"There is no help on {echo(topic)}.{close} Type: help")
    return _details(scene, verbs[topic])


def _overview(scene: Scene, allowed: Mapping[str, list[Verb]]) -> None:
    playing = {table.game for table in scene.state.tables.values()}
    for heading, verbs in allowed.items():
        names = [verb.name for verb in verbs if not verb.games or playing.intersection(verb.games)]
        if names:
            scene.answer(f"{heading}: {', '.join(names)}")
    if scene.sender.role != OVERLAY:
        scene.answer(_AS_AND_AT)
    scene.answer("For examples, type help and a command, as in: help bet")


def _details(scene: Scene, verb: Verb) -> None:
    only = " (GM only)" if verb.who is Who.GMS and not scene.is_gm else ""
    scene.answer(f"{verb.usage}: {verb.summary}{only}.")
    if verb.examples:
        scene.answer(f"For example: {' · '.join(verb.examples)}")
    playing = [GAMES[name] for name in dict.fromkeys(t.game for t in scene.state.tables.values())]
    if verb.name == "bet":
        scene.answer(*(f"{game.title}: {game.hint}" for game in playing))
    if verb.name == "rule":
        rules = dict.fromkeys((*CAMPAIGN_RULES, *(rule for game in playing for rule in game.rules)))
        scene.answer("The rules, each with its [default]:")
        scene.answer(*(f"{rule.key} [{rule.default}] {rule.help}" for rule in rules))
