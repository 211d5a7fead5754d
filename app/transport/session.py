"""What we keep beside one Engine.IO session: its limits, and which of its packets get through."""

import asyncio
from collections.abc import Callable

import orjson

from app.transport import stalls
from app.transport.rate_limit import RateLimit
from app.transport.sockets import LARGEST_MESSAGE

BURST_S = 3
BYTES_PER_EVENT = 512
LEAST_BURST = 8 * LARGEST_MESSAGE
# Each packet counts as this many bytes more than it has, because even a short one is work.
PACKET_COST = 128
ENTER_WITHIN_S = 10
# This is half a minute of a busy table. A client that is further behind has stopped reading.
MOST_UNREAD = 1000

# These are Engine.IO's packets. In a message, which is 4, the next digit is Socket.IO's type.
GOODBYE, PONG, PROBE, UPGRADE, NOTHING = "1", "3", "2probe", "5", "6"
_CONNECT_DISCONNECT_OR_EVENT = ("40", "41", "42", "45")


class Session:
    def __init__(
        self,
        address: str,
        room: str,
        events_per_s: float,
        by_id: dict[str, "Session"],
        on_close: Callable[["Session"], None],
    ) -> None:
        self.id = ""  # Engine.IO chooses this, and says so in its first packet.
        self.address = address
        self.room = room
        self.closed = False
        self.polls = True  # This holds until a WebSocket carries it.
        self.requests = 0  # This many are in progress.
        self.events_in_line = 0
        self.unread = 0  # This many packets may be waiting in Engine.IO's queue, which has no end.
        self.poll = asyncio.Lock()
        self.latest_poll: object = None
        self.left_over: list[str] = []  # These did not fit in the last poll's answer.
        # This counts all bytes, junk and pings too. Only a flood exceeds it, not a hasty thumb.
        bytes_per_s = max(events_per_s * BYTES_PER_EVENT, 4096) if events_per_s else 0
        self.volume = RateLimit(bytes_per_s, max(bytes_per_s * BURST_S, LEAST_BURST))
        self.events = RateLimit(events_per_s, max(1, events_per_s * BURST_S))
        # Grabs have a limit of their own, so that hasty passing never costs a player a grab.
        self.grabs = RateLimit(events_per_s, max(1, events_per_s * BURST_S))
        self._by_id = by_id
        self._on_close = on_close
        self._entry_due: stalls.Deadline | None = None

    def open(self, first_packet: str) -> None:
        self.id = orjson.loads(first_packet[1:])["sid"]
        self._by_id[self.id] = self
        self.set_in_room(False)

    def set_in_room(self, in_room: bool) -> None:
        """A session that is in no room does not stay for long."""
        if self._entry_due:
            self._entry_due.cancel()
        waits = not (in_room or self.closed)
        self._entry_due = stalls.Deadline(ENTER_WITHIN_S, self.close) if waits else None

    def admits(self, packet: str) -> bool:
        """Engine.IO would raise on junk, or lose the packets beside it."""
        if packet == GOODBYE:
            self.close()
        useful = packet.startswith(_CONNECT_DISCONNECT_OR_EVENT) or packet == PONG
        return useful and not self.closed

    def count_unread(self) -> None:
        self.unread += 1
        if self.unread > MOST_UNREAD:
            self.close()

    def close(self) -> None:
        """It neither waits nor calls back into the room. The client is free to connect again."""
        if not self.closed:
            self.closed = True
            self.set_in_room(False)
            self._by_id.pop(self.id, None)
            self._on_close(self)
