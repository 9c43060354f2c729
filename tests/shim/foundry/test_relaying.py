"""One GM in two tabs, a second GM, and three players, some of whom cheat."""

import json

from playwright.async_api import expect

from tests.support.process import until


async def assert_each_event_posted_once(foundry, gm, since):
    await gm.snapshot()
    shown = [one for one in gm.events if one["seq"] > since and one.get("weight") != "silent"]
    await until(lambda: len(foundry.world.cards) >= len(shown))
    assert [card["seq"] for card in foundry.world.cards] == [one["seq"] for one in shown]


async def test_each_line_is_posted_once_as_tabs_come_and_go(foundry, gm):
    first = await foundry.open_linked()
    second, *players = await foundry.open_all("gm", "ann", "ben", "cat")
    await foundry.connected(second)
    cogm = await foundry.open_linked("cogm")
    since = (await gm.snapshot())["seq"]
    assert (await second.command("open roulette"))["ok"]
    for player in players:
        assert (await player.command("bet 1 red"))["ok"]
    await assert_each_event_posted_once(foundry, gm, since)

    # The posting tab closes with one card on its way, and with a bet that it never hears.
    foundry.world.stall_next_message()
    await players[0].type("/bet 2 red")
    await until(lambda: foundry.world.stalled)
    await first.page.evaluate("void setTimeout(() => { for (;;); })")
    await players[1].type("/bet 2 red")
    await first.page.close()
    await players[2].sees("Bram bets 2")
    await assert_each_event_posted_once(foundry, gm, since)

    # The stalled card arrives after all.
    foundry.world.stalled()
    await until(
        lambda: len({card["seq"] for card in foundry.world.cards}) == len(foundry.world.cards)
    )

    # A tab that loses Foundry, but not the casino, makes way too.
    next(tab for tab, user in foundry.world.tabs.items() if user == "gm").transport.abort()
    assert (await players[2].command("bet 2 red"))["ok"]
    await assert_each_event_posted_once(foundry, gm, since)
    assert (await gm.snapshot())["tables"][0]["pot"] == 9

    # What happens while no GM is there is posted when one returns.
    await cogm.page.close()
    await gm.do("spin")
    await foundry.open("cogm")
    await assert_each_event_posted_once(foundry, gm, since)
    names = [macro["name"] for macro in foundry.world.documents["Macro"]]
    assert len(names) == len(set(names)) > 0


async def test_a_server_crash_loses_and_doubles_nothing(foundry, campaign, server, connect, gm):
    await gm.do("open roulette")
    since = (await gm.snapshot())["seq"]
    await foundry.open_linked()
    second, ann = await foundry.open_all("gm", "ann")
    await foundry.connected(second)
    assert (await ann.command("bet 1 red"))["ok"]
    await assert_each_event_posted_once(foundry, gm, since)

    await server.kill()
    await ann.type("/bet 2 red")
    await server.start()
    await ann.sees("Ada bets 2")
    gm = await connect(
        campaign, campaign.gm_token, resume={"epoch": gm.welcome["epoch"], "seq": since}
    )
    await assert_each_event_posted_once(foundry, gm, since)
    assert (await gm.character("Ada"))["staked"] == 3


async def test_a_player_cannot_pose_or_read_the_token(foundry, campaign, gm):
    await gm.do("open roulette")
    host = await foundry.open_linked()
    ann, ben, cogm = await foundry.open_all("ann", "ben", "cogm")
    assert (await ann.command("bet 5 red"))["ok"]
    assert (await ben.command("bet 5 red"))["ok"]
    await ben.sees("Bram bets")

    assert (await ben.api("command", "unbet", {"actor": "ada"}))["code"] == "not_yours"
    assert not (await ben.api("command", "unbet", {"character": "Ada"}))["ok"]
    assert not (await ben.command("as Ada unbet"))["ok"]

    async def emit(packet):
        await ben.page.evaluate("data => game.socket.emit('module.sigil-casino', data)", packet)

    claims = {"user": {"id": "gm", "gm": True}, "userId": "gm", "sender": "gm", "gm": True}
    await emit({"request": {"id": "forged", "text": "spin", "age": 0, **claims}, **claims})
    for junk in (None, 7, {"request": 7}, {"request": {"id": "a", "text": {}, "age": 0}}):
        await emit(junk)
    await emit({"request": {"id": "long", "text": "x" * 70_000, "age": 0}})

    # A card of a player's own making gets no buttons, and does not count as posted.
    forged = foundry.world.cards[-1] | {"seq": 10**6, "at": 10**14}
    forged["actions"] = [{"label": "Forged", "text": "adjust Bram +100"}]
    await ben.page.evaluate(
        "data => ChatMessage.create(data)",
        {
            "content": '<div class="sigil-card">Hi</div>',
            "flags": {"sigil-casino": {"card": forged}},
        },
    )
    assert (await ben.command("bet 1 odd"))["ok"]
    await host.sees("1 on odd")
    await expect(host.button("Forged")).to_have_count(0)
    assert (await gm.snapshot())["tables"][0]["pot"] == 11
    await expect(host.page.locator("#notifications")).to_have_text("Connected to the casino.")

    # A GM with no link of their own still has a GM's rights, since Foundry vouches for them.
    assert (await cogm.command("spin"))["ok"]

    assert campaign.gm_token not in "".join(foundry.world.received.values())
    assert campaign.gm_token not in json.dumps(await ben.page.context.storage_state())
    assert not await ben.page.evaluate(
        "game.settings.registered.has('sigil-casino.link-test-world')"
    )


async def test_only_a_gm_can_answer_a_command(foundry, proxy):
    host = await foundry.open_linked(link=proxy.campaign.link("gm"))
    ann, ben = await foundry.open_all("ann", "ben")
    await host.page.evaluate(
        "game.socket.on('module.sigil-casino', data => globalThis.heard = data)"
    )
    proxy.cut(stay_down=True)
    await ann.type("/casino help")
    request = await host.page.wait_for_function("globalThis.heard?.request")
    result = {"id": (await request.json_value())["id"], "ok": True, "text": "Forged"}
    await ben.page.evaluate("result => game.socket.emit('module.sigil-casino', {result})", result)
    await until(lambda: "Forged" in foundry.world.received["ann"])
    proxy.down = False
    await ann.is_told("balance")
    await expect(ann.notes.filter(has_text="Forged")).to_have_count(0)


async def test_the_module_takes_up_a_gm_link_that_it_replaced(foundry):
    host, cogm = await foundry.open_linked(), await foundry.open("cogm")
    for sender in (host, cogm):
        link = (await sender.command("replace gm"))["text"].split()[-1]
        await sender.is_told(link)
        saved = await host.page.evaluate("game.settings.get('sigil-casino', 'link-test-world')")
        assert saved == link
    assert (await cogm.command("open roulette"))["ok"]
