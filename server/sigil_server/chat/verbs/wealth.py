"""Characters, and their points away from the tables."""

from sigil_engine import commands as c
from sigil_engine.house_rules import JOINING
from sigil_engine.names import typed
from sigil_engine.refusal import Refusal
from sigil_engine.wording import echo
from sigil_server.chat.amounts import (
    looks_like_amount,
    looks_numeric,
    read_amount,
    read_number,
    read_signed,
    without_units,
)
from sigil_server.chat.scene import Scene
from sigil_server.chat.text import Word, Words, as_typed, without


def join(scene: Scene) -> None:
    if scene.message.actor and not scene.args and not scene.known_character():
        scene.character()
        return
    if (own := scene.own_characters()) and not scene.is_gm:
        raise Refusal(
            "already_joined",
            f"You already play {own[0].name}. A second character comes from the GM, "
            "who can type npc NAME LEVEL and then: give NAME to USER",
        )
    is_named_as = len(scene.args) == 2 and looks_numeric(scene.args[1])
    name, level = _new_character(scene, scene.args if is_named_as else without(scene.args, "as"))
    scene.do(c.Join(name, level, scene.sender.user, by_gm=scene.is_gm))
    if JOINING.changed(scene.state.rules) and not scene.is_gm:
        scene.answer(f"Here the GM sets your Wealth, by typing: wealth {typed(name)} LEVEL")


def npc(scene: Scene) -> None:
    scene.do(c.Join(*_new_character(scene, scene.args), npc=True, by_gm=True))


def _new_character(scene: Scene, words: Words) -> tuple[str, int | None]:
    if not words:
        raise scene.misuse("What is the character's name?")
    if len(words) > 2:
        words = words[:-2] + without_units(words[-2:])
    if len(words) == 1 or not looks_numeric(words[-1]):
        if any(word.keyword.isdecimal() for word in words[1:]):
            raise scene.misuse("The level comes last, and a name with a number in it needs quotes.")
        return as_typed(words), None
    cut = len(words) - 1
    while cut > 1 and words[cut - 1].keyword in ("level", "wealth", "with", "-", "="):
        cut -= 1
    try:
        return as_typed(words[:cut]), read_number(words[-1].text, least=0)
    except Refusal as refusal:
        advice = "If it is part of the name, put the name in quotes."
        raise Refusal(refusal.code, f"{refusal.text} {advice}") from None


def set_level(scene: Scene) -> None:
    name, word = _name_and_amount(scene, "Which level?")
    if word.text[:1] in ("+", "-"):
        raise Refusal(
            "bad_amount",
            f"A level is a number of at least 0 with no sign, and {name}'s is "
            f"{scene.state.characters[name].level:,}. Type the new one, "
            f"or for a bonus or a penalty: adjust {typed(name)} {word.text[:12]}",
        )
    scene.do(c.SetLevel(name, read_number(word.text, least=0)))


def spot(scene: Scene) -> None:
    giver = scene.character()
    receiver, word = _name_and_amount(scene, "How much?")
    amount = read_amount(word)
    # With nothing to give, a share comes to 0, but the cause is not the amount.
    points = amount.of(giver.can_give) or int(not giver.can_give)
    scene.do(c.GiveSpot(giver.name, receiver, points))


def repay(scene: Scene) -> None:
    debtor = scene.character()
    giver, word = _name_and_amount(scene, "How much?")
    scene.do(c.Repay(debtor.name, giver, read_amount(word).of(debtor.owes.get(giver, 0))))


def _name_and_amount(scene: Scene, question: str) -> tuple[str, Word]:
    """`Bo 5`, and also `5 to Bo`."""
    words, names = without_units(scene.args), scene.characters
    if len(words) < 2 or (names.exact(words) and not names.exact(words[:-1])):
        raise scene.misuse(question if words else "For whom, and how much?")
    name, last = words[:-1], words[-1]
    is_name_first = names.exact(name) or (names.matching(name) and not names.exact(words[1:]))
    if looks_like_amount(words[0]) and not (looks_like_amount(last) and is_name_first):
        rest = words[1:] if names.exact(words[1:]) else without(words[1:], "to")
        return names.find(rest), words[0]
    if len(name) > 1 and name[-1].keyword == "to" and not names.matching(name):
        name = name[:-1]
    if not names.matching(name) and (found := names.split(words, _starts_with_amount)):
        raise scene.misuse(f"{echo(found[1][1].text)} does not belong after the amount.")
    return names.find(name), last


def _starts_with_amount(words: Words) -> bool:
    return len(words) > 1 and looks_like_amount(words[0])


def check(scene: Scene) -> None:
    if scene.args and (name := scene.characters.exact(scene.args)):
        scene.act_as(name)
    elif [word.keyword for word in scene.args] != ["wealth"]:
        scene.no_args()
    scene.do(c.CheckWealth(scene.character().name))


def adjust(scene: Scene) -> None:
    def is_signed(rest: Words) -> bool:
        return bool(rest) and looks_numeric(rest[0]) and rest[0].text[0] in "+-"

    if (found := scene.characters.split(scene.args, is_signed)) is None:
        raise scene.misuse("Give a name, and then an amount with + or - right before it.")
    name, rest = found
    reason = as_typed(without_units(rest[:2])[1:] + rest[2:])
    if rest[1:] and rest[1].text.isdecimal() and len(rest[1].text) == 3:
        raise scene.misuse("Is that one number? Leave out the space, or put the reason in quotes.")
    scene.do(c.Adjust(name, read_signed(rest[0].text), reason))


def clear(scene: Scene) -> None:
    def is_tail(rest: Words) -> bool:
        rest = rest[:-1] if rest and rest[-1].keyword == "force" else rest
        return not rest or (len(rest) == 1 and looks_numeric(rest[0]))

    if (found := scene.characters.split(without_units(scene.args), is_tail)) is None:
        raise scene.misuse("Whose bonus or penalty?")
    name, rest = found
    amount = read_number(rest[0].text) if rest and looks_numeric(rest[0]) else None
    scene.do(c.Clear(name, amount, force=bool(rest) and rest[-1].keyword == "force"))


def forgive(scene: Scene) -> None:
    names = scene.characters
    found = names.split(scene.args, lambda rest: bool(rest and names.matching(rest)))
    if found is None and len(scene.args) < 2:
        raise scene.misuse("Name the one who owes, and then the one who gave.")
    debtor, rest = found or (names.find(scene.args[:-1]), scene.args[-1:])
    scene.do(c.Forgive(debtor, names.find(rest)))


def end_session(scene: Scene) -> None:
    scene.no_args()
    scene.do(c.EndSession())
