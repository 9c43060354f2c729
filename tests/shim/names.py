"""Names that mean something to HTML, to Foundry or to Roll20, and must show as plain text."""

AWKWARD_NAMES = [
    "<img src=x onerror=alert(1)>",
    "[[1d20]]",
    "@{Ada|hp}",
    'Ada "Ace" Vane',
    "/w gm",
    "@UUID[Actor.x]{Boss}",
    "}} #Bet %{a|b} ?{c} **d** [e](!f)",
]
