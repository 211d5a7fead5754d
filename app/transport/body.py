"""Reads a request's body, which may be endless, slow or cut short."""

from starlette.requests import ClientDisconnect, Request

from app.game.refusal import Refused
from app.transport import stalls

ARRIVES_WITHIN_S = 10


async def read_body(request: Request, most: int) -> bytes:
    body = b""
    if not ("content-length" in request.headers or "transfer-encoding" in request.headers):
        return body
    try:
        async with stalls.timeout(ARRIVES_WITHIN_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise Refused("too_large", f"A request has at most {most} bytes.")
    except (ClientDisconnect, TimeoutError):
        raise Refused("bad_request", "The request did not arrive whole.") from None
    return body
