"""Phones that play, over links that delay, drop and repeat."""

import asyncio
from functools import partial

from app.game.bots import Bot
from app.game.cards import four_of
from app.game.refusal import Refused
from app.room.audience import Viewer
from app.room.commands import BY_EVENT


class Link(Viewer):
    """One connection: late, but in order, as TCP is."""

    def __init__(self, phone, process):
        super().__init__(phone.token)
        self.phone, self.process, self.party = phone, process, phone.party
        self.number = self.party.seed()
        self.runner = None
        self.open = True
        self._free_at = {"up": 0, "down": 0}
        process.links.add(self)

    async def connect(self):
        try:
            runner = await self.process.rooms.get("BKRTM")
            if self.open and self.process.alive:
                self.runner = runner
                runner.connect(self)
                return
        except Refused:
            pass
        self.cut()

    def up(self, event, fields):
        self._later("up", self._deliver, event, fields)

    def down(self, event, data):
        self._later("down", self.phone.hear, event, data)

    def cut(self, noticed_after=0):
        if self.open:
            self.open = False
            self.process.links.discard(self)
            self.party.after(noticed_after, self._noticed)
            self.phone.lost(self)

    def _noticed(self):
        if self.runner:
            self.runner.disconnect(self)

    def _deliver(self, event, fields):
        if self.runner:
            reply = self.party.referee.expect_reply(self.process, self.phone, event, fields)
            self.runner.command(self, BY_EVENT[event](**fields), reply)

    def _later(self, way, action, *args):
        now = asyncio.get_running_loop().time()
        arrives = self._free_at[way] = max(now + self.phone.delay(), self._free_at[way] + 1e-6)
        self.party.after(arrives - now, lambda: self.open and action(*args))


class Phone:
    def __init__(self, party, number):
        self.party, self.rng = party, party.rng
        self.name, self.token = f"Guest {number}", f"token {number}"
        self.link = self.state = self.hand = None
        self.off_until = 0
        self.sent = []
        self._lag = self.rng.choice([0.005, 0.03, 0.2])
        self._bot = Bot("hard", 12, 6, self.rng)
        self._held = []
        self._raced = None

    def delay(self):
        stall = self.rng.uniform(0, 2) if self.party.rough and self.rng.random() < 0.02 else 0
        return self._lag * self.rng.uniform(0.5, 1.5) + stall

    def connect(self):
        now = asyncio.get_running_loop().time()
        if self.link or self.party.over:
            return
        if not self.party.process.alive or (self.party.rough and now < self.off_until):
            self.party.after(1, self.connect)
            return
        self.link = Link(self, self.party.process)
        self.party.spawn(self.link.connect())

    def lost(self, link):
        if link is self.link:
            self.link = self.state = self.hand = self._raced = None
            self.party.after(self.rng.uniform(0.1, 1), self.connect)

    def send(self, event, **fields):
        if self.link:
            self.sent.append((event, fields))
            for _ in range(2 if self.party.rough and self.rng.random() < 0.03 else 1):
                self.link.up(event, fields)

    def hear(self, event, data):
        if event == "state":
            self.state = data
            if data["phase"] == "round" and data["signalled"]:
                self._race(data["deal"])
        elif event == "signal":
            self._race(data["deal"])
            if self.state and data["player"] == self.state["you"]:
                self.party.after(0.3, partial(self.send, "pass", deal=data["deal"], card=None))
        elif event == "hand" and data != self.hand:
            self.hand, cards = data, data["cards"]
            self._held = [c for c in dict.fromkeys([*self._held, *cards]) if c and c in cards]
            if all(cards):
                self.party.after(self.rng.uniform(0.3, 1.2), self._move, data)

    def _race(self, deal):
        if self._raced != deal:
            self._raced, reaction = deal, 0.545 * self.rng.lognormvariate(0, 0.4)
            self.party.after(
                reaction, lambda: self.send("grab", deal=deal, reaction_ms=reaction * 1000)
            )

    def _move(self, hand):
        if hand is not self.hand or not self.state:
            return
        if not four_of(hand["cards"]):
            self.send("pass", deal=hand["deal"], card=self._bot.choose(self._held))
        elif self.state["settings"]["race"] == "table":
            self.send("show_four", deal=hand["deal"])
        elif hand["frozen_ms"]:
            self.party.after(2.5, lambda: self.send("grab", deal=hand["deal"], reaction_ms=0))
        else:
            self.send("grab", deal=hand["deal"], reaction_ms=0)

    def keep_the_party_going(self):
        """What a reasonable person does with what is on their screen."""
        state = self.state
        if not state or state["outside"]:
            return
        if not state["you"]:
            if not state["place"]:
                self.send("line_up", name=f"Guest {self.rng.randint(1, 99)}")
        elif state["you"] != state["host"]:
            return
        elif state["claims"]:
            self.send("answer_claim", claim=state["claims"][0]["id"], allow=self.rng.random() < 0.7)
        elif state["phase"] in ("lobby", "over"):
            self._start(state)
        elif state["phase"] == "paused":
            self.send("resume")
        elif state["shown"]:
            self.send("name_loser", deal=state["deal"], player=self.rng.choice(state["dealt"]))
        elif state["phase"] == "result" and state["ends_in_ms"] is None:
            self.send("next_deal")
        elif state["waiting_for"] and state["ends_in_ms"] is None and not self.party.rough:
            self.send("kick", player=state["waiting_for"][0])

    def _start(self, state):
        if len(state["players"]) < 3:
            self.send("configure", race="screen")
            self.send("fill_bots", seats=3)
        self.send("start")
