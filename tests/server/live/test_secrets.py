"""No token and no unrevealed seed gets into the log, a message or, for tokens, the database."""

import hashlib
import json
import re

import pytest

from sigil_server.access import TOKEN

HEX_256 = re.compile(r"[0-9a-f]{64}")


def stored_bytes(db):
    return b"".join(path.read_bytes() for path in db.parent.glob(f"{db.name}*"))


def commitments_opened_by(text):
    return {hashlib.sha256(bytes.fromhex(one)).hexdigest() for one in HEX_256.findall(text)}


async def test_an_evening_leaks_nothing(server, campaign, gm, connect):
    overlay = await connect(campaign, campaign.overlay_token)
    ada = await connect(campaign, campaign.invite_token, name="Ada", key="the-key-of-ada")
    await gm.do("open roulette", "open baccarat", "npc Tom 50")
    await ada.do("join Ada 50", "bet 5 red")
    await gm.do("spin", "as Tom bet 5 red", "as Tom bet 5 at baccarat")
    links = [await ada.do("link"), await gm.do("link Tom")]
    await ada.do("bet 5 at baccarat")
    await gm.do("deal at baccarat")
    said = [await gm.say(text) for text in ("table at roulette", "tables", "history", "users")]
    for link in (campaign.link("gm"), links[0]["link"]):
        said.append(await ada.say(f"join {link}"))
        assert said[-1]["code"] == "secret_in_text"
    snapshot = await overlay.snapshot()
    links.append(await gm.do("replace gm"))
    await server.kill()

    public = json.dumps([said, snapshot, overlay.welcome, overlay.events]) + server.log.read_text()
    assert not TOKEN.search(public)
    revealed = commitments_opened_by(public)
    assert revealed & set(HEX_256.findall(public)), "the settled round's seed is to be found"
    assert not revealed & {table["commitment"] for table in snapshot["tables"]}

    stored = stored_bytes(server.db).decode("latin-1")
    assert campaign.invite_token in stored
    own = [campaign.gm_token, ada.welcome["token"], *(one["link"] for one in links)]
    for secret in ("the-key-of-ada", *(one.rpartition("sc_")[2] for one in own)):
        assert secret not in stored + public


async def test_a_token_in_the_wrong_field_goes_no_further(server, campaign, gm, connect):
    token = campaign.gm_token
    said = [
        await gm.say("join Ada", user={"id": "1", "name": token}),
        await gm.say("join Bo", user={"id": token, "name": "Bo"}),
        await gm.say("check", actor={"id": "1", "name": token}),
        await gm.say("check", actor={"id": token, "name": "Cy"}),
        await gm.say("check", character=token),
        await gm.say("users"),
    ]
    await gm.say("npc Tom 30", id=token)
    guest = await connect(campaign)
    await guest.send(type="hello", versions=[1], token=campaign.invite_token, name=token)
    said += [await guest.receive(), await gm.snapshot()]
    await server.stop()
    places = {
        "messages": json.dumps([said, gm.events]),
        "log": server.log.read_text(),
        "database": stored_bytes(server.db).decode("latin-1"),
    }
    assert [name for name, text in places.items() if token in text] == []


@pytest.mark.parametrize(
    "start", ["sc\u200b_", "s\u00adc_", "sc_\u2060", "SC_", "ｓｃ＿"], ids=ascii
)
async def test_a_token_that_an_editor_has_touched_is_still_kept_out(casino, start):
    gm, secret = await casino.gm(), casino.campaign.gm_token.removeprefix("sc_")
    token = start + secret
    said = [
        await gm.say(f"npc {token} 30"),
        await gm.say("check", actor={"id": "1", "name": token}),
        await gm.say("join Ada", user={"id": "1", "name": token}),
    ]
    assert [one.get("code") for one in said[:2]] == ["secret_in_text"] * 2
    said.append(await casino.refusal(casino.campaign.invite_token, name=token))
    assert secret not in json.dumps([said, gm.events]) + stored_bytes(casino.db).decode("latin-1")
