import re

LINK = "https://casino.example/c/night/gm#sc_0a1b"


async def test_a_link_is_read_as_people_paste_it(core):
    pastes = [LINK, f"  {LINK}\n", f'"{LINK}"', f"<{LINK}>", f"“{LINK}”", f"GM page: {LINK}."]
    pastes += [f"({LINK})", LINK.replace("https", "wss"), LINK.replace("/gm", "/gm/?table=a")]
    for pasted in pastes:
        assert await core.call("parseLink", pasted) == {
            "origin": "https://casino.example",
            "campaign": "night",
            "page": "gm",
            "token": "sc_0a1b",
            "socketUrl": "wss://casino.example/ws/night",
            "href": LINK,
        }, pasted
    local = await core.call("parseLink", "[::1]:8765/c/night/play#sc_1")
    assert local["socketUrl"] == "ws://[::1]:8765/ws/night"


async def test_a_broken_link_gets_its_cause_and_is_not_repeated(core):
    for pasted, cause in [
        ("", "not a casino link"),
        ("sc_0a1b", "not a casino link"),
        ("http://casino.example/foundry/module.json#sc_0a1b", "not a casino link"),
        ("javascript:alert(1)//c/night/gm#sc_0a1b", "not a casino link"),
        (LINK.split("#")[0], "lost its end"),
    ]:
        message = (await core.call("parseLink", pasted))["thrown"]
        assert cause in message
        assert "sc_0a1b" not in message


async def test_ids_start_with_the_time_and_end_at_random(core):
    ids = [await core.call("newId") for _ in range(50)]
    assert all(re.fullmatch("[0-9a-z]{9}[0-9a-f]{24}", one) for one in ids)
    assert [one[:9] for one in ids] == sorted(one[:9] for one in ids)
    assert len({one[9:] for one in ids}) == 50
