"""Personal links, and taking access away."""

import pytest

from sigil_protocol import CloseCode


def token_in(result):
    assert result["link"] in result["text"]
    return result["link"].partition("#")[2]


async def assert_revoked(casino, client, token):
    assert (await client.next("error"))["code"] == "revoked"
    assert await client.closed() == CloseCode.REVOKED
    assert (await casino.refusal(token))[1] == CloseCode.UNAUTHORISED


async def test_a_personal_link_lets_a_second_device_play(casino):
    gm, ada = await casino.gm(), await casino.player("Ada")
    for result in (await ada.do("link"), await gm.do("link Ada")):
        phone = await casino.enter(token_in(result))
        assert (phone.welcome["role"], phone.welcome["user"]) == ("player", ada.welcome["user"])
        await phone.do("bet 5 red")
    assert (await ada.character("Ada"))["staked"] == 10


async def test_a_phone_plays_beside_the_vtt(casino):
    gm, user = await casino.gm(), {"id": "u1", "name": "Ada"}
    phone = await casino.enter(token_in(await gm.do("join Vex", "link", user=user)))
    await phone.do("bet 5 red")
    await gm.do("unbet", user=user)


async def test_a_retry_makes_no_second_link_and_repeats_no_secret(casino):
    ada = await casino.player("Ada")
    token = token_in(await ada.do("link", id="1"))
    assert "sc_" not in str(await ada.do("link", id="1"))
    await casino.enter(token)


async def test_a_removed_user_is_closed_on_every_device_and_the_character_stays(casino):
    gm, bo = await casino.gm(), await casino.player("Bo")
    ada = await casino.guest("Ada", key="a-long-random-secret")
    link = token_in(await ada.do("join Ada", "link"))
    phone = await casino.enter(link)
    await gm.do("remove Ada")
    await assert_revoked(casino, ada, ada.welcome["token"])
    await assert_revoked(casino, phone, link)
    assert (await bo.character("Ada"))["owner"] is None
    again = await casino.guest("Ada", key="a-long-random-secret")
    assert not (await again.say("as Ada bet 5 red"))["ok"]


async def test_replacing_a_users_token_ends_the_old_one_and_its_key(casino):
    gm, ada = await casino.gm(), await casino.guest("Ada", key="a-long-random-secret")
    await ada.do("join Ada")
    new = token_in(await gm.do("replace Ada"))
    await assert_revoked(casino, ada, ada.welcome["token"])
    by_key = await casino.guest("Ada", key="a-long-random-secret")
    assert by_key.welcome["user"] != ada.welcome["user"]
    await (await casino.enter(new)).do("bet 5 red")


@pytest.mark.parametrize("role", ["gm", "overlay"])
async def test_a_replaced_token_is_closed_at_once_and_for_good(casino, role):
    old = getattr(casino.campaign, f"{role}_token")
    holder, ada = await casino.enter(old), await casino.player("Ada")
    new = token_in(await (await casino.gm()).do(f"replace {role}"))
    await assert_revoked(casino, holder, old)
    await ada.do("bet 5 red")
    await casino.restart()
    assert (await casino.refusal(old))[1] == CloseCode.UNAUTHORISED
    assert (await casino.enter(new)).welcome["role"] == role


async def test_a_replaced_token_does_nothing_more(casino):
    gm, overlay = await casino.gm(), await casino.overlay()
    await gm.send(type="command", id="1", text="replace gm")
    await gm.send(type="command", id="2", text="npc Tom 30")
    assert await gm.closed() == CloseCode.REVOKED
    assert (await overlay.snapshot())["characters"] == []


async def test_a_new_invite_keeps_strangers_out_and_players_in(casino):
    gm, ada = await casino.gm(), await casino.player("Ada")
    new = token_in(await gm.do("replace invite"))
    assert token_in(await gm.do("invite")) == new
    _, code = await casino.refusal(casino.campaign.invite_token, name="Bo")
    assert code == CloseCode.UNAUTHORISED
    await casino.enter(new, name="Bo")
    await ada.do("bet 5 red")
