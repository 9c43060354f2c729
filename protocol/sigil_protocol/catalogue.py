"""What `GET /games.json` says: enough to draw and play every game without knowing its rules."""

from sigil_protocol.parts import Wire


class Place(Wire):
    """Where a bet lies on a board that is held upright, as on a phone.

    A place with a `label` is a box. One without is the line or corner between boxes, and chips go
    at its centre. `covers` names the boxes that it wins on, and `kind` groups like bets.
    """

    bet: str
    kind: str
    pays: str
    x: float
    y: float
    width: float
    height: float
    label: str | None = None
    colour: str | None = None
    covers: tuple[str, ...] = ()


class Pocket(Wire):
    label: str
    colour: str


class RuleInfo(Wire):
    """A house rule takes one of `words`, or a whole number in the range `numbers`."""

    key: str
    help: str
    default: str
    words: tuple[str, ...]
    numbers: tuple[int, int] | None = None


class GameInfo(Wire):
    """`width` and `height` measure the board. Only a game with a wheel has `wheel`."""

    name: str
    title: str
    blurb: str
    width: float
    height: float
    places: tuple[Place, ...]
    rules: tuple[RuleInfo, ...]
    wheel: tuple[Pocket, ...] = ()


class Catalogue(Wire):
    games: tuple[GameInfo, ...]
    campaign_rules: tuple[RuleInfo, ...]
