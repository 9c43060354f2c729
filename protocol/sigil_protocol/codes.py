"""Codes that a client acts on. Any other `code` is a final refusal to show to the user."""

from enum import IntEnum

RETRY = "retry"
RATE_LIMITED = "rate_limited"
NOT_FINAL = frozenset({RETRY, RATE_LIMITED})


class CloseCode(IntEnum):
    """Why the server closed. After 4400 to 4499, stop; after any other code, reconnect."""

    RESTARTING = 1012
    BUSY = 1013
    TOO_SLOW = 4000
    HELLO_TIMEOUT = 4001
    BAD_HELLO = 4400
    UNAUTHORISED = 4401
    REVOKED = 4403
    UNSUPPORTED_VERSION = 4406
    FULL = 4409


def is_final(close_code: int) -> bool:
    """Whether connecting again with the same hello is pointless."""
    return 4400 <= close_code <= 4499
