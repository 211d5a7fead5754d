"""The rooms that this process holds."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random, SystemRandom

from app.game.refusal import Refused
from app.live.ports import Ports, StoreUnavailable
from app.live.runner import Runner
from app.live.tasks import Tasks
from app.room.people.names import Names
from app.room.room import Room
from app.room.timing import Timing

log = logging.getLogger(__name__)

CHECK_EVERY_S = 1
LAST_WRITES_S = 2


@dataclass(frozen=True, slots=True)
class RoomConfig:
    """These are the same for every room."""

    timing: Timing
    build: str
    most_rooms: int
    empty_room_ms: float
    names: Mapping[str, Names]  # These are by language, and English is always among them.
    # It is given the room's epoch, which only a seeded generator takes any notice of.
    rng: Callable[[int], Random] = SystemRandom


class Rooms:
    def __init__(self, ports: Ports, config: RoomConfig) -> None:
        self.runners: dict[str, Runner] = {}
        self._ports = ports
        self._config = config
        self._loads: dict[str, asyncio.Task[Runner]] = {}
        self._building = asyncio.Lock()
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
            if self._stopped or (held >= self._config.most_rooms and not runner):
                raise Refused("unavailable")
            self._loads[code] = asyncio.create_task(self._load(code), name="loading a room")
        return await asyncio.shield(self._loads[code])

    def in_use(self) -> dict[str, float]:
        """Gives how long each room has been unattended, if it is awake and has had people in."""
        now, rooms = self._ports.now(), [it.room for it in self.runners.values() if not it.closed]
        used = (it for it in rooms if it.was_visited and not it.admission.asleep)
        return {it.code: it.admission.unattended_ms(now) for it in used}

    async def _load(self, code: str) -> Runner:
        try:
            found = await self._ports.store.load(code)
            # Rooms are read a hundred at a time. Each is built, and lets its people in, in a turn
            # of the loop of its own, so that the tables play on in between.
            async with self._building:
                await asyncio.sleep(0)
        except StoreUnavailable as error:
            raise Refused("unavailable") from error
        finally:
            del self._loads[code]
        if not found:
            raise Refused("room_not_found")
        if self._stopped:
            raise Refused("unavailable")
        (record, epoch), config = found, self._config
        names = config.names.get(record.language) or config.names["en"]
        rng = config.rng(epoch)
        room = Room(record, config.timing, config.build, rng, self._ports.now(), names)
        runner = self.runners[code] = Runner(room, record, epoch, self._ports, self._writes)
        return runner

    async def _unload_empty(self) -> None:
        long_ago = self._ports.now() - self._config.empty_room_ms
        for code, runner in list(self.runners.items()):
            if runner.closed or (runner.empty_since <= long_ago and not runner.unsaved):
                runner.close()
                del self.runners[code]

    async def _give_up_lost(self) -> None:
        held = dict(self.runners)
        epochs = await self._ports.store.epochs(held) if held else {}
        for code, runner in held.items():
            if runner.closed or epochs.get(code) == runner.epoch:
                continue
            if code in epochs:  # Otherwise the operator has deleted it, and needs no warning.
                log.warning(
                    "A room has moved to another process, been restored, or been given a link. "
                    "If this keeps happening, the proxy is not choosing the process "
                    "by the `room` parameter.",
                    extra={"may_repeat": True},
                )
            runner.close()
