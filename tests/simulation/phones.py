"""Phones that play, over links that delay, drop and repeat."""

import asyncio
from functools import partial

from app.game.bots import Bot
from app.game.cards import four_of
from app.game.refusal import Refused
from app.game.round import FREEZE_MS
from app.room.people.audience import Viewer
from app.room.protocol.permissions import BY_EVENT
from tests.simulation.owner import keeping_the_room_its_owners
from tests.support.invariants import ENDS_THE_WAIT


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
            await self.process.running()
            runner = await self.process.rooms.get("BKRTM")
            self.process.adopt(runner)
            if self.open and self.process.alive:
                self.runner = runner
                runner.connect(self)
                self.party.referee.promise.connected(self)
                if self.phone.is_curious:
                    self.phone.send("subscribe", screen=True)
                return
        except Refused:
            pass
        self.cut()

    def up(self, event, fields):
        self._later("up", self.process.when_running, self._deliver, event, fields)

    def down(self, event, data):
        if event in ("state", "hand", "signal", "roster"):  # A phone here acts on nothing else.
            self._later("down", self.phone.hear, event, data)

    def cut(self, noticed_after=0):
        if self.open:
            self.open = False
            self.party.referee.promise.cut(self)
            self.process.links.discard(self)
            self.party.after(noticed_after, self.process.when_running, self._noticed)
            self.phone.lost(self)

    def _noticed(self):
        if self.runner:
            self.runner.disconnect(self)

    def _deliver(self, event, fields):
        if self.runner and self.open:
            if event == "grab" and fields != self.phone.reaction:
                self.phone.trouble()  # This grab is no reaction to a signal, and may freeze it.
            self.party.referee.promise.note_event(self, event, fields)
            reply = self.party.referee.expect_reply(self, event, fields)
            with keeping_the_room_its_owners(self, event, self.party.referee.seen):
                self.runner.command(self, BY_EVENT[event](**fields), reply)

    def _later(self, way, action, *args):
        now = asyncio.get_running_loop().time()
        arrives = self._free_at[way] = max(now + self.phone.delay(), self._free_at[way] + 1e-6)
        self.party.after(arrives - now, lambda: self.open and action(*args))


class Phone:
    def __init__(self, party, number):
        self.party, self.rng = party, party.rng
        self.name, self.token = f"Guest {number}", f"token {number}"
        self.link = self.state = self.hand = self.roster = self.reaction = None
        self.off_until = self.down_until = 0
        self.gone_home = False
        self.is_curious = number == 1 or self.rng.random() < 0.1
        # After this time, nothing of its own making stands between it and a fair race.
        self.troubled_until = 0
        self.sent = []
        self._lag = self.rng.choice([0.005, 0.03, 0.2])
        self._bot = Bot("hard", 12, 6, self.rng)
        self._held = []
        self._raced = None
        self._was_down = False

    def delay(self):
        stall = self.rng.uniform(0, 2) if self.party.rough and self.rng.random() < 0.02 else 0
        if stall:
            self.trouble(stall)
        return self._lag * self.rng.uniform(0.5, 1.5) + stall

    def connect(self):
        now = asyncio.get_running_loop().time()
        if self.link or self.party.over or self.gone_home:
            return
        if not self.party.process.alive or now < self.off_until:
            self.party.after(1, self.connect)
            return
        self.link = Link(self, self.party.process)
        self.party.spawn(self.link.connect())

    def drop(self, seconds, noticed_after=0):
        if self.link:
            self.off_until = asyncio.get_running_loop().time() + seconds
            self.party.note(f"{self.token} drops until {self.off_until:.0f}")
            self.link.cut(noticed_after)

    def put_down(self, seconds):
        """It stays connected, but nobody looks at it or taps it."""
        self.down_until = asyncio.get_running_loop().time() + seconds
        self.party.note(f"{self.token} is put down until {self.down_until:.0f}")
        self.trouble(seconds)
        self._was_down = True

    @property
    def is_down(self):
        return asyncio.get_running_loop().time() < self.down_until

    def lost(self, link):
        if link is self.link:
            self.link = self.state = self.hand = self._raced = None
            self.trouble()
            self.party.after(self.rng.uniform(0.1, 1), self.connect)

    def trouble(self, seconds=0):
        now = asyncio.get_running_loop().time()
        self.troubled_until = max(self.troubled_until, now + seconds + FREEZE_MS / 1000 + 1)

    def send(self, event, **fields):
        if self.link and not self.is_down:
            self.sent.append((event, fields))
            for _ in range(2 if self.party.rough and self.rng.random() < 0.03 else 1):
                self.link.up(event, fields)

    def hear(self, event, data):
        if event == "state":
            self.state = data
            if "ready" in data["may"] and data["yet_to_go_on"] is None and self.rng.random() < 0.7:
                self.send("ready")
            stands_in = data["is_host"] and not data["is_owner"]
            if stands_in and data["phase"] == "result" and self.rng.random() < 0.2:
                self.send("end_game")  # It is not on offer, and must be refused.
            if data["phase"] == "round" and data["signalled"]:
                self._race(data["deal"])
            if data["phase"] == "round" and data["is_ghost"]:
                haunt = {"deal": data["deal"], "player": self.rng.choice(data["dealt"])}
                self.party.after(self.rng.uniform(0, 3), partial(self.send, "feint", **haunt))
        elif event == "roster":
            self.roster = data
        elif event == "signal":
            self._race(data["deal"], in_time=True)
            if self.state and data["player"] == self.state["you"]:
                self.party.after(0.3, partial(self.send, "pass", deal=data["deal"], card=None))
        elif event == "hand" and data != self.hand:
            self.hand, cards = data, data["cards"]
            self._held = [c for c in dict.fromkeys([*self._held, *cards]) if c and c in cards]
            if all(cards):
                self.party.after(self.rng.uniform(0.3, 1.2), self._move, data)

    def _race(self, deal, in_time=False):
        if self._raced != deal:
            self._raced, reaction = deal, 0.545 * self.rng.lognormvariate(0, 0.4)
            grab = self.reaction = {"deal": deal, "reaction_ms": reaction * 1000}
            self.party.after(reaction, partial(self.send, "grab", **grab))
            if in_time:
                self.party.referee.note_reaction(self, deal, reaction * 1000)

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
        """Does what a reasonable person would, going only by what their screen says and offers."""
        state = self.state
        if not state or state["outside"] or self.is_down:
            return
        if state["put_down"]:
            self.send("here")
        if self._was_down and self.hand and all(self.hand["cards"]):
            self._move(self.hand)
        self._was_down = False
        if not (state["you"] or state["organiser"]):
            if not state["place"]:
                team = self.rng.choice([None, 0, 1])
                self.send("line_up", name=f"Guest {self.rng.randint(1, 99)}", team=team)
        elif state["claims"]:
            self.send("answer_claim", claim=state["claims"][0]["id"], allow=self.rng.random() < 0.7)
        elif (event := ENDS_THE_WAIT.get(state["wait"])) in state["may"]:
            self._end_the_wait(event, state)

    def _end_the_wait(self, event, state):
        if event == "name_loser":
            nameable = state["nameable"]
            self.send(event, deal=nameable["deal"], player=self.rng.choice(nameable["players"]))
        elif event == "put_out":
            if not self.party.rough or self.rng.random() < 0.1:
                self.send(event, player=state["waiting_for"][0])
        elif event == "start" and (seats := _seats_needed(state)) > len(state["players"]):
            self.send("configure", race="screen")
            self.send("fill_bots", seats=seats)
        elif event != "finish" or not self.party.rough:
            self.send(event)


def _seats_needed(state):
    """Classic cannot deal to fewer than three who are here, and would end with no result."""
    away = sum(player["away"] for player in state["players"])
    return min(13, 3 + away) if state["settings"]["format"] == "knockout" else 3
