"""Messages to JSON and back."""

import msgspec

from sigil_protocol.events import AnyEvent, UnknownEvent
from sigil_protocol.messages import ClientMessage, Envelope, ServerMessage

_encoder = msgspec.json.Encoder()
_from_client: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_from_server: msgspec.json.Decoder[ServerMessage] = msgspec.json.Decoder(ServerMessage)
_MESSAGE_TYPES = {kind.__struct_config__.tag for kind in ServerMessage.__args__}
_EVENT_TYPES = {kind.__struct_config__.tag for kind in AnyEvent.__args__}


class _Tags(msgspec.Struct):
    type: str
    event: UnknownEvent | None = None


def encode(message: ClientMessage | ServerMessage) -> bytes:
    """The UTF-8 of one text frame."""
    return _encoder.encode(message)


def decode_client_message(frame: bytes | str) -> ClientMessage:
    """Raises `msgspec.DecodeError` for a frame that is no client message."""
    return _from_client.decode(frame)


def decode_server_message(frame: bytes | str) -> ServerMessage | Envelope[UnknownEvent] | None:
    """Reads a later server too: a message of an unknown type gives None."""
    try:
        return _from_server.decode(frame)
    except msgspec.ValidationError:
        tags = msgspec.json.decode(frame, type=_Tags)
        if tags.type not in _MESSAGE_TYPES:
            return None
        if tags.event and tags.event.type not in _EVENT_TYPES:
            return msgspec.json.decode(frame, type=Envelope[UnknownEvent])
        raise
