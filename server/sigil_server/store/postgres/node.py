"""This server as one of several: its lease, and the campaigns that it owns under that lease.

A node has one lease for all its campaigns: a row that says when it was last heard, by the
database's clock. The lease only decides when a campaign may change hands. What keeps an old owner
from writing is the campaign's fence, which every claim raises and every commit checks.
"""

import asyncio
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress

from sigil_server.store.base import Lease, ServedElsewhere, StoreError
from sigil_server.store.postgres.pool import Lane, Pool, as_json

LEASE_SECONDS = 3
# Heartbeats come every half second. After this long, one has been missed.
LATE_SECONDS = 1

# `since` is the start of the node's unbroken run of heartbeats.
_RENEW = f"""
    INSERT INTO nodes VALUES (%(me)s, now(), pg_postmaster_start_time())
    ON CONFLICT (id) DO UPDATE SET heard = now(), since = CASE
        WHEN nodes.heard < now() - interval '{LEASE_SECONDS / 2}s' THEN now()
        ELSE nodes.since END"""

# An owner's silence counts only while the claimant itself was heard. So after an outage, which
# silences everyone, each node has a whole lease in which to come back for its campaigns.
_SECONDS_LEFT = f"""(
    SELECT {LEASE_SECONDS} - extract(epoch FROM now() - greatest(other.heard, me.since))::float8
    FROM nodes other, nodes me
    WHERE other.id = campaigns.owner AND me.id = %(me)s AND other.id <> me.id)"""

# A commit in flight either holds the row, and is waited for, or comes to find a higher fence. The
# owner is compared with the one that was judged, in case another claim was waited for as well.
_TAKE = f"""
    WITH found AS MATERIALIZED (
        SELECT key, owner, hold, coalesce({_SECONDS_LEFT}, 0) AS seconds_left
        FROM campaigns WHERE id = %(campaign)s
    ), taken AS (
        UPDATE campaigns SET owner = %(me)s, fence = nextval('fences') FROM found
        WHERE campaigns.key = found.key AND campaigns.owner IS NOT DISTINCT FROM found.owner
            AND campaigns.hold IS NULL AND seconds_left <= 0
        RETURNING fence
    )
    SELECT (SELECT fence FROM taken), seconds_left FROM found"""

_LEASES = """(
    SELECT lease->>0 AS campaign, (lease->>1)::bigint AS fence
    FROM jsonb_array_elements(%(leases)s::jsonb) lease) leases"""
_HOLDS = "campaigns.id = leases.campaign AND campaigns.fence = leases.fence"
_STALE = f"SELECT campaign FROM {_LEASES} WHERE NOT EXISTS (SELECT FROM campaigns WHERE {_HOLDS})"
_RELEASE = (
    f"UPDATE campaigns SET owner = NULL, fence = nextval('fences') FROM {_LEASES} WHERE {_HOLDS}"
)

_LEAVE = "DELETE FROM nodes WHERE id = %(me)s OR heard < now() - interval '1 day'"


class Node:
    """Every run of a server is a new node, so one that returns from the dead owns nothing."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._id = uuid.uuid4()
        self._renewed: float | None = None

    async def renew(self) -> None:
        began = time.monotonic()
        await self._pool.fetch(Lane.HEARTBEAT, _RENEW, {"me": self._id})
        self._renewed = began

    async def take(self, campaign: str, patient: bool = True) -> Lease | None:
        # Under a lease that has run out, the campaign would be the next claimant's at once.
        if self._renewed is None or time.monotonic() - self._renewed > LATE_SECONDS:
            await self.renew()
        rows = await self._pool.fetch(Lane.CLAIMS, _TAKE, {"me": self._id, "campaign": campaign})
        if not rows:
            return None
        fence, seconds_left = rows[0]
        if fence is not None:
            return Lease(campaign, fence)
        if not (patient and 0 < seconds_left < LEASE_SECONDS - LATE_SECONDS):
            raise ServedElsewhere(campaign)
        # The owner seems to be gone. A client that was refused now would back off for longer.
        await asyncio.sleep(seconds_left + 0.01)
        return await self.take(campaign, patient=False)

    async def stale(self, leases: Sequence[Lease]) -> set[str]:
        rows = await self._pool.fetch(Lane.OTHER, _STALE, {"leases": as_json(leases)})
        return {campaign for (campaign,) in rows}

    async def release(self, leases: Sequence[Lease]) -> None:
        await self._pool.fetch(Lane.OTHER, _RELEASE, {"leases": as_json(leases)})

    async def leave(self) -> None:
        """Frees whatever the node still owns. Failing that, its lease runs out."""
        if self._renewed is not None:
            with suppress(StoreError):
                await self._pool.fetch(Lane.HEARTBEAT, _LEAVE, {"me": self._id})
