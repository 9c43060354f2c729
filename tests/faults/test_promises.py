"""The manual's page of promises names tests that exist."""

import re

from tests.support.programs import ROOT

PAGE = (ROOT / "docs" / "promises.md").read_text(encoding="utf-8")
NAMED_TEST = re.compile(r"\[`(test_\w+)`\]\(\.\./([^)]+)\)")


def test_each_of_the_seven_promises_names_a_test():
    sections = [one for one in PAGE.split("\n## ") if one[0].isdigit()]
    assert [one[0] for one in sections] == list("1234567")
    assert all(NAMED_TEST.search(one) for one in sections)


def test_every_named_test_exists():
    named = NAMED_TEST.findall(PAGE)
    assert len(named) == PAGE.count("`test_")
    missing = [
        name for name, path in named if f"def {name}(" not in (ROOT / path).read_text("utf-8")
    ]
    assert missing == []
