"""A campaign as it stands: the contents of a snapshot."""

from sigil_protocol.events import RoundSettled
from sigil_protocol.parts import Action, Bet, Hand, Share, Wire


class CharacterView(Wire):
    """`ref` names the character safely inside a command's text.

    `owner` is a user's id, as in `welcome`. `trend` is the running total of this session's
    winnings, after each of the character's latest rounds.
    """

    name: str
    ref: str
    level: int
    modifier: int
    spotted: int
    staked: int
    available: int
    net: int
    lent: int
    owner: str | None
    npc: bool
    seat: str | None
    trend: tuple[int, ...]


class StakeView(Wire):
    """All that one character has on a table."""

    character: str
    total: int
    bets: tuple[Bet, ...]


class PastRound(Wire):
    round: int
    label: str
    marker: str | None
    colour: str | None
    results: tuple[Share, ...]
    undone: bool


class TableView(Wire):
    """`ref` names the table safely inside a command's text.

    `entropy` is the round's so far, `not_offered` lists the catalogue's bets that this table's
    rules leave out, `worst_case` is the most that the house can lose on the round, and `recent`
    has the newest round first.
    """

    name: str
    ref: str
    game: str
    phase: str
    round: int
    pot: int
    commitment: str
    entropy: str
    deadline: int | None
    rules: dict[str, str]
    not_offered: tuple[str, ...]
    stakes: tuple[StakeView, ...]
    hands: tuple[Hand, ...]
    waiting_for: tuple[str, ...]
    worst_case: int
    actions: tuple[Action, ...]
    last: RoundSettled | None
    recent: tuple[PastRound, ...]
