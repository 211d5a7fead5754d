"""Socket.IO's three handlers: a client connects, sends a command, and goes."""

import asyncio
import hashlib
import logging
from collections import Counter
from functools import partial
from typing import Any

from socketio.exceptions import ConnectionRefusedError as ConnectionRefused

from app.config import Config
from app.game.refusal import Code, Refused
from app.live.ports import World
from app.live.rooms import Rooms
from app.live.runner import Runner
from app.quotas import Quotas
from app.realtime import wire
from app.realtime.connection import Connection, Outlet
from app.realtime.sessions import Sessions
from app.room import codes

log = logging.getLogger(__name__)


class Gateway:
    def __init__(
        self, config: Config, world: World, outlet: Outlet, rooms: Rooms, quotas: Quotas
    ) -> None:
        self.sessions = Sessions(config, world, outlet)
        self._most_per_address = config.connections_per_address
        self._world = world
        self._outlet = outlet
        self._rooms = rooms
        self._quotas = quotas
        self._admitted: dict[str, Connection] = {}  # By Socket.IO's id.
        self._per_address: Counter[str] = Counter()
        self.sessions.sio.on("connect", self._connect)
        self.sessions.sio.on(wire.ANY_EVENT, self._command)
        self.sessions.sio.on("disconnect", self._disconnect)

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        connection: Connection = environ["connection"]
        try:
            if not connection.events.take(self._world.now()):
                self._outlet.drop(connection)
                raise Refused("rate_limited")
            token = _hashed_token(auth)
            live = self._rooms.runners.get(connection.code)
            if live and live.room.expects(token):  # No guess, whatever others at the address do.
                self._quotas.learn(connection.address, connection.code)
            find = partial(self._find, connection.code)
            runner = await self._quotas.look_up(connection.address, connection.code, find)
            if connection.closed:  # While the room was loading.
                raise Refused("unavailable")
            crowded = 0 < self._most_per_address <= self._per_address[connection.address]
            if crowded and not runner.room.expects(token):
                raise Refused("rate_limited")
            connection.token, connection.early = token, []
            connection.told = connection.followed = None
            runner.connect(connection)
        except Refused as refused:
            self._world.tally.refusals[refused.code] += 1
            raise ConnectionRefused(refused.code) from None
        except Exception:
            log.exception("A connection failed")
            raise ConnectionRefused("unavailable") from None
        connection.runner = runner
        self._admitted[sid] = connection
        self._per_address[connection.address] += 1
        asyncio.get_running_loop().call_soon(self._outlet.open, connection)

    async def _find(self, code: str) -> Runner:
        if not codes.is_code(code):
            raise Refused("room_not_found")
        return await self._rooms.get(code)

    def _command(self, sid: str, incoming: wire.Incoming) -> None:
        connection = self._admitted[sid]
        reply = partial(self._reply, connection, incoming.ack)
        if connection.closed or not connection.runner:
            return
        bucket = connection.grabs if incoming.text.startswith('["grab"') else connection.events
        try:
            if not bucket.take(self._world.now()):
                raise Refused("rate_limited")
            event, command = wire.parse(incoming.text)
            self._world.tally.events[event] += 1
            connection.runner.command(connection, command, reply)
        except Refused as refused:
            if incoming.text.startswith('["pass"'):
                connection.runner.remind(connection)
            reply(refused.code)
        except Exception:
            log.exception("A command failed")
            reply("unavailable")

    def _reply(self, connection: Connection, ack: str | None, refusal: Code | None) -> None:
        if refusal:
            self._world.tally.refusals[refusal] += 1
        if ack:
            self._outlet.send_text((connection,), wire.ack_text(ack, refusal))

    def _disconnect(self, sid: str, _reason: str) -> None:
        connection = self._admitted.pop(sid, None)
        if connection and connection.runner:
            runner, connection.runner = connection.runner, None
            self._per_address[connection.address] -= 1
            if not self._per_address[connection.address]:
                del self._per_address[connection.address]
            runner.disconnect(connection)
            self.sessions.expect_introduction(connection)


def _hashed_token(auth: object) -> str | None:
    """The token goes no further than this."""
    match auth:
        case {"token": str(token)} if 16 <= len(token) <= 128:
            return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()
        case None | {"token": None}:
            return None
        case dict() if "token" not in auth:
            return None
    raise Refused("bad_request")
