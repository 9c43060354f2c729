"""A gaming group that plays every game at random, and retries as the protocol asks.

`dial(player)` gives a wire with `send(data)` and `cut()`, which calls the player's `hear(data)` for
each message and `hung_up()` at its end. A wire is the simulator's, or a real socket.
"""

import asyncio
from collections import deque
from functools import lru_cache

from msgspec import json

from sigil_engine.games import GAMES

NAMES = ("Ada", "Bo", "Cy", "Di")
RELAYED = ("Eli", "Fay")
_EVERYONE = (*NAMES, *RELAYED, "Tom")
_WAGERS = {name: list(game.wagers) for name, game in GAMES.items()}
_RULES = (
    *(
        "timer 1",
        "timer 2",
        "timer 5",
        "timer off",
        "dice manual",
        "dice server",
        "dice server",
        "max 40",
    ),
    *("max off", "wheel fair", "side-pots on", "side-pots off", "commission 5", "tie-bet on"),
)
_PLAYER_TEXTS = {
    "bet {amount}{on} at {table}": 30,
    "press": 20,
    "unbet at {table}": 2,
    "rebet at {table}": 2,
    "spot {name} {amount}": 3,
    "repay {name} {amount}": 3,
    "check": 3,
    "balance": 2,
    "spin": 1,
}
_GM_TEXTS = {
    "{deal} at {table}": 20,
    "press": 10,
    "as Tom bet {amount}{on} at {table}": 5,
    "adjust {name} +{amount} {id}": 6,
    "rule {rule} at {table}": 1,
    "cancel at {table}\nrule {rule} at {table}": 4,
    "showdown at {table}": 6,
    "cancel at {table}": 1,
    "undo": 2,
    "forgive {name} {other}": 2,
    "rebet everyone at {table}": 1,
    "close at {table}\nopen {table}": 0.5,
    "clear {name} force": 1,
    "session end": 0.5,
    "invite": 0.5,
}
_WINDOW = 8
_read = lru_cache(256)(json.decode)


class Group:
    """`budget` is how many more commands its players will think of."""

    def __init__(self, campaign, dial, random, budget, pause, patience):
        self.dial, self.random, self.budget = dial, random, budget
        self.pause, self.patience = pause, patience
        self.playing = True
        gm = {"token": campaign.gm_token, "relay": "foundry"}
        self.players = [Player(self, {"token": campaign.overlay_token}, {})]
        opening = "\n".join([*(f"open {game}" for game in GAMES), "npc Tom 100"])
        self.players.append(Player(self, gm, _GM_TEXTS, "Tom", opening))
        for name in RELAYED:
            relayed = {"id": f"vtt-{name}", "name": name}
            self.players.append(Player(self, gm, _PLAYER_TEXTS, name, f"join {name} 90", relayed))
        for name in NAMES:
            hello = {"token": campaign.invite_token, "name": name, "key": f"key of {name}"}
            self.players.append(Player(self, hello, _PLAYER_TEXTS, name, f"join {name} 90"))
        for player in self.players:
            player.tick()

    @property
    def answered(self):
        return all(player.online and not player.pending for player in self.players)


class Player:
    def __init__(self, group, hello, texts, name=None, first_text=None, relayed=None):
        self.wire = None
        self.online = False
        self.pending = {}
        self._group, self._random = group, group.random
        self._hello = {"type": "hello", "versions": [1], **hello}
        self._texts, self._name, self._relayed = texts, name, relayed
        self._epoch = self._seq = None
        self._away_until = 0
        self._answered = []
        self._buttons = deque(maxlen=4)
        self._loop = asyncio.get_running_loop()
        if first_text:
            self._command(self._new_id(), first_text)

    def tick(self):
        group = self._group
        if not group.playing:
            return
        pause = max(group.pause, group.patience / 2)
        if self.wire is None and self._loop.time() >= self._away_until:
            self._connect()
        elif self.online:
            for command, sent_at in list(self.pending.values()):
                if self._loop.time() - sent_at > group.patience:
                    self._send_command(command)
            if self._texts and group.budget > 0 and len(self.pending) < _WINDOW:
                self._act()
                pause = group.pause
        self._loop.call_later(self._random.expovariate(1 / pause), self.tick)

    def hear(self, data):
        message = _read(data)
        match message["type"]:
            case "welcome":
                self.online, self._epoch = True, message["epoch"]
                if self._random.random() < 0.5:
                    self._hello["token"] = message.get("token", self._hello["token"])
                for command, _ in list(self.pending.values()):
                    self._send_command(command)
            case "snapshot":
                self._seq = message["seq"]
            case "event":
                self._seq = message["seq"]
                self._buttons += filter(self._may_press, message.get("actions", ()))
            case "result" if message.get("code") not in ("retry", "rate_limited"):
                if answered := self.pending.pop(message["id"], None):
                    self._answered.append(answered[0])

    def hung_up(self):
        self.wire, self.online = None, False

    def stay_away(self, seconds):
        self._away_until = self._loop.time() + seconds
        if self.wire:
            self.wire.cut()

    def sync(self):
        self._send({"type": "sync"})

    def _connect(self):
        self.wire = self._group.dial(self)
        resumes = self._seq is not None and self._random.random() < 0.8
        resume = {"resume": {"epoch": self._epoch, "seq": self._seq}} if resumes else {}
        self._send(self._hello | resume)

    def _may_press(self, action):
        if self._texts is _GM_TEXTS:
            return action.get("gm") or action.get("character") == self._name
        return action.get("character") == self._name

    def _act(self):
        random = self._random
        luck = random.random()
        if luck < 0.03:
            self.sync()
        elif luck < 0.07 and self._answered:
            # Long after its answer, and perhaps several crashes later.
            old = random.choice(self._answered)
            reused = luck < 0.04 and not old["text"].startswith(("balance", "invite"))
            self._send({**old, "text": "check again"} if reused else old)
        else:
            self._group.budget -= 1
            self._think(random.choices(list(self._texts), list(self._texts.values()))[0])

    def _think(self, text):
        random, id_ = self._random, self._new_id()
        if text == "press" and self._buttons:
            button = self._buttons.pop()
            dice = random.choices(range(1, 11), k=random.choice((1, 1, 2, 4, 5)))
            text = " ".join([button["text"], *map(str, dice if "asks" in button else ())])
            return self._command(
                id_, text, round=button.get("round"), character=button.get("character")
            )
        table = random.choice(list(GAMES))
        wagers = _WAGERS[table]
        text = (next(iter(self._texts)) if text == "press" else text).format(
            id=id_,
            table=table,
            deal=GAMES[table].verb,
            on=f" on {random.choice(wagers)}" if len(wagers) > 1 else "",
            amount=random.choice((1, 2, 3, 5, 5, 10, 60)),
            name=random.choice(_EVERYONE),
            other=random.choice(_EVERYONE),
            rule=random.choice(_RULES),
        )
        return self._command(id_, text)

    def _new_id(self):
        return f"{self._random.getrandbits(64):016x}"

    def _command(self, id_, text, **fields):
        fields = {key: value for key, value in {**fields, "user": self._relayed}.items() if value}
        self._send_command({"type": "command", "id": id_, "text": text, **fields})

    def _send_command(self, command):
        self.pending[command["id"]] = command, self._loop.time()
        self._send(command)

    def _send(self, message):
        if self.online or message["type"] == "hello":
            self.wire.send(json.encode(message))
