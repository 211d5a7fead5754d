"""Stands between Engine.IO and a WebSocket."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.transport import stalls
from app.transport.session import GOODBYE, PACKET_COST, PROBE, UPGRADE, Session

UPGRADE_WITHIN_S = 10

_GONE: Message = {"type": "websocket.disconnect"}


class WebSocket:
    def __init__(self, session: Session, receive: Receive, send: Send) -> None:
        self._session = session
        self._receive = receive
        self._send = send
        self._carries_session = not session.id  # An upgrade does so only once it is complete.
        self._is_cut_off = False
        session.polls &= not self._carries_session

    async def serve(self, engine: ASGIApp, scope: Scope) -> None:
        try:
            if self._carries_session:
                await engine(scope, self.receive, self.send)
            else:
                await self._upgrade(engine, scope)
        finally:
            if self._carries_session:
                self._session.close()

    async def receive(self) -> Message:
        while (message := await self._receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            if not self._session.volume.take(len(text or message.get("bytes") or "") + PACKET_COST):
                # After a polite close, uvicorn would go on reading the flood for a while.
                self._is_cut_off = True
                return _GONE
            if self._session.admits(text):
                break
        return message

    async def send(self, message: Message) -> None:
        self._session.unread = 0
        if (text := message.get("text")) == GOODBYE:
            # Some clients would take a goodbye as final, and never reconnect.
            message = {"type": "websocket.close"}
        elif text and not self._session.id:
            self._session.open(text)
        if not self._is_cut_off:
            try:
                await self._send(message)
            except (OSError, RuntimeError):  # The client has gone, as the next read will say.
                self._is_cut_off = True

    async def _upgrade(self, engine: ASGIApp, scope: Scope) -> None:
        """Engine.IO starves the polls as soon as it sees an upgrade, which a proxy may swallow.

        So it is told of one only when the client's probe has got through.
        """
        so_far = [await self._receive()]
        await self.send({"type": "websocket.accept"})
        so_far.append(await self._expect(PROBE))

        async def receive() -> Message:
            if so_far:
                return so_far.pop(0)
            if self._carries_session:
                return await self.receive()
            if (message := await self._expect(UPGRADE)) is not _GONE:
                self._carries_session, self._session.polls = True, False
                while self._session.left_over:
                    await send({"type": "websocket.send", "text": self._session.left_over.pop(0)})
            return message

        async def send(message: Message) -> None:
            if message["type"] != "websocket.accept":
                await self.send(message)

        if _GONE not in so_far:
            await engine(scope, receive, send)

    async def _expect(self, packet: str) -> Message:
        try:
            async with stalls.timeout(UPGRADE_WITHIN_S):
                message = await self._receive()
        except TimeoutError:
            return _GONE
        return message if message.get("text") == packet else _GONE
