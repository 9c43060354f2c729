"""The messages between a casino and its clients. This package is the public Python surface."""

from sigil_protocol.codec import decode_client_message, decode_server_message, encode
from sigil_protocol.codes import CloseCode, is_final
from sigil_protocol.messages import VERSIONS

__all__ = [
    "VERSIONS",
    "CloseCode",
    "decode_client_message",
    "decode_server_message",
    "encode",
    "is_final",
]
