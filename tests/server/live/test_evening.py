"""A whole evening against the real command, which is killed in the middle of it."""

import hashlib


def table(snapshot, name):
    return next(one for one in snapshot["tables"] if one["name"] == name)


async def test_three_games_at_four_tables_go_on_after_a_kill(server, campaign, gm, connect):
    await gm.do("open roulette main", "open roulette back", "open baccarat", "open punto-banco")
    players = {}
    for name in ("Ada", "Bo", "Cy"):
        players[name] = await connect(campaign, campaign.invite_token, name=name)
        await players[name].do(f"join {name} 100")
    ada, bo, cy = players.values()
    await ada.do("bet 5 red; 2 on 17 at main", "spot Bo 10")
    await gm.do("spin at main")
    await ada.do("bet 5 black at main", id="in the air")
    await bo.do("bet 4 odd at back", "bet 3 player")
    await cy.do("bet 10 banker")
    while table(before := await gm.snapshot(), "baccarat")["phase"] != "drawing":
        for player in players.values():
            await player.do("bet 2 at baccarat")
        await gm.do("deal at baccarat")

    await server.kill()
    await server.start()

    async def come_back(old, token):
        resume = {"epoch": old.welcome["epoch"], "seq": old.events[-1]["seq"]}
        new = await connect(campaign, token, resume=resume)
        new.events[:0] = old.events
        return new

    gm = await come_back(gm, campaign.gm_token)
    players = {name: await come_back(old, old.welcome["token"]) for name, old in players.items()}
    await players["Ada"].do("bet 5 black at main", id="in the air")
    assert await gm.snapshot() == before

    await gm.do("spin at main", "spin at back", "deal at punto-banco")
    for place, name in enumerate(table(before, "baccarat")["waiting_for"]):
        await players[name].do("stand" if place else "draw")

    after = await gm.snapshot()
    settled = [one["event"] for one in gm.events if one["event"]["type"] == "round_settled"]
    for old in before["tables"]:
        (event,) = (one for one in settled if one["round"] == old["round"])
        seed = bytes.fromhex(event["proof"]["seed"])
        assert hashlib.sha256(seed).hexdigest() == old["commitment"]
        assert (event["game"], event["proof"]["algorithm"]) == (old["game"], 1)
        assert all(1 <= die["value"] <= die["sides"] for die in event["dice"])
        assert sum(result["staked"] for result in event["results"]) == old["pot"] > 0
        now = table(after, old["name"])
        assert (now["phase"], now["pot"]) == ("betting", 0)
    assert len({one["round"] for one in after["tables"] + before["tables"]}) == 8
    assert after["house"] == -sum(result["net"] for one in settled for result in one["results"])

    assert [one["seq"] for one in gm.events] == list(range(1, after["seq"] + 1))
    for player in players.values():
        assert await player.snapshot() == after
        assert player.events == gm.events[player.events[0]["seq"] - 1 :]
