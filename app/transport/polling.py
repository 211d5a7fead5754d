"""Stands between Engine.IO and a client that polls."""

import asyncio

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Scope

from app.game.refusal import Refused
from app.transport import stalls
from app.transport.body import read_body
from app.transport.session import NOTHING, PACKET_COST, Session
from app.transport.sockets import LARGEST_MESSAGE

# Python's Socket.IO client hangs up on a poll that brings more packets than this.
MOST_PER_POLL = 16
HANG_UP_SEEN_WITHIN_S = 0.05
_SEPARATOR = "\x1e"


async def answer(engine: ASGIApp, session: Session, request: Request) -> Response:
    body = await read_body(request, LARGEST_MESSAGE)
    if request.method == "POST" and session.id:
        return await _post(engine, session, request.scope, body)
    if not session.id and await _was_abandoned_in_a_stall(request):
        return Response(status_code=400)
    if request.method != "GET":
        return PlainTextResponse(*await _ask(engine, request.scope))
    session.latest_poll = request
    async with session.poll:  # Engine.IO's goodbye ends only one of the polls that it holds.
        return await _poll(engine, session, request)


async def _poll(engine: ASGIApp, session: Session, request: Request) -> Response:
    if not session.left_over:
        text, status = await _ask(engine, request.scope)
        if status != 200:
            return PlainTextResponse(text, status)
        if not session.id:
            session.open(text)
        session.unread, session.left_over = 0, text.split(_SEPARATOR)
    # A proxy may have given up on this poll, with or without saying so. The next gets its packets.
    if request is not session.latest_poll or await request.is_disconnected():
        return PlainTextResponse(NOTHING)
    packets = session.left_over[:MOST_PER_POLL]
    del session.left_over[:MOST_PER_POLL]
    return PlainTextResponse(_SEPARATOR.join(packets))


async def _post(engine: ASGIApp, session: Session, scope: Scope, body: bytes) -> Response:
    """Hands the packets over one by one, as Engine.IO would drop a burst of over 16 whole."""
    try:
        packets = body.decode().split(_SEPARATOR)
    except UnicodeDecodeError:
        raise Refused("bad_request", "Packets are UTF-8.") from None
    if not session.volume.take(len(body) + PACKET_COST * len(packets)):
        raise Refused("rate_limited", "Too much, too fast.")
    text, status = "OK", 200
    for packet in filter(session.admits, packets):
        session.count_unread()  # It may be answered.
        text, status = await _ask(engine, scope, packet.encode())
        await asyncio.sleep(0)  # An event takes effect before a disconnect that follows it.
    return PlainTextResponse(text, status)


async def _ask(engine: ASGIApp, scope: Scope, body: bytes = b"") -> tuple[str, int]:
    """Returns Engine.IO's answer to this request, with this body in place of its own."""
    MutableHeaders(scope=scope)["content-length"] = str(len(body))
    response: Message = {}

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    async def send(message: Message) -> None:
        response.update(message)

    await engine(scope, receive, send)
    return response["body"].decode(), response["status"]


async def _was_abandoned_in_a_stall(handshake: Request) -> bool:
    """Phones dial again and again during a stall, and hang up each time.

    If each of those attempts opened a session on waking, they would use up their address's limit.
    """
    if not stalls.watch.latest().is_recent:
        return False
    await asyncio.sleep(HANG_UP_SEEN_WITHIN_S)
    return await handshake.is_disconnected()
