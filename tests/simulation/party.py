"""One party from one seed: a rough stretch, a calm one in which a game must end, and going home."""

import asyncio
import logging
from functools import partial
from random import Random
from unittest.mock import patch

from app.game.settings import Settings
from app.room.saving.record import new_room
from tests.simulation.clock import FakeClockLoop
from tests.simulation.phones import Phone
from tests.simulation.referee import Referee
from tests.simulation.server import EMPTY_ROOM_S, Disk, Process
from tests.support.from_scratch import checked_take
from tests.support.random_commands import any_command, any_settings

ROUGH_S = 90
CALM_AT_MOST_S = 3 * 3600


def simulate(seed, narrate=None, **rules):
    """Returns the party, or raises what went wrong in it. It begins with any `rules` given."""
    party = Party(seed, narrate, rules)
    log = logging.getLogger("app")
    log.addHandler(party)
    try:
        # A crowd's arrivals share their commits. Some of these small rooms are treated as crowds.
        with (
            patch("app.room.room.CROWD", party.rng.choice([2, 50, 50])),
            patch("app.room.views.taker.SnapshotTaker.take", checked_take),
            asyncio.Runner(loop_factory=FakeClockLoop) as runner,
        ):
            runner.run(party.run())
    finally:
        log.removeHandler(party)
    return party


class Party(logging.Handler):
    def __init__(self, seed, narrate, rules):
        super().__init__(logging.ERROR)
        self.rng = Random(seed)
        settings = Settings().changed(any_settings(self.rng) | rules)
        organiser = self.rng.choice([None, None, None, "token 1"])
        self.disk = Disk(new_room("BKRTM", settings, organiser))
        self.referee = Referee(self)
        self.phones = []
        self.processes = []
        self.rough, self.over = True, False
        self._narrate = narrate
        self._faults = []
        self._tasks = []

    @property
    def process(self):
        """The one that new connections reach."""
        return self.processes[-1]

    @property
    def _hosts(self):
        return [phone for phone in self.phones if phone.state and phone.state["is_host"]]

    def seed(self):
        return self.rng.getrandbits(64)

    def note(self, text):
        if self._narrate:
            self._narrate(f"{asyncio.get_running_loop().time():9.3f} {text}")

    def emit(self, record):
        """The runner survives a bug by logging it, which here is a failure."""
        self._faults.append(record.exc_info[1])

    def guarded(self, action, *args):
        try:
            action(*args)
        except Exception as fault:
            self._faults.append(fault)

    def after(self, seconds, action, *args):
        asyncio.get_running_loop().call_later(seconds, self.guarded, action, *args)

    def spawn(self, work):
        self._tasks.append(asyncio.create_task(work))

    async def run(self):
        self.processes.append(Process(self))
        large = [15, 18] if self.disk.record.settings.format == "party" else []
        for _ in range(self.rng.choice([1, 2, 3, 3, 4, 4, 5, 7, 14, *large])):
            self._arrive()
        mishaps = self.rng.choice([0.1, 0.5, 2])
        for _ in range(ROUGH_S):
            for _ in range(int(mishaps + self.rng.random())):
                self.after(self.rng.random(), self._mishap)
            await self._second()
        await self._calm()
        await self._go_home()

    async def _second(self):
        await asyncio.sleep(1)
        if self._faults:
            raise self._faults[0]
        self.referee.check_waits(self.process.links)
        if not self.process.alive:
            self.processes.append(Process(self))
        for phone in self.phones:
            if self.rng.random() < 0.5 and not self.over:
                phone.keep_the_party_going()

    def race_is_on(self):
        """The worst time for a mishap, and too short to be left to chance."""
        if self.rough and self.rng.random() < 0.15:
            self.after(self.rng.random() / 2, self.rng.choice([self._mishap, self._stall]))

    def deal_is_near(self, players, tables):
        """Someone whom a party is about to deal in drops for a moment, or stops looking."""
        phones = [it for it in self.phones if it.state and it.state["you"] in players]
        if phones and self.rng.random() < 0.2 and not self.over:
            self.after(self.rng.random() / 2, self.rng.choice(phones).drop, 2)
        elif phones and tables > 1 and self.rng.random() < 0.3:
            self.rng.choice(phones).put_down(self.rng.choice([10, 20, 40]))

    def heat_is_over(self):
        """Tables are about to be chosen, which is the worst time for a drop."""
        if self.rng.random() < 0.3 and not self.over:
            self.after(self.rng.random() / 2, self.rng.choice(self.phones).drop, 2)

    def _lose_the_wifi(self):
        """A few phones have mobile data. The server may notice the others only late."""
        seconds, silent = self.rng.choice([2, 8, 15]), self.rng.random() < 0.5
        for phone in self.phones:
            if self.rng.random() < 0.8:
                phone.drop(seconds, noticed_after=self.rng.uniform(0, 10) if silent else 0)

    def _arrive(self):
        self.phones.append(Phone(self, len(self.phones) + 1))
        self.phones[-1].connect()

    def _stall(self):
        now, process = asyncio.get_running_loop().time(), self.process
        if not self.rough or now < process.stalled_until + 2:
            return
        seconds = self.rng.choice([0.2, 1.2, 1.2, 2.5, 4, 12])
        self.referee.seen["stall"] += 1
        process.stall(seconds)
        if seconds > 10:  # The phones have given up on the server by then.
            for link in sorted(process.links, key=lambda link: link.number):
                self.after(10, link.cut)

    def _mishap(self):
        rng = self.rng
        phone = rng.choice(self.phones)
        kinds = {"guest": 10, "host": 10, "stale": 4, "drop": 5, "arrive": 1, "claim": 2, "exit": 2}
        kinds |= {
            "outage": 1.5,
            "crash": 1.5,
            "takeover": 0.5,
            "freeze": 1,
            "wifi": 1,
            "sleep": 0.5,
            "slip": 1,
            "bell": 0.8,
            "help": 1,
            "put down": 1.5,
        }
        (kind,) = rng.choices(list(kinds), list(kinds.values()))
        self.referee.seen[kind] += 1
        if kind in ("host", "exit") and rng.random() < 0.8:
            hosts = [p for p in self.phones if p.state and "kick" in p.state["may"]]
            phone = hosts[0] if hosts else phone
        if kind in ("guest", "host") and phone.state:
            event, fields = any_command(rng, phone.state, phone.hand, phone.roster)
            phone.send(event, **fields)
        elif kind in ("claim", "exit") and phone.state and phone.state["players"]:
            player = rng.choice(phone.state["players"])
            if kind == "claim":
                self._arrive()
                self.after(0.6, partial(self.phones[-1].send, "claim_seat", name=player["name"]))
            else:
                phone.send(rng.choice(["kick", "leave", "pause"]), player=player["id"])
                if rng.random() < 0.4:
                    self.after(
                        rng.uniform(0, 5), partial(phone.send, "readmit", player=player["id"])
                    )
        elif kind == "stale" and phone.sent:
            event, fields = rng.choice(phone.sent)
            phone.send(event, **fields)
        elif kind == "drop":
            phone.drop(rng.choice([0, 0, 3, 15, 60]), noticed_after=rng.choice([0, 0, 10]))
        elif kind == "slip" and phone.hand:
            phone.send("grab", deal=phone.hand["deal"], reaction_ms=0)
        elif kind == "bell":
            for host in self._hosts:
                host.send("finish")
        elif kind == "help":  # With help, a count differs from the real reaction.
            for host in self._hosts:
                for player in host.state["players"]:
                    host.send("give_help", player=player["id"], helped=rng.random() < 0.7)
        elif kind == "put down":
            for idler in rng.sample(self.phones, 1 + len(self.phones) // 6):
                idler.put_down(rng.choice([8, 15, 30]))
        elif kind == "wifi":
            self._lose_the_wifi()
        elif kind == "sleep":
            for host in self._hosts:
                host.drop(rng.choice([15, 70]), noticed_after=10)
        elif kind == "arrive":
            self._arrive()
        elif kind == "outage":
            self.note("the database falters")
            self.disk.failure_rate = rng.choice([0.3, 1])
            self.after(rng.uniform(0, 8), setattr, self.disk, "failure_rate", 0)
        elif kind == "freeze":
            self._stall()
        elif kind == "crash":
            self.process.steps_to_live = rng.randrange(40)
        elif kind == "takeover":
            self.note("new connections reach another process")
            self.processes.append(Process(self))

    async def _calm(self):
        self.note("calm")
        self.rough = False
        for phone in self.phones:
            phone.off_until = phone.down_until = 0
        for process in self.processes:
            process.steps_to_live = None
        for _ in range(15):
            await self._second()
        self._arrive()  # In case everyone else has been thrown out.
        self._send_some_home()
        game = self.disk.record.game + (self.disk.record.bookmark.phase in ("lobby", "over"))
        for _ in range(CALM_AT_MOST_S):
            if max(self.referee.games_over, default=0) >= game:
                return
            await self._second()
        raise AssertionError(f"The room is stuck: {self.disk.record}")

    def _send_some_home(self):
        """The game must end without them, even if one is the host or the organiser."""
        seated = [phone for phone in self.phones if phone.state and phone.state["you"]]
        # Nobody can start a game in the organiser's place, and somebody must stay to play it.
        organisers = [phone for phone in self.phones if phone.state and phone.state["organiser"]]
        in_a_game = self.disk.record.bookmark.phase not in ("lobby", "over")
        for phone in seated[:-1] + (organisers if seated and in_a_game else []):
            if phone.link and self.rng.random() < 0.2:
                self.note(f"{phone.token} goes home")
                self.referee.seen["organiser went" if phone in organisers else "went home"] += 1
                phone.gone_home = True
                phone.link.cut()

    async def _go_home(self):
        self.over = True
        for phone in self.phones:
            if phone.link:
                phone.link.cut()
        for _ in range(EMPTY_ROOM_S + 5):
            await self._second()
        assert not any(p.rooms.runners for p in self.processes if p.alive), "A room stayed."
        assert not any(p.alive for p in self.referee.unanswered.values()), "No answer came."
        await asyncio.gather(*self._tasks, *(process.rooms.stop() for process in self.processes))
        assert not asyncio.get_running_loop().timers(), "A timer stayed."
