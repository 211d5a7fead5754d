"""The real rooms and runners, over a database in memory, in processes that can die at any step."""

import asyncio
from dataclasses import replace
from random import Random

from app.live.ports import StoreUnavailable, Superseded, World
from app.live.rooms import House, Rooms
from app.room.play import Timing

EMPTY_ROOM_S = 20


class Disk:
    def __init__(self, record):
        self.record = record
        self.epoch = 0
        self.results = {}  # By deal.
        self.failure_rate = 0.0


class Process:
    """It is its rooms' store and outlet, so that dying cuts off both at once."""

    def __init__(self, party):
        self.party = party
        self.alive = True
        self.steps_to_live = None  # Counted in database steps and messages.
        self.links = set()
        loop = asyncio.get_running_loop()
        world = World(self, self, now=lambda: loop.time() * 1000)
        house = House(
            Timing(1000, 1000, 5000), "build", 1, EMPTY_ROOM_S * 1000, lambda: Random(party.seed())
        )
        self.rooms = Rooms(world, house)
        self.rooms.start()

    def crash(self):
        if self.alive:
            self.alive = False
            self.party.note("the server dies")
            for link in sorted(self.links, key=lambda link: link.number):
                link.cut()
            self.party.spawn(self.rooms.stop())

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
        if not self._step() or rng.random() < self.party.disk.failure_rate:
            raise StoreUnavailable

    async def load(self, code):
        disk = self.party.disk
        await self._travel()
        disk.epoch += 1
        results = [result for result in disk.results.values() if result.game == disk.record.game]
        found = replace(disk.record, results=tuple(results)), disk.epoch
        await self._travel()
        return found

    async def save(self, record, before, epoch):
        disk = self.party.disk
        await self._travel()
        if epoch != disk.epoch:
            raise Superseded
        disk.record = record
        disk.results |= {r.deal: r for r in record.results if r not in before.results}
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
