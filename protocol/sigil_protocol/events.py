"""What can happen in a campaign, as clients see it. Times are milliseconds since 1970."""

from sigil_protocol.parts import Bet, Debt, Die, Hand, Outcome, Proof, Settlement, Share, Wire


class CharacterJoined(Wire, tag="character_joined"):
    character: str
    level: int
    owner: str | None = None
    npc: bool = False
    actor: str | None = None


class CharacterGiven(Wire, tag="character_given"):
    character: str
    owner: str | None = None
    owner_name: str | None = None
    npc: bool = False
    actor: str | None = None


class CharacterRenamed(Wire, tag="character_renamed"):
    character: str
    name: str


class CharacterRetired(Wire, tag="character_retired"):
    character: str
    net: int


class LevelSet(Wire, tag="level_set"):
    character: str
    level: int
    modifier: int


class SeatTaken(Wire, tag="seat_taken"):
    table: str
    character: str | None = None
    gm: str | None = None


class TableOpened(Wire, tag="table_opened"):
    table: str
    game: str
    gm: str | None = None


class TableClosed(Wire, tag="table_closed"):
    table: str
    returned: int


class RuleSet(Wire, tag="rule_set"):
    rule: str
    value: str
    table: str | None = None


class RoundOpened(Wire, tag="round_opened"):
    table: str
    round: int
    commitment: str
    rules_version: int


class BetPlaced(Wire, tag="bet_placed"):
    """`nonce` is what this bet adds to the round's entropy."""

    table: str
    game: str
    round: int
    character: str
    bets: tuple[Bet, ...]
    pot: int
    nonce: str
    manual: bool = False
    deadline: int | None = None


class BetsWithdrawn(Wire, tag="bets_withdrawn"):
    table: str
    round: int
    character: str
    amount: int
    pot: int


class HandsDealt(Wire, tag="hands_dealt"):
    table: str
    game: str
    round: int
    dice: tuple[Die, ...]
    hands: tuple[Hand, ...]
    manual: bool = False
    deadline: int | None = None


class HandPlayed(Wire, tag="hand_played"):
    """`hands` are all of this character's hands afterwards, and `raised` is any added stake."""

    table: str
    game: str
    round: int
    character: str
    move: str
    dice: tuple[Die, ...]
    hands: tuple[Hand, ...]
    raised: int = 0
    manual: bool = False


class DiceAwaited(Wire, tag="dice_awaited"):
    """Every hand is played, and the GM has yet to enter the house's real dice."""

    table: str
    game: str
    round: int
    wanted: str


class TimerRestarted(Wire, tag="timer_restarted"):
    table: str
    round: int
    deadline: int


class RoundSettled(Wire, tag="round_settled"):
    """`dice` holds every die of the round; earlier events showed the first `shown` of them."""

    table: str
    game: str
    round: int
    dice: tuple[Die, ...]
    results: tuple[Settlement, ...]
    outcome: Outcome
    next_round: int
    proof: Proof | None = None
    hands: tuple[Hand, ...] = ()
    shown: int = 0


class RoundCancelled(Wire, tag="round_cancelled"):
    table: str
    round: int
    reason: str
    refunds: tuple[Share, ...]
    proof: Proof


class RoundUndone(Wire, tag="round_undone"):
    """Each result is the reverse of the settled one."""

    table: str
    round: int
    results: tuple[Settlement, ...]


class PointsSpotted(Wire, tag="points_spotted"):
    giver: str
    receiver: str
    amount: int
    debt: int


class DebtRepaid(Wire, tag="debt_repaid"):
    debtor: str
    giver: str
    amount: int
    unspent: int
    debt: int


class DebtForgiven(Wire, tag="debt_forgiven"):
    debtor: str
    giver: str
    amount: int
    unspent: int


class WealthChecked(Wire, tag="wealth_checked"):
    character: str
    die: Die
    level: int
    modifier: int
    success: bool


class WealthAdjusted(Wire, tag="wealth_adjusted"):
    """The GM moved a character's net, by `adjust` or, with `cleared`, by `clear`."""

    character: str
    amount: int
    level: int
    modifier: int
    reason: str = ""
    cleared: bool = False


class SessionEnded(Wire, tag="session_ended"):
    session: int
    standings: tuple[Share, ...]
    house: int
    returned: tuple[Debt, ...]
    debts: tuple[Debt, ...]


class UnknownEvent(Wire):
    """An event of a later server. Its envelope's `text` still says what happened."""

    type: str


AnyEvent = (
    CharacterJoined
    | CharacterGiven
    | CharacterRenamed
    | CharacterRetired
    | LevelSet
    | SeatTaken
    | TableOpened
    | TableClosed
    | RuleSet
    | RoundOpened
    | BetPlaced
    | BetsWithdrawn
    | HandsDealt
    | HandPlayed
    | DiceAwaited
    | TimerRestarted
    | RoundSettled
    | RoundCancelled
    | RoundUndone
    | PointsSpotted
    | DebtRepaid
    | DebtForgiven
    | WealthChecked
    | WealthAdjusted
    | SessionEnded
)
