"""What `/metrics` shows. No label holds anything that a user chose."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram

CONNECTIONS = Gauge("sigil_connections", "Open WebSocket connections")
CAMPAIGNS = Gauge("sigil_campaigns_loaded", "Campaigns in memory")
_COMMANDS = Counter("sigil_commands", "Commands answered: ok, or the refusal's code", ["outcome"])
DROPPED_READERS = Counter("sigil_dropped_readers", "Connections closed for not reading")
FAILED_COMMITS = Counter("sigil_failed_commits", "Commits that the database did not confirm")
COMMIT_SECONDS = Histogram(
    "sigil_commit_seconds",
    "Time for one group commit",
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)

_commands_with = cache(_COMMANDS.labels)


def count_commands(outcomes: list[str]) -> None:
    for outcome in set(outcomes):
        _commands_with(outcome).inc(outcomes.count(outcome))
