"""A game's exact returns, in words."""

from fractions import Fraction

from sigil_engine.games.game import Game
from sigil_engine.house_rules import Rules
from sigil_engine.wording import count

_NAMED = 3


def offered_returns(game: Game, rules: Rules) -> dict[str, Fraction]:
    returns = game.returns(rules)
    return {wager: returns[wager] for wager in game.wagers if not game.withheld(wager, rules)}


def percent(share: Fraction) -> str:
    """Exact if four decimals hold it. Otherwise rounded, with a short fraction beside it."""
    if not share:
        return "0%"
    text = f"{float(share * 100):+.4f}".rstrip("0").rstrip(".") + "%"
    if 1_000_000 % share.denominator == 0:
        return text
    return f"{text} ({share})" if share.denominator < 1000 else f"about {text}"


def one_bet(game: Game, rules: Rules, wager: str) -> str:
    pays, share = game.wagers[wager].pays, game.returns(rules)[wager]
    text = f"A bet on {wager} pays {pays}, and returns {percent(share)} on average."
    return " ".join(filter(None, [text, game.odds_note, game.withheld(wager, rules)]))


def summary(game: Game, rules: Rules) -> list[str]:
    """One line for each kind of bet."""
    lines = [f"{game.title}: what a bet pays, and its average return per point staked."]
    lines += by_kind(game, rules).values()
    return [*lines, game.odds_note] if game.odds_note else lines


def by_kind(game: Game, rules: Rules) -> dict[str, str]:
    kinds: dict[str, dict[str, Fraction]] = {}
    for wager, share in offered_returns(game, rules).items():
        kinds.setdefault(game.wagers[wager].kind, {})[wager] = share
    lines = {}
    for kind, shares in kinds.items():
        lowest, highest = min(shares.values()), max(shares.values())
        if lowest == highest:
            figures = percent(lowest)
        elif len(shares) <= _NAMED:
            figures = ", ".join(f"{wager} {percent(share)}" for wager, share in shares.items())
        else:
            figures = f"{percent(lowest)} to {percent(highest)} over {count(len(shares), 'bet')}"
        lines[kind] = f"{kind} pays {game.wagers[next(iter(shares))].pays}: {figures}"
    return lines
