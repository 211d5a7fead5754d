"""One client's Engine.IO session, whether it travels by polling or over a WebSocket."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engineio.packet import Packet
from starlette.types import Receive, Send

from app.live.tasks import Tasks
from app.transport import packets, rate_limit, stalls
from app.transport.send_queue import SendQueue
from app.transport.websocket import SHORTCUT

log = logging.getLogger(__name__)

# Together, these two make a dead phone away within 10 s.
PING_EVERY_S = 5
PONG_WITHIN_S = 5
UPGRADE_WITHIN_S = 10
# This is half a minute of a busy table. A client that is further behind has stopped reading.
LONGEST_QUEUE = 1000

# It is given an event's JSON, still unparsed, and the id of its acknowledgement.
EventHandler = Callable[[str, str | None], None]


class Session:
    """Wraps Engine.IO's socket, and takes three jobs over from it.

    The library's pings, polls and WebSocket loop have timeouts that run on while the process is
    stalled, and would then drop clients that had answered in time. They also cost a task and a
    timer for each message that comes in, and a timer for each that goes out.
    """

    def __init__(
        self, socket: Any, address: str, room: str, events_per_s: float, closings: Tasks
    ) -> None:
        self.address = address
        self.room = room
        self.closed = False
        self.requests = 0  # The request guard counts those in progress here.
        self.on_event: EventHandler | None = None  # It is set while the client is in its room.
        self.events = rate_limit.events(events_per_s)
        # Grabs have a limit of their own, so that hasty passing never costs a player a grab.
        self.grabs = rate_limit.events(events_per_s)
        self.posted = rate_limit.volume(events_per_s)
        self._socket = socket
        self._closings = closings
        self._queue: SendQueue = socket.queue
        self._held: list[bytes] | None = None
        self._next_ping: asyncio.TimerHandle | None = None
        self._pong_due: stalls.Deadline | None = None
        socket.last_ping = None  # With no ping on record, the library's own timeout never fires.
        socket.schedule_ping = self._schedule_ping
        socket.poll = self._queue.poll
        socket._upgrade_websocket = self._serve_websocket

    @property
    def has_stopped_reading(self) -> bool:
        return len(self._queue) >= LONGEST_QUEUE

    def send(self, packet: bytes) -> None:
        if self._held is not None:
            self._held.append(packet)
        elif self.has_stopped_reading:
            self.drop()
        else:
            self._queue.add(packet)

    def hold(self) -> None:
        """Keeps back what is sent from now until `release`. The library's own packets go ahead."""
        self._held = self._held or []

    def release(self) -> None:
        held, self._held = self._held, None
        for packet in held or ():
            self.send(packet)

    def drop(self) -> None:
        """Closes the session, without waiting and without calling back into the caller."""
        if not self.closed:
            self.closed = True
            # A WebSocket gets no goodbye, because some clients would take it as final and never
            # reconnect. A poll has no other way to end.
            closing = self._socket.close(wait=False, abort=self._socket.upgraded)
            self._closings.start("closing a connection", closing)

    def end(self) -> None:
        """Clears up once Engine.IO has begun to close the session, for whatever reason."""
        self.closed = True
        self._stop_timers()
        # These two refer back to the session, which would then wait for the garbage collector.
        del self._socket.schedule_ping, self._socket._upgrade_websocket
        # Engine.IO has yet to queue its goodbye, which a waiting poll should bring.
        asyncio.get_running_loop().call_soon(self._queue.close)

    def handle_at_once(self, packet: str) -> bool:
        """Handles an event, a pong or junk. Returns False for what the libraries must handle."""
        if packet.startswith((packets.CONNECT, packets.DISCONNECT)) or packet == packets.GOODBYE:
            return False
        if packet == packets.PONG:
            self._schedule_ping()
        elif self.on_event and not self.closed and packets.is_useful(packet):
            try:
                self.on_event(*packets.decode_event(packet))
            except Exception:
                log.exception("An event failed")
        return True

    def _schedule_ping(self) -> None:
        """Runs when the session opens, and at each pong. A pong that answers no ping is ignored."""
        if not (self._next_ping or self.closed):
            self._stop_timers()
            self._next_ping = asyncio.get_running_loop().call_later(PING_EVERY_S, self._ping)

    def _ping(self) -> None:
        self._next_ping = None
        self._pong_due = stalls.Deadline(PONG_WITHIN_S, self.drop)
        self._queue.add(packets.PING.encode())

    def _stop_timers(self) -> None:
        for timer in (self._next_ping, self._pong_due):
            if timer:
                timer.cancel()
        self._next_ping = self._pong_due = None

    async def _serve_websocket(self, environ: dict[str, Any]) -> None:
        receive, send = environ["asgi.receive"], environ["asgi.send"]
        with suppress(OSError):  # If the client has already gone, the first read will say so.
            await send({"type": "websocket.accept"})
        was_polling = self._socket.connected
        if was_polling and not await self._upgrade(receive, send):
            return
        self._socket.connected = self._socket.upgraded = True
        # Any ASGI server will do, but ours lets packets pass without waking a task.
        if shortcut := environ["asgi.scope"].get("extensions", {}).get(SHORTCUT):
            self._queue.divert(shortcut["write"])
            shortcut["read_with"](self.handle_at_once)
        writer = asyncio.create_task(self._write(send), name="writing to a WebSocket")
        try:
            while (packet := await _next_packet(receive)) is not None:
                if not self.handle_at_once(packet):
                    await self._socket.receive(Packet(encoded_packet=packet))
        finally:
            self.drop()
            await writer

    async def _upgrade(self, receive: Receive, send: Send) -> bool:
        """Moves from polling to a WebSocket. If any step of that fails, polling carries on."""
        try:
            async with stalls.timeout(UPGRADE_WITHIN_S):
                if await _next_packet(receive) != packets.PROBE:
                    return False
                self._socket.upgrading = True  # From now on a new poll gets an empty answer.
                await send({"type": "websocket.send", "text": packets.PROBE_ANSWER})
                self._queue.add(packets.NOOP.encode())  # This ends the poll that is waiting.
                return await _next_packet(receive) == packets.UPGRADE and not self._socket.upgraded
        except (TimeoutError, OSError):
            return False
        finally:
            self._socket.upgrading = False

    async def _write(self, send: Send) -> None:
        # ASGI servers raise one or the other of these when the client has already gone.
        with suppress(OSError, RuntimeError):
            while waiting := await self._queue.take():
                for packet in waiting:
                    await send({"type": "websocket.send", "text": packet.decode()})
            await send({"type": "websocket.close"})


async def _next_packet(receive: Receive) -> str | None:
    """Returns None once the WebSocket has closed, or has brought a message that is too large."""
    event = await receive()
    text: str = event.get("text") or ""
    if event["type"] != "websocket.receive" or len(text) > packets.LARGEST_MESSAGE:
        return None
    return text
