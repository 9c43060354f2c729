"""Users, their characters and their links."""

import pytest

from tests.engine.night import RED, real_dice


@pytest.fixture
def night():
    return real_dice("roulette", Ada=40, Bo=40)


def token(night, text, **options):
    return night.say(text, **options).link.split("#")[1]


def test_a_second_character_comes_from_the_gm(night):
    night.refused("join Cy", "comes from the GM", by="Ada")
    night.do("npc Cy 20", "give Cy to Ada")
    assert not night["Cy"].npc
    assert night.do("users") == "Ada plays Ada and Cy.\nBo plays Bo."
    assert night.do("give Cy to gm") == "Cy is now an NPC."


def test_a_personal_link_adds_a_device(night):
    first, second = token(night, "link", by="Ada"), token(night, "link Ada")
    assert night.access.identify(first).user == night.access.identify(second).user == "Ada"


def test_a_link_to_a_character_without_a_user_makes_one(night):
    night.do("npc Old Tom 60")
    secret = token(night, "link Old Tom")
    assert night.access.identify(secret).user == night["Old Tom"].owner
    assert secret not in repr(night.events)


def test_renaming_carries_debts_seats_and_rounds_along(night):
    night.do("as Ada spot Bo 9", "as Ada bet 5 red", "as Bo bet 5 black")
    night.refused("rename Ada to Eve", "as Ada unbet")
    night.do(RED, "rename Ada to Lady Eve", "undo", "as Bo repay Lady Eve 9", "rebet everyone")
    assert (night["Lady Eve"].modifier, night["Lady Eve"].staked) == (0, 5)
    night.refused("rename Bo to lady eve", code="name_taken")
    night.refused("check", "any more", character="Ada")


def test_retiring_waits_for_stakes_and_debts(night):
    night.do("as Ada spot Bo 9", "as Ada bet 5 red")
    night.refused("retire Ada", code="stakes_on_table")
    night.do(RED)
    night.refused("retire Ada", "forgive Bo Ada")
    night.do("forgive Bo Ada", "retire Ada")
    night.do("join Cy", by="Ada")


def test_a_removed_user_loses_access_and_the_character_stays(night):
    secret = token(night, "link Bo")
    night.do("remove Bo")
    assert (night.access.identify(secret), night["Bo"].owner) == (None, None)


def test_replacing_ends_the_old_token(night):
    old = {"Ada": token(night, "link Ada"), "gm": "gm", "overlay": token(night, "overlay")}
    for whose, secret in old.items():
        assert night.access.identify(secret).user == whose
        new = token(night, f"replace {whose}")
        assert (night.access.identify(secret), night.access.identify(new).user) == (None, whose)
    assert token(night, "invite") != token(night, "replace invite link") == token(night, "invite")
