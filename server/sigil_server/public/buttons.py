"""The buttons that a round offers. Each carries its round, so a late press is refused."""

from sigil_engine.games.game import Game
from sigil_engine.parts import Hands
from sigil_protocol.parts import Action


def deal_button(game: Game, round_: int, manual: bool) -> Action:
    asks = "What do the dice show?" if manual else None
    return Action(game.verb.title(), game.verb, round_, gm=True, asks=asks)


def rebet_button(round_: int) -> Action:
    return Action("Rebet", "rebet", round_)


def showdown_button(round_: int) -> Action:
    return Action("Showdown", "showdown", round_, gm=True)


def move_buttons(game: Game, round_: int, hands: Hands, manual: bool) -> list[Action]:
    """The choices of each character's first waiting hand."""
    choices: dict[str, tuple[str, ...]] = {}
    for hand in hands:
        if hand.character and hand.choices:
            choices.setdefault(hand.character, hand.choices)
    return [
        Action(
            move.name.title(),
            move.name,
            round_,
            character,
            asks=_question(move.dice) if manual and move.dice else None,
        )
        for character, names in choices.items()
        for move in game.moves
        if move.name in names
    ]


def _question(dice: int) -> str:
    return "What does the die show?" if dice == 1 else f"What do the {dice} dice show?"
