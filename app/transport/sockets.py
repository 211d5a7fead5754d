"""The Socket.IO server."""

import logging

import engineio
import socketio

from app.transport import packets

# Together, these two make a dead phone away within about 10 s.
PING_EVERY_S = 5
PONG_WITHIN_S = 5


class Manager(socketio.AsyncManager):  # type: ignore[misc]
    """Emits to a list of clients. The library's own manager starts a task for each of them."""

    async def emit(
        self, event: str, data: object, namespace: str, room: list[str], **_: object
    ) -> None:
        text = packets.Packet(data=[event, data]).encode()
        packet = engineio.packet.Packet(engineio.packet.MESSAGE, text)
        for sid in room:
            await self.server.eio.send_packet(self.eio_sid_from_sid(sid, namespace), packet)


def create_server() -> socketio.AsyncServer:
    return socketio.AsyncServer(
        async_mode="asgi",
        # An answer may wait for a write, and the same client's next grab must not wait with it.
        async_handlers=True,
        client_manager=Manager(),
        json=packets.Json,
        serializer=packets.Packet,
        ping_interval=PING_EVERY_S,
        ping_timeout=PONG_WITHIN_S,
        max_http_buffer_size=packets.LARGEST_MESSAGE,
        # `Sessions` has middleware for these two, because it gives some answers itself.
        cors_allowed_origins=[],
        http_compression=False,
        logger=logging.getLogger("socketio"),
        engineio_logger=logging.getLogger("engineio"),
    )
