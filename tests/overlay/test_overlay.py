"""The stream overlay."""

import re

from playwright.async_api import expect

from tests.overlay.browser import Wire, place, pot, table

# Whatever reaches past its table's rail or the window, or is in type too small to read.
UNREADABLE = """() => [...document.querySelectorAll(
    "h2, .call, .pot-figure, .person, .hand, .board, .wheel, .others li"
)].filter((element) => {
    const box = element.getBoundingClientRect();
    const limit = element.closest(".felt, main").getBoundingClientRect();
    const inside = box.left >= limit.left && box.right <= limit.right
        && box.top >= limit.top && box.bottom <= limit.bottom;
    const least = element.matches(".hand") ? 10 : 12;
    return !inside || parseFloat(getComputedStyle(element).fontSize) < least;
}).map((element) => [getComputedStyle(element).fontSize, element.outerHTML.slice(0, 80)])"""


async def test_one_table_or_all_fit_both_sizes_on_a_clear_ground(browser, campaign, gm):
    names = [f"Gambler number {number} of the Long Name" for number in range(8)]
    await gm.do("open roulette Grand Salon", "rule timer 300", "open baccarat", "rule dice manual")
    for name in names:
        await gm.do(f'npc "{name}" 900000', f'as "{name}" bet 100000 on red')
        await gm.do(f'as "{name}" bet 5 at baccarat')
    await gm.do("deal " + "1 2 " * len(names))
    overlay = await browser.open(campaign.link("overlay"), wire=(wire := Wire()))
    await expect(place(overlay, "red")).to_contain_text("800K")
    await expect(overlay.get_by_role("timer")).to_have_text(re.compile(r"^(300|2\d\d) s$"))
    for selector in ("html", "body", "main"):
        await expect(overlay.locator(selector)).to_have_css(
            "background", re.compile(r"^rgba\(0, 0, 0, 0\) none")
        )

    async def check_both_sizes():
        for width, height in ((1920, 1080), (800, 600)):
            await overlay.set_viewport_size({"width": width, "height": height})
            await overlay.screenshot()
            assert await overlay.evaluate(UNREADABLE) == []

    await check_both_sizes()
    await gm.do(*(f"open punto-banco side {number}x" for number in range(5)))
    await expect(overlay.locator(".others li")).to_have_count(3)
    await check_both_sizes()
    await gm.do('deal at "side 4x"')
    await expect(table(overlay, "side 4x").locator(".verdict")).to_be_visible()

    await overlay.goto(campaign.link("overlay").replace("#", "?table=grand+SALON#"))
    await expect(pot(overlay)).to_have_text(["800,000"])
    await check_both_sizes()
    await gm.do("close at Grand Salon")
    await expect(overlay.get_by_text("No table called grand SALON is open")).to_be_visible()
    assert wire.commands == []
    await expect(overlay.locator("button, input, a")).to_have_count(0)
