"""What players and GMs do and see, in a stand-in Foundry with the real server."""

import pytest
from playwright.async_api import expect

from tests.shim.foundry.conftest import actor
from tests.shim.names import AWKWARD_NAMES
from tests.support.process import until


def rolls_of(message):
    dice = [term for roll in message["rolls"] for term in roll["terms"]]
    return [{"sides": die["faces"], "value": die["results"][0]["result"]} for die in dice]


@pytest.mark.parametrize("generation", [12, 14])
async def test_a_round_of_roulette_typed_and_from_macros(foundry, gm):
    host = await foundry.open_linked()
    ann = await foundry.open("ann")
    await host.type("/casino open roulette")
    await ann.sees("In this chat, start with /bet or /casino")

    await ann.type("/BET  5 red ")
    await ann.run_macro("Bet 5 on black")
    await ann.page.evaluate("ui.chat.processMessage('/bet 1 on 17\\n/casino bet 2 odd\\nLuck!')")
    assert (await ann.api("bet", "3 even"))["ok"]
    await ann.run_macro("Place a bet")
    await ann.page.fill("dialog input", "4 low")
    await ann.button("Bet").click()
    await ann.sees("4 on low")
    await expect(host.page.locator("#chat-log")).to_contain_text("Luck!")
    ada = await gm.character("Ada")
    assert (ada["level"], ada["staked"], ada["npc"]) == (45, 20, False)

    await expect(ann.button("Spin")).to_have_count(0)
    await host.button("Spin").click()
    settled = await gm.next("round_settled")
    await ann.sees(settled["text"].split("\n")[0])
    card = foundry.world.documents["ChatMessage"][-1]
    assert rolls_of(card) == settled["event"]["dice"]

    await ann.button("Rebet").dblclick()
    await gm.next("bet_placed")
    await host.page.get_by_role("button", name="Spin").first.click()
    await host.is_told("over")
    assert (await gm.character("Ada"))["staked"] == 20

    await ann.type("/better luck")
    await expect(ann.page.locator("#notifications")).to_have_text(
        "/better is not a valid chat message command."
    )


@pytest.mark.parametrize("generation", [13])
async def test_buttons_carry_the_round_and_the_character(foundry, gm):
    await gm.do("open baccarat", "rule dice manual")
    host = await foundry.open_linked()
    ann, ben = await foundry.open_all("ann", "ben")
    assert (await ann.command("bet 10"))["ok"]
    assert (await ben.command("bet 10"))["ok"]
    await ann.sees("Bram bets")

    await host.button("Deal").click()
    await host.page.fill("dialog input", "1 2 10 4")
    await host.page.click("dialog button")
    await expect(ann.page.get_by_role("button", name="Stand")).to_have_count(1)
    dealt = rolls_of(foundry.world.documents["ChatMessage"][-1])
    assert dealt == [{"sides": 10, "value": value} for value in (1, 2, 10, 4)]

    await ann.page.evaluate("selectedActor = 'baron'")
    await ann.button("Draw").click()
    await ann.page.fill("dialog input", "6")
    await ann.page.click("dialog button")
    await ben.button("Stand").click()
    results = (await gm.next("round_settled"))["event"]["results"]
    assert {one["character"]: one["net"] for one in results} == {"Ada": 10, "Bram": -10}
    await ben.button("Stand").click()
    await ben.is_told("over")


async def test_wealth_is_read_once_by_the_gms_browser(foundry, gm):
    await gm.do("open roulette")
    host = await foundry.open_linked()
    ann, cat = await foundry.open_all("ann", "cat")
    raise_it = "level => game.actors.get('ada').system.attributes.wealth.value = level"

    await ann.page.evaluate(raise_it, 99)
    assert (await ann.command("bet 1 red"))["ok"]
    await host.page.evaluate(raise_it, 80)
    assert (await ann.command("bet 1 red"))["ok"]
    assert (await gm.character("Ada"))["level"] == 45
    assert (await host.command("wealth Ada 50"))["ok"]
    assert (await gm.character("Ada"))["level"] == 50

    assert (await cat.command("bet 1 red"))["ok"]
    await host.is_told("Cleo has no number at system.attributes.wealth.value")

    await host.set("wealthPath", " @purse ")
    assert (await host.api("bet", "1 red", {"actor": "baron"}))["ok"]
    baron = await gm.character("The Baron")
    assert (baron["level"], baron["npc"]) == (77, True)


async def test_answers_reach_the_sender_alone_and_quiet_mode_posts_only_results(foundry, gm):
    await gm.do("open roulette")
    host = await foundry.open_linked()
    ann, ben = await foundry.open_all("ann", "ben")
    await host.set("quiet", True)

    answers = [await ann.command(text) for text in ("bet 5 red", "bet 999 red", "balance")]
    answers += [await ann.command("link"), await host.command("invite")]
    assert [answer["ok"] for answer in answers] == [True, False, True, True, True]
    await expect(ann.notes).to_contain_text(
        [answer["text"] for answer in answers[:4]], use_inner_text=True
    )

    await host.run_macro("Spin")
    settled = await gm.next("round_settled")
    await ben.sees(settled["text"].split("\n")[0])
    joined = next(one for one in gm.events if one["event"]["type"] == "character_joined")
    assert [card["seq"] for card in foundry.world.cards] == [joined["seq"], settled["seq"]]
    await expect(host.notes.last).to_contain_text("/play#")
    await expect(ben.notes).to_have_count(0)
    assert "999" not in str([one["content"] for one in foundry.world.documents["ChatMessage"]])
    assert '"result":' not in foundry.world.received["ben"].replace('[{"result":', "")
    assert "/play#" not in foundry.world.received["ben"]


@pytest.mark.parametrize(
    "actors", [[actor(f"a{at}", name, 40, "ann") for at, name in enumerate(AWKWARD_NAMES)]]
)
async def test_awkward_names_show_as_plain_text(foundry, gm, actors):
    await gm.do("open baccarat", "rule dice manual")
    await foundry.open_linked()
    ann = await foundry.open("ann")
    for one in actors:
        assert (await ann.api("bet", "5", {"actor": one["id"]}))["ok"]
        await ann.sees(f"{one['name']} bets 5")
        await ann.api("command", "balance", {"actor": one["id"]})
        await ann.is_told(one["name"])

    await gm.do("deal" + " 1 2" * len(actors))
    rows = ann.cards.last.locator(".sigil-buttons")
    await expect(rows.locator("span")).to_have_text(AWKWARD_NAMES)
    await rows.nth(3).get_by_role("button", name="Stand").click()
    assert (await gm.next("hand_played"))["event"]["character"] == AWKWARD_NAMES[3]

    await ann.page.evaluate("selectedActor = 'a0'")
    await ann.type("/casino as <img src=x onerror=alert(1)> balance")
    await ann.is_told(AWKWARD_NAMES[0])
    await expect(ann.page.locator("#chat-log").locator("a, img")).to_have_count(0)


async def test_a_window_shows_the_pot(foundry, gm):
    await gm.do("open roulette")
    host = await foundry.open_linked()
    await until(lambda: foundry.world.data["settings"].get("sigil-casino.overlay"))
    ann = await foundry.open("ann")
    assert (await ann.command("bet 41 red"))["ok"]
    await ann.run_macro("Show the pot")
    await expect(ann.page.frame_locator("#sigil-pot iframe").locator("body")).to_contain_text("41")

    assert (await host.command("replace overlay"))["ok"]
    assert (await ann.command("bet 2 red"))["ok"]
    await expect(ann.page.frame_locator("#sigil-pot iframe").locator("body")).to_contain_text("43")


async def test_each_slip_in_setting_up_is_explained(foundry, campaign, proxy):
    ann = await foundry.open("ann")
    await ann.type("/bet 5 red")
    await ann.is_told("no GM is in the game")

    host = await foundry.open("gm")
    await host.is_told("paste its GM link")
    proxy.down = True
    for pasted, cause in [
        (campaign.gm_token, "not a casino link"),
        (campaign.link("play"), "a player's link"),
        (campaign.link("gm") + "0", "Paste the current GM link"),
        (proxy.campaign.link("gm"), "No casino answers"),
    ]:
        await host.set("link-test-world", pasted)
        await host.is_told(cause)
    proxy.down = False
    await foundry.connected(host)
