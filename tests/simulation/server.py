"""The real rooms and runners, over a database in memory, in processes that can stall or die."""

import asyncio
from collections import Counter
from dataclasses import replace
from functools import partial
from math import inf
from random import Random

from app.live.ports import Ports, StoreUnavailable, Superseded
from app.live.rooms import RoomConfig, Rooms
from app.room.saving.archive import Amend, Delete, Keep
from app.room.timing import Timing
from app.transport.stalls import StallWatch
from tests.simulation.promise import AWAY_WAIT_S
from tests.support.names import NAMES

EMPTY_ROOM_S = 20


class Disk:
    def __init__(self, record):
        self.record = record
        self.epoch = 0
        self.results = {}  # By deal.
        self.games = {}  # These are the finished games' outcomes, by number.
        self.failure_rate = 0.0
        # The rest is only for the referee, who needs some things that a room forgets.
        self.tables = Counter()  # This says how many each game's latest heat had.
        self._people = {}
        self._removed = set()

    def write(self, record):
        self.record = record
        self._people |= {person.id: person for person in record.people}
        self._removed |= {person.id for person in record.people if person.status == "removed"}
        if record.bookmark.tables:
            self.tables[record.game] = len(record.bookmark.tables)

    @property
    def bots(self):
        return {person.id for person in self._people.values() if person.level}

    def ranked_last(self, game):
        return self.bots if self.tables[game] > 1 else ()

    def was_ever_removed(self, player):
        """A bot loses its seat in no other way."""
        seated = any(it.id == player and not it.has_left for it in self.record.people)
        return not seated if self._people[player].level else player in self._removed

    def carry_out(self, order):
        match order:
            case Keep(outcome):
                self.games[outcome.game] = outcome
            case Amend():
                self.games = {n: order.applied_to(outcome) for n, outcome in self.games.items()}
            case Delete(game):
                self.games.pop(game, None)


class Process:
    """It is its rooms' store and outlet, so that dying cuts off both at once."""

    def __init__(self, party):
        self.party = party
        self.alive = True
        self.steps_to_live = None  # Counted in database steps and messages.
        self.links = set()
        self._stalled_at = self.stalled_until = -inf
        self._backlog = None  # During a stall, this has its overdue timers and its unread input.
        self._watch = StallWatch(self._time)
        ports = Ports(self, self, lambda: self._watch.running_time() * 1000, self._watch.latest)
        room_config = RoomConfig(
            Timing(1000, 1000, AWAY_WAIT_S * 1000, sleep_after_ms=inf),
            "build",
            1,
            EMPTY_ROOM_S * 1000,
            NAMES,
            lambda _epoch: Random(party.seed()),
        )
        self.rooms = Rooms(ports, room_config)
        self.rooms.start()

    def crash(self):
        if self.alive:
            self.alive = False
            self.party.note("the server dies")
            for link in sorted(self.links, key=lambda link: link.number):
                link.cut()
            self.party.spawn(self.rooms.stop())

    def _time(self):
        """A stalled process cannot look at the clock, though its chores here go on trying."""
        return asyncio.get_running_loop().time() if self._backlog is None else self._stalled_at

    def adopt(self, runner):
        """Makes the room's timer wait out a stall, as everything else in the process does."""
        if "_wake" not in vars(runner):
            runner._wake = partial(self.when_running, runner._wake, is_timer=True)

    def stall(self, seconds):
        self.party.note(f"the server stalls for {seconds} s")
        self._stalled_at = asyncio.get_running_loop().time()
        self.stalled_until = self._stalled_at + seconds
        self._watch.tick()  # Ticking all the time would only slow the simulation down.
        self._backlog = {"timers": [], "input": []}
        self.party.after(seconds, self._wake_up)

    def when_running(self, action, *args, is_timer=False):
        if self._backlog is None:
            action(*args)
        else:
            self._backlog["timers" if is_timer else "input"].append(partial(action, *args))

    def _wake_up(self):
        """The overdue timers fire before any grab that is waiting has been read."""
        backlog, self._backlog = self._backlog, None
        self._watch.tick()
        self._watch.rest()
        for action in [*backlog["timers"], *backlog["input"]]:
            action()

    async def running(self):
        while self._backlog is not None:
            await asyncio.sleep(max(0.001, self.stalled_until - asyncio.get_running_loop().time()))

    def _step(self):
        if self.steps_to_live is not None:
            self.steps_to_live -= 1
            if self.steps_to_live < 0:
                self.crash()
        return self.alive

    async def _travel(self):
        """To the database or back from it. On the way back, a failure hides a finished write."""
        rng = self.party.rng
        await asyncio.sleep(rng.choice([0.001, 0.001, 0.01, 0.2]))
        await self.running()
        if not self._step() or rng.random() < self.party.disk.failure_rate:
            raise StoreUnavailable

    async def load(self, code):
        disk = self.party.disk
        await self._travel()
        disk.epoch += 1
        results = [result for result in disk.results.values() if result.game == disk.record.game]
        outcome = disk.games.get(disk.record.game) if disk.record.bookmark.phase == "over" else None
        found = replace(disk.record, results=tuple(results), outcome=outcome, orders=()), disk.epoch
        await self._travel()
        return found

    async def save(self, record, before, epoch):
        disk = self.party.disk
        await self._travel()
        if epoch != disk.epoch:
            raise Superseded
        disk.write(record)
        disk.results |= {r.deal: r for r in record.results if r not in before.results}
        for order in record.orders:
            if order not in before.orders:
                disk.carry_out(order)
        await self._travel()

    async def epochs(self, codes):
        await self._travel()
        return dict.fromkeys(codes, self.party.disk.epoch)

    def send(self, to, event, data):
        if self._step():
            self.party.guarded(self.party.referee.overhear, to, event, data)
            for link in to:
                link.down(event, data)

    def drop(self, link):
        link.cut()
