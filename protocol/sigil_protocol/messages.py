"""Version 1 of the messages on a casino's WebSocket."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta

from sigil_protocol.events import AnyEvent
from sigil_protocol.parts import Action, Debt, Die, Wire
from sigil_protocol.views import CharacterView, TableView

VERSIONS = (1,)

Id = Annotated[str, Meta(min_length=1, max_length=64)]
Count = Annotated[int, Meta(ge=0, le=2**53 - 1)]
EventT = TypeVar("EventT")


class Resume(Wire):
    """The last event that the client has seen."""

    epoch: str
    seq: Count


class Hello(Wire, tag="hello"):
    """The first message. With `relay`, a GM asks for the right to speak for that host's chat."""

    versions: tuple[int, ...]
    token: str
    name: str | None = None
    key: str | None = None
    resume: Resume | None = None
    relay: Id | None = None


class RelayedUser(Wire):
    """The VTT user whose command a GM's connection passes on."""

    id: Id
    name: str = ""
    gm: bool = False


class Actor(Wire):
    """A VTT actor that the sender controls, on the word of the GM's connection.

    The first command that needs it makes the character, and only that one reads `level`.
    """

    id: Id
    name: str
    level: int | None = None
    npc: bool = False


class Command(Wire, tag="command"):
    """Chat text. `character` is an exact name, and works as `as NAME` does.

    A new command that arrives after `expires`, by the server's clock, is refused.
    """

    id: Id
    text: str
    round: Count | None = None
    character: str | None = None
    user: RelayedUser | None = None
    actor: Actor | None = None
    expires: Count | None = None


class Sync(Wire, tag="sync"):
    """Asks for a snapshot."""


class Ping(Wire, tag="ping"):
    """Asks for a pong."""


class Posted(Wire, tag="posted"):
    """The relay has put every event up to `seq` in its host's chat."""

    seq: Count


class Links(Wire):
    """The links that a GM may hand out."""

    invite: str
    overlay: str


class Welcome(Wire, tag="welcome"):
    """`user` is the id that characters name as their owner, and `now` is the server's clock.

    `resumed` says that the missed events follow, and not a snapshot.
    """

    version: int
    role: str
    epoch: str
    seq: int
    user: str
    name: str
    campaign: str
    now: int
    resumed: bool = False
    token: str | None = None
    links: Links | None = None


class Snapshot(Wire, tag="snapshot"):
    """The campaign after event `seq`. `house` is what the house has won this session."""

    seq: int
    characters: tuple[CharacterView, ...]
    tables: tuple[TableView, ...]
    debts: tuple[Debt, ...]
    rules: dict[str, str]
    session: int
    house: int


class Envelope(Wire, Generic[EventT], tag="event"):
    """An event, and all that a chat needs to show it.

    `weight` is `major`, `minor` (a quiet chat leaves it out) or `silent` (every chat may).
    `rolled` holds the dice that this event is the first to show.
    """

    seq: int
    at: int
    text: str
    event: EventT
    weight: str = "major"
    rolled: tuple[Die, ...] = ()
    actions: tuple[Action, ...] = ()


class Event(Envelope[AnyEvent], tag="event"):
    """Something happened."""


class Result(Wire, tag="result"):
    """The answer to a command, for its sender alone.

    With `echo`, the text only repeats an event's. With `link`, the text holds that secret link
    too, so it must not go into a shared chat log.
    """

    id: str
    ok: bool
    text: str
    code: str | None = None
    echo: bool = False
    link: str | None = None


class Error(Wire, tag="error"):
    """A message could not be used, or the connection is about to be closed."""

    code: str
    text: str


class Pong(Wire, tag="pong"):
    """The answer to a ping."""


class Relay(Wire, tag="relay"):
    """This connection now speaks for its host's chat, until it closes.

    `posted` is the last that a relay reported, if the server remembers any.
    """

    posted: int | None = None


ClientMessage = Hello | Command | Sync | Ping | Posted
ServerMessage = Welcome | Snapshot | Event | Result | Error | Pong | Relay
