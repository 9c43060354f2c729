"""The casino beside Socket.IO and Colyseus: throughput, latency and memory."""

import statistics
import time
from contextlib import ExitStack
from functools import partial

from bench.lab import CAMPAIGNS, CONNECTIONS, RATE, Lab
from bench.machine import memory
from bench.report import Section, at_least, at_most, ratios, spread, table, table_of_runs
from bench.servers import CASINO, SOCKETIO, TITLES

_MORE_CAMPAIGNS = 1_500
_IDLE_SECONDS = 1
_MOST_MEMORY_REPEATS = 3


def saturation(lab: Lab) -> Section:
    with ExitStack() as stack:
        loads = {dialect: stack.enter_context(lab.playing(dialect)) for dialect in lab.dialects}
        runs = lab.interleave(
            {
                (dialect, in_flight): partial(load.saturate, in_flight, lab.seconds)
                for in_flight in lab.in_flight
                for dialect, load in loads.items()
            }
        )
    names = {key: f"{TITLES[key[0]]}, {key[1]}" for key in runs}
    body = table_of_runs("server, in flight per campaign", {names[key]: runs[key] for key in runs})
    section = Section("At saturation", body)
    rates = {key: [run.rate for run in some] for key, some in runs.items()}
    ranking = sorted(rates, key=lambda key: statistics.median(rates[key]), reverse=True)
    ours = [key for key in ranking if key[0] == CASINO]
    theirs = [key for key in ranking if key[0] != CASINO]
    if ours and theirs:
        figure = (
            "commands per second at saturation, against the faster peer "
            f"({TITLES[theirs[0][0]]} with {theirs[0][1]} in flight per campaign, "
            f"the casino with {ours[0][1]})"
        )
        section.targets.append(at_least(figure, ratios(rates[ours[0]], rates[theirs[0]]), 1, 2))
    return section


def latency(lab: Lab) -> Section:
    with ExitStack() as stack:
        loads = {dialect: stack.enter_context(lab.playing(dialect)) for dialect in lab.dialects}
        for load in loads.values():
            load.pace(RATE, 1)
        # Twice as long as other runs, since a p99 rests on one command in a hundred.
        runs = lab.interleave(
            {dialect: partial(load.pace, RATE, 2 * lab.seconds) for dialect, load in loads.items()}
        )
    body = table_of_runs("server", {TITLES[dialect]: some for dialect, some in runs.items()})
    section = Section(f"At {RATE:,} commands per second", body)
    if CASINO in runs and SOCKETIO in runs:
        measured = ratios((run.p99 for run in runs[CASINO]), (run.p99 for run in runs[SOCKETIO]))
        figure = f"p99 latency at {RATE:,} commands per second, against Socket.IO"
        section.targets.append(at_most(figure, measured, 2, 1))
    return section


def idle_memory(lab: Lab) -> Section:
    sizes = lab.interleave(
        {dialect: partial(_kib_per_connection, lab, dialect) for dialect in lab.dialects},
        min(lab.repeats, _MOST_MEMORY_REPEATS),
    )
    rows = [(TITLES[dialect], spread(some)) for dialect, some in sizes.items()]
    section = Section("Idle connections", table(("server", "KiB per connection"), rows))
    if CASINO in sizes and SOCKETIO in sizes:
        figure = "memory per idle connection, against Socket.IO"
        section.targets.append(at_most(figure, ratios(sizes[CASINO], sizes[SOCKETIO]), 0.5, 0.25))
    return section


def _kib_per_connection(lab: Lab, dialect: str) -> float:
    with lab.venue(dialect, CAMPAIGNS + _MORE_CAMPAIGNS) as (load, tickets):
        resident = []
        for arriving in (tickets[:CAMPAIGNS], tickets[CAMPAIGNS:]):
            load.enter(arriving)
            time.sleep(_IDLE_SECONDS)
            resident.append(memory(load.server.pid))
    return (resident[1] - resident[0]) / (_MORE_CAMPAIGNS * CONNECTIONS) / 1024
