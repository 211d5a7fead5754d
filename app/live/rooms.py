"""The rooms that this process holds."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom

from app.game.refusal import Refused
from app.live.ports import StoreUnavailable, World
from app.live.runner import Runner
from app.live.tasks import Tasks
from app.room.play import Timing
from app.room.room import Room

log = logging.getLogger(__name__)

CHECK_EVERY_S = 1
LAST_WRITES_S = 2


@dataclass(frozen=True, slots=True)
class House:
    """What is the same for every room."""

    timing: Timing
    build: str
    most_rooms: int
    empty_room_ms: float
    rng: Callable[[], Random] = SystemRandom


class Rooms:
    def __init__(self, world: World, house: House) -> None:
        self.runners: dict[str, Runner] = {}
        self._world = world
        self._house = house
        self._loads: dict[str, asyncio.Task[Runner]] = {}
        self._writes = Tasks()
        self._chores = Tasks()
        self._stopped = False

    def start(self) -> None:
        self._chores.every(CHECK_EVERY_S, "unloading empty rooms", self._unload_empty)
        self._chores.every(CHECK_EVERY_S, "checking who owns the rooms", self._give_up_lost)

    async def stop(self) -> None:
        self._stopped = True
        await self._chores.stop()
        for runner in self.runners.values():
            runner.close()
        await self._writes.stop(LAST_WRITES_S)

    async def get(self, code: str) -> Runner:
        """Everyone who asks for a room that is not in memory shares one load."""
        runner = self.runners.get(code)
        if runner and not runner.closed:
            return runner
        if code not in self._loads:
            held = len(self.runners) + len(self._loads)
            if self._stopped or (held >= self._house.most_rooms and not runner):
                raise Refused("unavailable")
            self._loads[code] = asyncio.create_task(self._load(code), name="loading a room")
        return await asyncio.shield(self._loads[code])

    async def _load(self, code: str) -> Runner:
        try:
            found = await self._world.store.load(code)
        except StoreUnavailable as error:
            raise Refused("unavailable") from error
        finally:
            del self._loads[code]
        if not found:
            raise Refused("room_not_found")
        if self._stopped:
            raise Refused("unavailable")
        (record, epoch), house = found, self._house
        room = Room(record, house.timing, house.build, house.rng(), self._world.now())
        runner = self.runners[code] = Runner(room, record, epoch, self._world, self._writes)
        return runner

    async def _unload_empty(self) -> None:
        long_ago = self._world.now() - self._house.empty_room_ms
        for code, runner in list(self.runners.items()):
            empty = runner.empty_since is not None and runner.empty_since <= long_ago
            if runner.closed or (empty and not runner.unsaved):
                runner.close()
                del self.runners[code]

    async def _give_up_lost(self) -> None:
        if held := dict(self.runners):
            epochs = await self._world.store.epochs(held)
            for code, runner in held.items():
                if epochs.get(code) != runner.epoch and not runner.closed:
                    log.warning(
                        "A room has moved to another process. If this keeps happening, the proxy "
                        "is not choosing the process by the `room` parameter."
                    )
                    runner.close()
