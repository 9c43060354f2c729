"""Type chat commands, and watch what happens."""

import asyncio
import contextlib
import io
import itertools
import os
import sys
import threading
from collections.abc import AsyncIterator, Iterable
from concurrent.futures import CancelledError

import click

from sigil_engine import limits
from sigil_protocol.messages import Envelope, Result, Snapshot, Welcome
from sigil_server.links import Link
from sigil_server.play.session import News, Session
from sigil_server.saved_text import open_saved_text


def show_event(event: Envelope[object]) -> None:
    if event.weight != "silent":
        table = getattr(event.event, "table", None)
        where = click.style(f"[{table}] ", fg="cyan") if table else ""
        click.echo(where + click.style(event.text, bold=bool(event.rolled)))


def show_result(result: Result) -> None:
    if not result.echo:
        click.secho(result.text, fg="green" if result.ok else "yellow")


async def play(link: Link, name: str) -> None:
    def show(news: News) -> None:
        match news:
            case Welcome():
                click.echo(f"Welcome to {news.campaign}, {news.name}. Type help, or quit.")
                if news.token:
                    own = link._replace(token=news.token)
                    click.echo(f"To come back as yourself, keep this link: {own}")
            case Snapshot():
                tables = ", ".join(f"{table.name} (pot {table.pot:,})" for table in news.tables)
                click.echo(f"Tables: {tables or 'none yet'}.")
            case Envelope():
                show_event(news)
            case str():
                click.secho(news, dim=True, err=True)

    async with Session(link, name, show).opened() as session:
        async for line in _typed_lines():
            if line.lower().strip("/!. ") in ("quit", "exit"):
                break
            show_result(await session.say(line[: limits.TEXT_LENGTH + 1]))


async def _typed_lines() -> AsyncIterator[str]:
    """Reads in a thread, since no event loop can watch a Windows console."""
    lines: asyncio.Queue[str | None] = asyncio.Queue(1)
    loop = asyncio.get_running_loop()

    def read() -> None:
        # The loop may be gone by the time that another line comes.
        with contextlib.suppress(RuntimeError, CancelledError):
            for line in itertools.chain(_standard_input(), [None]):
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        if line.strip():
            yield line.strip()


def _standard_input() -> Iterable[str]:
    if sys.platform == "win32" and sys.stdin.isatty():
        return sys.stdin
    # Not through sys.stdin: a thread that holds its lock at exit makes Python abort.
    return open_saved_text(io.BufferedReader(io.FileIO(os.dup(sys.stdin.fileno()))))
