"""Starts a server on its core, and stops it again."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sysconfig
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bench.machine import BenchError, children, on_core

HERE = Path(__file__).parent
HOST = "127.0.0.1"
CASINO, SOCKETIO, COLYSEUS = "casino", "socketio", "colyseus"
TITLES = {CASINO: "Sigil Casino", SOCKETIO: "Socket.IO", COLYSEUS: "Colyseus"}

_PATIENCE_SECONDS = 60


class Server(NamedTuple):
    """`pid` is the server's own, also under a wrapper."""

    dialect: str
    port: int
    pid: int


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def casino_command(db: str, port: int) -> list[str]:
    program = Path(sysconfig.get_path("scripts"), "sigil-casino")
    return [str(program), "serve", "--port", str(port), "--db", db, "--rate-limit", "0"]


def peer_command(peer: str, port: int, sizes: Mapping[str, float]) -> list[str]:
    return ["node", str(HERE / "peers" / f"{peer}.js"), str(port), json.dumps(sizes)]


def install_peers() -> dict[str, str]:
    """Gives the version of each package."""
    manifest, ready = HERE / "package.json", HERE / "node_modules" / ".ready"
    if not ready.exists() or ready.stat().st_mtime < manifest.stat().st_mtime:
        # The native helpers come ready built, so no package needs to run a script.
        command = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit"]
        done = subprocess.run(command, cwd=HERE, capture_output=True, text=True, timeout=600)
        if done.returncode:
            raise BenchError(f"npm could not install the peers in {HERE}:\n{done.stderr}")
        ready.touch()
    return dict(json.loads(manifest.read_text())["dependencies"])


@contextlib.contextmanager
def running(
    dialect: str, command: list[str], port: int, core: int, log: Path, wrapper: Sequence[str] = ()
) -> Iterator[Server]:
    # A SIGIL_ variable would change the casino from what is shipped.
    environment = {key: value for key, value in os.environ.items() if not key.startswith("SIGIL_")}
    with log.open("a") as output:
        process = subprocess.Popen(
            on_core(core, [*wrapper, *command]),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env={**environment, "NODE_ENV": "production"},
        )
    try:
        if not _listens(process, port):
            raise BenchError(f"{TITLES[dialect]} did not start:\n{log.read_text()[-2000:]}")
        yield Server(dialect, port, _innermost(process.pid) if wrapper else process.pid)
    finally:
        _stop(process, wrapped=bool(wrapper))


def _listens(process: subprocess.Popen[bytes], port: int) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(OSError), socket.create_connection((HOST, port), timeout=1):
            return True
        time.sleep(0.02)
    return False


def _innermost(pid: int) -> int:
    child = next(children(pid), None)
    return _innermost(child) if child else pid


def _stop(process: subprocess.Popen[bytes], wrapped: bool) -> None:
    """The signal goes to the server alone, so that a profiler around it writes what it has."""
    if process.poll() is not None:
        return
    pid = _innermost(process.pid) if wrapped else process.pid
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGTERM)
    try:
        process.wait(_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
        process.kill()
        process.wait()
