"""The thin async shell round one room: its clock, its timer and its writes."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from itertools import chain, repeat
from math import ceil, inf

from app.game.cards import LARGEST_PARTY
from app.game.refusal import Code, Refused
from app.live.ports import Ports, StoreUnavailable, Superseded
from app.live.tasks import Tasks
from app.room.people.audience import Send, Viewer
from app.room.protocol.commands import Command, Move, React
from app.room.room import Room
from app.room.saving.archive import Keep
from app.room.saving.record import Record

log = logging.getLogger(__name__)

Reply = Callable[[Code | None], None]

RETRY_S = (0.1, 0.25, 0.5, 1.0)
MOST_UNANSWERED = 2 * LARGEST_PARTY


class Runner:
    """Nothing here awaits between a command's arrival and its effect, so no write bends a race."""

    def __init__(self, room: Room, stored: Record, epoch: int, ports: Ports, writes: Tasks) -> None:
        self.room = room
        self.epoch = epoch
        self.closed = False
        self.empty_since = ports.now()  # It is infinite while anybody is connected.
        self._stored = stored
        self._ports = ports
        self._writes = writes
        self._replies: deque[tuple[int, Reply]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._stall = ports.latest_stall()
        self._run(lambda now: None)

    @property
    def unsaved(self) -> bool:
        return self.room.gate.saves_done < self.room.gate.saves_needed

    def connect(self, viewer: Viewer) -> None:
        if refusal := self._run(lambda now: self.room.connect(viewer, now)):
            raise Refused(refusal)
        self.empty_since = inf

    def disconnect(self, viewer: Viewer) -> None:
        self._run(lambda now: self.room.disconnect(viewer, now))
        if not self.room.audience:
            self.empty_since = self._ports.now()

    def command(self, viewer: Viewer, command: Command, reply: Reply) -> None:
        """Replies at once, or when what the command changed is stored."""
        stored = not isinstance(command, Move | React)
        if stored and len(self._replies) >= MOST_UNANSWERED:
            reply("unavailable")
            return
        refusal = self._run(lambda now: self.room.apply(viewer, command, now))
        if stored and not refusal and self.unsaved:
            self._replies.append((self.room.gate.saves_needed, reply))
        else:
            reply(refusal)

    def resend_hand(self, viewer: Viewer) -> None:
        self._run(lambda now: self.room.resend_hand(viewer, now))

    def close(self) -> None:
        """The phones reconnect, and whichever process they reach loads the room afresh."""
        if self.closed:
            return
        self.closed = True
        if self._timer:
            self._timer.cancel()
        while self._replies:
            self._replies.popleft()[1]("unavailable")
        for viewer in chain(*self.room.audience.values()):
            self._ports.outlet.drop(viewer)

    def _run(self, step: Callable[[float], object]) -> Code | None:
        """Every call into the room goes through here, so that a bug in one harms no other."""
        if self.closed:
            return "unavailable"
        refusal = None
        now = self._ports.now()
        try:
            if (stall := self._ports.latest_stall()) != self._stall:
                self._stall = stall
                self.room.follow_stall(stall[1], now)
            try:
                step(now)
            except Refused as refused:
                refusal = refused.code
            for effect in self.room.effects():
                if isinstance(effect, Send):
                    self._ports.outlet.send(*effect)
                else:
                    self._writes.start("saving a room", self._save(effect))
            self._set_timer(now)
        except Exception:
            # What is in memory can no longer be trusted; what is stored can.
            log.exception("A bug in room %s. Its round is void.", self.room.code)
            self.close()
            return "unavailable"
        return refusal

    def _count_finished_games(self, record: Record) -> None:
        """This is for the log and the metrics, so it names nobody."""
        orders = (order for order in record.orders if order not in self._stored.orders)
        for game in (order.outcome for order in orders if isinstance(order, Keep)):
            self._ports.counters.games_finished[game.format] += 1
            bots = sum(place.bot for place in game.places)
            rounds = sum(result.game == game.game for result in record.results)
            facts = game.format, len(game.places) - bots, bots, rounds
            log.info("A game has finished: format=%s people=%d bots=%d rounds=%d", *facts)

    def _set_timer(self, now: float) -> None:
        # Most passes only put the next deadline off, and waking early is cheaper than a new timer.
        if (wake_at := self.room.wake_at) < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = wake_at
            delay_ms = ceil(max(wake_at - now, 1))
            self._timer = asyncio.get_running_loop().call_later(delay_ms / 1000, self._wake)

    def _wake(self) -> None:
        self._timer, self._timer_at = None, inf
        self._run(self.room.wake)

    async def _save(self, record: Record) -> None:
        try:
            await self._write(record)
        except Superseded:
            self.close()
        except Exception:
            log.exception("Room %s could not be stored. Its round is void.", record.code)
            self.close()
        else:
            self._count_finished_games(record)
            self._stored = record
            self._run(self.room.saved)
            done = self.room.gate.saves_done if self.unsaved else inf
            while self._replies and self._replies[0][0] <= done:
                self._replies.popleft()[1](None)

    async def _write(self, record: Record) -> None:
        waits_s = chain(RETRY_S, repeat(RETRY_S[-1]))
        while True:
            try:
                return await self._ports.store.save(record, self._stored, self.epoch)
            except StoreUnavailable as error:
                self._ports.counters.failed_writes += 1
                if self.closed:
                    raise Superseded from error
                await asyncio.sleep(next(waits_s))
