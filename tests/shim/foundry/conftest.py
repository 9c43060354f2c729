import pytest
from playwright.async_api import async_playwright, expect

from tests.shim.foundry.world import World
from tests.support.programs import chromium_options

USERS = [
    {"id": "gm", "name": "Morgan", "isGM": True},
    {"id": "cogm", "name": "Quinn", "isGM": True},
    {"id": "ann", "name": "Ann", "isGM": False, "character": "ada"},
    {"id": "ben", "name": "Ben", "isGM": False, "character": "bram"},
    {"id": "cat", "name": "Cat", "isGM": False, "character": "cleo"},
]


def actor(id, name, wealth, *owners):
    system = {"attributes": {"wealth": {"value": wealth}}, "purse": "77"}
    return {"id": id, "name": name, "system": system, "owners": owners}


class Tab:
    """One browser tab in the game."""

    def __init__(self, page):
        self.page = page
        self.cards = page.locator(".sigil-message")
        self.notes = page.locator(".sigil-note")

    async def type(self, text):
        await self.page.fill("#chat-message", text)
        await self.page.press("#chat-message", "Enter")

    async def command(self, text):
        """Through the module's API, which gives the result."""
        return await self.api("command", text)

    async def api(self, name, *arguments):
        call = "([name, values]) => game.modules.get('sigil-casino').api[name](...values)"
        return await self.page.evaluate(call, [name, list(arguments)])

    async def set(self, name, value):
        await self.page.evaluate(
            "pair => game.settings.set('sigil-casino', ...pair)", [name, value]
        )

    async def run_macro(self, name):
        await self.page.evaluate("name => runMacro(name)", name)

    async def sees(self, text):
        await expect(self.cards.filter(has_text=text).last).to_be_visible()

    async def is_told(self, text):
        await expect(self.notes.last).to_contain_text(text)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last


class Foundry:
    """A world with the served module installed, and the browsers of its users."""

    def __init__(self, browser, world, link):
        self.browser = browser
        self.world = world
        self.link = link
        self.contexts = {}
        self.faults = []

    async def open(self, user):
        # Players store nothing, so they can share a profile. Each costs a window.
        profile = user if user.endswith("gm") else "players"
        if profile not in self.contexts:
            self.contexts[profile] = await self.browser.new_context()
        page = await self.contexts[profile].new_page()
        page.on("pageerror", self.faults.append)
        page.on("dialog", self.faults.append)
        await page.goto(f"{self.world.url}/game.html?user={user}")
        await page.wait_for_selector("body[data-ready]", state="attached")
        return Tab(page)

    async def open_all(self, *users):
        return [await self.open(user) for user in users]

    async def open_linked(self, user="gm", link=None):
        tab = await self.open(user)
        await tab.set("link-test-world", link or self.link)
        await self.connected(tab)
        return tab

    async def connected(self, tab):
        await expect(tab.page.locator("#notifications")).to_contain_text("Connected")


@pytest.fixture
def generation():
    return 14


@pytest.fixture
def actors():
    return [
        actor("ada", "Ada", 45, "ann"),
        actor("bram", "Bram", 60, "ben"),
        actor("cleo", "Cleo", None, "cat"),
        actor("baron", "The Baron", 500),
    ]


@pytest.fixture
async def foundry(campaign, unpack, generation, actors):
    options = chromium_options()
    expect.set_options(timeout=20_000)
    world = World(unpack("/foundry/module.zip"), generation, USERS, actors)
    async with world, async_playwright() as playwright:
        browser = await playwright.chromium.launch(**options)
        yield (running := Foundry(browser, world, campaign.link("gm")))
        await browser.close()
    assert running.faults == []
