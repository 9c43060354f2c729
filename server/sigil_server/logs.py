"""The log, on standard error: readable on a terminal, and JSON otherwise."""

import asyncio
import contextlib
import sys
import time
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict, FilteringBoundLogger, Processor

log: FilteringBoundLogger = structlog.get_logger()

# `log.info(event, each=rows)` writes one line for each struct in `rows`, at a fraction of the
# cost of as many calls.
_EACH = "each"
_json = msgspec.json.Encoder()


class _BatchedLines:
    """Writes all the lines of one pass of the event loop together."""

    def __init__(self) -> None:
        self._lines: list[bytes] = []

    def msg(self, line: bytes) -> None:
        self._lines.append(line)
        if len(self._lines) == 1:
            try:
                asyncio.get_running_loop().call_soon(self.flush)
            except RuntimeError:
                self.flush()

    info = warning = error = msg

    def flush(self) -> None:
        lines, self._lines = self._lines, []
        # A log on a full disk must not stop the game.
        with contextlib.suppress(OSError):
            sys.stderr.buffer.write(b"\n".join([*lines, b""]))
            sys.stderr.buffer.flush()


def _render_json(logger: Any, level: str, fields: EventDict) -> bytes:
    if "exc_info" in fields:
        fields = structlog.processors.format_exc_info(logger, level, fields)
    fields["level"], fields["time"] = level, time.time()
    if (rows := fields.pop(_EACH, None)) is None:
        return _json.encode(fields)
    # JSON has no bare newline inside it, so this finds only the rows' own ends.
    shared = b"," + _json.encode(fields)[1:] + b"\n"
    return _json.encode_lines(rows).replace(b"}\n", shared)[:-1]


def _for_terminal() -> list[Processor]:
    # A richer traceback would print local variables, and seeds among them.
    console = structlog.dev.ConsoleRenderer(
        colors=sys.platform != "win32",
        pad_event_to=10,
        repr_native_str=True,
        sort_keys=False,
        exception_formatter=structlog.dev.plain_traceback,
    )

    def render(logger: Any, level: str, fields: EventDict) -> bytes:
        rows = fields.pop(_EACH, None)
        lines = [{}] if rows is None else map(msgspec.structs.asdict, rows)
        return "\n".join(console(logger, level, {**fields, **line}) for line in lines).encode()

    return [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("%H:%M:%S", utc=False),
        render,
    ]


def configure(level: str = "info") -> None:
    lines = _BatchedLines()
    structlog.configure(
        processors=_for_terminal() if sys.stderr.isatty() else [_render_json],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda: lines,
        cache_logger_on_first_use=True,
    )
