"""Figures, targets, and their tables in Markdown."""

import math
import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bench.generator import Run


def number(value: float) -> str:
    """Three significant digits, or all that stand before the point."""
    decimals = max(0, 2 - math.floor(math.log10(abs(value)))) if value else 0
    return f"{value:,.{min(decimals, 2)}f}"


def spread(values: Iterable[float], unit: str = "") -> str:
    """The median, then the least and the most."""
    ordered = sorted(values)
    middle = number(statistics.median(ordered)) + unit
    return f"{middle} ({number(ordered[0])} to {number(ordered[-1])})" if ordered[1:] else middle


class Target(NamedTuple):
    """A figure, and its line in the table of targets."""

    figure: str
    measured: str
    must: str
    aim: str
    verdict: str


def verdict(must: bool, aim: bool) -> str:
    return "aim reached" if must and aim else "reached" if must else "**missed**"


def ratios(ours: Iterable[float], theirs: Iterable[float]) -> list[float]:
    """Each run is held against its neighbour in time, which saw the same machine."""
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def at_least(figure: str, measured: Sequence[float], must: float, aim: float) -> Target:
    median = statistics.median(measured)
    outcome = verdict(median >= must, median >= aim)
    return Target(figure, spread(measured, "×"), f"at least {must:g}×", f"{aim:g}×", outcome)


def at_most(figure: str, measured: Sequence[float], must: float, aim: float) -> Target:
    median = statistics.median(measured)
    outcome = verdict(median <= must, median <= aim)
    return Target(figure, spread(measured, "×"), f"at most {must:g}×", f"{aim:g}×", outcome)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


def table_of_runs(subject: str, runs: Mapping[str, Sequence[Run]]) -> str:
    heads = [subject, "commands/s", "server CPU, µs per command", "p50, ms", "p99, ms"]
    heads += ("server busy", "generator busy", "bytes out per command")
    return table(heads, ([name, *_cells(some)] for name, some in runs.items()))


def _cells(runs: Sequence[Run]) -> list[str]:
    return [
        spread(run.rate for run in runs),
        spread(run.cost for run in runs),
        number(statistics.median(run.p50 for run in runs)),
        spread(run.p99 for run in runs),
        f"{statistics.median(run.server_cpu / run.seconds for run in runs):.0%}",
        f"{statistics.median(run.load_cpu / run.seconds for run in runs):.0%}",
        number(statistics.median(run.bytes / run.commands for run in runs)),
    ]


@dataclass
class Section:
    """What one row of the benchmark found."""

    title: str
    body: str
    targets: list[Target] = field(default_factory=list)


def render(setting: str, sections: Sequence[Section]) -> str:
    parts = [setting]
    if targets := [target for section in sections for target in section.targets]:
        parts.append(table(("figure", "measured", "must reach", "aim for", "verdict"), targets))
    parts += (f"### {section.title}\n\n{section.body}" for section in sections)
    return "\n\n".join(parts)
