"""The Socket.IO server, and how it reads and writes packets."""

import json
import logging

import engineio
import orjson
import socketio
from socketio import packet

# Together, these two make a dead phone away within about 10 s.
PING_EVERY_S = 5
PONG_WITHIN_S = 5
LARGEST_MESSAGE = 16 * 1024
# No command has more than three brackets, and what has few cannot nest deeply.
MOST_BRACKETS = 64
# The library would take an event with one of these names for a call to that handler.
_RESERVED = ("connect", "disconnect", "*")


class Json:
    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return orjson.dumps(data).decode()

    @staticmethod
    def loads(text: str) -> object:
        """orjson would reject NaN and broken Unicode outright, yet each has its own answer."""
        if text.count("[") + text.count("{") > MOST_BRACKETS:
            raise ValueError("This might nest too deeply.")
        return json.loads(text)


class Packet(packet.Packet):  # type: ignore[misc]
    """Makes sure that whatever a client asks reaches a handler, and so is answered."""

    uses_binary_events = False  # Otherwise every message would be searched for bytes.
    data: object
    packet_type: int

    def decode(self, text: str) -> int:
        try:
            super().decode(text)
        except ValueError:
            self.data = {"token": False}  # This is refused as a connect, and as an event.
        if self.packet_type in (packet.EVENT, packet.BINARY_EVENT):
            self.packet_type = packet.EVENT
            match self.data:
                case [str(name), *_] if name not in _RESERVED:
                    pass
                case _:
                    self.data = [""]
        return 0  # No attachments are waited for.


class Manager(socketio.AsyncManager):  # type: ignore[misc]
    """Emits to a list of clients. The library's own manager starts a task for each of them."""

    async def emit(
        self, event: str, data: object, namespace: str, room: list[str], **_: object
    ) -> None:
        text = Packet(data=[event, data]).encode()
        message = engineio.packet.Packet(engineio.packet.MESSAGE, text)
        for sid in room:
            await self.server.eio.send_packet(self.eio_sid_from_sid(sid, namespace), message)


def create_server() -> socketio.AsyncServer:
    return socketio.AsyncServer(
        async_mode="asgi",
        # An answer may wait for a write, and the same client's next grab must not wait with it.
        async_handlers=True,
        client_manager=Manager(),
        json=Json,
        serializer=Packet,
        ping_interval=PING_EVERY_S,
        ping_timeout=PONG_WITHIN_S,
        max_http_buffer_size=LARGEST_MESSAGE,
        # `Sessions` has middleware for these two, because it gives some answers itself.
        cors_allowed_origins=[],
        http_compression=False,
        logger=logging.getLogger("socketio"),
        engineio_logger=logging.getLogger("engineio"),
    )
