"""The games that a table can be opened for."""

from sigil_engine.games import baccarat, blackjack, punto_banco, roulette
from sigil_engine.games.game import Game

GAMES: dict[str, Game] = {
    game.name: game
    for game in (
        roulette.Roulette(),
        baccarat.Baccarat(),
        punto_banco.PuntoBanco(),
        blackjack.Blackjack(),
    )
}
