"""`python -m tests.faults.simulator`: one evening for each seed, until enough has been played."""

import argparse
from collections import Counter

from tests.faults.simulator.world import simulate

COMMANDS_PER_SEED = 2_000

parser = argparse.ArgumentParser(prog="python -m tests.faults.simulator")
parser.add_argument("--seed", type=int, default=0, help="the first seed")
parser.add_argument("--commands", type=int, default=COMMANDS_PER_SEED, help="how many in all")
parser.add_argument("--trace", action="store_true", help="print every message")
options = parser.parse_args()

totals = {name: Counter() for name in ("faults", "results", "events", "rounds")}
for seed, done in enumerate(range(0, options.commands, COMMANDS_PER_SEED), options.seed):
    commands = min(COMMANDS_PER_SEED, options.commands - done)
    try:
        report = simulate(seed, commands, trace=options.trace)
    except Exception as error:
        error.add_note(
            f"To see it again: {parser.prog} --seed {seed} --commands {commands} --trace"
        )
        raise
    print(f"seed {seed}: {report.transcript}", flush=True)
    for name, total in totals.items():
        total += getattr(report, name)
for name, total in totals.items():
    print(f"{total.total():,} {name}:", ", ".join(f"{n:,} {key}" for key, n in total.most_common()))
