"""What Linux can say about a process, and the cores that the work is pinned to."""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class BenchError(Exception):
    """The benchmark cannot go on, or one of its checks has failed."""


class Cores(NamedTuple):
    server: int
    load: int
    database: int

    @classmethod
    def choose(cls) -> "Cores":
        """With no third core, a database shares the server's."""
        cores = sorted(os.sched_getaffinity(0))
        return cls(cores[0], cores[-1], cores[1 if len(cores) > 2 else 0])


def on_core(core: int, command: list[str]) -> list[str]:
    return ["taskset", "--cpu-list", str(core), *command]


def cpu_seconds(pid: int) -> float:
    """User and system time, of all threads. The id is the one that clock_getcpuclockid gives."""
    return time.clock_gettime(~pid << 3 | 2)


def family_cpu_seconds(pid: int) -> float:
    """With that of its children, living or ended."""
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    ended = (int(after_name[13]) + int(after_name[14])) / os.sysconf("SC_CLK_TCK")
    total = cpu_seconds(pid) + ended
    for child in children(pid):
        with contextlib.suppress(OSError):
            total += cpu_seconds(child)
    return total


def memory(pid: int, field: str = "VmRSS") -> int:
    """Resident bytes. `VmHWM` is the most that there have been."""
    return 1024 * int(field_of(f"/proc/{pid}/status", field).removesuffix("kB"))


def field_of(path: str, name: str) -> str:
    fields = (line.partition(":") for line in Path(path).read_text().splitlines())
    return next((value.strip() for key, _, value in fields if key.strip() == name), "")


def children(pid: int) -> Iterator[int]:
    for status in Path("/proc").glob("[0-9]*/status"):
        with contextlib.suppress(OSError):
            if field_of(str(status), "PPid") == str(pid):
                yield int(status.parent.name)


def file_system(folder: Path) -> str:
    mounts = [line.split() for line in Path("/proc/mounts").read_text().splitlines()]
    holding = [mount for mount in mounts if folder.resolve().is_relative_to(mount[1])]
    return max(reversed(holding), key=lambda mount: len(mount[1]))[2]
