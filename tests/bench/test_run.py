"""A tiny load on the real casino. Nothing here asserts a speed."""

import os

import pytest

from bench.report import at_least, at_most, ratios
from bench.seeding import TAIL, old_campaign
from sigil_server.cli.options import opened, run
from sigil_server.store import Purpose


def test_an_old_campaign_is_played_and_resumed(lab):
    db = lab.new_db()
    tickets = [old_campaign(db, events=TAIL + 100)]

    async def claim():
        async with opened(db, Purpose.SERVE) as store:
            return await store.claim(tickets[0].campaign)

    built = run(claim())
    assert built.listing.seq - TAIL - 100 in (0, 1)
    assert built.snapshot.seq - 100 in (0, 1)

    with lab.casino(db) as server, lab.load_on(server) as load:
        load.enter(tickets)
        paced = load.pace(rate=500, seconds=0.1)
        # The half second of lead-in counts too, in all but the latencies.
        assert 270 < paced.commands < 330
        assert 0 < paced.p50 <= paced.p99
        assert paced.server_cpu > 0
        load.leave()
        with lab.load_on(server) as others:
            others.enter(tickets)
            assert others.saturate(6, seconds=60, commands=11).commands == 11
        back = load.resume()
    # Eleven commands hold one spin, which makes two events.
    assert (back.resumed, back.missed, back.redialled) == (6, 6 * 12, 0)
    with pytest.raises(ProcessLookupError):
        os.kill(server.pid, 0)


@pytest.mark.parametrize(
    ("ours", "more_is_better", "less_is_better"),
    [
        ([1, 4, 90], "**missed**", "aim reached"),
        ([1, 10, 90], "reached", "reached"),
        ([1, 25, 90], "aim reached", "**missed**"),
    ],
)
def test_a_verdict_goes_by_the_median_ratio(ours, more_is_better, less_is_better):
    measured = ratios(ours, [10, 10, 10])
    assert at_least("", measured, must=1, aim=2).verdict == more_is_better
    assert at_most("", measured, must=2, aim=0.5).verdict == less_is_better
